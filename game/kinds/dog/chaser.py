"""Declares the class `chaser`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.kinds.dog.dog import DogState, DogView
from game.kinds.kind import Kind


class ChaserProperties(Properties, frozen=True, kw_only=True):
    """Dozer chases the pair along this line. A pounce that lands on either duck sends both to the checkpoint."""

    form = "path"
    # px/s at his usual `gap`. He is slower when nearer, and faster when further
    speed: Annotated[float, Meta(ge=50, le=900)] = 330.0
    gap: Annotated[float, Meta(ge=250, le=2000)] = 400.0  # px that he keeps behind the last duck
    sprawls: Seconds = 4.0  # seconds for which a bottle's spill holds him up
    # once these hold he gives up, and runs on to the end. With none, he does so once both ducks are past it
    ends: Conditions = Conditions()
    do: Effects = Effects()  # runs when he reaches the end

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", needs=self.ends, repeats=False)


class ChaserView(DogView, frozen=True):
    pass


CHASER = Kind("chaser", DogState, properties=ChaserProperties, view=ChaserView)
