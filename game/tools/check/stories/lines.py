"""Checks what can be told of a node without playing anything: its speaker, its voice, and fields that do nothing."""

import re
from collections.abc import Iterable, Sequence

from game.content.dialogue import Graph, Node, voice_stem
from game.content.files import KnownNames
from game.content.findings import Findings
from game.content.level import Level
from game.content.line_variables import variables_in
from game.content.own.files import names_a_sound
from game.content.problems import Code
from game.content.rules import Quest, SwingDoor
from game.content.tables import Tables
from game.core.command import Player
from game.core.paths import ASSETS
from game.kinds.story.actor import ACTOR
from game.kinds.story.duckling import DUCKLING
from game.kinds.story.npc import NPC
from game.kinds.switches.door import DOOR
from game.tools.check.effects_and_conditions import effects_of, nodes_of
from game.tools.check.stories.neighbours import identity

EITHER_DUCK = ("player", "partner")
_STEM = re.compile(r"(.+)-[0-9a-f]{10}")


def check_graph(graph: Graph, tables: Tables, findings: Findings) -> None:
    lines = [node for node in graph.nodes.values() if node.kind == "line" and node.text and not variables_in(node.text)]
    actors = {match[1] for stem in tables.voices if (match := _STEM.fullmatch(stem))}
    # A conversation that has never been recorded babbles on purpose.
    is_voiced = graph.path.resolve().is_relative_to(ASSETS) or any(
        voice_stem(speaker, line.text) in tables.voices for line in lines for speaker in _speakers(line)
    )
    for line in lines:
        if problem := _with_the_voice(line, tables, actors if is_voiced else set()):
            findings.note(graph.path, f'node "{line.id}"', Code.STALE_VOICE, problem)
    for node in graph.nodes.values():
        if node.kind == "start" and node.when:
            problem = "the `when` of a start node is never asked. Put it on the nodes that follow."
            findings.note(graph.path, f'node "{node.id}"', Code.IGNORED, problem)
        if node.kind == "end" and node.next:
            problem = "the `next` of an end node is never followed. Remove it, or make this a line."
            findings.note(graph.path, f'node "{node.id}"', Code.IGNORED, problem)


def _speakers(line: Node) -> list[str]:
    return [duck.tag for duck in Player] if line.speaker in EITHER_DUCK else [line.speaker]


def _with_the_voice(line: Node, tables: Tables, actors: set[str]) -> str:
    if names_a_sound(line.voice):  # a file of the designer's, which is read with the map
        return ""
    if line.voice and line.voice not in tables.voices:
        return f'there is no recording "{line.voice}", so it babbles. Correct or remove `voice`, or bake the voices.'
    if (named := _STEM.fullmatch(line.voice)) and line.voice != voice_stem(named[1], line.text):
        return f'its voice "{line.voice}" was recorded from other words. Remove `voice`, and bake the voices.'
    if not line.voice and any(voice_stem(tag, line.text) not in tables.voices for tag in actors & {*_speakers(line)}):
        return "its text is newer than the recorded voices, so it babbles. Bake the voices."
    return ""


def speakers_in(levels: Iterable[Level], tables: Tables) -> set[str]:
    objects = (placed for level in levels for placed in level.objects.values())
    return {
        *tables.cast,
        *EITHER_DUCK,
        *(o.name for o in objects if o.kind in (NPC.name, DUCKLING.name, ACTOR.name) and o.name),
    }


def check_mentions(graphs: Sequence[Graph], levels: Sequence[Level], tables: Tables, findings: Findings) -> None:
    """Check the names of speakers, doors and places. An unknown speaker is only a warning while no map uses the file,
    as an NPC may yet be named so.
    """
    uses = [(level, {identity(graph.path) for graph in level.graphs.values()}) for level in levels]
    for graph in graphs:
        homes = [level for level, files in uses if identity(graph.path) in files]
        speakers = KnownNames("speaker", speakers_in(homes, tables))
        code = Code.UNKNOWN_SPEAKER if homes else Code.UNCAST_SPEAKER
        advice = f"Or give an npc on {homes[0].path.name if homes else 'its map'} that name."
        doors = KnownNames(
            "door", (o.name for home in homes for o in home.objects.values() if o.kind == DOOR.name and o.name)
        )
        objects = KnownNames("place", (name for home in homes for name in home.named if name))
        for place, node in nodes_of(graph):
            for tag in filter(None, (node.speaker * (node.kind == "line"), node.quest.receiver if node.quest else "")):
                if tag not in speakers:
                    findings.note(*place, code, f"{speakers.unknown(tag)} {advice}")
            for effect in effects_of(node) if homes else ():
                for name in effect.places if isinstance(effect, Quest) else ():
                    if name not in objects:
                        findings.note(
                            *place, Code.UNKNOWN_NAME, f"{objects.unknown(name)} The map is {homes[0].path.name}."
                        )
                if isinstance(effect, SwingDoor) and effect.door not in doors:
                    findings.note(
                        *place, Code.UNKNOWN_DOOR, f"{doors.unknown(effect.door)} The map is {homes[0].path.name}."
                    )
