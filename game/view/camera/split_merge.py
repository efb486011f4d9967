"""Decides when the two halves are one view, and slides them there and back."""

from game.core.command import TICK, ticks
from game.core.frame import WIDEST_ZOOM, DuckView, Frame
from game.core.maths import clamp, smoothstep
from game.kinds.registry import ride_of
from game.view.camera.framing import Box, Viewfinder

SECONDS = 0.7
# The zoom at which both ducks would fit clear of the HUD. The gap between these keeps the halves from flitting.
MERGES_ABOVE, PARTS_BELOW, CUTS_BELOW = 0.85, WIDEST_ZOOM * 0.9, WIDEST_ZOOM * 0.6
# For players who like one view whenever the ducks are close: how much of the picture the pair may take up.
CLOSE_WITHIN, CLOSE_UNTIL = (0.35, 0.4), (0.51, 0.52)
LINGER = ticks(3)  # one view outlasts its reason, which may be back at once
STAYS_APART = ticks(2.5)  # after the ducks have outgrown one view


class SplitMerge:
    def __init__(self, *, when_close: bool) -> None:
        self._when_close, self._is_wanted = when_close, False
        self._before = self._now = 0.0
        self._lingers = self._barred = 0  # ticks

    def follow(self, frame: Frame, pair: Box, finder: Viewfinder, *, cut: bool = False) -> None:
        """Call once a tick. `pair` is what one view would have to show, and `finder` is the whole picture."""
        fit, views = finder.zoom_to_fit(pair), {duck.camera.view for duck in frame.ducks}
        has_reason = views == {"one"} or frame.chased is not None or _are_one_crew(frame)
        self._lingers = LINGER if has_reason else max(0, self._lingers - 1)
        self._barred = max(0, self._barred - 1)
        if self._is_wanted:
            self._barred = STAYS_APART * (fit < PARTS_BELOW)
            is_called_for = self._lingers > 0 and not self._barred
        else:
            is_called_for = has_reason and fit > MERGES_ABOVE and not self._barred
        self._is_wanted = "split" not in views and (is_called_for or self._is_close(pair, finder))
        if cut or fit < CUTS_BELOW:  # a duck has popped up far away
            self._before = self._now = float(self._is_wanted)
        else:
            step = TICK / SECONDS * (1 if self._is_wanted else -1)
            self._before, self._now = self._now, clamp(self._now + step)

    def share(self, blend: float) -> float:
        """0 is apart and 1 is one view."""
        return smoothstep(self._before + (self._now - self._before) * blend)

    @property
    def is_apart(self) -> bool:
        return self._before == self._now == 0

    def _is_close(self, pair: Box, finder: Viewfinder) -> bool:
        (across, down), (width, height) = CLOSE_UNTIL if self._is_wanted else CLOSE_WITHIN, finder.span
        return self._when_close and pair.right - pair.left < across * width and pair.bottom - pair.top < down * height


def _are_one_crew(frame: Frame) -> bool:
    """Both halves would show much the same."""
    dustin, darlene = frame.ducks
    if _shares_camera(dustin, frame) and _shares_camera(darlene, frame):
        return True
    return bool(dustin.riding and dustin.focus) and (dustin.riding, dustin.focus) == (darlene.riding, darlene.focus)


def _shares_camera(duck: DuckView, frame: Frame) -> bool:
    ride = ride_of(duck, frame)
    return ride is not None and ride.shares_camera
