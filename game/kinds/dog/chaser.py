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
    """Dozer chases the pair along this line, and sends both to the checkpoint if he catches either."""

    form = "path"
    speed: Annotated[float, Meta(ge=50, le=900)] = 330.0  # px/s, at his usual gap; less when nearer, more when further
    gap: Annotated[float, Meta(ge=250, le=2000)] = 400.0  # px behind the last duck
    sprawls: Seconds = 4.0  # for which a spill holds him up
    ends: Conditions = Conditions()  # he then gives up, and runs on to the end. With none: once both ducks are past it
    do: Effects = Effects()  # when he is at the end

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", needs=self.ends, repeats=False)


class ChaserView(DogView, frozen=True):
    pass


CHASER = Kind("chaser", DogState, properties=ChaserProperties, view=ChaserView)
