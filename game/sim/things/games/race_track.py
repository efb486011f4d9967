"""A race track scores the flags that each duck passes, in their order."""

from game.core.command import Player
from game.kinds.games.race_track import (
    RACE_TRACK,
    RaceTrackEvent,
    RaceTrackProperties,
    RaceTrackView,
    lap_of,
    next_flag,
)
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.games.cheering import crowd_cheers
from game.sim.things.games.scoring import GamePiece

_LOOK_EVERY = 2  # ticks


class RaceTrack(GamePiece[RaceTrackProperties, Still]):
    kind = RACE_TRACK

    passed: tuple[int, int] = (0, 0)
    was_before: tuple[bool, bool] = (True, True)  # it came from the right side, and is not going round backwards

    def build(self) -> None:
        self.lap = lap_of(self.placed)
        self.radius = self.placed.width + self.placed.height

    def reset(self) -> None:
        self.passed, self.was_before = (0, 0), (True, True)

    def tick(self) -> None:
        if self.is_in_play and self.tub.tick % _LOOK_EVERY == 0:
            his, hers = map(self._follow, self.world.ducks)
            self.passed, self.was_before = (his[0], hers[0]), (his[1], hers[1])

    def _follow(self, duck: Duck) -> tuple[int, bool]:
        """Return how many flags the duck has passed, and whether it is on its way to the next."""
        about, lap, index = self.properties, self.lap, duck.player - Player.DUSTIN
        passed, was_before = self.passed[index], self.was_before[index]
        distance, aside = lap.locate(duck.x, duck.y)
        beyond = (distance - next_flag(lap, about.flags, passed)) % lap.length * about.flags / lap.length  # in flags
        if beyond >= 1:
            return passed, beyond > about.flags - 1 or (was_before and beyond > about.flags / 2)
        if not was_before or abs(aside) > about.width / 2:
            return passed, was_before
        self.award(duck.player)
        self.announce(RaceTrackEvent.PASSED, duck)
        if (passed + 1) % about.flags == 0:
            self.announce(RaceTrackEvent.LAPPED, duck)
            crowd_cheers(self.world, 1.0)
        return passed + 1, True

    def view(self) -> RaceTrackView:
        return RaceTrackView(*self.common(), passed=self.passed)
