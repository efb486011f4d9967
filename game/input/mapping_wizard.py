"""Learns the wiring of an unknown pad from a player who presses its controls one at a time."""

from pygame.joystick import JoystickType

from game.input.sdl_mapping import Wire, every_wire

PUSHED, LET_GO = 0.6, 0.3  # how far from where it rests an axis is
NEEDED = ("a", "b", "x", "y", "righttrigger", "start", "leftx", "lefty")
OPTIONAL = ("rightx", "righty", "dpup", "dpdown", "dpleft", "dpright", "leftshoulder")
# A pad with no stick answers for one with its d-pad, whose other side must then be asked for.
_WITHOUT_A_STICK = {"leftx": ("dpright", "dpleft"), "lefty": ("dpdown", "dpup")}
_SKIPPED_WITH = {"rightx": ("righty",), "dpup": ("dpdown", "dpleft", "dpright")}


class MappingWizard:
    def __init__(self, joystick: JoystickType) -> None:
        self.joystick = joystick
        self.wiring: dict[str, Wire] = {}
        self.left = [*NEEDED, *OPTIONAL]
        self._needed = set(NEEDED)
        self._rest = [round(joystick.get_axis(axis)) for axis in range(joystick.get_numaxes())]
        self._down = self._pushed(LET_GO)
        self._halves_seen: set[Wire] = set()

    @property
    def may_skip(self) -> bool:
        return self.left[0] not in self._needed

    def look(self) -> bool | None:
        """Read the pad, and return True if an answer was taken, False if one was refused, or else None. A control must
        be let go before it counts again.
        """
        self._down &= self._pushed(LET_GO)
        fresh = self._pushed(PUSHED) - self._down
        self._down |= fresh
        self._halves_seen |= {wire for wire in fresh if wire.half}
        fresh = {wire for wire in fresh if not self._comes_from_the_trigger(wire)}
        if not fresh or not self.left:
            return None
        is_taken = self._take(min(fresh))  # an axis first, as some triggers also press a button
        if not self.left:
            self._widen_the_trigger()
        return is_taken

    def _comes_from_the_trigger(self, wire: Wire) -> bool:
        """Say whether an input is a side effect of the trigger, whose pull may cross both halves of an axis and press a
        button.
        """
        trigger = self.wiring.get("righttrigger")
        if trigger is None or wire == trigger:
            return False
        is_still_pulled = trigger in self._down and not trigger.half
        return bool(wire.half and wire[:2] == trigger[:2]) or (
            self.left[:1] == ["start"] and (is_still_pulled or bool(wire.half))
        )

    def _widen_the_trigger(self) -> None:
        """Map the trigger to its whole axis if need be. Some read 0 until they first move, and so look like half an
        axis.
        """
        wire = self.wiring["righttrigger"]
        has_crossed = {Wire("a", wire.number, half=half) for half in "+-"} <= self._halves_seen
        if wire.half and has_crossed and (rest := round(self.joystick.get_axis(wire.number))):
            self.wiring["righttrigger"] = Wire("a", wire.number, is_reversed=rest > 0)

    def _take(self, wire: Wire) -> bool:
        wanted = self.left[0]
        if self.may_skip and wire == self.wiring["a"]:
            self.left = [source for source in self.left if source not in (wanted, *_SKIPPED_WITH.get(wanted, ()))]
            return True
        if any(_overlap(wire, taught) for taught in self.wiring.values()):
            return False
        if wanted.endswith(("tx", "ty")):
            if wire.kind == "a" and wire.half:
                wire = Wire("a", wire.number, is_reversed=wire.half == "-")
            elif wanted in _WITHOUT_A_STICK and wire.kind != "a":
                wanted, other_side = _WITHOUT_A_STICK[wanted]
                self.left = [wanted, other_side, *(each for each in self.left[1:] if each not in (wanted, other_side))]
                self._needed.add(other_side)
            else:
                return False
        self.wiring[wanted] = wire
        del self.left[0]
        return True

    def _pushed(self, least: float) -> set[Wire]:
        pushed = {wire for wire in every_wire(self.joystick) if wire.tilt(self.joystick)}
        for axis, rest in enumerate(self._rest):
            if abs(moved := self.joystick.get_axis(axis) - rest) > least:
                # A trigger rests at one end of its axis, and a stick in the middle.
                half = "" if rest else "+" if moved > 0 else "-"
                pushed.add(Wire("a", axis, half=half, is_reversed=rest > 0))
        return pushed


def _overlap(one: Wire, other: Wire) -> bool:
    return one[:3] == other[:3] and (one.half == other.half or not (one.half and other.half))
