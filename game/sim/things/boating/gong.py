"""A gong rings for a blow, and only tinkles for water."""

from game.core.command import Vec, ticks
from game.core.events import ThingChanged
from game.core.i18n import phrase
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.boating.gong import GONG, GONG_RADIUS, GongEvent, GongProperties
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.switches.switch import Switch

_TELLING, _TAPPING = ticks(2.5), ticks(0.3)  # for which it says why water failed, and between two tinkles


class Gong(Switch[GongProperties]):
    kind = GONG
    hub_height = 60.0

    tapped_at: int | None = None
    swum: int = 0  # ticks

    def build(self) -> None:
        self.radius = GONG_RADIUS
        if not self.properties.swims:
            self.stand(GONG_RADIUS, 150)

    @property
    def notice_radius(self) -> float:
        """A ram lines up only with a gong that is awake, and the boat may be a shot's length beyond the ram."""
        return 2 * CANNON_RANGE

    @property
    def wants_a_blow(self) -> bool:
        return self.state == SwitchState.OFF

    def take_a_blow(self) -> None:
        self.turn(True)
        if self.properties.swaps_crew and (boat := boat_under_way(self)):
            boat.swap_posts()

    def aim_priority(self, duck: Duck) -> float:
        return 0.5 * self.wants_a_blow

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.tapped_at is None or self.tub.tick > self.tapped_at + _TAPPING:
            self.tapped_at = self.tub.tick
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, GongEvent.TAPPED, self.x, self.y, self.z))
        return False

    def tick(self) -> None:
        if self.wants_a_blow and self.properties.swims:
            self.swum += 1
            self.x, self.y = self.properties.place_after(self.placed, self.swum)
        if self.wants_a_blow and self.tapped_at is not None and self.tub.tick < self.tapped_at + _TELLING:
            self.world.hud.hint = phrase("Water is too soft for a gong. Hit it with something hard!")
