"""Checks what the cues of a scene name: actors, places, poses, sprites, sounds and music."""

from game.audio.clips import take_counts
from game.content.dialogue import Graph
from game.content.files import KnownNames
from game.content.findings import Findings
from game.content.level import Level
from game.content.problems import Code
from game.content.staging import DUCKS, FLOCK, Staging
from game.content.tables import Tables
from game.gfx.atlas import index
from game.kinds.registry import KINDS
from game.tools.check.effects_and_conditions import nodes_of


def check_cues(graph: Graph, tables: Tables, findings: Findings) -> None:
    """Check what does not depend on the map."""
    cues = [(place, node.staging) for place, node in nodes_of(graph) if node.staging]
    if not cues:
        return
    sounds, music = KnownNames("sound", take_counts()), KnownNames("music", ("none", *tables.music))
    models = {costume.model for costume in tables.costumes.values()} | {"neighbour"}
    sprites = KnownNames("sprite", index())
    poses = KnownNames("pose", (path[-1] for name in index() if models & {*(path := name.split("/"))[-2:-1]}))
    for place, cue in cues:
        named = [(sounds, sound) for sound in cue.sound] + [(poses, pose.as_) for pose in cue.pose]
        for known, name in (*named, (music, cue.music), *((sprites, emote.shows) for emote in cue.emote)):
            if name and name not in known:
                findings.note(*place, Code.UNKNOWN_NAME, known.unknown(name))


def check_cues_on(level: Level, findings: Findings) -> None:
    objects = KnownNames("actor or place", (*DUCKS, FLOCK, *filter(None, level.named)))
    for place, node in nodes_of(*level.graphs.values()):
        for field, name in (*(node.staging.names() if node.staging else ()), ("about", node.about)):
            if name and name not in objects:
                problem = f"{field}: {objects.unknown(name)} The map is {level.path.name}."
                findings.note(*place, Code.UNKNOWN_NAME, problem)
        for name in _performers(node.staging) if node.staging else ():
            unseen = [placed.kind for placed in level.named.get(name, ()) if not KINDS[placed.kind].is_visible]
            if unseen and name not in (*DUCKS, FLOCK) and len(unseen) == len(level.named[name]):
                problem = f'"{name}" is a {unseen[0]}, which cannot act. Name an actor, an npc or a prop.'
                findings.note(*place, Code.IGNORED, problem)


def _performers(cue: Staging) -> set[str]:
    acting = (*cue.mark, *cue.move, *cue.hop, *cue.turn, *cue.pose, *cue.emote)
    handled = {*(throw.what for throw in cue.throw), *(name for gift in cue.give for name in (gift.what, gift.to))}
    return {*cue.show, *cue.hide, *handled, *(getattr(direction, "who", "") for direction in acting)}
