"""A virtual pad that presses its controls at random."""

import random

from game.tools import virtual_pad as keys
from game.tools.scripted_pad import ScriptedPad

# Each with its chance of going down on a frame. Menus would take all the time if Start were as common as A.
_CHANCES = {
    **{keys.A: 0.04, keys.B: 0.015, keys.X: 0.02, keys.Y: 0.02},
    **dict.fromkeys((keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT), 0.01),
    **dict.fromkeys((keys.START, keys.BACK, keys.LB), 0.001),
}
_LINGERING = _CHANCES | {keys.B: 0.001, keys.START: 0.004}  # B would leave a screen within a second
_LETTING_GO, _TURNING, _PULLING = 0.15, 0.04, 0.02  # chances, on each frame


class RandomPad(ScriptedPad):
    def __init__(self, rng: random.Random) -> None:
        super().__init__()
        self._rng = rng

    def mash(self, *, lingers: bool = False) -> None:
        rng = self._rng
        for button, chance in (_LINGERING if lingers else _CHANCES).items():
            if rng.random() < (_LETTING_GO if button in self._down else chance):
                self.hold(button, button not in self._down)
        if rng.random() < _TURNING:
            self.pad.stick(rng.uniform(-1, 1), rng.uniform(-1, 1))
        if rng.random() < _PULLING:
            self.pad.axis(keys.RT, rng.choice((-1, -1, 1, rng.uniform(-1, 1))))
            self._aim((rng.uniform(-1, 1), rng.uniform(-1, 1)) if rng.random() < 0.5 else (0, 0))
