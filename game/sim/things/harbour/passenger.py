"""Carries a character who rides on a tug, from hopping in to hopping out."""

from msgspec import Struct

from game.core.command import ticks
from game.core.geometry import Spot, on_arc
from game.kinds.story.npc import NpcState
from game.sim.things.story.npc import Npc
from game.sim.things.story.waypoint import Waypoint

_HOP_TIME, _HOP_RISE = ticks(0.7), 150.0  # px


class Ride(Struct):
    start: Spot  # of the latest hop
    began: int  # a tick
    is_ending: bool = False

    @classmethod
    def begun_by(cls, npc: Npc) -> "Ride":
        npc.become(NpcState.FLYING)
        return cls((npc.x, npc.y, npc.z), npc.tub.tick)

    def hop(self, npc: Npc) -> None:
        self.start, self.began = (npc.x, npc.y, npc.z), npc.tub.tick

    def carry(self, npc: Npc, to: Spot) -> bool:
        """Move the character on its hop to a place, or keep it there. Return whether it is there."""
        share = min(1.0, (npc.tub.tick - self.began) / _HOP_TIME)
        npc.fly_at(*on_arc(self.start, to, _HOP_RISE, share))
        return share == 1

    def set_down(self, npc: Npc) -> bool:
        """Take the character to the waypoint after the one at which it waited. Return whether it has landed."""
        if not self.is_ending:
            self.is_ending = True
            self.hop(npc)
            if isinstance(stop := npc.world.things.get(npc.bound_for), Waypoint):
                npc.bound_for = stop.properties.next
        goal = npc.world.level.objects.get(npc.bound_for)
        x, y = (goal.x, goal.y) if goal else self.start[:2]
        if has_landed := self.carry(npc, (x, y, npc.tub.floor_at(x, y))):
            npc.pop_up(x, y)
        return has_landed
