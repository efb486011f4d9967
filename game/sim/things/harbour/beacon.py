"""A beacon is a lighthouse that is lit while its conditions hold."""

from game.kinds.harbour.beacon import BEACON, BEACON_RADIUS, BeaconProperties, BeaconState
from game.sim.things.thing import Thing


class Beacon(Thing[BeaconProperties, BeaconState]):
    kind = BEACON
    plays_in_scenes = True

    state: BeaconState = BeaconState.DARK

    def build(self) -> None:
        self.stand(BEACON_RADIUS)

    @property
    def _due_state(self) -> BeaconState:
        return BeaconState.LIT if self.story.holds(self.properties.needs) else BeaconState.DARK

    @property
    def is_busy(self) -> bool:
        return self.state != self._due_state

    def tick(self) -> None:
        if self.is_busy:
            self.become(self._due_state)
