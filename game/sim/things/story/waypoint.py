"""A waypoint is a stop on an NPC's route. It runs its effects when the NPC or a duck first reaches it."""

from game.core.geometry import apart
from game.kinds.story.waypoint import WAYPOINT, WaypointProperties, WaypointState
from game.sim.things.thing import Thing


class Waypoint(Thing[WaypointProperties, WaypointState]):
    kind = WAYPOINT

    state: WaypointState = WaypointState.STILL

    def build(self) -> None:
        self.radius = self.properties.radius

    def reach(self) -> None:
        if self.state != WaypointState.REACHED:
            self.become(WaypointState.REACHED)
            self.story.run(self.properties.do)

    def tick(self) -> None:
        if any(apart(self, duck) < self.radius for duck in self.world.ducks):
            self.reach()
