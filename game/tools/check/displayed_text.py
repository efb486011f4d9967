"""Finds text that the game could not show."""

import re
import unicodedata
from collections.abc import Iterator

from game.content.dialogue import Graph
from game.content.files import unknown
from game.content.findings import Findings
from game.content.maps.loading import LoadedMap
from game.content.problems import Code
from game.content.rules import Quest
from game.kinds.story.npc import NPC
from game.tools.check.effects_and_conditions import Place, effects_in, effects_of, nodes_of
from game.ui.kit.fonts import not_shipped
from game.ui.kit.glyphs import ACTIONS

_SHOWN = ("text", "label")  # the properties whose words are put on screen
_MOST_NAMED = 8


def check_text(text: str, place: Place, findings: Findings) -> None:
    if lacking := not_shipped(text):
        named = ", ".join(map(_spelt_out, lacking[:_MOST_NAMED])) + (" and more" if lacking[_MOST_NAMED:] else "")
        advice = "Each is a box on a computer with no font for it. Latin, Greek and Cyrillic letters show everywhere."
        findings.note(*place, Code.MISSING_GLYPH, f"the game's fonts have no {named}. {advice}")
    for name in dict.fromkeys(re.findall(r"\{(\w{1,20})\}", text)[:_MOST_NAMED]):
        if name not in ACTIONS:
            findings.note(*place, Code.UNKNOWN_NAME, unknown("button", name, ACTIONS))


def check_lines(graph: Graph, findings: Findings) -> None:
    for place, node in nodes_of(graph):
        for text in (node.text, *(effect.text for effect in effects_of(node) if isinstance(effect, Quest))):
            check_text(text, place, findings)


def check_lettering(loaded: LoadedMap, findings: Findings) -> None:
    for text, place in _texts(loaded):
        check_text(text, place, findings)


def _texts(loaded: LoadedMap) -> Iterator[tuple[str, Place]]:
    level = loaded.level
    yield level.title, Place(level.path, "map")
    for id_, placed in level.objects.items():
        place = Place(level.path, loaded.places[id_])
        yield from ((getattr(placed.properties, name, ""), place) for name in _SHOWN)
        if placed.kind == NPC.name:
            yield level.tables.character(placed.name).name, place
    yield from ((effect.text, place) for place, effect in effects_in(loaded) if isinstance(effect, Quest))


def _spelt_out(letter: str) -> str:
    code = f"U+{ord(letter):04X}"
    return f'"{letter}" ({code})' if letter.isprintable() and not unicodedata.combining(letter) else code
