"""The trial in which bots collect everything. It is judged by the level's objects, whatever the detours set out for."""

from collections.abc import Iterator

from game.bots.collectors import Collectors
from game.bots.tactics import tactics_for
from game.content.level import Level
from game.sim.things.thing import AnyThing
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.trials.verdict import PATIENCE, Verdict, outcome, places_of


def finds(level: Level, seeds: int) -> Iterator[Verdict]:
    """Bots collect every find in one run, and finish it."""
    world, bots = World(level), Collectors(level)
    for _ in bot_frames(world, bots, patience=PATIENCE):
        pass
    for detour, leg, frame in bots.failures:
        yield Verdict(False, f'detour "{detour.name}": stuck on leg {leg + 1}, at {places_of(frame)}')
    for detour in bots.untaken:
        yield Verdict(False, f'detour "{detour.name}" was never due')
    missed = [_missed(thing) for thing in world.things.values() if _is_missed(thing)]
    yield from missed
    tally = world.frame.tally
    counts = (
        f"{tally.ducklings}/{tally.ducklings_total} ducklings, {tally.secrets}/{tally.secrets_total} secrets, "
        f"{tally.stars}/{tally.stars_total} stars"
    )
    ending = outcome(world, bots.leg, counts)
    yield ending._replace(passed=ending.passed and not missed)


def _is_missed(thing: AnyThing) -> bool:
    return thing.state in tactics_for(thing.placed.kind).unfound_in or thing.stars_taken < thing.stars_held


def _missed(thing: AnyThing) -> Verdict:
    placed = thing.placed
    name = f'"{placed.name}"' if placed.name else f"#{placed.id}"
    share = f"{thing.stars_held - thing.stars_taken} of the {thing.stars_held} " * (thing.stars_held > 1)
    why = "" if thing.present else ", which is not there at the end"
    return Verdict(False, f"missed {share}{placed.kind} {name} at ({placed.x:.0f}, {placed.y:.0f}){why}")
