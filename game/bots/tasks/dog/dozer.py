"""How a bot fights Dozer: it reads the marks, keeps him busy when it is chased, and washes him when it is not."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import Tactics
from game.bots.task import TaskAt
from game.bots.tasks.dog.dog import footwork
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import Mark, ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.core.moves import UPRIGHT, MoveState
from game.kinds.dog import attacks
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DOZER, DozerView
from game.kinds.story.duckling import DucklingState
from game.kinds.toys.bottle import BottleState, BottleView

_WAVE_WARNING = 0.3  # s before the crest arrives
_QUACK_EVERY = 100  # ticks
_AT_PEACE = (DogState.ASLEEP, DogState.WAITING, DogState.CLEAN)


class Fight(TaskAt, frozen=True, tag="fight"):
    """Wakes Dozer, and washes him until he is clean."""

    expects: ClassVar = {"at": DozerView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (dozer := bot.thing(self.at, DozerView)) and dozer.state != DogState.CLEAN:
            if pilot.frame.chased:
                yield fight(pilot, dozer)
            else:
                going = pilot.go((dozer.x, dozer.y), dozer.radius + pilot.tuning.spray.range / 2)
                yield from bot.until(
                    lambda: bool(pilot.frame.chased) or bot.is_in_state(self.at, DogState.CLEAN), going
                )
                yield AT_REST

    def is_incidental(self, bot: Bot) -> bool:
        return True


class DozerTactics(Tactics):
    kind = DOZER

    def urgent_command(self, pilot: Pilot, thing: ThingView) -> Command | None:
        if pilot.frame.chased and isinstance(thing, DozerView) and thing.state not in _AT_PEACE:
            return fight(pilot, thing)
        return None


def fight(pilot: Pilot, dozer: DozerView) -> Command:
    """Returns this tick's Command."""
    frame, me = pilot.frame, pilot.me
    is_chased = frame.chased is pilot.player
    target: ThingView = dozer
    post = None
    sprays = not is_chased or dozer.state in (DogState.SLURP, DogState.BEGGING)
    if dozer.opening == "sprawled" and dozer.state != DogState.SPRAWLED:
        target, post = _work_the_bottles(pilot, dozer)
        sprays = target is not dozer
    buttons = Button.SPRAY if sprays else Button(0)
    if frame.tick % _QUACK_EVERY == 0 and any(
        thing.state == DucklingState.SCATTERED for thing in frame.things.values()
    ):
        buttons |= Button.QUACK
    if me.state in (MoveState.JUMPING, MoveState.FALLING) and me.vz > -200:
        buttons |= Button.JUMP
    for mark in frame.marks:
        buttons |= _answer(pilot, mark, dozer)
    is_skipping = any(mark.attack == attacks.SWEEP.name and mark.live for mark in frame.marks)
    move = (0.0, 0.0) if is_skipping else footwork(pilot, dozer, post)
    return Command.of(move, pilot.way_to((target.x, target.y)), buttons)


def _work_the_bottles(pilot: Pilot, dozer: ThingView) -> tuple[ThingView, Vec | None]:
    """Returns what to spray and where to be. The washer tips a bottle, and the other waits on the far side of it."""
    frame, home = pilot.frame, pilot.level.objects[dozer.id]
    reach = DOZER.properties_in(pilot.level, dozer.id).radius
    bottles = [it for it in pilot.every(BottleView) if it.state != BottleState.EMPTY and apart(home, it) < reach]
    if not bottles or frame.chased is None:
        return dozer, None
    bait = frame.duck(frame.chased)
    bottle = min(bottles, key=lambda it: apart(it, bait) - 250 * (it.state == BottleState.SPILT))
    if frame.chased is pilot.player:
        return dozer, along(bottle, bearing(dozer, bottle), 170)
    if bottle.state == BottleState.SPILT:
        return dozer, None
    return bottle, along(bottle, bearing(bottle, pilot.me), 240)


def _answer(pilot: Pilot, mark: Mark, dozer: ThingView) -> Button:
    me, rules, gap = pilot.me, pilot.tuning.dozer, apart(pilot.me, mark) - mark.radius
    can_jump = me.state in UPRIGHT and pilot.frame.tick % 2
    match mark.attack:
        case attacks.SLAM.name if gap < 10 and mark.warning > 0.85 and not mark.live and me.state is MoveState.RUNNING:
            return Button.CROUCH
        case attacks.FLOP.name if can_jump:
            arrives = gap / (rules.wave_speed + math.hypot(me.vx, me.vy) / 4)
            if (mark.live and 0 < arrives < _WAVE_WARNING) or (not mark.live and mark.warning > 0.92 and gap < 0):
                return Button.JUMP
        case attacks.LICK.name if mark.warning > 0.55 and gap < 80:
            if abs(turn_between(mark.angle, bearing(dozer, me))) < mark.spread + 0.4:
                return Button.CROUCH
        case attacks.SWEEP.name if can_jump and mark.live:
            if (mark.angle - bearing(mark, me)) % math.tau / rules.sweep_speed < _WAVE_WARNING + 0.1:
                return Button.JUMP
        case attacks.CANNONBALL.name if mark.live and 0 < gap < 200:
            return Button.CROUCH
        case attacks.SURGE.name if gap > -40:
            return Button.CROUCH
    return Button(0)
