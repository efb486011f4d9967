"""How a bot rescues Dozer from the great drain. It has the tool while it is the marked duck, and otherwise sprays."""

import math
from typing import ClassVar

from msgspec.structs import replace

from game.bots.bot import Bot
from game.bots.nav.blowing import blow_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.tactics import Tactics
from game.bots.task import TaskAt
from game.bots.tasks.rescue.clog import stick_to_level_with
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import Located, along, apart, bearing, turn_between
from game.core.moves import UPRIGHT, MoveState
from game.kinds.dog.attacks import FLOP, SPIT
from game.kinds.rescue.castaway import CASTAWAY, CastawayState, CastawayView
from game.kinds.rescue.clog import ClogState, ClogView
from game.kinds.rescue.scrubber import ScrubberState, ScrubberView
from game.kinds.water.plug import PlugView

_WAVE_WARNING = 0.3  # s before the crest arrives
_CLEAR_OF_THE_EYE = 280.0  # px from the plughole
_POOL = 900.0  # px from the plughole within which things belong to the rescue


class Save(TaskAt, frozen=True, tag="save"):
    """Does its part in each stage of Dozer's rescue, until he is clean."""

    expects: ClassVar = {"at": CastawayView}

    def play(self, bot: Bot) -> Play:
        while (dozer := bot.thing(self.at, CastawayView)) and dozer.state != CastawayState.CLEAN:
            if not bot.pilot.frame.chased and apart(bot.pilot.me, dozer) > _POOL:
                going = bot.pilot.go((dozer.x, dozer.y), _POOL - 200)
                yield from bot.until(lambda: bool(bot.pilot.frame.chased), going)
            yield _Rescuer(bot.pilot, dozer).command()

    def is_incidental(self, bot: Bot) -> bool:
        return True


class CastawayTactics(Tactics):
    kind = CASTAWAY

    def urgent_command(self, pilot: Pilot, thing: ThingView) -> Command | None:
        is_on = pilot.frame.chased and isinstance(thing, CastawayView) and thing.state != CastawayState.CLEAN
        return _Rescuer(pilot, thing).command() if is_on and isinstance(thing, CastawayView) else None


