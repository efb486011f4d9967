"""Two halves that slide into one view on some rides or, if the players like, whenever the ducks are close."""

from game.content.level import Level
from game.core.command import TICK, Player, Vec
from game.core.frame import DuckView, Frame
from game.core.maths import clamp, smoothstep
from game.kinds.registry import ride_of
from game.view.camera.follow import Camera, inside_the_room

SECONDS = 0.45
# How far apart the two cameras may be, as shares of the picture. The gap between these keeps it from flitting.
MERGES_WITHIN, PARTS_BEYOND = (0.26, 0.24), (0.42, 0.36)


class SplitMerge:
    def __init__(self, *, when_close: bool) -> None:
        self._when_close, self._is_wanted = when_close, False
        self._before = self._now = 0.0

    def follow(self, frame: Frame, cameras: dict[Player, Camera], span: Vec, *, cut: bool = False) -> None:
        """Call once a tick. `span` is the whole picture, in map px."""
        first, second = (camera.centre() for camera in cameras.values())
        reach = PARTS_BEYOND if self._is_wanted else MERGES_WITHIN
        gap = max(abs(first[axis] - second[axis]) / (span[axis] * reach[axis]) for axis in (0, 1))
        self._is_wanted = gap < 1 and (self._when_close or _are_one_crew(frame))
        if cut or gap > 2:  # a duck has popped up far away
            self._before = self._now = float(self._is_wanted)
        else:
            step = TICK / SECONDS * (1 if self._is_wanted else -1)
            self._before, self._now = self._now, clamp(self._now + step)

    def share(self, blend: float) -> float:
        """0 is apart and 1 is one view."""
        return smoothstep(self._before + (self._now - self._before) * blend)


def _are_one_crew(frame: Frame) -> bool:
    """Both halves would show much the same."""
    dustin, darlene = frame.ducks
    if _shares_camera(dustin, frame) and _shares_camera(darlene, frame):
        return True
    return bool(dustin.riding and dustin.focus) and (dustin.riding, dustin.focus) == (darlene.riding, darlene.focus)


def _shares_camera(duck: DuckView, frame: Frame) -> bool:
    ride = ride_of(duck, frame)
    return ride is not None and ride.shares_camera


def merged(
    level: Level, centres: dict[Player, Vec], span: Vec, offsets: dict[Player, Vec], share: float
) -> dict[Player, Vec]:
    """Where each half looks, on its way to its own part of one view. `offsets` are from that view's middle."""
    (x1, y1), (x2, y2) = centres.values()
    middle = inside_the_room(((x1 + x2) / 2, (y1 + y2) / 2), level, span)
    return {
        player: (x + (middle[0] + offsets[player][0] - x) * share, y + (middle[1] + offsets[player][1] - y) * share)
        for player, (x, y) in centres.items()
    }
