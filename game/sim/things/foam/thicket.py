"""A thicket is an area of foam tufts, through which spray melts a tunnel. It may grow back."""

import math

import numpy as np
import shapely
from msgspec import field

from game.content.files import ContentError
from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import Stream, ThingView
from game.kinds.foam.perch import PERCH
from game.kinds.foam.thicket import THICKET, ThicketProperties, TuftEvent, TuftState, TuftView
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.thing import MOST_PARTS, Thing

_SPACING, _ROW = 72.0, 62.0  # px between tufts, and between their rows
TUFT_RADIUS = 38.0
_SPLASH = 96.0  # px round the jet's end: enough for a tunnel that two ducks share
_GLADE = 90.0  # px round a perch
_HEIGHT = 60.0  # px, as drawn
_GROWING_TIME = 0.7  # s
_SOLID_FROM = 0.5  # of its size, as it grows back


class Thicket(Thing[ThicketProperties, Still]):
    kind = THICKET
    has_parts = True

    left: dict[int, float] = field(default_factory=dict)  # the share left of each tuft that is not whole
    wetted: dict[int, int] = field(default_factory=dict)  # the tick on which each tuft was last sprayed
    cleared: list[int] = field(default_factory=list)  # the tufts that are not in the way

    def build(self) -> None:
        self.spots = self._plant()
        self.tufts = [self._tuft(spot) for spot in self.spots]
        self.views = [self._view(number) for number in range(len(self.spots))]

    def _plant(self) -> list[Vec]:
        """Return the tufts' places: a honeycomb that reaches a little past the outline, to leave no gap beside a wall.

        Nothing grows inside a wall or behind a tree's trunk, where no spray could get at it.
        """
        level, drawn = self.world.level, self.placed.outline.buffer(TUFT_RADIUS / 2)
        walls = [slab.outline for slab in level.slabs if slab.top >= SKY and slab.outline.intersects(drawn)]
        glades = [placed.outline.buffer(_GLADE) for placed in level.objects.values() if placed.kind == PERCH.name]
        area = (drawn & shapely.box(0, 0, level.width, level.height)) - shapely.union_all([*walls, *glades])
        if area.is_empty:
            return []
        left, top, right, bottom = area.bounds
        if area.area < MOST_PARTS * _SPACING * _ROW:
            columns, rows = np.meshgrid(
                np.arange(left // _SPACING, right / _SPACING + 1), np.arange(top // _ROW, bottom / _ROW + 1)
            )
            xs, ys = (columns + rows % 2 / 2) * _SPACING, rows * _ROW
            inside = shapely.contains_xy(area, xs, ys)
            if inside.sum() <= MOST_PARTS:
                return list(zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)) or [(self.x, self.y)]
        advice = f"this thicket has more than {MOST_PARTS} tufts. Draw it as several smaller ones."
        raise ContentError(self.world.level.path, f"object {self.id}", advice)

    def _tuft(self, spot: Vec) -> Solid:
        bottom = self.z + self.properties.bottom if self.properties.bottom else TUB_FLOOR
        return self.tub.post(spot, TUFT_RADIUS, Solid(bottom, SKY, "thicket", self.id))

    def _view(self, number: int) -> ThingView:
        left = self.left.get(number, 1.0)
        state = TuftState.GONE if number in self.cleared else TuftState.WHOLE if left == 1 else TuftState.THIN
        x, y = self.spots[number]
        z = self.z + self.properties.bottom
        return TuftView(
            self.part_id(number),
            x,
            y,
            z,
            state,
            radius=TUFT_RADIUS,
            share_left=left,
            flavour="berry" if self.properties.regrows else "mint",
            is_cloud=bool(self.properties.bottom),
        )

    def parts(self) -> list[ThingView]:
        return self.views

    def update_solid(self) -> None:
        for number, tuft in enumerate(self.tufts):
            (self.tub.add if self.present and number not in self.cleared else self.tub.remove)(tuft)

    def settle(self) -> None:
        """Do nothing: a thicket is rooted, and stays as it is when the water moves."""

    @property
    def is_busy(self) -> bool:
        return bool(self.wetted) and self.properties.regrows > 0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.until = self.tub.tick
        return False

    def tick(self) -> None:
        for duck in self.world.ducks:
            if self.until == self.tub.tick and (jet := duck.stream) and jet.hits == self.placed.kind:
                self._melt_under(jet)
                # It stops a jet at any height, but the water is seen to land on it.
                duck.stream = Stream(jet.x, jet.y, min(jet.z, self.z + self.properties.bottom + _HEIGHT), jet.hits)
        if self.properties.regrows:
            ripe = self.tub.tick - ticks(self.properties.regrows)
            for number in [number for number, wetted in self.wetted.items() if wetted < ripe]:
                self._grow(number)

    def _melt_under(self, jet: Stream) -> None:
        for number, (x, y) in enumerate(self.spots):
            if (gap := math.hypot(x - jet.x, y - jet.y)) < _SPLASH:
                force = min(1.0, 1.5 - gap / _SPLASH)
                self._melt(number, force * TICK / self.properties.seconds)

    def _melt(self, number: int, share: float) -> None:
        if number in self.cleared and number not in self.wetted:  # it has been uprooted
            return
        self.left[number] = max(0.0, self.left.get(number, 1.0) - share)
        self.wetted[number] = self.tub.tick
        if not self.left[number] and number not in self.cleared:
            self.cleared.append(number)
            self.tub.remove(self.tufts[number])
            self._announce(number, TuftState.GONE)
        self.views[number] = self._view(number)

    def _tufts_around(self, x: float, y: float, radius: float) -> list[int]:
        return [number for number, spot in enumerate(self.spots) if math.dist(spot, (x, y)) < radius]

    def melt_around(self, x: float, y: float, radius: float) -> None:
        for number in self._tufts_around(x, y, radius):
            self._melt(number, 1.0)

    def uproot_around(self, x: float, y: float, radius: float) -> None:
        """Melt the tufts within a circle, never to grow back."""
        for number in self._tufts_around(x, y, radius):
            self._melt(number, 1.0)
            self.wetted.pop(number, None)

    def regrow_around(self, x: float, y: float, radius: float) -> None:
        """Have the tufts within a circle that would grow back begin to at once."""
        for number in self.wetted.keys() & self._tufts_around(x, y, radius):
            self.wetted[number] = self.tub.tick - ticks(self.properties.regrows)

    def brush_off_scraps(self, x: float, y: float, radius: float) -> None:
        """Melt the tufts within a circle that spray has thinned, or has left standing almost alone."""
        if not self.left:
            return
        for number in self._tufts_around(x, y, radius + TUFT_RADIUS):
            if number not in self.cleared and self._is_scrap(number):
                self._melt(number, 1.0)

    def _is_scrap(self, number: int) -> bool:
        around = (
            other for other, spot in enumerate(self.spots) if 0 < math.dist(spot, self.spots[number]) < 1.2 * _SPACING
        )
        is_gone = [other in self.cleared for other in around]
        return number in self.left or (any(is_gone) and is_gone.count(False) <= 2)

    def _grow(self, number: int) -> None:
        size = self.left[number] + TICK / _GROWING_TIME
        if number in self.cleared and size >= _SOLID_FROM:
            room = TUFT_RADIUS + self.tuning.duck.radius
            if any(math.dist(self.spots[number], (duck.x, duck.y)) < room for duck in self.world.ducks):
                return
            self.cleared.remove(number)
            self.tub.add(self.tufts[number])
            self._announce(number, TuftEvent.GROWING)
        self.left[number] = size
        if size >= 1:
            del self.left[number], self.wetted[number]
        self.views[number] = self._view(number)

    def _announce(self, number: int, state: TuftState | TuftEvent) -> None:
        tuft = self.views[number]
        self.tub.events.append(ThingChanged(tuft.id, tuft.kind, state, tuft.x, tuft.y, tuft.z))
