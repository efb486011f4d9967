"""Makes a bot play more like a person: late reactions, shaky aim and missed jumps."""

import math
from collections import deque
from random import Random

from msgspec.structs import replace

from game.core.command import Button, Command, Player, Vec, ticks
from game.core.frame import Frame

_REACTION = ticks(0.2)
_SHAKE = 0.22  # radians, typically
_MISSED_JUMPS = 0.12


class Sloppiness:
    def __init__(self, player: Player, seed: int) -> None:
        self._player, self._dice = player, Random(f"{seed} {player}")
        self._seen: deque[Frame] = deque(maxlen=_REACTION)
        self._tremor = 0.0
        self._fumbling: bool | None = None  # whether the present press of jump is lost

    def perceive(self, frame: Frame) -> Frame:
        """It feels its own duck at once, and sees dangers, things and fish late."""
        self._seen.append(frame)
        late, me = self._seen[0], frame.duck(self._player)
        if me.fishing and (earlier := late.duck(self._player).fishing):
            catch = me.fishing.catch
            if catch and earlier.catch:
                catch = replace(catch, fish_x=earlier.catch.fish_x, fish_y=earlier.catch.fish_y)
            me = replace(me, fishing=replace(me.fishing, fish=earlier.fish, catch=catch))
        ducks = (me, frame.ducks[1]) if self._player is Player.DUSTIN else (frame.ducks[0], me)
        return replace(frame, ducks=ducks, things=late.things, marks=late.marks)

    def fumble(self, command: Command) -> Command:
        self._tremor = self._tremor * 0.95 + self._dice.gauss(0, _SHAKE * 0.3)
        if not command.holds(Button.JUMP):
            self._fumbling = None
        elif self._fumbling is None:
            self._fumbling = self._dice.random() < _MISSED_JUMPS
        buttons = command.buttons & ~int(Button.JUMP) if self._fumbling else command.buttons
        aim = _turned((command.aim_x, command.aim_y), self._tremor)
        return Command.of(_turned(command.move, self._tremor / 2), aim, buttons)


def _turned(stick: Vec, angle: float) -> Vec:
    cos, sin = math.cos(angle), math.sin(angle)
    return stick[0] * cos - stick[1] * sin, stick[0] * sin + stick[1] * cos
