"""The base of pads and keyboard halves, which turns held controls into one Command a tick."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.core.command import TICK, Command, Vec
from game.input.bindings import BUTTONS, DIRECTIONS, Changes, Control, PadSettings
from game.input.glyphs import GlyphSet

WALK_TILT = 0.5  # where keys and the d-pad start
RAMP_UP = 0.3  # seconds from there to full tilt
RAMP_DOWN = 0.08  # long enough that changing keys does not break a run

CENTRE: Vec = (0.0, 0.0)

_LATCH = "toggled "  # the prefix of a toggled source, for which no release comes


class Device(ABC):
    """An input device that one player holds."""

    glyphs: GlyphSet

    def __init__(self) -> None:
        self._held: dict[str, Control] = {}  # by the source, as two may do the same thing
        self._fresh: set[Control] = set()  # pressed since the last Command, even if already let go
        self._sent = 0
        self._ramp = 0.0
        self._standard = self.glyphs.layout.meanings({})
        self.settings = PadSettings()  # of whoever holds it
        self.is_seated = False
        self.rebind({})

    @property
    @abstractmethod
    def name(self) -> str: ...

    @property
    def is_bot(self) -> bool:
        return False

    def rebind(self, changes: Changes) -> None:
        self.changes, self._rebound = changes, self.glyphs.layout.meanings(changes)

    def press(self, source: str, *, in_play: bool) -> "Press | None":
        """Take a key or button going down, and return the Press that it means, if any. Rebindings and toggles hold only
        in play.
        """
        if (control := (self._rebound if in_play else self._standard).get(source)) is None:
            return None
        if in_play and self.settings.toggles(control):
            source = _LATCH + control
            if self._held.pop(source, None):
                return Press(self, control)
        if control not in self._held.values():
            self._fresh.add(control)
        self._held[source] = control
        return Press(self, control)

    def release(self, source: str) -> None:
        self._held.pop(source, None)

    def unlatch(self, control: Control) -> None:
        """Switch off a control that was toggled on."""
        self.release(_LATCH + control)

    def drop_buttons(self, but: Control | None = None) -> None:
        """Count each button as up until it is pressed again. Steering that is still held carries on."""
        self._held = {source: held for source, held in self._held.items() if held in DIRECTIONS or held is but}
        self._fresh.clear()
        self._sent = 0

    def drop_everything(self) -> None:
        """Let go of all controls, steering too. Call it when releases may go unseen."""
        self._held.clear()
        self.drop_buttons()

    def holds(self, control: Control) -> bool:
        return control in self._held.values()

    @property
    def has_fresh_press(self) -> bool:
        return bool(self._fresh)

    def command(self, duck_on_screen: Vec = CENTRE, *, ramp: bool = True) -> Command:
        """Return this tick's Command; call it once a tick. Without `ramp`, keys and the d-pad give full tilt at
        once.
        """
        active = self._fresh.union(self._held.values())
        # A button let go and pressed again between two ticks has to be seen up before it can be seen down.
        again = {control for control in self._fresh if BUTTONS.get(control, 0) & self._sent}
        self._sent = sum(BUTTONS.get(control, 0) for control in active - again)
        command = Command.of(self._steering(active, ramp), self._aim(duck_on_screen), self._sent)
        self._fresh = again
        return command

    def _steering(self, active: set[Control], ramp: bool) -> Vec:
        x = (Control.RIGHT in active) - (Control.LEFT in active)
        y = (Control.DOWN in active) - (Control.UP in active)
        if not (x or y):
            self._ramp = max(0.0, self._ramp - TICK / RAMP_DOWN)
            return self._stick()
        tilt = WALK_TILT + (1 - WALK_TILT) * self._ramp if ramp else 1.0
        self._ramp = min(1.0, self._ramp + TICK / RAMP_UP)
        scale = tilt / math.hypot(x, y)
        return x * scale, y * scale

    def _stick(self) -> Vec:
        return CENTRE

    @abstractmethod
    def _aim(self, duck_on_screen: Vec) -> Vec: ...


@dataclass(frozen=True)
class RawPress:
    """A key or button going down, whatever it means."""

    device: Device
    source: str


@dataclass(frozen=True)
class Press:
    """A control going down, as menus see it."""

    device: Device
    control: Control
    repeated: bool = False  # a direction that is being held

    @property
    def confirms(self) -> bool:
        return self.control is Control.JUMP or (self.control is Control.PAUSE and self.device.glyphs.is_pad)

    @property
    def backs_out(self) -> bool:
        return self.control is Control.QUACK or (self.control is Control.PAUSE and not self.device.glyphs.is_pad)

    @property
    def step(self) -> tuple[int, int]:
        return DIRECTIONS.get(self.control, (0, 0))
