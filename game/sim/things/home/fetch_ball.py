"""A fetch ball flies in an arc, and lands where a duck could go."""

import math

from game.core.command import Player, Vec
from game.core.geometry import approached
from game.core.i18n import phrase
from game.kinds.home.fetch_ball import BALL_RADIUS, FETCH_BALL, FetchBallProperties, FetchBallState, FetchBallView
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing

_THROW, _ARC = 520.0, 190.0  # px along and up
_FLIGHT = 0.8  # s


class FetchBall(Thing[FetchBallProperties, FetchBallState]):
    kind = FETCH_BALL
    tag = Tag.WORK
    verb = phrase("Throw")
    is_buoyant = True

    state: FetchBallState = FetchBallState.RESTING
    thrower: Player = Player.DUSTIN
    start: Vec = (0.0, 0.0)
    end: Vec = (0.0, 0.0)

    def build(self) -> None:
        self.radius = BALL_RADIUS

    @property
    def is_busy(self) -> bool:
        return self.state in (FetchBallState.FLYING, FetchBallState.CARRIED)

    def can_be_worked(self, duck: Duck) -> bool:
        return not self.is_busy

    def work(self, duck: Duck) -> None:
        aim = self.within_bounds((self.x + _THROW * math.cos(duck.facing), self.y + _THROW * math.sin(duck.facing)))
        self.thrower, self.start = duck.player, (self.x, self.y)
        self.end = self._short_of_obstacles(aim)
        self.become(FetchBallState.FLYING, _FLIGHT)

    def within_bounds(self, spot: Vec) -> Vec:
        return approached((self.placed.x, self.placed.y), spot, self.properties.roams)

    def drop_toward(self, spot: Vec, start: Vec) -> None:
        """Come to rest as near a spot as it can roll from `start`."""
        self.x, self.y = start
        self.x, self.y = self._short_of_obstacles(spot)
        self.settle()
        self.become(FetchBallState.RESTING)

    def tick(self) -> None:
        if self.state != FetchBallState.FLYING:
            return
        share = min(1.0, (self.tub.tick - self.since) / (self.until - self.since))
        self.x, self.y = approached(self.start, self.end, share * math.dist(self.start, self.end))
        self.z = self.tub.floor_at(*self.end) + 4 * _ARC * share * (1 - share)
        if self.is_due:
            self.become(FetchBallState.LANDED)

    def reset(self) -> None:
        self.x, self.y, self.state = self.placed.x, self.placed.y, FetchBallState.RESTING
        self.settle()

    def _short_of_obstacles(self, spot: Vec) -> Vec:
        here = self.x, self.y
        share = self.tub.clear_share(here, spot, self.tub.floor_at(*here) + 60)
        return approached(here, spot, max(0.0, share * math.dist(here, spot) - 2 * BALL_RADIUS * (share < 1)))

    def view(self) -> FetchBallView:
        return FetchBallView(*self.common())
