"""Something that one duck holds, and works with the spray button in place of its spray.

A tool is never put down, and so never lost: the ducks pass it between them. Give it a `when` to take it away.
"""

from typing import TypeVar

from game.core.command import Button, Player
from game.core.i18n import phrase
from game.core.moves import FREE_BEAKED
from game.kinds.toys.tool import ToolProperties, ToolState
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing

P = TypeVar("P", bound=ToolProperties)


class Tool(Thing[P, ToolState]):
    """A tool. While it is held, it is where its duck is, and its angle is the duck's aim."""

    tag = Tag.WORK
    verb = phrase("Take")
    is_buoyant = True

    state: ToolState = ToolState.RESTING
    holder: Player | None = None

    def build(self) -> None:
        self.radius = 40.0

    def wield(self, duck: Duck) -> None:
        """Runs on each tick for which its duck holds the button."""

    def can_be_used_by(self, duck: Duck) -> bool:
        return duck.state in FREE_BEAKED and not duck.burdened

    @property
    def is_busy(self) -> bool:
        return self.holder is not None

    def can_be_worked(self, duck: Duck) -> bool:
        return self.holder is None and not duck.tool

    def work(self, duck: Duck) -> None:
        self.pass_to(duck)
        self.story.run(self.properties.do)

    def pass_to(self, duck: Duck) -> None:
        self.holder, duck.tool = duck.player, self.id
        self.become(ToolState.HELD)

    def tick(self) -> None:
        if self.holder:
            duck = self.world.duck(self.holder)
            self.x, self.y, self.z, self.angle = duck.x, duck.y, duck.z, duck.aim
            works = duck.command.holds(Button.SPRAY) and self.can_be_used_by(duck)
            if works != (self.state == ToolState.WORKING):
                self.become(ToolState.WORKING if works else ToolState.HELD)
            if works:
                self.wield(duck)

    def vanish(self) -> None:
        if self.holder:
            self.world.duck(self.holder).tool = 0
        self.holder, self.state, self.x, self.y = None, ToolState.RESTING, self.placed.x, self.placed.y
        self.settle()
