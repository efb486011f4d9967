"""How a level stands when it is begun afresh: at its spawns, or wherever a playtest asks for."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.content.files import ContentError, unknown
from game.content.maps.basic_classes import SpawnProperties
from game.content.rules import Set, folded
from game.core.command import Player, Vec
from game.core.geometry import Located, apart
from game.sim.consequences import apply_story_changes
from game.sim.duck.duck import Duck
from game.sim.save.snapshot import LevelProgress, Snapshot
from game.sim.story.state import Story
from game.sim.things.story.duckling import Duckling

if TYPE_CHECKING:
    from game.sim.world import World

_SIDE_BY_SIDE = 56.0  # px from a place to each of two ducks put there


def first_snapshot(world: "World", at: str | None, variables: Mapping[str, int]) -> Snapshot:
    story = Story()
    story.run(world.level.opening)
    for name, number in variables.items():
        story.apply(Set(folded(name), number))
    objects = world.level.objects.values()
    if at is None:
        spawns = {o.properties.player: (o.x, o.y) for o in objects if isinstance(o.properties, SpawnProperties)}
        start = spawns[1], spawns[2]
    elif named := next((placed for placed in objects if placed.name == folded(at)), None):
        start = either_side_of(named)
    else:
        raise ContentError(world.level.path, "", unknown("object", at, {o.name for o in objects if o.name}))
    dustin, darlene = (Duck(player, *start[player - 1], 0, (0, 0, 0)) for player in Player)
    return Snapshot(0, world.tub.rng.getstate(), story, LevelProgress(start), (dustin, darlene), None, {})


def find_ducklings(world: "World", count: int) -> None:
    """Give the ducks the ducklings nearest to the spawn, as if the pair had come that way."""
    lost = [thing for thing in world.things.values() if isinstance(thing, Duckling) and thing.properties.lost]
    if count > len(lost):
        raise ContentError(world.level.path, "", f"has {len(lost)} ducklings, so {count} cannot have been found.")
    spawn = next(placed for placed in world.level.objects.values() if isinstance(placed.properties, SpawnProperties))
    for number, duckling in enumerate(sorted(lost, key=lambda duckling: apart(spawn, duckling))[:count]):
        duck = world.ducks[number % 2]
        duckling.x, duckling.y, duckling.z = duck.x, duck.y, duck.z
        duckling.join(duck)
    apply_story_changes(world)
    world.things.update_views()


def either_side_of(spot: Located) -> tuple[Vec, Vec]:
    return (spot.x - _SIDE_BY_SIDE, spot.y + _SIDE_BY_SIDE), (spot.x + _SIDE_BY_SIDE, spot.y + _SIDE_BY_SIDE)
