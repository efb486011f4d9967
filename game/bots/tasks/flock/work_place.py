"""How a bot shares out ducklings, sends them to work and calls them back."""

import math
from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import Task, TaskAt
from game.core.command import AT_REST, Button, Vec, ticks
from game.core.geometry import apart
from game.kinds.flock.work_place import BESIDE, Shift, WorkPlaceProperties, WorkPlaceView
from game.kinds.switches.switch import SwitchState

_BETWEEN_QUACKS = 0.4  # s, which is longer than a sloppy bot takes to see what the last one did
_PATIENCE = ticks(5)  # for a partner who is still on the way
_TOGETHER = 500.0  # px


class Send(TaskAt, frozen=True, tag="send"):
    """Gathers enough ducklings, sends them to the place, and waits until it is on."""

    expects: ClassVar = {"at": WorkPlaceView}
    springs_back = True

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (place := bot.thing(self.at, WorkPlaceView)) and place.state != SwitchState.ON:
            if place.shift is not Shift.NONE:
                yield AT_REST
            elif pilot.me.ducklings < place.wants:
                yield from _gather(bot, place)
            elif pilot.me.work_place == place.id and pilot.is_grounded:
                yield from _quack(pilot)
            else:
                yield from _come_to(bot, place)

    def find_post(self, observer: Observer) -> Vec | None:
        return _entrance(observer.pilot, observer.placed(self.at).id)

    def is_done(self, observer: Observer) -> bool:
        return observer.is_in_state(self.at, SwitchState.ON)

    def may_begin(self, player: Observer, players_tasks: Iterable[Task]) -> bool:
        """The partner takes no ducklings off a bridge or a gate while the player is still on its near side."""
        place, pilot = player.thing(self.at, WorkPlaceView), player.pilot
        if not place or place.shift is not Shift.NONE or pilot.partner.ducklings >= place.wants:
            return True
        has_own = any(other.sender is pilot.player.partner for other in _manned(pilot))
        if not has_own and pilot.me.ducklings + pilot.partner.ducklings >= place.wants:
            return True  # it can borrow enough from the player
        gap = player.gap_to(_entrance(pilot, place.id))
        return not _manned(pilot) or pilot.me.work_place == place.id or gap < BESIDE


class Recall(TaskAt, frozen=True, tag="recall"):
    """Calls the ducklings back from the place."""

    expects: ClassVar = {"at": WorkPlaceView}

    def play(self, bot: Bot) -> Play:
        while (place := bot.thing(self.at, WorkPlaceView)) and place.shift is not Shift.NONE:
            yield from _call_back(bot, place) if place.shift is Shift.WORKING else (AT_REST,)

    def is_done(self, observer: Observer) -> bool:
        return (place := observer.thing(self.at, WorkPlaceView)) is None or place.shift is Shift.NONE

    def is_incidental(self, bot: Bot) -> bool:
        """When to let go is for the player to say."""
        return True


class Muster(Task, frozen=True, tag="muster"):
    """Calls ducklings over from the partner until it has `count`."""

    count: Annotated[int, Meta(ge=1)]

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while pilot.me.ducklings < self.count and pilot.partner.ducklings:
            yield from _quack_beside_partner(bot)

    def is_done(self, observer: Observer) -> bool:
        return observer.duck.ducklings >= self.count or not observer.pilot.partner.ducklings


def _gather(bot: Bot, place: WorkPlaceView) -> Play:
    """Makes one move toward having enough ducklings for the place."""
    pilot = bot.pilot
    manned = _manned(pilot)
    own = [other for other in manned if other.sender is pilot.player]
    is_enough = pilot.me.ducklings + pilot.partner.ducklings >= place.wants
    if any(other.shift is Shift.LEAVING for other in pilot.every(WorkPlaceView)):
        yield AT_REST
    elif is_enough and pilot.me.work_place == pilot.partner.work_place == place.id:
        yield from _quack(pilot)
    elif is_enough and not own:
        yield from _quack_beside_partner(bot)
    elif pilot.me.work_place != place.id:  # first it gets past whatever they are holding open
        yield from _come_to(bot, place)
    elif own:
        yield from _let_partner_catch_up(pilot)
        yield from _quack(pilot)
    elif manned:
        nearest = min(manned, key=lambda other: math.dist(pilot.place, _entrance(pilot, other.id)))
        yield from bot.until(lambda: _shift_of(pilot, nearest) is not Shift.WORKING, _keep_calling(bot, nearest))
    else:
        yield AT_REST


