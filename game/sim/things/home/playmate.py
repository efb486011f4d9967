"""A playmate's place follows from the clock alone, so those who share a game keep in step."""

import math

from game.core.command import TICK
from game.kinds.home.playmate import PLAYMATE, PlaymateProperties, PlaymateState, PlaymateView
from game.sim.reactions.state import Responder
from game.sim.things.thing import Thing

_LAP = 7.0  # s
_HOPS = {"ring": (14, 16.0), "bounce": (9, 70.0)}  # how many in a lap, and px


class Playmate(Thing[PlaymateProperties, PlaymateState]):
    kind = PLAYMATE
    is_buoyant = True
    is_responsive = True

    state: PlaymateState = PlaymateState.RUNNING

    def build(self) -> None:
        self.radius = 22.0

    def appear(self) -> None:
        self.tick()

    @property
    def is_busy(self) -> bool:
        return self.state != PlaymateState.ASLEEP

    @property
    def responder(self) -> Responder | None:
        return self.character("duckling")

    def tick(self) -> None:
        about = self.properties
        if about.plays == "nap":
            self.state, self.angle = PlaymateState.ASLEEP, math.pi * (0.25 + self.id % 2 / 2)
            return
        turn = math.tau * (self.tub.tick * TICK / _LAP - about.behind)
        across, down = self._offset(turn)
        next_across, next_down = self._offset(turn + 0.01)
        self.x, self.y = self.placed.x + about.radius * across, self.placed.y + about.radius * down
        self.angle = math.atan2(next_down - down, next_across - across)
        count, height = _HOPS.get(about.plays, (0, 0.0))
        self.z = self.tub.floor_at(self.x, self.y) + height * abs(math.sin(turn * count / 2))
        self.state = PlaymateState.HOPPING if count else PlaymateState.RUNNING

    def _offset(self, turn: float) -> tuple[float, float]:
        if self.properties.plays == "tag":
            return math.cos(turn), 0.4 * math.sin(2 * turn)
        return math.cos(turn), 0.7 * math.sin(turn)

    def view(self) -> PlaymateView:
        return PlaymateView(*self.common())
