"""Bot runs that try to break a level: can it be finished, only together, and from wherever a pair may be?"""

import math
from collections.abc import Callable, Iterator
from random import Random

import msgspec
import shapely

from game.bots.pair import BotPair
from game.bots.partner.bot import Partner, with_the_talk_handed_over
from game.bots.partner.fake_player import FakePlayer
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player, RestartCheckpoint, ticks
from game.core.events import Placed
from game.core.frame import DuckView
from game.kinds.story.goal import GOAL
from game.kinds.water.whirlpool import WHIRLPOOL
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.trials.collecting import finds
from game.tools.trials.stranding import Stranding
from game.tools.trials.verdict import PATIENCE, Verdict, checkpoint_of, outcome, places_of

_STICK_TIME, _SCRAMBLE_TIME, _DIVE_TIME = 120, 15, 4  # s
_MOST_RELOADS = 40
_DIVE_REACH = 700  # px to the nearest hazard
_FOOTPRINT = 64  # px: a duck that pops back within this of where it has been has gained nothing


def plain(level: Level, seeds: int) -> Iterator[Verdict]:
    """Bots finish it."""
    yield _finishing(World(level), BotPair(level), "seed 0")


def sloppy(level: Level, seeds: int) -> Iterator[Verdict]:
    """Sloppy bots finish it."""
    for seed in range(1, seeds + 1):
        yield _finishing(World(level, seed), BotPair(level, seed, sloppy=True), f"seed {seed}")


def stick(level: Level, seeds: int) -> Iterator[Verdict]:
    """Holding both sticks toward the goal does not finish it."""
    world = World(level)
    for goal in [placed for placed in level.objects.values() if placed.kind == GOAL.name][:1]:
        for _ in range(ticks(_STICK_TIME)):
            dustin, darlene = (Command.of((goal.x - duck.x, goal.y - duck.y)) for duck in world.frame.ducks)
            world.step((dustin, darlene))
        yield Verdict(not world.frame.complete, f"ends at {places_of(world.frame)}")


def idle(level: Level, seeds: int) -> Iterator[Verdict]:
    """One bot does not finish it while the other pad is at rest."""
    for absent in Player:
        world, bots = World(level), BotPair(level, absent=absent)
        _play(world, bots)
        yield Verdict(not world.frame.complete, f"without {absent.name.title()}, ends at leg {bots.leg + 1}")


def checkpoints(level: Level, seeds: int) -> Iterator[Verdict]:
    """At each checkpoint the world is written down, rebuilt and restarted, and new bots play on from it."""
    world = World(level)
    for _ in range(_MOST_RELOADS):
        start, bots = world.progress.checkpoint, BotPair(level)
        if not any(world.progress.checkpoint != start for _ in bot_frames(world, bots, patience=PATIENCE)):
            break
        yield Verdict(True, f"reached {checkpoint_of(world)}")
        world = _reloaded(world)
        world.step((AT_REST, AT_REST), [RestartCheckpoint()])
    yield outcome(world, bots.leg, f"from {checkpoint_of(world)}")


def stranded(level: Level, seeds: int) -> Iterator[Verdict]:
    """At each change of the story the ducks are parted and sent back to the checkpoint, and new bots play on."""
    return Stranding(level).verdicts()


def scramble(level: Level, seeds: int) -> Iterator[Verdict]:
    """After each checkpoint both pads are mashed for a while, and new bots take over from wherever that leads."""
    for seed in range(1, seeds + 1):
        world, dice, start = World(level, seed), Random(seed), -1
        while start != world.progress.checkpoint:
            _mash(world, dice)
            start, bots = world.progress.checkpoint, BotPair(level, seed)
            any(world.progress.checkpoint != start for _ in bot_frames(world, bots, patience=PATIENCE))
        yield outcome(world, bots.leg, f"seed {seed}, from {checkpoint_of(world)}")


