"""Which sprites a level is likely to want, so that no picture has to wait for them."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.content.level import Level, MapObject
from game.content.staging import DUCKS, MOODS, Staging
from game.core.command import Player
from game.core.frame import Frame
from game.gfx.atlas import index
from game.view.actors.acting import THOUGHT
from game.view.look import look_of
from game.view.terrain.room import CLUTTER

_EVERYWHERE = ("dustin/", "darlene/", "duckling/", "thing/bobber", "thing/star", "thing/gate_post")


def sheets_for(level: Level) -> list[str]:
    """How their names begin."""
    prefixes = {prefix for placed in level.objects.values() for prefix in _sheets_of(placed, level)}
    wanted = (*_EVERYWHERE, f"{level.palette}/", *CLUTTER, "fish/", *sorted(prefixes))
    everyday = (name for prefix in wanted for name in index() if name.startswith(prefix))
    return [
        *(name for name in everyday if name.rpartition("/")[2] not in MOODS),
        *_acting_sheets(level),
        *_reacting_sheets(level),
    ]


def _reacting_sheets(level: Level) -> Iterator[str]:
    """Yield the moods of the small characters, as any of them may be poked."""
    names = (it.name for it in level.objects.values() if it.properties.is_character or it.name in level.tables.cast)
    models = {level.tables.character(name).model for name in names}
    yield from (f"{model}/{mood}" for model in (*(duck.tag for duck in Player), "duckling", *models) for mood in MOODS)
    yield "emote/"


def _acting_sheets(level: Level) -> Iterator[str]:
    """Yield the poses and the emotes that the level's lines and cues name. All moods together would be too many."""
    for node in (node for graph in level.graphs.values() for node in graph.nodes.values()):
        cue = node.staging or Staging()
        poses = [(pose.who, pose.as_) for pose in cue.pose] + [(node.speaker, node.animation)] * bool(node.speaker)
        endings = tuple(f"/{model}/{pose}" for who, pose in poses for model in _models_of(who, level))
        yield from (name for name in index() if f"/{name}".endswith(endings) and not name.startswith("portrait/"))
        for emote in cue.emote:
            yield from (THOUGHT, emote.shows) if emote.shows else (f"emote/{emote.as_}",)


def _models_of(who: str, level: Level) -> set[str]:
    tables = level.tables
    if who in DUCKS:
        return {player.tag for player in Player}
    looks = {getattr(placed.properties, "look", "") for placed in level.named.get(who, ())}
    folders = {name.rpartition("/")[0] for placed in level.named.get(who, ()) for name in _sheets_of(placed, level)}
    return folders | {tables.costumes[key].model for key in (who, "duckling", *looks) if key in tables.costumes}


def clothes_for(frame: Frame) -> list[str]:
    """How the names begin of what the ducks wear, and of the patches that take off their own hats."""
    outfits = [(player, outfit) for player in Player if (outfit := frame.belongings.outfit(player))]
    return [name for player, outfit in outfits for name in (*(f"wear/{key}" for key in outfit), f"bare/{player.tag}/")]


def _sheets_of(placed: MapObject[Any], level: Level) -> Iterable[str]:
    kind, look = placed.kind, look_of(placed.kind)
    if look.sheets_for:
        return look.sheets_for(placed, level)
    return f"{kind}/", f"thing/{kind}", *look.sheets
