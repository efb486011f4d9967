"""An actor does nothing by itself. Scenes show it, move it and pose it."""

import math

from game.content.rules import folded
from game.kinds.story.actor import ACTOR, ActorProperties, ActorState, ActorView
from game.sim.cutscenes.stage import Performer
from game.sim.reactions.state import Responder
from game.sim.things.thing import Thing


class Actor(Thing[ActorProperties, ActorState]):
    kind = ACTOR
    is_buoyant = True
    is_responsive = True

    state: ActorState = ActorState.HIDDEN
    pose: str = ""
    up: float = 0.0  # px above the floor

    def build(self) -> None:
        self.radius = self.tub.tables.costumes[self.properties.look].radius

    def appear(self) -> None:
        self.state = ActorState.SHOWN if self.properties.shown else ActorState.HIDDEN
        self.pose, self.angle = folded(self.properties.pose), self.placed.angle + math.pi / 2

    @property
    def is_in_the_wings(self) -> bool:
        return self.state == ActorState.HIDDEN

    @property
    def responder(self) -> Responder | None:
        look, tables = self.properties.look, self.tub.tables
        if self.state == ActorState.HIDDEN:
            return None
        return self.character(look) if tables.costumes[look].model else Responder(look, tables.props[look].reacts)

    def settle(self) -> None:
        self.z = self.tub.floor_at(self.x, self.y) + self.up

    def take_place(self, performer: Performer) -> None:
        self.x, self.y, self.z, self.angle = performer.x, performer.y, performer.z, performer.angle
        self.up = self.z - self.tub.floor_at(self.x, self.y)
        self.state = ActorState.HIDDEN if performer.is_hidden else ActorState.SHOWN
        self.pose = performer.pose if performer.posed_at else self.pose

    def view(self) -> ActorView:
        return ActorView(*self.common(), self.properties.look, self.pose, self.properties.mud)
