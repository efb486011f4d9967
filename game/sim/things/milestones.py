"""Checkpoints and the goal. Both wait for both ducks, so that neither can be used to skip a gate."""

from msgspec import field

from game.command import Player
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Conditions
from game.content.tables import Tables
from game.plane import apart
from game.sim.things.thing import Thing


class CheckpointProperties(Properties, frozen=True, kw_only=True):
    """Where the pair comes back to, once both have passed it."""

    radius: Distance = 260.0

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, wanted="maybe")


class Checkpoint(Thing[CheckpointProperties]):
    declaration = CheckpointProperties
    is_buoyant = True

    state: str = "off"
    visitors: list[Player] = field(default_factory=list)

    def build(self) -> None:
        self.radius = self.properties.radius

    def tick(self) -> None:
        for duck in self.world.ducks:
            if duck.player not in self.visitors and apart(self, duck) <= self.radius:
                in_sight = self.tub.clear_share((self.x, self.y), (duck.x, duck.y), max(self.z, duck.z) + 100) == 1
                self.visitors += [duck.player] * in_sight
        self.amount = len(self.visitors) / 2
        if self.amount == 1 and self.state == "off":
            self.become("on")
            self.world.progress.checkpoint = self.id


class GoalProperties(Properties, frozen=True, kw_only=True):
    """The level ends when both ducks are in it."""

    form = "area"
    needs: Conditions = Conditions()  # unlike `when`, this leaves the goal in sight

    def role(self, tables: Tables) -> Role:
        return Role(reach=0, needs=self.needs, wanted="yes")


class Goal(Thing[GoalProperties]):
    declaration = GoalProperties

    state: str = "off"

    def tick(self) -> None:
        if (state := "on" if self.story.holds(self.properties.needs) else "off") != self.state:
            self.become(state)
        self.amount = sum(self.placed.covers(duck) for duck in self.world.ducks) / 2
        if self.state == "on" and self.amount == 1:
            self.world.finish()


KINDS = {"checkpoint": Checkpoint, "goal": Goal}