def knockouts(level: Level, seeds: int) -> Iterator[Verdict]:
    """From each leg of the route, each duck dives into the nearest hazard. It must pop back where it has been."""
    hazards: list[shapely.Geometry] = [pool.outline.buffer(-8) for pool in level.pools if pool.look == "hot"]
    hazards += [placed.outline for placed in level.objects.values() if placed.kind == WHIRLPOOL.name]
    world, bots, leg, dives = World(level), BotPair(level), -1, 0
    been: dict[Player, list[tuple[float, float]]] = {player: [] for player in Player}
    for frame in bot_frames(world, bots, patience=PATIENCE):
        for duck in frame.ducks:
            been[duck.player].append((duck.x, duck.y))
            if bots.leg != leg and (
                back := _dive_into_hazard(_reloaded(world), duck, hazards, been[duck.player].copy())
            ):
                dives += 1
                if not back.passed:
                    yield back
        leg = bots.leg
    yield Verdict(True, f"{dives} dives") if frame.complete else outcome(world, bots.leg, "seed 0")


def alone(level: Level, seeds: int) -> Iterator[Verdict]:
    """The partner bot finishes it beside a stand-in for one player, who takes each duck and each role in turn."""
    for seed in range(1, seeds + 1):
        yield beside_a_fake_player(level, seed)


def beside_a_fake_player(level: Level, seed: int) -> Verdict:
    world, duck, wish = World(level, seed), Player(1 + (seed - 1) // 2 % 2), Player(1 + (seed - 1) % 2)
    player, partner = FakePlayer(level, duck, world.frame, wish, seed), Partner(level, duck.partner, seed)
    leg, began = 0, 0
    while not (frame := world.frame).complete and frame.tick - began < ticks(2 * PATIENCE):
        pads = {duck: player.command(frame), duck.partner: partner.command(frame)}
        world.step(with_the_talk_handed_over(frame, duck.partner, (pads[Player.DUSTIN], pads[Player.DARLENE])))
        if player.tracker.leg > leg:
            leg, began = player.tracker.leg, frame.tick
    return outcome(world, player.tracker.leg, f"seed {seed}, as {duck.name.title()} in {wish.name.title()}'s role")


TRIALS: dict[str, Callable[[Level, int], Iterator[Verdict]]] = {
    trial.__name__: trial
    for trial in (plain, sloppy, stick, idle, checkpoints, stranded, scramble, knockouts, alone, finds)
}


def _play(world: World, bots: BotPair) -> None:
    for _ in bot_frames(world, bots, patience=PATIENCE):
        pass


def _finishing(world: World, bots: BotPair, what: str) -> Verdict:
    _play(world, bots)
    return outcome(world, bots.leg, what)


def _reloaded(world: World) -> World:
    return World(world.level, saved=msgspec.json.decode(msgspec.json.encode(world.snapshot()), type=Snapshot))


def _mash(world: World, dice: Random) -> None:
    pads = [AT_REST, AT_REST]
    for _ in range(ticks(_SCRAMBLE_TIME)):
        if dice.random() < 0.12:
            move, aim = ((dice.uniform(-1.5, 1.5), dice.uniform(-1.5, 1.5)) for _ in range(2))
            pads[dice.randrange(2)] = Command.of(move, aim, sum(button for button in Button if dice.random() < 0.25))
        world.step((pads[0], pads[1]))


def _dive_into_hazard(
    world: World, duck: DuckView, hazards: list[shapely.Geometry], been: list[tuple[float, float]]
) -> Verdict | None:
    """Dives into the nearest hazard, and returns None if none can be reached from here."""
    here = shapely.Point(duck.x, duck.y)
    near = [hazard for hazard in hazards if shapely.dwithin(hazard, here, _DIVE_REACH)]
    if not near:
        return None
    x, y = shapely.shortest_line(min(near, key=here.distance), here).coords[0]
    for tick in range(ticks(_DIVE_TIME + world.tub.tuning.forgiveness.knocked_out_time)):
        lunge = Command.of((x - duck.x, y - duck.y), hold=Button.JUMP * (tick % 70 > 40))
        frame = world.step((lunge, AT_REST) if duck.player is Player.DUSTIN else (AT_REST, lunge))
        now = frame.duck(duck.player)
        if Placed(duck.player, "recovered") in frame.events:
            is_fair = any(math.dist(spot, (now.x, now.y)) < _FOOTPRINT for spot in been)
            return Verdict(is_fair, f"{duck.player.name.title()} popped up at ({now.x:.0f}, {now.y:.0f})")
        been.append((now.x, now.y))
    return None
