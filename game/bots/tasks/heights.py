"""Errands with see-saws, cranes and what hangs in the air."""

import math

from game.bots.nav.grid import Ground, Obstacle, Survey, a_post, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import Located, Spot, apart
from game.core.moves import MoveState
from game.kinds.harbour.crane import PalletView
from game.kinds.harbour.seesaw import SEESAW_SIZE, ends_of


def _ends(bot: Bot, name: str) -> tuple[Spot, Spot]:
    seesaw = bot.thing(name)
    assert seesaw
    return ends_of(seesaw, seesaw.z, seesaw.angle)


def _gap(who: Located, place: Vec | Spot) -> float:
    return math.dist((who.x, who.y), place[:2])


def _wait_at(pilot: Pilot, place: Vec | Spot) -> Play:
    while True:
        yield from pilot.settle_at(place[:2])
        yield AT_REST


class Sit(Task, frozen=True, tag="sit"):
    """Wait on a see-saw's seat until thrown, unless already where it throws to."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot, seat = bot.pilot, _ends(bot, self.at)[0]
        landing = pilot.level.objects[getattr(bot.placed(self.at).properties, "to")]  # noqa: B009
        if _gap(pilot.me, seat) < apart(pilot.me, landing):
            yield from bot.until(lambda: bool(pilot.me.riding), _wait_at(pilot, seat))
        while not pilot.is_grounded:
            yield AT_REST


class Tip(Task, frozen=True, tag="tip"):
    """Pound a see-saw's pedal whenever the partner waits on the seat of any see-saw."""

    at: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._tip(bot))

    def _tip(self, bot: Bot) -> Play:
        pilot, pedal = bot.pilot, _ends(bot, self.at)[1]
        while True:
            is_loaded = pilot.partner.ground == "seesaw" and pilot.partner.state is MoveState.IDLE
            if is_loaded and bot.is_in_state(self.at, "ready"):
                yield from pilot.settle_at(pedal[:2])
                yield from pilot.pound()
                yield from pilot.rest(0.3)
            elif bot.is_in_state(self.at, "ready") and pilot.me.ground != "seesaw":
                yield from pilot.settle_at(pedal[:2])
            yield AT_REST


class Snatch(Task, frozen=True, tag="snatch"):
    """High jump into a star."""

    at: str

    def play(self, bot: Bot) -> Play:
        while bot.is_in_state(self.at, "waiting"):
            yield from bot.pilot.settle_at(bot.place(self.at))
            yield from bot.pilot.leap_to(bot.place(self.at), high=True)


