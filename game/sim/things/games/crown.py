"""A crown goes to the first duck on its place, and scores while that duck stays."""

from game.core.command import Player, ticks
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.games.crown import CROWN, CrownEvent, CrownProperties, CrownView
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.games.scoring import GamePiece

_HIGHEST = 215.0  # px above its place: over a high jump, and under the launch from a rival's pound


class Crown(GamePiece[CrownProperties, Still]):
    kind = CROWN
    is_buoyant = True

    wearer: Player | None = None
    worn: tuple[int, int] = (0, 0)  # ticks, by each duck

    def build(self) -> None:
        self.radius = self.properties.radius

    def connect(self) -> None:
        self._ride()

    def reset(self) -> None:
        self.wearer, self.worn = None, (0, 0)

    def _ride(self) -> None:
        if (platform := self.world.things.get(self.properties.rides)) and platform.solid:
            self.x, self.y, self.z = platform.x, platform.y, platform.solid.top

    def tick(self) -> None:
        self._ride()
        if not self.is_in_play:
            self.wearer = None
        elif not self.wearer:
            self._offer()
        elif self._is_on(duck := self.world.duck(self.wearer)):
            self._score(duck)
        else:
            self.wearer, self.since = None, self.tub.tick
            self.announce(CrownEvent.LOST, duck)

    def _is_on(self, duck: Duck) -> bool:
        is_level = self.z - 1 <= duck.z <= self.z + _HIGHEST
        return is_level and duck.state is not MoveState.DIVING and apart(self, duck) <= self.radius

    def _offer(self) -> None:
        if takers := [duck for duck in self.world.ducks if duck.grounded and self._is_on(duck)]:
            duck = min(takers, key=lambda duck: self.worn[duck.player - 1])
            self.wearer, self.since = duck.player, self.tub.tick
            self.announce(CrownEvent.TAKEN, duck)

    def _score(self, duck: Duck) -> None:
        self.worn = self.worn[0] + (duck.player is Player.DUSTIN), self.worn[1] + (duck.player is Player.DARLENE)
        if self.worn[duck.player - 1] % ticks(self.properties.seconds) == 0:
            self.award(duck.player)
            self.announce(CrownEvent.SCORED, duck)

    def view(self) -> CrownView:
        return CrownView(*self.common(), wearer=self.wearer)