def _keep_calling(bot: Bot, place: WorkPlaceView) -> Play:
    while isinstance(now := bot.pilot.frame.things.get(place.id), WorkPlaceView):
        yield from _call_back(bot, now)


def _call_back(bot: Bot, place: WorkPlaceView) -> Play:
    """Makes one move toward having called the ducklings back from there."""
    pilot = bot.pilot

    def gap_to(other: WorkPlaceView) -> float:
        return math.dist(pilot.place, _entrance(pilot, other.id))

    own = [other for other in _manned(pilot) if other.sender is pilot.player]
    is_elsewhere = any(
        pilot.me.work_place == other.id and (other.shift is not Shift.NONE or pilot.me.ducklings >= other.wants)
        for other in pilot.every(WorkPlaceView)
    )
    if pilot.me.work_place == place.id or (own and min(own, key=gap_to).id == place.id and not is_elsewhere):
        yield from _let_partner_catch_up(pilot)
        yield from _quack(pilot)
    elif not (own or is_elsewhere or _has_two_ends(pilot, place)) and _is_partner_at_hand(pilot):
        yield from _quack_beside_partner(bot)  # going back to a plate could shut it behind the gate
    else:
        yield from _come_to(bot, place)


def _is_partner_at_hand(pilot: Pilot) -> bool:
    """A partner who has been thrown up a tower is near, but cannot be joined."""
    me, partner = pilot.me, pilot.partner
    return apart(me, partner) < _TOGETHER and partner.floor - me.floor <= pilot.tuning.air.high_jump_height


def _let_partner_catch_up(pilot: Pilot) -> Play:
    for _ in range(_PATIENCE):
        if math.hypot(pilot.partner.vx, pilot.partner.vy) < 40:
            return
        yield AT_REST


def _quack_beside_partner(bot: Bot) -> Play:
    pilot = bot.pilot
    if apart(pilot.me, pilot.partner) <= BESIDE * 0.8 and pilot.is_grounded:
        yield from _quack(pilot)
    else:
        yield from _go_until(bot, (pilot.partner.x, pilot.partner.y), lambda: apart(pilot.me, pilot.partner) < 2 * NEAR)


def _come_to(bot: Bot, place: WorkPlaceView) -> Play:
    pilot = bot.pilot

    def is_there() -> bool:
        now = pilot.frame.things.get(place.id)
        return not isinstance(now, WorkPlaceView) or now.shift is not place.shift or pilot.me.work_place == now.id

    yield from _go_until(bot, _entrance(pilot, place.id), is_there)


def _go_until(bot: Bot, goal: Vec, is_there: Callable[[], bool]) -> Play:
    pilot = bot.pilot
    yield from bot.until(lambda: pilot.is_grounded and is_there(), pilot.go(goal, NEAR))
    yield AT_REST


def _quack(pilot: Pilot) -> Play:
    yield from pilot.tap(Button.QUACK)
    yield from pilot.rest(_BETWEEN_QUACKS)


def _manned(pilot: Pilot) -> list[WorkPlaceView]:
    return [place for place in pilot.every(WorkPlaceView) if place.shift is Shift.WORKING]


def _shift_of(pilot: Pilot, place: WorkPlaceView) -> Shift:
    now = pilot.frame.things.get(place.id)
    return now.shift if isinstance(now, WorkPlaceView) else Shift.NONE


def _entrances(pilot: Pilot, number: int) -> tuple[Vec, ...]:
    placed = pilot.level.objects[number]
    assert isinstance(placed.properties, WorkPlaceProperties)
    return placed.properties.entrances(placed)


def _has_two_ends(pilot: Pilot, place: WorkPlaceView) -> bool:
    return len(_entrances(pilot, place.id)) > 1


def _entrance(pilot: Pilot, number: int) -> Vec:
    return min(_entrances(pilot, number), key=lambda entrance: math.dist(entrance, pilot.place))
