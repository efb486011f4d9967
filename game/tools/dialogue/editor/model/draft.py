"""A conversation being edited: its cards, every edit that can be made to them, undo, and saving."""

import codecs
import os
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from typing import TypeAlias

from game.content.atomic_files import store_new
from game.content.dialogue import FORMAT, MAX_NODES
from game.content.files import ContentError, decoded, read_bytes
from game.content.rules import folded
from game.content.staging import STAGING_FIELDS
from game.tools.dialogue.editor.model.cards import Card, Cards, Spot, links_of
from game.tools.dialogue.editor.model.clipboard import pasted
from game.tools.dialogue.editor.model.toml_document import TomlDocument
from game.tools.files.output import Output, write_files
from game.tools.files.output_kinds import OutputKind, any_file

_DIALOGUE = OutputKind("a conversation", any_file)
_BEGINNING = f'format = {FORMAT}\n\n[nodes.start]\nkind = "start"\n'
_OWN_FIELDS = {
    "line": ("speaker", "text", "voice", "animation", "duration", "about"),
    "choice": ("text",),
    "cue": tuple(STAGING_FIELDS),
    "end": ("quest",),
}

_Version: TypeAlias = tuple[Cards, bool]  # and whether they are a scene


class RefusedError(Exception):
    """An edit that was not made. Its text tells the writer why."""


class ChangedOnDiskError(Exception):
    """Saving would overwrite what something else has written."""