class _Rescuer:
    """Works out one tick's Command from the Frame alone."""

    def __init__(self, pilot: Pilot, dozer: CastawayView) -> None:
        self.pilot, self.me, self.dozer, self.drain = pilot, pilot.me, dozer, pilot.level.objects[dozer.id]
        self.shore = CASTAWAY.properties_in(pilot.level, dozer.id).radius

    def command(self) -> Command:
        has_the_tool = self.pilot.frame.chased is self.pilot.player
        if self.dozer.state == CastawayState.TIED:
            return self._work_the_plug() if has_the_tool else self._wash_a_clog()
        if self.dozer.state == CastawayState.CIRCLING:
            return self._blow() if has_the_tool else self._fly()
        return self._tow() if has_the_tool else self._wash_and_spin()

    def _clog_nearest(self, duck: Located) -> ClogView | None:
        clogs = [it for it in self.pilot.every(ClogView) if it.state != ClogState.WASHED]
        return min(clogs, key=lambda it: apart(it, duck) - 250 * (it.share_left < 1), default=None)

    def _work_the_plug(self) -> Command:
        plug = next((it for it in self.pilot.every(PlugView) if apart(it, self.drain) < _POOL), None)
        clog = self._clog_nearest(self.pilot.partner)
        if not (plug and clog):
            return AT_REST
        if self.me.riding == plug.id:
            return stick_to_level_with(clog)
        if self.me.target == plug.id:
            return Command.of(hold=Button.INTERACT if self.pilot.frame.tick % 8 < 2 else 0)
        return self._swim(along(plug, bearing(plug, self.me), 80))

    def _wash_a_clog(self) -> Command:
        if not (clog := self._clog_nearest(self.me)):
            return AT_REST
        post = along(self.drain, bearing(self.drain, clog) - 0.35, self.shore - 60)
        return self._swim(post, clog if apart(self.me, clog) < 380 else None)

    def _blow(self) -> Command:
        partner = self.pilot.partner
        behind, inward = (0.15, 150) if partner.riding else (0.3, 60)
        swimming = self._swim(along(self.drain, bearing(self.drain, partner) - behind, self.shore - inward))
        blowing = blow_at(self.pilot, partner, swimming.move)
        return replace(blowing, buttons=blowing.buttons | swimming.buttons)

    def _fly(self) -> Command:
        if not self.me.riding:
            return self._swim(along(self.drain, bearing(self.drain, self.me), self.shore - 60))
        dozer = self.dozer
        post = along(dozer, bearing(self.drain, dozer) + 0.5, 210) if dozer.splat else (dozer.x, dozer.y)
        is_in_range = dozer.splat and apart(self.me, dozer) < 400
        return self._swim(post, dozer if is_in_range else None)

    def _brush(self) -> ScrubberView | None:
        return next((it for it in self.pilot.every(ScrubberView) if it.state != ScrubberState.DONE), None)

    def _tow(self) -> Command:
        if not (brush := self._brush()):
            return AT_REST
        post = along(self.drain, bearing(self.drain, brush) + 0.22, self.shore - 30)
        if apart(self.me, self.dozer) > 500 and math.dist(self.pilot.place, post) < 120:
            post = along(self.dozer, bearing(self.dozer, self.me), 460)
        is_on_that_side = abs(turn_between(bearing(self.drain, self.me), bearing(self.drain, brush))) < 1.2
        pulls = is_on_that_side and not self.dozer.splat and self.pilot.frame.tick % 90 > 1
        return self._swim(post, self.dozer if pulls else None)

    def _wash_and_spin(self) -> Command:
        if not (brush := self._brush()):
            return AT_REST
        dozer = self.dozer
        post = along(self.drain, bearing(self.drain, brush) - 0.42, self.shore - 70)
        if not dozer.splat:
            return self._swim(post, brush if dozer.is_at_brush else None)
        if apart(self.me, dozer) > 430:
            post = along(dozer, bearing(dozer, self.me), 380)
        return self._swim(post, dozer)

    def _swim(self, post: Vec, target: Located | None = None) -> Command:
        """Makes for the post, round the eye and clear of the mud, and jumps any wave."""
        me, pilot, drain = self.me, self.pilot, self.drain
        turn = turn_between(bearing(drain, me), math.atan2(post[1] - drain.y, post[0] - drain.x))
        if abs(turn) > 0.7 and not me.riding:
            onward = 0.6 if turn > 0 or turn < -2.2 else -0.6  # with the current, unless that is much further
            post = along(drain, bearing(drain, me) + onward, self.shore - (80 if onward > 0 else 30))
        stick = pilot.stick_to_stop_at(post)
        if apart(me, drain) < _CLEAR_OF_THE_EYE and not me.riding:
            stick = pilot.way_to(along(drain, bearing(drain, me), self.shore))
        buttons = Button.SPRAY if target else Button(0)
        if me.state in (MoveState.JUMPING, MoveState.FALLING) and me.vz > -200:
            buttons |= Button.JUMP
        for mark in pilot.frame.marks:
            gap = apart(me, mark) - mark.radius
            if mark.attack == SPIT.name and gap < 45 and mark.warning > 0.3:
                away = bearing(mark, me) if gap > -70 else bearing(drain, me) + math.pi / 2
                if math.dist(along(me, away, 120), (drain.x, drain.y)) > self.shore:
                    away = bearing(drain, me) + math.copysign(2, turn_between(bearing(drain, mark), bearing(drain, me)))
                stick = math.cos(away), math.sin(away)
            elif mark.attack == FLOP.name and me.state in UPRIGHT and pilot.frame.tick % 2:
                is_close = 0 < gap < _WAVE_WARNING * pilot.tuning.dozer.wave_speed
                if is_close if mark.live else mark.warning > 0.92 and gap < 0:
                    buttons |= Button.JUMP
        return Command.of(stick, pilot.way_to((target.x, target.y)) if target else (0, 0), buttons)
