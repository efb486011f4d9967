"""Gathers all text for players, from the code, the tables, the chapters and their dialogue."""

import io
import itertools
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

import game
from game.app.credits_data import credits_data
from game.content.catalogues.languages import (
    ENGLISH,
    PSEUDO,
    TEMPLATE,
    catalogues,
    is_translated,
    misfits,
    parse_catalogue,
    read_catalogue,
    tidy_code,
)
from game.content.files import ContentError, read_text
from game.content.level import Level
from game.content.maps.loading import SHELF, chapters
from game.content.own.rows import WRITTEN
from game.content.packs.manifest import Pack
from game.content.rules import Effects, Quest
from game.content.tables import load_tables
from game.content.tables.reactions import all_answers
from game.core.paths import user_folder
from game.kinds.home.portal import PortalProperties
from game.kinds.story.collection import CollectionProperties
from game.kinds.story.hint import HintProperties
from game.sim.registry import open_level
from game.tools.files.output import Output, write_files
from game.tools.files.output_kinds import OutputKind, any_file

_CATALOGUE = OutputKind("a catalogue", any_file)
_KEYWORDS = {"phrase": (1,), "tr": (1,)}
_HEADER = "# Duckies: The Long Bath Home. Keep every {word} in braces as it is: each is a value or a button."
_MADE = datetime(2026, 1, 1, tzinfo=UTC)  # fixed, so that the template changes only when its text does


class Found(NamedTuple):
    text: str
    file: str
    note: str = ""  # for the translator


def extract_texts(pack: Pack | None = None) -> Catalog:
    """Gather the game's text for players, or only a pack's."""
    catalogue = Catalog(project="Duckies", header_comment=_HEADER, creation_date=_MADE, charset="utf-8", fuzzy=False)
    for text, file, note in _in_pack(pack) if pack else _in_the_game():
        if text:
            message = catalogue.add(text, locations=[(file, 0)], auto_comments=[note] if note else [])
            message.flags.discard("python-format")  # a percent sign is only that
    return catalogue


def update_template() -> str:
    _write(TEMPLATE, _as_text(template := extract_texts()))
    return f"{TEMPLATE}: {len(template):,} texts"


def update_catalogue(code: str, pack: Pack | None = None) -> str:
    """Update a language's catalogue. What is translated already is kept, and what has gone from the game becomes a
    comment.
    """
    code = tidy_code(code)
    try:
        locale = None if code in (ENGLISH, PSEUDO) else Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        locale = None
    if not locale:
        raise ContentError(code, "", "is no language to translate into. Give a code such as fr or pt_BR.")
    own = user_folder() / "languages" / f"{code}.po"
    source = catalogues().get(code, own)
    path = source if source.parent == own.parent else own  # The game's own catalogue is only started from.
    if pack:
        folder = pack.folder / "languages"
        source = path = next(
            (it for it in folder.glob("*.[pP][oO]") if tidy_code(it.stem) == code), folder / f"{code}.po"
        )
    catalogue = read_catalogue(source) if source.exists() else Catalog(locale, project="Duckies", fuzzy=False)
    before, notes = _translations(catalogue), _closing_notes(source) if catalogue else ""
    catalogue.update(extract_texts(pack), no_fuzzy_matching=True, update_header_comment=not source.exists())
    text = _as_text(catalogue) + notes
    after = _translations(parse_catalogue(path, text))
    for translation, line in before.items():
        if translation not in after:
            raise ContentError(path, f"line {line}", "this translation would be lost. Move it out of the file first.")
    _write(path, text)
    for message in misfits(catalogue):
        print(f"{path}: the {{words}} in braces differ, so it stays in English: {message.id!r}", file=sys.stderr)
    return f"{path}: {sum(map(is_translated, catalogue)):,} of {len(catalogue):,} texts are translated"


def _in_the_game() -> Iterator[Found]:
    yield from _in_code()
    yield from _in_tables()
    for name in (*chapters(), str(SHELF)):
        yield from in_level(open_level(name))


