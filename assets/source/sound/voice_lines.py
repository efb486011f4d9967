"""Lists the lines that are to be recorded, and how their speakers sound."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from game.content.dialogue import load_graph, voice_stem
from game.content.files import read_table
from game.content.line_variables import variables_in
from game.content.tables import load_tables
from game.content.tables.reactions import all_answers
from game.core.command import Player
from game.core.paths import ASSETS

EITHER_DUCK = ("player", "partner")


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    model: str
    pitch: float
    size: float
    lilt: float
    pace: float
    quaver: float = 0.0
    tin: float = 0.0


class _Casting(Struct, frozen=True, forbid_unknown_fields=True):
    speakers: dict[str, Voice]
    retakes: dict[str, int]


class Line(NamedTuple):
    stem: str
    speaker: str
    text: str
    spoken: str  # the text as the model is given it
    voice: Voice
    take: int


def lines() -> list[Line]:
    casting = read_table(Path(__file__).with_name("voices.toml"), _Casting)
    found = {}
    for path in sorted((ASSETS / "dialogue").rglob("*.toml")):
        for node in load_graph(path).nodes.values():
            for speaker in [duck.tag for duck in Player] if node.speaker in EITHER_DUCK else [node.speaker]:
                if node.kind == "line" and not variables_in(node.text) and (voice := casting.speakers.get(speaker)):
                    stem = node.voice or voice_stem(speaker, node.text)
                    spoken = _spoken(node.text)
                    found[stem] = Line(stem, speaker, node.text, spoken, voice, casting.retakes.get(stem, 0))
    for speaker, row in load_tables().reactions.items():
        for text in (answer.says for answer in all_answers(row) if answer.says and speaker in casting.speakers):
            stem, voice = voice_stem(speaker, text), casting.speakers[speaker]
            found[stem] = Line(stem, speaker, text, _spoken(text), voice, casting.retakes.get(stem, 0))
    return sorted(found.values())


def _spoken(text: str) -> str:
    # A word in capitals is a shout, but would be read as initials.
    text = re.sub(r"\b[A-Z]{2,}\b", lambda word: word[0].lower(), text)
    return re.sub(r"(…|\.\.\.)(?=\s*[a-z])", ", ", text).replace("…", ".").replace("...", ".").lstrip("., ")