class Boost(Task, frozen=True, tag="boost"):
    """Launch the partner from beside that place, whenever it waits there."""

    at: str

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._boost(bot))

    def _boost(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            x, y, *_ = _take_off(bot, self.at)
            yield from pilot.settle_at((x, y + 44), 20)
            if _gap(pilot.partner, (x, y)) < NEAR and pilot.partner.state is MoveState.IDLE:
                yield from pilot.pound()
            yield AT_REST


class Soar(Task, frozen=True, tag="soar"):
    """Be launched into a bell or a star. At a see-saw, be launched and pound its pedal from up there."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot

        def is_over() -> bool:
            return not any(bot.is_in_state(self.at, state) for state in ("off", "waiting", "ready", "strained"))

        return bot.until(is_over, self._soar(bot, pilot))

    def _soar(self, bot: Bot, pilot: Pilot) -> Play:
        while True:
            x, y, *_ = _take_off(bot, self.at)
            yield from bot.until(lambda: _is_launched(pilot), _wait_at(pilot, (x, y - 24)))
            while pilot.me.vz > 0:
                yield Command.of(pilot.stick_to_stop_at((x, y)))
            if bot.placed(self.at).kind == "seesaw":
                yield from pilot.tap(Button.CROUCH)
            yield AT_REST


def _is_launched(pilot: Pilot) -> bool:
    """By how high it will get, as an online guest learns of a launch only when it is well on its way up."""
    air, me = pilot.tuning.air, pilot.me
    peak = me.z - me.floor + me.vz**2 / (2 * air.gravity)
    return me.vz > 0 and peak > (air.high_jump_height + air.launch_height) / 2


def _take_off(bot: Bot, name: str) -> Vec | Spot:
    return _ends(bot, name)[1] if bot.placed(name).kind == "seesaw" else bot.place(name)


def _pallet(bot: Bot, crane: str) -> ThingView:
    number = bot.placed(crane).id
    return next(
        thing for thing in bot.pilot.frame.things.values() if isinstance(thing, PalletView) and thing.crane == number
    )


class Drive(Task, frozen=True, tag="drive"):
    """Take a crane's seat, and carry the partner to `to`. With `stay`, keep the seat for the next leg."""

    at: str
    to: str
    stay: bool = False

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from bot.meanwhile(self._drive(bot))
        while pilot.me.riding and not self.stay:
            yield from pilot.tap(Button.INTERACT) if pilot.me.verb else pilot.rest(0.1)

    def _drive(self, bot: Bot) -> Play:
        pilot = bot.pilot
        home = pilot.level.objects.get(getattr(bot.placed(self.at).properties, "pallet"))  # noqa: B009
        while True:
            pallet, partner = _pallet(bot, self.at), pilot.partner
            is_aboard = partner.ground == "pallet" and apart(partner, pallet) < NEAR
            if not pilot.me.riding:
                yield from bot.use(self.at)
            elif is_aboard or (home and partner.ground != "pallet"):
                # A partner who was left on a top is fetched from there, and any other from the pallet's home.
                is_stranded = home and partner.floor > _height(pilot, (home.x, home.y)) + NEAR
                x, y = (
                    bot.place(self.to)
                    if is_aboard
                    else (partner.x, partner.y)
                    if is_stranded or not home
                    else (home.x, home.y)
                )
                stick = (x - pallet.x) / NEAR, (y - pallet.y) / NEAR
                yield Command.of(stick) if math.hypot(*stick) > 0.3 else AT_REST
            else:
                yield AT_REST


def _height(pilot: Pilot, place: Vec) -> float:
    return pilot.grid[cell_at(*place)].height


class Hitch(Task, frozen=True, tag="hitch"):
    """Ride a crane's pallet to `to`: a star to jump for, or a place at which to get off."""

    at: str
    to: str

    def play(self, bot: Bot) -> Play:
        pilot, goal = bot.pilot, bot.place(self.to)

        def is_over() -> bool:
            if bot.placed(self.to).kind == "glow_star":
                return pilot.is_grounded and bot.is_in_state(self.to, "taken")
            return pilot.is_grounded and pilot.me.z >= _height(pilot, goal) and _gap(pilot.me, goal) < 2 * NEAR

        return bot.until(is_over, self._hitch(bot, goal))

    def _hitch(self, bot: Bot, goal: Vec) -> Play:
        pilot = bot.pilot
        while True:
            pallet, me = _pallet(bot, self.at), pilot.me
            middle = pallet.x, pallet.y
            if not pilot.is_grounded:
                yield AT_REST
            elif me.ground == "pallet" and _gap(pallet, goal) < NEAR / 2:
                yield from pilot.leap_to(middle)
            elif me.ground == "pallet":
                yield Command.of(pilot.stick_to_stop_at(middle)) if apart(me, pallet) > NEAR * 0.9 else AT_REST
            elif abs(pallet.z - _height(pilot, middle)) < NEAR / 2 and pallet.z < me.z + 2 * NEAR:
                yield from bot.until(lambda: pilot.me.ground == "pallet", pilot.go(middle, NEAR))
                yield from pilot.settle_at(middle)
                yield AT_REST
            else:
                yield AT_REST


def _seesaw_obstacle(seesaw: ThingView, level: Level) -> list[Obstacle]:
    seat, pedal = ends_of(seesaw, seesaw.z, seesaw.angle)
    plank = Obstacle(Ground((seat[2] + pedal[2]) / 2), (seesaw.x, seesaw.y), SEESAW_SIZE.pad * 0.7)
    return [plank, *(Obstacle(Ground(z), (x, y), SEESAW_SIZE.pad) for x, y, z in (seat, pedal))]


TASKS = listed(Sit, Tip, Snatch, Boost, Soar, Drive, Hitch)
OBSTACLES: dict[str, Survey] = {"seesaw": _seesaw_obstacle, "crane": a_post()}
