"""Has ducks and onlookers act out their joy. They do it as reactions, which every Frame already carries."""

from typing import TYPE_CHECKING

from game.content.tables.reactions import Act
from game.core.command import ticks
from game.core.events import EffectPlayed, SoundPlayed
from game.core.frame import performer_id
from game.sim.duck.duck import Duck
from game.sim.reactions.state import Reaction
from game.sim.things.story.actor import Actor

if TYPE_CHECKING:
    from game.sim.world import World

_BURSTS = {50: (0, 0), 75: (-260, -40), 100: (260, -40), 130: (-130, 90), 160: (150, 90)}  # px aside, by tick


def cheer(duck: Duck, pose: str, seconds: float, world: "World") -> None:
    _act(performer_id(duck.player), Act(pose=pose), seconds, world)


def crowd_cheers(world: "World", seconds: float) -> None:
    for thing in world.things.values():
        if isinstance(thing, Actor) and thing.present:
            _act(thing.id, Act(pose="joy", gesture="hop"), seconds + thing.id % 4 / 5, world)


def throw_confetti(winner: Duck, age: int, world: "World") -> None:
    """Call it on each tick of a celebration, with how many have gone."""
    if aside := _BURSTS.get(age):
        world.tub.events.append(EffectPlayed("confetti", winner.x + aside[0], winner.y + aside[1], winner.z + 60, 1.2))
        world.tub.events.append(SoundPlayed("cork" if any(aside) else f"{winner.player.tag}_cheer"))


def _act(number: int, act: Act, seconds: float, world: "World") -> None:
    now = world.tub.tick
    world.progress.reactions.playing[number] = Reaction(
        act, None, world.ducks[0].player, now, now + ticks(seconds), 0.0
    )