def _in_pack(pack: Pack) -> Iterator[Found]:
    stock = load_tables()
    for level in (open_level(str(path)) for path in pack.maps.values()):
        yield from (Found(text, Path(file).name, note) for text, file, note in in_level(level))
        for table in WRITTEN:
            for key, row in getattr(level.tables, table).items():
                words = () if row == getattr(stock, table).get(key) else ("name", "text", "blurb", "hint")
                yield from (Found(getattr(row, it, ""), f"tables/{table}.toml", f"The {it} of {key}") for it in words)


def in_level(level: Level) -> Iterator[Found]:
    file = f"levels/{level.path.name}"
    yield Found(level.title, file, "A chapter's title")
    yield from (Found(it.lettering.text, file, "A sign") for it in level.artwork.stamps if it.lettering)
    effects = [level.opening]
    for placed in level.objects.values():
        about = placed.properties
        effects += [value for value in msgspec.structs.astuple(about) if isinstance(value, Effects)]
        if isinstance(about, HintProperties):
            yield Found(about.text, file, "A hint")
        elif isinstance(about, PortalProperties):
            yield Found(about.text, file, "Where a portal leads")
        elif isinstance(about, CollectionProperties):
            yield Found(about.label or about.variable.capitalize(), file, "Things to collect")
    for graph in level.graphs.values():
        talk = "/".join(graph.path.parts[-2:])
        for speaker in sorted(graph.speakers - {"player", "partner"} - level.tables.cast.keys()):
            yield Found(level.tables.character(speaker).name, talk, "A name")
        for node in graph.nodes.values():
            effects.append(node.do)
            yield Found(node.text, talk, f"Said by {node.speaker}" if node.kind == "line" else "An answer")
            if node.quest:
                yield Found(node.quest.text, talk, "A quest")
    for step in (step for each in effects for step in each.steps if isinstance(step, Quest)):
        yield Found(step.text, file, "A quest")


def _in_code() -> Iterator[Found]:
    package = Path(game.__file__).parent
    for path in sorted(package.rglob("*.py")):
        if b"from game.core.i18n import" in path.read_bytes():
            for _, text, _, _ in extract_from_file("python", path, _KEYWORDS):
                yield Found(str(text), path.relative_to(package.parent).as_posix())


def _in_tables() -> Iterator[Found]:
    tables = load_tables()
    yield from (Found(character.name, "cast.toml", "A name") for character in tables.cast.values())
    yield from (Found(row.title, "games.toml", "A game's title") for row in tables.games.values())
    yield from (Found(prompt.text, "prompts.toml") for prompt in tables.prompts.values())
    yield from (Found(text, "fish.toml") for fish in tables.fish.values() for text in (fish.name, fish.blurb))
    yield from (Found(fish.hint, "fish.toml", "Where to look for a fish") for fish in tables.fish.values())
    yield from (Found(text, "prizes.toml") for prize in tables.prizes.values() for text in (prize.name, prize.blurb))
    yield from (Found(text, "awards.toml") for award in tables.awards.values() for text in (award.name, award.text))
    for who, row in tables.reactions.items():
        yield from (Found(answer.says, "reactions.toml", f"Said by {who}, when poked") for answer in all_answers(row))
    yield from (Found(part, "billing.toml", f"Of {tag}, in the credits") for tag, part in credits_data().parts.items())
    yield from (Found(text, "billing.toml") for thanks in credits_data().thanks.items() for text in thanks)


def _translations(catalogue: Catalog) -> dict[str, int | None]:
    """Return each translation with its line, obsolete ones and plural forms too."""
    return {
        text: message.lineno
        for message in (*catalogue, *catalogue.obsolete.values())
        for text in ([message.string] if isinstance(message.string, str) else message.string or ())
        if message.id and text
    }


def _closing_notes(path: Path) -> str:
    """Return the translator's comments after the last entry, which Babel does not keep."""
    lines = [line.strip() for line in read_text(path).splitlines()]
    notes = itertools.takewhile(re.compile(r"$|#(?!~)").match, reversed(lines))
    text = "\n".join(reversed(list(notes))).strip()
    return f"\n{text}\n" if text else ""


def _as_text(catalogue: Catalog) -> str:
    write_po(written := io.BytesIO(), catalogue, width=120, include_lineno=False)
    return written.getvalue().decode().rstrip() + "\n"


def _write(path: Path, text: str) -> None:
    write_files({Output(path, _CATALOGUE, makes_folder=True): text.encode()})
