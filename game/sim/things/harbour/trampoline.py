"""A trampoline is a towel held by both ducks, on which a character is bounced from point to point."""

import math

import shapely

from game.core.command import Vec, ticks
from game.core.frame import Subject
from game.core.geometry import Spot, apart, on_arc
from game.core.i18n import phrase
from game.core.moves import MoveState
from game.kinds.harbour.trampoline import (
    LONGEST,
    SHORTEST,
    TRAMPOLINE,
    Miss,
    TrampolineProperties,
    TrampolineState,
    TrampolineView,
)
from game.kinds.story.npc import NpcState
from game.sim.things.story.npc import Npc
from game.sim.things.thing import Thing

_HALF_WIDTH = 85.0  # px either side of the line between the ducks
_HEM = 0.12  # share of the towel at either end that is in a beak
_HELD_AT = 30.0  # px above the ground
_HANG_TIME, _PACE, _LONGEST_FLIGHT = 2.0, 300.0, 5.0  # s in the air, and px/s at which a longer way adds to that
_RISE, _HEAVE_RISE, _HEAVE_TIME = 330.0, 150.0, 0.45  # px; and the px and s that each heave adds
_JUMP_COUNTS_FOR = ticks(0.3)  # after a duck has landed
_WATCHED_FROM = 900.0  # px
_WHY = {
    Miss.ELSEWHERE: phrase("Splash! Get the gold ring between you."),
    Miss.SLACK: phrase("The towel sags. Swim apart!"),
    Miss.LET_GO: phrase("Too far apart to hold the towel. Come closer!"),
    Miss.NO_JUMP: phrase("Both press {jump} just before the landing!"),
}


class Trampoline(Thing[TrampolineProperties, TrampolineState]):
    kind = TRAMPOLINE
    is_buoyant = True

    state: TrampolineState = TrampolineState.FOLDED
    bounces: int = 0
    start: Spot = (0.0, 0.0, 0.0)  # of this flight
    last_miss: Miss = Miss.NONE
    aloft_at: tuple[int, int] = (0, 0)  # the latest tick on which each duck was in the air

    def build(self) -> None:
        self.points: list[Vec] = [(x, y) for x, y in shapely.get_coordinates(self.placed.outline).tolist()]
        self.radius = _HALF_WIDTH
        self._move_the_mark()

    def _move_the_mark(self) -> None:
        end = self.world.level.objects.get(self.properties.to) if self._is_last else None
        self.x, self.y = (end.x, end.y) if end else self.points[min(self.bounces, len(self.points) - 1)]
        self.settle()

    @property
    def _heaves_made(self) -> int:
        return max(0, self.bounces - len(self.points))

    @property
    def _is_last(self) -> bool:
        return self.bounces >= len(self.points) + self.properties.heaves

    @property
    def _wants_a_heave(self) -> bool:
        return self.bounces >= len(self.points) and not self._is_last

    @property
    def is_busy(self) -> bool:
        return self.state != TrampolineState.DONE

    def tick(self) -> None:
        flier = self.world.things.get(self.properties.who)
        if self.state == TrampolineState.DONE or not isinstance(flier, Npc):
            return
        if self.state == TrampolineState.FOLDED or flier.state != NpcState.FLYING:
            flier.take_off()
            self._throw((flier.x, flier.y, flier.z), TrampolineState.DROPPED)
        dustin, darlene = self.world.ducks
        self.aloft_at = (
            self.aloft_at[0] if dustin.grounded else self.tub.tick,
            self.aloft_at[1] if darlene.grounded else self.tub.tick,
        )
        share = min(1.0, (self.tub.tick - self.since) / max(1, self.until - self.since))
        landing = self.x, self.y, self.z + _HELD_AT * (not self._is_last)
        # The last arc also climbs to its landing, and must stay in the picture.
        heaves = min(1, self._heaves_made) if self._is_last else self._heaves_made
        flier.fly_at(*on_arc(self.start, landing, _RISE + _HEAVE_RISE * heaves, share))
        if self.is_due:
            self._come_down(flier)
        if near := [duck for duck in self.world.ducks if apart(self, duck) < _WATCHED_FROM]:
            for duck in near:
                self.world.hud.keep_in_view(duck.player, Subject(*landing, above=_RISE))
            if self.last_miss is not Miss.NONE:
                self.world.hud.hint = _WHY[self.last_miss]

    def _come_down(self, flier: Npc) -> None:
        if self._is_last:
            flier.pop_up(self.x, self.y)
            self.become(TrampolineState.DONE)
            self.story.run(self.properties.do)
            return
        self.last_miss = self._miss
        if self.last_miss is Miss.NONE:
            state, start = (
                TrampolineState.HEAVED if self._wants_a_heave else TrampolineState.BOUNCED,
                (flier.x, flier.y, flier.z),
            )
            self.bounces += 1
            self._throw(start, state)
            self.story.run(self.properties.caught)
        else:
            self._throw((self.x, self.y, self.z), TrampolineState.DROPPED)
            self.story.run(self.properties.missed)

    def _throw(self, start: Spot, state: TrampolineState) -> None:
        """Begin a flight to the next mark. Its event is announced from the mark that it leaves."""
        self.start = start
        self.become(state)
        self._move_the_mark()
        seconds = _HANG_TIME + math.dist(start[:2], (self.x, self.y)) / _PACE + _HEAVE_TIME * self._heaves_made
        self.until = self.tub.tick + ticks(min(seconds, _LONGEST_FLIGHT))

    @property
    def _miss(self) -> Miss:
        dustin, darlene = self.world.ducks
        length = apart(dustin, darlene)
        if length > LONGEST or MoveState.KNOCKED_OUT in (dustin.state, darlene.state):
            return Miss.LET_GO
        if length < SHORTEST:
            return Miss.SLACK
        way_x, way_y = (darlene.x - dustin.x) / length, (darlene.y - dustin.y) / length
        x, y = self.x - dustin.x, self.y - dustin.y
        if abs(x * way_y - y * way_x) > _HALF_WIDTH or not _HEM < (x * way_x + y * way_y) / length < 1 - _HEM:
            return Miss.ELSEWHERE
        have_jumped = self.tub.tick - min(self.aloft_at) <= _JUMP_COUNTS_FOR
        return Miss.NO_JUMP if self._wants_a_heave and not have_jumped else Miss.NONE

    def view(self) -> TrampolineView:
        return TrampolineView(
            *self.common(),
            flier=self.properties.who,
            miss=self._miss if self.is_busy else Miss.NONE,
            wants_a_heave=self._wants_a_heave,
            is_last=self._is_last,
        )
