"""An NPC faces the ducks, talks to them, and swims its route once it has received a quest."""

import math

import pymunk

from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK
from game.core.geometry import apart, approached, bearing, turned
from game.core.moves import MoveState
from game.kinds.story.npc import NPC, NpcProperties, NpcState, NpcView
from game.sim.duck.bumping import back_away
from game.sim.physics import Solid
from game.sim.reactions.state import Responder
from game.sim.things.story.waypoint import Waypoint
from game.sim.things.thing import Tag, Thing

_TURN_RATE = 5.0  # radians/s
_FRONT = math.pi / 2
_TALKING_ROOM = 130.0  # px, so that two beaks do not meet


class Npc(Thing[NpcProperties, NpcState]):
    kind = NPC
    stays_where_left = True
    is_responsive = True
    tag = Tag.TALK
    is_buoyant = True

    state: NpcState = NpcState.IDLE
    bound_for: int = 0
    has_set_off: bool = False
    using: int | None = None

    def build(self) -> None:
        self.model, self.radius = self.tub.tables.character(self.placed.name).model, 58.0
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), self.radius, Solid(TUB_FLOOR, SKY, "npc", self.id, self.body))

    def appear(self) -> None:
        self.angle = _FRONT

    def vanish(self) -> None:
        for duck in self.world.ducks:
            if self.id in duck.near_npcs:
                duck.near_npcs.remove(self.id)

    @property
    def dialogue(self) -> str:
        """The NPC's own conversation, or else one in which it has a line."""
        return self.properties.dialogue or self.world.parts.get(self.placed.name, "")

    @property
    def notice_radius(self) -> float:
        return max(self.properties.show_radius, self.properties.talk_radius, self.properties.leave_radius)

    @property
    def is_busy(self) -> bool:
        return (
            self.state != NpcState.IDLE
            or bool(self.bound_for)
            or any(self.id in duck.near_npcs for duck in self.world.ducks)
        )

    @property
    def is_solid(self) -> bool:
        return self.state not in (NpcState.HIDDEN, NpcState.FLYING)

    @property
    def responder(self) -> Responder | None:
        return self.character(self.placed.name) if self.state != NpcState.HIDDEN else None

    def receive_quest(self) -> None:
        if self.properties.route and not self.has_set_off:
            self.has_set_off, self.bound_for = True, self.properties.route
            self.become(NpcState.SWIMMING)

    def take_off(self) -> None:
        """Leave the route, and let another thing move the character with `fly_at` until that calls `pop_up`."""
        self.bound_for = 0
        self.become(NpcState.FLYING)

    def fly_at(self, x: float, y: float, z: float) -> None:
        self.x, self.y, self.z, self.angle = x, y, z, _FRONT
        self.world.mark_changed(self)

    def pop_up(self, x: float, y: float) -> None:
        self.body.position = self.x, self.y = x, y
        self.z = self.tub.floor_at(x, y)
        self.become(NpcState.SWIMMING if self.bound_for else NpcState.IDLE)

    def tick(self) -> None:
        if self.state == NpcState.SWIMMING:
            self._swim()
        elif self.state == NpcState.IDLE and self.bound_for and self.story.holds(self._waypoint.properties.needs):
            self.become(NpcState.SWIMMING)
        elif self.state == NpcState.IDLE:
            talk = self.world.conversation
            duck = self.world.duck(talk.player) if talk else self.world.nearest_duck(self)
            goal = bearing(self, duck) if apart(self, duck) < self.properties.show_radius else _FRONT
            self.angle = turned(self.angle, goal, _TURN_RATE * TICK)
            if duck.state is MoveState.TALKING:
                back_away(duck, self, _TALKING_ROOM, self.tub)
        self._notice_ducks()

    @property
    def _waypoint(self) -> Waypoint:
        waypoint = self.world.things[self.bound_for]
        assert isinstance(waypoint, Waypoint)
        return waypoint

    def _swim(self) -> None:
        waypoint = self._waypoint
        self.angle = turned(self.angle, bearing(self, waypoint), _TURN_RATE * TICK)
        self.body.position = self.x, self.y = approached(
            (self.x, self.y), (waypoint.x, waypoint.y), self.properties.speed * TICK
        )
        self.z = self.tub.floor_at(self.x, self.y)
        if apart(self, waypoint) == 0:
            waypoint.reach()
            if not self.story.holds(waypoint.properties.needs):
                self.become(NpcState.IDLE)
                return
            self.bound_for = waypoint.properties.next
            if not self.bound_for:
                self.become(NpcState.IDLE)
            if thing := self.world.things.get(waypoint.properties.use):
                self.world.use(self, thing)

    def _notice_ducks(self) -> None:
        show = self.properties.show_radius
        for duck in self.world.ducks:
            was_near = self.id in duck.near_npcs
            reach = max(show, self.properties.leave_radius) if was_near else show
            if was_near != (self.state == NpcState.IDLE and apart(self, duck) <= reach):
                (duck.near_npcs.remove if was_near else duck.near_npcs.append)(self.id)

    def view(self) -> NpcView:
        return NpcView(*self.common(), model=self.model)
