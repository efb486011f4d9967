"""Finds names that refer to nothing: of doors, speakers, quests' places and the next level."""

from pathlib import Path

from game.content.files import KnownNames, is_file, missing, unknown
from game.content.findings import Findings
from game.content.maps.loading import LoadedMap, chapters
from game.content.problems import Code
from game.content.rules import Quest, SwingDoor, folded
from game.kinds.registry import CLASSES
from game.kinds.toys.pipe import PipeProperties
from game.tools.check.effects_and_conditions import effects_in, nodes_of

_EITHER_DUCK = ("player", "partner")


def check_names(loaded: LoadedMap, findings: Findings) -> None:
    level = loaded.level
    npcs, on_the_map = _named(loaded, "npc"), f"The map is {level.path.name}."
    doors, receivers = (
        KnownNames("door", _named(loaded, "door")),
        KnownNames("receiver", npcs | level.tables.cast.keys()),
    )
    speakers = KnownNames(
        "speaker", {*npcs, *_named(loaded, "duckling"), *_named(loaded, "actor"), *level.tables.cast, *_EITHER_DUCK}
    )
    objects = KnownNames("place", {each.name for each in loaded.tiled.objects if each.name and each.kind})
    for place, effect in effects_in(loaded):
        beside = "" if place.file == level.path else f" {on_the_map}"
        match effect:
            case SwingDoor(door) if door not in doors:
                findings.note(*place, Code.UNKNOWN_DOOR, doors.unknown(door) + beside)
            case Quest(receiver=receiver) if receiver and receiver not in receivers:
                findings.note(*place, Code.UNKNOWN_SPEAKER, receivers.unknown(receiver) + beside)
        for name in effect.places if isinstance(effect, Quest) else ():
            if name not in objects:
                findings.note(*place, Code.UNKNOWN_NAME, objects.unknown(name) + beside)
    for place, node in nodes_of(*level.graphs.values()):
        if node.kind == "line" and node.speaker and node.speaker not in speakers:
            advice = f"Or give an npc on {level.path.name} that name."
            findings.note(*place, Code.UNKNOWN_SPEAKER, f"{speakers.unknown(node.speaker)} {advice}")
    for id_, placed in level.objects.items():
        about = placed.properties
        if isinstance(about, PipeProperties) and about.only and folded(about.only) not in speakers:
            findings.note(level.path, loaded.places[id_], Code.UNKNOWN_SPEAKER, speakers.unknown(folded(about.only)))
    if level.next and (problem := _with_next(level.path, level.next)):
        findings.note(level.path, "map", Code.MISSING_FILE, f'property "next": {problem}')


def _named(loaded: LoadedMap, kind: str) -> set[str]:
    """Return the names of a class's objects as drawn, so that one with some other fault is not also said to be
    missing.
    """
    drawn = (each for each in loaded.tiled.objects if each.name and each.kind)
    return {each.name for each in drawn if each.kind == kind or each.kind not in CLASSES}


def _with_next(path: Path, name: str) -> str:
    if Path(name).suffix:
        return "" if is_file(file := path.parent / name) else f"{file} is missing. {missing(file)}"
    if folded(name) in chapters():
        return ""
    return unknown("chapter", name, chapters()) + " A map of your own ends in .tmx."