class Draft:
    def __init__(self, path: Path) -> None:
        """Open a file. One that is missing or empty begins with a start node, and is made by the first save."""
        self.path = path.absolute()  # the editor changes the working folder
        self.reload()

    def reload(self) -> None:
        on_disk = self._read()
        text = decoded(self.path, on_disk or b"")
        self._document = TomlDocument(self.path, text if text.strip() else _BEGINNING)
        self._on_disk, self._mark = on_disk, codecs.BOM_UTF8 * (on_disk or b"").startswith(codecs.BOM_UTF8)
        self.cards = self._saved = self._document.cards
        self.is_scene = self._saved_as_scene = self._document.is_scene
        self.past: list[_Version] = []
        self.future: list[_Version] = []
        self._typing: tuple[str, str] | None = None

    @property
    def is_unsaved(self) -> bool:
        return self.is_scene != self._saved_as_scene or (self.cards is not self._saved and self.cards != self._saved)

    @property
    def has_changed_on_disk(self) -> bool:
        """Whether something else has changed the file. One that has gone does not count, as it has nothing to lose."""
        return self._read() not in (None, self._on_disk)

    def save(self, *, overwrite: bool = False) -> None:
        data = self._encoded()
        if not overwrite and self.has_changed_on_disk:
            raise ChangedOnDiskError
        write_files({Output(self.path, _DIALOGUE, makes_folder=True): data})
        self._on_disk, self._saved, self._typing = data, self.cards, None
        self._saved_as_scene = self.is_scene

    def rescue(self) -> Path:
        """Write the edits to a new file beside the original, when there is no window left to ask in."""
        return store_new(self.path.with_name(f"{self.path.name}.unsaved"), self._encoded())

    def _encoded(self) -> bytes:
        return self._mark + self._document.revised(self.cards, is_scene=self.is_scene).encode()

    def _read(self) -> bytes | None:
        return read_bytes(self.path) if os.path.exists(self.path) else None  # noqa: PTH110

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, to: list[_Version], leaving: list[_Version]) -> None:
        if to:
            leaving.append((self.cards, self.is_scene))
            (self.cards, self.is_scene), self._typing = to.pop(), None

    def _become(self, cards: Cards, typing: tuple[str, str] | None = None) -> None:
        """Make these the current cards, as a step to undo. Keystrokes in one field make one step together."""
        if cards != self.cards:
            if not typing or typing != self._typing:
                self.past.append((self.cards, self.is_scene))
            self.cards, self.future, self._typing = cards, [], typing

    def mark_as_scene(self, is_scene: bool) -> None:
        if is_scene != self.is_scene:
            self.past.append((self.cards, self.is_scene))
            # The cards are copied, as that is how the window and the check notice an edit.
            self.cards, self.is_scene, self.future, self._typing = dict(self.cards), is_scene, [], None

    def pause(self) -> None:
        """End the current run of typing, so that what is typed next is an undo step of its own."""
        self._typing = None

    def write(self, name: str, field: str, value: object) -> None:
        """Set a field of a card. An empty value removes it, and a part of the quest is named as in `quest.text`."""
        card, (whole, _, part) = self.cards[name], field.partition(".")
        if whole == "quest" and part:
            card = card.having(whole, dict(card.quest.having(part, value).fields))
        else:
            card = card.having(field, value)
        self._become({**self.cards, name: card}, (name, field))

    def change_kind(self, name: str, kind: str) -> None:
        card = self.cards[name].having("kind", kind)
        for field in {field for fields in _OWN_FIELDS.values() for field in fields} - {*_OWN_FIELDS.get(kind, ())}:
            card = card.having(field, None)
        self._become({**self.cards, name: card.having("next", None) if kind == "end" else card})
        self.is_scene |= kind == "cue"

    def add(self, kind: str, after: str | None = None, spot: Spot | None = None) -> str:
        """Add a card between `after` and what followed that, and return its name. A choice joins the choices already
        there.
        """
        if len(self.cards) >= MAX_NODES:
            raise RefusedError(f"A conversation has at most {MAX_NODES:,} nodes. Split it up.")
        taken, links = {folded(name) for name in self.cards}, links_of(self.cards)
        names = (f"{kind}_{n}" if n else kind for n in count(kind in ("line", "choice", "cue")))
        name, card = next(name for name in names if name not in taken), Card({"kind": kind})
        if after and (self.cards[after].kind == "end" or kind == "start"):
            after = None
        if after and kind == self.cards[after].kind == "choice":
            after = next((parent for parent in links if after in links[parent]), after)
        if kind == "line":
            card = card.having("speaker", self._speaker_near(after))
        cards = dict(self.cards)
        if after:
            following = cards[after].items("next")
            joins = kind == "end" or (kind == "choice" and any(cards[link].kind == "choice" for link in links[after]))
            card = card.having("next", [] if joins else following)
            cards[after] = cards[after].having("next", [*following, name] if joins else [name])
            after = max([after, *links[after]], key=list(cards).index) if joins else after
        rows = list(cards.items())
        rows.insert(list(cards).index(after) + 1 if after else len(rows), (name, card.having("at", _at(spot))))
        self._become(dict(rows))
        self.is_scene |= kind == "cue"
        return name

    def paste(self, text: str, after: str | None = None) -> list[str]:
        """Add the cards that the text describes, below `after` in the file, and return their names."""
        try:
            new = pasted(text, self.cards)
        except ContentError:
            new = {}
        if not new:
            raise RefusedError("The clipboard has no nodes to paste.")
        if len(self.cards) + len(new) > MAX_NODES:
            raise RefusedError(f"A conversation has at most {MAX_NODES:,} nodes. Split it up.")
        rows, place = list(self.cards.items()), list(self.cards).index(after) + 1 if after else len(self.cards)
        self._become(dict([*rows[:place], *new.items(), *rows[place:]]))
        self.is_scene |= any(card.kind == "cue" for card in new.values())
        return list(new)

    def _speaker_near(self, name: str | None) -> str:
        above = list(self.cards.values())[: list(self.cards).index(name) + 1 if name else None]
        return next((card.text("speaker") for card in reversed(above) if card.text("speaker")), "player")

    def delete(self, names: Collection[str]) -> None:
        """Delete cards, and the links that lead to them."""
        kept = {name: card for name, card in self.cards.items() if name not in names}
        if not kept:
            raise RefusedError("A conversation needs at least one node.")
        gone = {folded(name) for name in names} - {folded(name) for name in kept}
        self._become({name: _relinked(card, dict.fromkeys(gone)) for name, card in kept.items()})

    def rename(self, name: str, new: str) -> str:
        """Rename a card, and update the links that lead to it."""
        if not (new := " ".join(new.split())):
            raise RefusedError("A node needs a name.")
        if any(folded(other) == folded(new) for other in self.cards if other != name):
            raise RefusedError(f'Another node is named "{new}".')
        if new != name:
            change = {folded(name): new}
            self._become({new if old == name else old: _relinked(card, change) for old, card in self.cards.items()})
        return new

    def link(self, name: str, to: str) -> None:
        card = self.cards[name]
        if card.kind == "end" or self.cards[to].kind == "start":
            raise RefusedError("Nothing follows an end node, and nothing leads to the start node.")
        if folded(to) not in map(folded, card.items("next")):
            self._become({**self.cards, name: card.having("next", [*card.items("next"), to])})

    def unlink(self, links: Collection[tuple[str, str]]) -> None:
        cards = dict(self.cards)
        for name, to in links:
            cards[name] = _relinked(cards[name], {folded(to): None})
        self._become(cards)

    def promote(self, name: str, place: int) -> None:
        """Move a link up by one, so that it is tried or offered before the one above it."""
        links = self.cards[name].items("next")
        links.insert(max(0, place - 1), links.pop(place))
        self._become({**self.cards, name: self.cards[name].having("next", links)})

    def move(self, spots: Mapping[str, Spot | None]) -> None:
        """Put cards at these places. None leaves a card to the automatic layout."""
        self._become({**self.cards, **{name: self.cards[name].having("at", _at(spot)) for name, spot in spots.items()}})

    def find(self, words: str) -> list[str]:
        """Return the cards that have these words in their name or in any field."""
        if not (wanted := folded(words)):
            return []
        return [name for name, card in self.cards.items() if any(wanted in folded(t) for t in (name, *_texts(card)))]


def _texts(card: Card) -> list[str]:
    fields = [field for field in card.fields if field not in ("kind", "next", "quest", "at")]
    return [*(text for field in fields for text in card.items(field)), *map(str, card.quest.fields.values())]


def _at(spot: Spot | None) -> list[int] | None:
    return [round(spot[0]), round(spot[1])] if spot else None


def _relinked(card: Card, changes: Mapping[str, str | None]) -> Card:
    links = card.items("next")
    if not any(folded(link) in changes for link in links):
        return card
    return card.having("next", [new for link in links if (new := changes.get(folded(link), link)) is not None])
