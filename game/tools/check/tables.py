"""Checks the tables, a row at a time: their values, their words, and the pictures and sounds that they name."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args, get_type_hints

import msgspec

from game.app.credits_data import CreditsData
from game.audio.clips import take_counts
from game.content.files import read_toml, unknown
from game.content.findings import Findings
from game.content.problems import Code
from game.content.staging import Sign
from game.content.tables import PropModel, Tables, load_tables
from game.content.tables.baked_pictures import missing_pictures
from game.content.tables.finds import AwardRow
from game.content.tables.reactions import ReactionRow, all_answers
from game.kinds.registry import KINDS
from game.tools.check.displayed_text import check_text
from game.tools.check.effects_and_conditions import Place

SHAPES: dict[str, Any] = {
    **{name: shape for name, shape in get_type_hints(Tables).items() if name not in ("music", "own")},
    "billing": CreditsData,
}
_WORDS = ("name", "text", "blurb", "hint")


def check_table(path: Path, findings: Findings) -> None:
    """Check a table. The file's name says which table it is."""
    shape, rows = SHAPES[path.stem.casefold()], read_toml(path)
    if not (key_and_row := get_args(shape)):
        _check_sections(path, rows, shape, findings)
        return
    for key, written in rows.items():
        place = Place(path, f'row "{key}"')
        if (row := _converted(written, key_and_row[1], place, findings)) is None:
            continue
        for name in _WORDS:
            words = getattr(row, name, "")
            check_text(words.replace("{count}", "") if isinstance(row, AwardRow) else words, place, findings)
        for problem in missing_pictures(key, row):
            findings.note(*place, Code.MISSING_ASSET, problem)
        if isinstance(row, ReactionRow | PropModel):
            _check_reactions(row, rows, place, findings)
        if isinstance(row, dict):
            _check_states(key, row, place, findings)
        for effect in _effects(row) if isinstance(row, dict) else ():
            if effect and effect not in take_counts():
                findings.note(*place, Code.MISSING_ASSET, unknown("sound", effect, take_counts()))


def _check_reactions(row: ReactionRow | PropModel, beside: dict[str, Any], place: Place, findings: Findings) -> None:
    """Check the row that a prop or a reaction leans on, and what a reaction's answers name."""
    known = {*load_tables().reactions, *(beside if isinstance(row, ReactionRow) else ())}
    if (other := row.like if isinstance(row, ReactionRow) else row.reacts) and other not in known:
        findings.note(*place, Code.UNKNOWN_NAME, unknown("reaction", other, known))
    signs = get_args(Sign)
    for answer in all_answers(row) if isinstance(row, ReactionRow) else ():
        check_text(answer.says, place, findings)
        for act in filter(None, (answer, answer.then)):
            if act.sound and act.sound not in take_counts():
                findings.note(*place, Code.MISSING_ASSET, unknown("sound", act.sound, take_counts()))
            if act.emote and act.emote not in signs:
                findings.note(*place, Code.UNKNOWN_NAME, unknown("emote", act.emote, signs))


def _check_states(name: str, sounds: dict[str, Any], place: Place, findings: Findings) -> None:
    """Check that a row of the sounds table names a kind, and that its keys are that kind's states and events."""
    if not (kind := KINDS.get(name)):
        findings.note(*place, Code.UNKNOWN_NAME, unknown("kind", name, KINDS))
        return
    known = [name.lower() for name in (*kind.states.__members__, *kind.events.__members__)]
    for state in sounds:
        if state not in known:
            findings.note(*place, Code.UNKNOWN_NAME, unknown("state", state, known))


def _check_sections(path: Path, sections: dict[str, Any], shape: type[msgspec.Struct], findings: Findings) -> None:
    shapes = {field.name: field.type for field in msgspec.structs.fields(shape)}
    for name in sections | shapes:
        place = Place(path, f"[{name}]")
        if name in shapes:
            _converted(sections.get(name, {}), shapes[name], place, findings)
        else:
            findings.note(*place, Code.BAD_VALUE, unknown("section", name, shapes))


def _converted(written: object, shape: Any, place: Place, findings: Findings) -> Any:
    try:
        return msgspec.convert(written, shape)
    except msgspec.ValidationError as error:
        findings.note(*place, Code.BAD_VALUE, f"{error}. Write it as the game's own {place.file.name} does.")
        return None


def _effects(states: dict[str, Any]) -> Iterator[str]:
    for sounding in states.values():
        yield from (*sounding.enter, sounding.repeat, sounding.loop)
