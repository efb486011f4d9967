"""Draws the swimmers on the map of the tub: the two ducks, their flock, and Grandma, who tows her nest."""

import math
from collections.abc import Callable
from functools import partial

from game.app.canvas import Canvas
from game.app.screens.tub_map.scenery import on_the_way, standing
from game.app.widgets.menu_icons import figure
from game.content.journey import Crossing
from game.content.tables import load_tables
from game.core.command import Player, Vec
from game.core.maths import clamp, smoothstep
from game.gfx.atlas import Atlas, Sprite
from game.ui.kit import Kit
from game.ui.kit.motion import wave
from game.ui.kit.palette import CREAM, MUD, SUN, WHITE
from game.ui.pictures import burst
from game.view.actors.outfits import dressed, worn

SETS_OFF, ARRIVES = 0.7, 4.5  # seconds
FIRST_HOP, LAST_HOP, HOP = 1.9, 3.9, 0.55
_MOST_SWIMMING = 8  # any more ducklings than this are counted as these land
_SIZE = 0.9
_SPRITES = (
    *(f"{duck}/{pose}" for duck in ("dustin", "darlene", "duckling") for pose in ("paddle", "joy")),
    *("duckling/hop", "duckling/idle", "grandma/swim"),
)
_LEAD = 110  # units that the ducks stop past a place, so that the whole convoy lies in front of it
_FLOCK, _GAP, _GRANDMA, _ROPE = 84, 34, 122, 145  # units between swimmers
# Where ducklings sit in the nest, in the order that they take their seats.
_SEATS = (
    (0, -16),
    (-32, -18),
    (32, -18),
    (-16, -34),
    (18, -34),
    (-46, -32),
    (48, -32),
    (0, -52),
    (-30, -50),
    (32, -50),
)


def load_swimmers(kit: Kit) -> None:
    for name in _SPRITES:
        Atlas(kit.scale * _SIZE).sprite(name)


class Convoy:
    def __init__(self, crossing: Crossing, start: float, end: float) -> None:
        """`start` and `end` are units along the way."""
        self._earlier, self._new = sum(crossing.found[:-1]), crossing.found[-1]
        self._clothes = {player: worn(crossing.outfits[player - 1], load_tables().prizes) for player in Player}
        self._swimmers = min(self._new, _MOST_SWIMMING)
        self._file = _GAP * (self._swimmers + 1) if self._swimmers else 0  # the room that the flock takes
        self._start = max(start + _LEAD, _GRANDMA + self._file + _ROPE)
        self._end = max(end + _LEAD, self._start)

    def along(self, seconds: float) -> float:
        return self._start + (self._end - self._start) * smoothstep((seconds - SETS_OFF) / (ARRIVES - SETS_OFF))

    def in_nest(self, seconds: float) -> int:
        landed = sum(self._hopped(number, seconds) == 1 for number in range(self._swimmers))
        return self._earlier + self._new * landed // max(1, self._swimmers)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        atlas, lead = Atlas(canvas.kit.scale * _SIZE), self.along(seconds)
        is_swimming, is_there = SETS_OFF < seconds < ARRIVES, seconds >= ARRIVES
        closed_up = smoothstep((seconds - FIRST_HOP - HOP) / (ARRIVES - FIRST_HOP))
        grandma = lead - _GRANDMA - self._file * (1 - closed_up)
        (tug_x, tug_y, _), (nest_x, nest_y, _) = on_the_way(grandma), on_the_way(grandma - _ROPE)
        rows: list[tuple[float, Callable[[], None]]] = []

        def swim(name: str, x: float, y: float, degrees: float, up: float = 0, duck: Player | None = None) -> None:
            bob = 2 * wave(seconds + x / 300, 1.1)
            pose = name, int(seconds * (8 if is_swimming else 4)), math.radians(degrees)
            sprite = dressed(atlas, duck, pose, self._clothes[duck]) if duck else atlas.sprite(*pose)
            rows.append((y + 2 * up, partial(_draw_sprite, canvas, sprite, (x, y - up + bob))))

        for duck, ahead, aside in ((Player.DUSTIN, 60, -12), (Player.DARLENE, -16, 14)):
            x, y, heading = on_the_way(lead + ahead, aside)
            facing = 90 + math.copysign(45, abs(heading) - 90)
            swim(f"{duck.tag}/{'joy' if is_there else 'paddle'}", x, y, facing if is_there else heading, duck=duck)
        swim("grandma/swim", *on_the_way(grandma))
        for number in range(self._swimmers):
            if (hopped := self._hopped(number, seconds)) < 1:
                x, y, heading = on_the_way(lead - _FLOCK - _GAP * number, 12 * (-1) ** number)
                up = 4 * 130 * hopped * (1 - hopped) + 20 * hopped
                x, y = x + (nest_x - x) * hopped, y + (nest_y - y) * hopped
                swim("duckling/hop" if hopped else "duckling/paddle", x, y, 90 if hopped else heading, up)
        rows.append((nest_y, partial(self._draw_nest, canvas, atlas, (nest_x, nest_y), seconds)))
        for knot in range(12):
            share = knot / 12
            x, y = tug_x + (nest_x - tug_x) * share, tug_y + (nest_y - tug_y) * share
            canvas.put(canvas.kit.flat(9, 9, MUD), x, y - 22 + 40 * share * (1 - share))
        for _, draw in sorted(rows, key=lambda row: row[0]):
            draw()
        self._draw_count(canvas, (nest_x, nest_y + 52), seconds)

    def _hopped(self, number: int, seconds: float) -> float:
        """Returns how far through its hop into the nest a duckling is. The hindmost goes first."""
        turn = (self._swimmers - 1 - number) / max(1, self._swimmers - 1)
        return clamp((seconds - FIRST_HOP - (LAST_HOP - FIRST_HOP) * turn) / HOP)

    def _draw_nest(self, canvas: Canvas, atlas: Atlas, at: Vec, seconds: float) -> None:
        x, y = at[0], at[1] + 2 * wave(seconds, 1.4)
        canvas.put(standing(canvas.kit, "map/nest", 1), x, y)
        for across, down in sorted(_SEATS[: self.in_nest(seconds)], key=lambda seat: seat[1]):
            name, frame = f"duckling/{'joy' if seconds >= ARRIVES else 'idle'}", int(seconds * 4 + across / 21)
            _draw_sprite(canvas, atlas.sprite(name, frame, math.radians(90 - across)), (x + across, y + down + 14))
        canvas.put(standing(canvas.kit, "map/nest_front", 1), x, y)

    def _draw_count(self, canvas: Canvas, at: Vec, seconds: float) -> None:
        kit, count = canvas.kit, self.in_nest(seconds)
        has_grown = count > self.in_nest(seconds - 0.12)
        tag = kit.panel(figure(kit, "duckling", str(count), 34), CREAM, SUN if has_grown else WHITE, (16, 2))
        rect = canvas.put(tag, *at, zoom=1.2 if has_grown else 1)
        if self._new:
            burst(canvas.surface, kit, rect, (seconds - LAST_HOP - HOP) / 0.7)


def _draw_sprite(canvas: Canvas, sprite: Sprite, at: Vec) -> None:
    image, (left, top) = sprite
    x, y = canvas.at(*at)
    canvas.surface.blit(image, (x + left, y + top))
