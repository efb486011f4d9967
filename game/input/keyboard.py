"""Half a keyboard, which is one player's device. The mouse goes with whichever half has a use for its buttons."""

import math

from game.core.command import Vec
from game.core.i18n import tr
from game.input.bindings import Changes, Control
from game.input.device import CENTRE, Device, Press
from game.input.glyphs import GlyphSet

NEAREST_AIM = 12  # screen px; a pointer right on the duck gives no direction


class KeyboardHalf(Device):
    def __init__(self, name: str, glyphs: GlyphSet) -> None:
        self.glyphs = glyphs
        self.pointer = CENTRE
        self._name = name
        self._clicked = False  # the spray was last started by the mouse, so the mouse aims it
        super().__init__()

    @property
    def name(self) -> str:
        return tr(self._name)

    def give_way(self, to: Changes) -> None:
        """Disable this half's spare keys where the other half has bound them."""
        for source in self.glyphs.layout.spare.keys() & to.values():
            self._rebound.pop(source, None)

    def press(self, source: str, *, in_play: bool) -> Press | None:
        press = super().press(source, in_play=in_play)
        if press and press.control is Control.SPRAY:
            self._clicked = source.startswith("mouse")
        return press

    @property
    def aims_by_mouse(self) -> bool:
        return self._clicked and (self.holds(Control.SPRAY) or Control.SPRAY in self._fresh)

    def _aim(self, duck_on_screen: Vec) -> Vec:
        x, y = self.pointer[0] - duck_on_screen[0], self.pointer[1] - duck_on_screen[1]
        distance = math.hypot(x, y)
        return (x / distance, y / distance) if self.aims_by_mouse and distance >= NEAREST_AIM else CENTRE
