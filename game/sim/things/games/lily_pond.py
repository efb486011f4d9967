"""A lily pond lays out its lilies, and turns them for the ducks."""

import itertools
import math
from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import ThingView
from game.core.geometry import Located, apart
from game.core.maths import clamp
from game.kinds.games.lily_pond import BLOOMS, LILY, LILY_POND, LilyPondProperties, LilyState, LilyView
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.games.scoring import GamePiece

_MOST = 400
_RADIUS = 46.0  # px
_TOUCH, _SPLASH = 58.0, 50.0  # px from a lily's middle to a duck's, and to a jet
_SETTLING = 0.5  # s for which a lily that has turned stays so, or two jets would make it flicker
_GUARDING = 5.0  # s more for which a duckling sits on it, for each whole share of strength that helpers add
_LOW = 40.0  # px above the water, up to which a duck brushes the lilies


class LilyPond(GamePiece[LilyPondProperties, Still]):
    kind = LILY_POND
    has_parts = True

    lilies: list[LilyView] = field(default_factory=list)
    wet: list[float] = field(default_factory=list)  # each turns at 1

    def connect(self) -> None:
        if not self.lilies:
            for number, (x, y) in enumerate(itertools.islice(self._places(), _MOST)):
                self.lilies.append(LilyView(self.part_id(number), x, y, self.tub.water, LilyState.BUD, radius=_RADIUS))
            self.wet = [0.0] * len(self.lilies)

    def _places(self) -> Iterator[Vec]:
        """Yield a honeycomb that is the same to either side of the middle."""
        left, top, right, bottom = self.placed.outline.bounds
        across, down = self.properties.spacing, self.properties.spacing * math.sqrt(3) / 2
        columns, rows = int((right - left) / across / 2) + 1, int((bottom - top) / down / 2)
        for row, column in itertools.product(range(-rows, rows + 1), range(-columns, columns + 1)):
            spot = LilyView(0, self.x + (column + row % 2 / 2) * across, self.y + row * down, 0.0, LilyState.BUD)
            if self.placed.covers(spot) and self.tub.is_open_water(spot.x, spot.y, _RADIUS):
                yield spot.x, spot.y

    def settle(self) -> None:
        self.lilies = [replace(lily, z=self.tub.water) for lily in self.lilies]

    def reset(self) -> None:
        self.lilies = [replace(lily, state=LilyState.BUD, since=self.tub.tick, until=0) for lily in self.lilies]
        self.wet = [0.0] * len(self.lilies)

    def tick(self) -> None:
        for duck in self.world.ducks[:: 1 if self.tub.tick % 2 else -1] if self.is_in_play else ():
            reach, is_low = _TOUCH * duck.strength, duck.z < self.tub.water + _LOW
            for number, lily in enumerate(self.lilies):
                if lily.state is BLOOMS[duck.player]:
                    continue
                if duck.stream and _off_the_line(lily, duck, duck.stream) < _SPLASH:
                    self.wet[number] += duck.strength * TICK / self.properties.seconds
                if self.wet[number] >= 1 or (is_low and apart(lily, duck) < reach):
                    self._turn(number, duck)

    def pounded(self, duck: Duck, radius: float) -> None:
        for number, lily in enumerate(self.lilies if self.is_in_play else ()):
            if (
                lily.state is not BLOOMS[duck.player]
                and apart(lily, duck) < radius * math.sqrt(duck.strength) + _RADIUS
            ):
                self._turn(number, duck)

    def _turn(self, number: int, duck: Duck) -> None:
        lily, self.wet[number] = self.lilies[number], 0.0
        if lily.state is not LilyState.BUD:
            if self.tub.tick < lily.until:
                return
            self.award(duck.player.partner, -1)
        self.award(duck.player)
        now, is_guarded = self.tub.tick, duck.strength > 1
        until = now + ticks(_SETTLING + _GUARDING * (duck.strength - 1))
        lily = replace(lily, state=BLOOMS[duck.player], since=now, until=until, is_guarded=is_guarded)
        self.lilies[number] = lily
        self.tub.events.append(ThingChanged(lily.id, LILY.name, lily.state, lily.x, lily.y, lily.z))

    def parts(self) -> list[ThingView]:
        return list(self.lilies)


def _off_the_line(it: Located, start: Located, end: Located) -> float:
    across, down = end.x - start.x, end.y - start.y
    share = clamp(((it.x - start.x) * across + (it.y - start.y) * down) / max(1.0, across**2 + down**2))
    return math.hypot(start.x + across * share - it.x, start.y + down * share - it.y)
