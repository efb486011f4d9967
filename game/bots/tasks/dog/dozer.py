"""How a bot fights Dozer: it reads the marks, keeps him busy when it is chased, and washes him when it is not."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import Tactics
from game.bots.task import TaskAt
from game.bots.tasks.dog.dog import footwork
from game.bots.tasks.dog_games import piggy, statues
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import Mark, ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.core.moves import UPRIGHT, MoveState
from game.kinds.dog import attacks
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DOZER, DozerView
from game.kinds.story.duckling import DucklingState
from game.kinds.toys.bottle import BottleState, BottleView
from game.kinds.toys.cargo import CargoState

_WAVE_WARNING = 0.3  # s before the crest arrives
_QUACK_EVERY, _PRESS_EVERY = 100, 30  # ticks: presses further apart than a slow bot's reactions
_LURE, _TAIL, _LAUNCH_PAD = 205.0, 290.0, 230.0  # px from Dozer's centre
_GAMES = {"statues": statues, "piggy": piggy}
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
    if dozer.opening in _GAMES:
        return _GAMES[dozer.opening](pilot, dozer)
    is_chased = frame.chased is pilot.player
    target: ThingView = dozer
    post = None
    sprays = (not is_chased and dozer.opening != "skipping") or dozer.state in (DogState.SLURP, DogState.BEGGING)
    if dozer.opening == "sprawled" and dozer.state != DogState.SPRAWLED:
        target, post = _work_the_bottles(pilot, dozer)
        sprays = target is not dozer
    elif dozer.needs == "water from behind" and not is_chased:
        post = along(dozer, dozer.angle + math.pi, _TAIL)
    elif dozer.needs == "soap":
        if command := _work_the_soap(pilot, dozer):
            return command
        sprays, post = False, along(dozer, bearing(pilot.partner, dozer), _LURE)
    buttons = Button.SPRAY if sprays else Button(0)
    if (
        me.carrying and frame.tick % _PRESS_EVERY == 0 and pilot.is_grounded
    ):  # it can neither dodge nor spray with a load
        buttons |= Button.INTERACT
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


def _work_the_soap(pilot: Pilot, dozer: DozerView) -> Command | None:
    """Returns the Command that gets the soap on him, or None while this duck has to keep out of his way."""
    frame, me = pilot.frame, pilot.me
    soap = frame.things.get(DOZER.properties_in(pilot.level, dozer.id).soap)
    is_crown = dozer.opening == "crown"
    if not soap or (frame.chased is pilot.player and (not is_crown or frame.marks)):
        return None
    if any(mark.attack == attacks.FLOP.name for mark in frame.marks):
        return None
    if me.carrying:
        if not is_crown:
            is_behind = abs(turn_between(dozer.angle, bearing(dozer, me))) > math.pi / 2
            tail = along(dozer, dozer.angle + math.pi, dozer.radius)
            return Command.of(pilot.way_to((dozer.x, dozer.y)) if is_behind else footwork(pilot, dozer, tail))
        pad = along(dozer, bearing(dozer, me), _LAUNCH_PAD)
        return Command.of(pilot.stick_to_stop_at(pad) if pilot.is_grounded else pilot.way_to((dozer.x, dozer.y)))
    if soap.state == CargoState.CARRIED:
        return _launch_the_soap(pilot, dozer) if is_crown else None
    if me.target == soap.id:
        return Command.of(hold=Button.INTERACT if frame.tick % _PRESS_EVERY == pilot.player else 0)
    return Command.of(footwork(pilot, dozer, (soap.x, soap.y)))


def _launch_the_soap(pilot: Pilot, dozer: DozerView) -> Command:
    me, carrier = pilot.me, pilot.partner
    if not pilot.is_grounded:
        return Command.of(hold=Button.CROUCH if me.vz < 200 else Button.JUMP)
    if apart(me, carrier) > pilot.tuning.air.pound_radius * 0.7:
        return Command.of(footwork(pilot, dozer, (carrier.x, carrier.y)))
    is_ready = carrier.state in UPRIGHT and apart(carrier, dozer) < _LAUNCH_PAD + 50
    return Command.of(hold=Button.JUMP if is_ready and pilot.frame.tick % 2 else 0)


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
