"""Reads a dialogue file's text, and writes it again with edits made and all else as it was.

tomlkit keeps a file's style, but it cannot rename a table in place, and it gives a comment to the table above rather
than the one below. So the text is cut into a section for each node, and tomlkit is given only those that have changed.
"""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from game.content.dialogue import written_nodes
from game.content.files import ContentError, parse_toml
from game.content.rules import folded
from game.tools.dialogue.editor.model.cards import FIELDS, Card, Cards

_KEY = r"""(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
_HEADER = re.compile(rf"^[ \t]*\[[ \t]*({_KEY})[ \t]*(?:\.[ \t]*({_KEY}))?[^\n\]]*\]", re.MULTILINE)
_SCENE = re.compile(r"""^([ \t]*["']?scene["']?[ \t]*=[ \t]*)[^\s#]+""", re.MULTILINE | re.IGNORECASE)
_FORMAT = re.compile(r"""^[ \t]*["']?format["']?[ \t]*=.*\n""", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class _Section:
    node: str | None  # None for whatever lies between nodes
    text: str  # from the blank lines and comments above its header to its last field


class TomlDocument:
    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, document = path, text, parse_toml(path, text)
        self.cards: Cards = {name: Card.written(name, node) for name, node in written_nodes(path, document).items()}
        self.is_scene = any(folded(key) == "scene" and value is True for key, value in document.items())
        self._table = next(key for key in reversed(document) if folded(key) == "nodes")
        self._newline = "\r\n" if "\r\n" in text else "\n"

    def revised(self, cards: Cards, *, is_scene: bool) -> str:
        try:
            sections = list(self._sections())
            is_cut = [each.node for each in sections if each.node is not None] == list(self.cards)
            text = self._by_section(sections, cards) if is_cut else self._as_a_whole(cards)
            text = text if is_scene == self.is_scene else self._marked(text, is_scene=is_scene)
            document = TomlDocument(self._path, text)
            reread = document.cards if document.is_scene == is_scene else {}
        except (TOMLKitError, ContentError):
            reread = {}
        if _contents(reread) != _contents(cards):
            problem = "is laid out in a way that these edits cannot be put into. Undo them, and give each node a"
            raise ContentError(self._path, "", f"{problem} [nodes.NAME] section of its own in a text editor.")
        return text

    def _marked(self, text: str, *, is_scene: bool) -> str:
        """Change the `scene` key above the first header, or else add it under `format`."""
        top = header.start() if (header := _HEADER.search(text)) else len(text)
        if old := _SCENE.search(text, 0, top):
            return f"{text[: old.end(1)]}{str(is_scene).lower()}{text[old.end() :]}"
        place = line.end() if (line := _FORMAT.search(text, 0, top)) else 0
        return f"{text[:place]}scene = true{self._newline}{text[place:]}"

    def _sections(self) -> Iterator[_Section]:
        """Cut the text into sections. Some nodes are left out if the file has any that is not under a header of its
        own.
        """
        text, headers = self._text, list(_HEADER.finditer(self._text))
        begins = [next(same) for _, same in groupby(headers, key=lambda header: header.groups())]
        cuts = [0, *(_top_of(text, header.start()) for header in begins), len(text)]
        for header, (top, bottom) in zip([None, *begins], pairwise(cuts), strict=True):
            end = max(top, _above_notes(text, bottom))
            yield _Section(self._node_in(text[top:end]) if header and header[2] else None, text[top:end])
            yield _Section(None, text[end:bottom])

    def _node_in(self, text: str) -> str | None:
        try:
            nodes = tomllib.loads(text).get(self._table, {})
        except tomllib.TOMLDecodeError:  # cut inside a text of several lines
            return None
        return next(iter(nodes)) if len(nodes) == 1 else None

    def _by_section(self, sections: list[_Section], cards: Cards) -> str:
        names: dict[str, str] = {}
        added: dict[str | None, list[str]] = {}  # by the node that they follow
        above = None
        for name, card in cards.items():
            if card.origin is None:
                added.setdefault(above, []).append(self._new_section(name, card))
            else:
                names[above := card.origin] = name
        pieces = []
        for section in sections:
            if section.node is None:
                pieces.append(section.text)
            elif section.node in names:
                pieces.append(self._amended(section.text, names[section.node], cards[names[section.node]]))
            if section.node is not None and (new := added.pop(None, []) + added.pop(section.node, [])):
                pieces += [self._newline * (not "".join(pieces[-2:] or "\n").endswith("\n")), *new]
        return "".join(pieces)

    def _new_section(self, name: str, card: Card) -> str:
        return f"\n{section_of(name, card, self._table)}".replace("\n", self._newline)

    def _amended(self, text: str, name: str, card: Card) -> str:
        assert card.origin is not None
        if card is not self.cards[card.origin]:
            document: Any = tomlkit.parse(text.replace("\r\n", "\n"))
            if _amend(document[self._table][card.origin], self.cards[card.origin].fields, card.fields):
                text = document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")
        if name != card.origin:
            text = _HEADER.sub(lambda h: text[h.start() : h.start(2)] + _key(name) + text[h.end(2) : h.end()], text)
        return text

    def _as_a_whole(self, cards: Cards) -> str:
        document: Any = tomlkit.parse(self._text.replace("\r\n", "\n"))
        nodes = document[self._table]
        for name in self.cards:
            if name not in cards or cards[name].origin != name:
                del nodes[name]
        for name, card in cards.items():
            if card.origin != name:
                nodes[name] = _value({key: card.fields[key] for key in sorted(card.fields, key=_place)})
            elif self.cards[name].fields:
                _amend(nodes[name], self.cards[name].fields, card.fields)
            elif card.fields:
                nodes[name] = _value(card.fields)
        return self._text if cards == self.cards else str(document.as_string()).replace("\n", self._newline)


def section_of(name: str, card: Card, table: str = "nodes") -> str:
    lines = [f"{_key(key)} = {_value(card.fields[key]).as_string()}" for key in sorted(card.fields, key=_place)]
    return "\n".join([f"[{_key(table)}.{_key(name)}]", *lines, ""])


def _contents(cards: Cards) -> dict[str, str]:
    """Return each card's fields as text for comparing, since a NaN is not equal to itself."""
    fields = {name: {**card.fields, "quest": card.quest.fields} for name, card in cards.items()}
    return {name: json.dumps(each, sort_keys=True, default=repr) for name, each in fields.items()}


def _line_above(text: str, place: int) -> int:
    return text.rfind("\n", 0, place - 1) + 1


def _top_of(text: str, place: int) -> int:
    """Return where a node's section begins. It owns the comment just above its header, and the blank lines above
    that.
    """
    for first in ("#", ""):
        while place and text[_line_above(text, place) : place].strip()[:1] == first:
            place = _line_above(text, place)
    return place


def _above_notes(text: str, place: int) -> int:
    """Return where a node's section ends. Comments under its last field, such as the next scene's heading, outlive
    it.
    """
    while place and text[_line_above(text, place) : place].strip()[:1] in ("#", ""):
        place = _line_above(text, place)
    return place


def _amend(table: Any, before: Mapping[str, object], after: Mapping[str, object]) -> bool:
    """Apply the changed fields to a TOML table. Return whether anything differs."""
    keys = {folded(key): key for key in table}
    changed = [field for field in {**before, **after} if repr(before.get(field)) != repr(after.get(field))]
    for field in changed:
        old, new, key = before.get(field), after.get(field), keys.get(field, field)
        if new is None:
            del table[key]
        elif isinstance(old, dict) and isinstance(new, dict):
            _amend(table[key], Card.written(key, old).fields, Card.written(key, new).fields)
        elif isinstance(old, list) and isinstance(new, list) and "\n" in table[key].as_string():
            _amend_list(table[key], old, new)
        else:
            table[key] = _value(new)
    return bool(changed)


def _amend_list(array: Any, old: list[object], new: list[object]) -> None:
    """Change an array an item at a time, so that the others keep their lines and their comments."""
    for place in reversed(range(len(old))):
        if old[place] not in new and len(array) > len(new):
            del array[place]
    for place, item in enumerate(new):
        written = item if isinstance(array, AoT) else _value(item)
        if len(array) < len(new) and (place == len(array) or array[place] != item):
            array.insert(place, written)
        elif array[place] != item:
            array[place] = written
    del array[len(new) :]


def _place(field: str) -> int:
    return FIELDS.index(field) if field in FIELDS else len(FIELDS)


def _key(name: str) -> str:
    return tomlkit.key(name).as_string()


def _value(value: object) -> Any:
    if isinstance(value, list):  # tomlkit would give tables headers of their own
        return tomlkit.value(f"[{', '.join(_value(item).as_string() for item in value)}]")
    if not isinstance(value, Mapping):
        return tomlkit.value(_string(value)) if isinstance(value, str) else tomlkit.item(value)
    fields = ", ".join(f"{_key(key)} = {_value(part).as_string()}" for key, part in value.items())
    return tomlkit.value(f"{{ {fields} }}")


def _string(text: str) -> str:
    """Quote text for TOML. tomlkit would write an escape character as \\e, which the game's TOML 1.0 does not have."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
