"""A switch is on or off, runs its effects when that changes, and may hold a door open."""

from typing import TypeVar

from game.kinds.switches.switch import PAD_RADIUS, SwitchProperties, SwitchState
from game.sim.things.switches.door import Door
from game.sim.things.thing import Thing

SAME_LEVEL = 24.0  # px of height
P = TypeVar("P", bound=SwitchProperties)


class Switch(Thing[P, SwitchState]):
    state: SwitchState = SwitchState.OFF

    def build(self) -> None:
        self.radius = PAD_RADIUS

    def connect(self) -> None:
        if isinstance(door := self.world.things.get(self.properties.opens), Door):
            door.switches.append(self)

    def turn(self, on: bool, seconds: float = 0.0) -> None:
        if on != (self.state == SwitchState.ON):
            self.become(SwitchState.ON if on else SwitchState.OFF, seconds)
            self.story.run(self.properties.do if on else self.properties.undo)
            if door := self.world.things.get(self.properties.opens):
                self.world.mark_changed(door)
