"""A jellyfish giggles when it is tickled, passes the giggle on, and may bounce a boat."""

import math

from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.geometry import along, apart
from game.kinds.boating.boat import DECK
from game.kinds.boating.jelly import CATCHING, JELLY, JELLY_RADIUS, SPRINGY, JellyEvent, JellyProperties, JellyView
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import boat_under_way, nearest_boat
from game.sim.things.switches.switch import Switch

_BREATHER = ticks(0.7)  # after a giggle, so that steady fire does not keep it lit
_DRUMMING = ticks(0.4)  # between two announcements of water on its umbrella


class Jelly(Switch[JellyProperties]):
    kind = JELLY
    hub_height = 40.0

    giggle: int = 0  # the last that it caught. A giggle is known by the tick on which it began
    drummed_at: int = 0

    def build(self) -> None:
        self.radius = JELLY_RADIUS * self.properties.size
        if not self.properties.bounce:
            self.stand(self.radius, 110)

    def connect(self) -> None:
        super().connect()
        boat = nearest_boat(self) if self.properties.swims else None
        self.across = boat.curve.heading(boat.curve.nearest(self.placed.x, self.placed.y)) + math.pi / 2 if boat else 0

    @property
    def is_giggling(self) -> bool:
        return self.state == SwitchState.ON

    @property
    def is_busy(self) -> bool:
        return self.is_giggling and not self.properties.wakes

    @property
    def is_ticklish(self) -> bool:
        has_its_breath = not self.since or self.tub.tick >= self.since + _BREATHER
        return has_its_breath and not (self.is_giggling or self.properties.umbrella or self.properties.wakes)

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if self.is_giggling or self.properties.wakes else 1.0 if self.properties.umbrella else 2.2

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.is_ticklish:
            self.catch(self.tub.tick)
        elif self.properties.umbrella and self.tub.tick > self.drummed_at + _DRUMMING:
            self.drummed_at = self.tub.tick
            self._announce(JellyEvent.KEPT_DRY)
        return False

    def catch(self, giggle: int) -> None:
        """Begin to giggle, unless it has had this giggle or a later one."""
        if giggle > self.giggle and not (self.is_giggling or self.properties.wakes):
            self.giggle = giggle
            self.turn(True, self.properties.seconds)

    def tick(self) -> None:
        about = self.properties
        if about.wakes:
            self.turn(self.is_giggling or self.story.holds(about.wakes))
            return
        if about.swims:
            swing = math.sin(math.tau * self.tub.tick * TICK / about.lap)
            self.x, self.y = along(self.placed, self.across, about.swims * swing)
        if not self.is_giggling:
            return
        if self.tub.tick - self.since == min(ticks(about.passes_after), self.until - self.since):
            for other in self.world.things.values():
                if isinstance(other, Jelly) and other.present and apart(self, other) <= CATCHING:
                    other.catch(self.giggle)
        if about.bounce:
            self._bounce()
        if self.is_due:
            self.turn(False)

    def _bounce(self) -> None:
        boat = boat_under_way(self)
        if boat and apart(self, boat) < SPRINGY and boat.z < self.z + 2 * DECK and boat.hull.rise <= 0:
            boat.spring(self.properties.bounce)
            self._announce(JellyEvent.BOUNCED)

    def _announce(self, what: JellyEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, what, self.x, self.y, self.z))

    def view(self) -> JellyView:
        return JellyView(*self.common(), is_ticklish=self.is_ticklish)
