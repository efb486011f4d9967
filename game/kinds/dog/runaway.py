"""Dozer asleep on a slide."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.kinds.dog.dog import BARK_IMPACT, DogState, DogView
from game.kinds.dog.sleeper import EarshotProperties
from game.kinds.kind import Kind


class RunawayProperties(EarshotProperties, frozen=True, kw_only=True):
    """Dozer asleep, sliding along this line behind the pair. The `clock`s that he bumps wake him, and nothing else."""

    form = "path"
    radius: Distance = 520.0  # px within which he hears clocks
    speed: Annotated[float, Meta(ge=50, le=900)] = 500.0  # px/s at his usual `gap`
    gap: Annotated[float, Meta(ge=250, le=2000)] = 480.0  # px that he keeps behind the last duck
    ends: Conditions = Conditions()  # once these hold he slides on to the end. With none, once both ducks are there
    arrives: Effects = Effects()  # runs when he reaches the end

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", needs=self.ends, repeats=False)


class RunawayView(DogView, frozen=True):
    pass


RUNAWAY = Kind(
    "runaway", DogState, properties=RunawayProperties, view=RunawayView, impacts={DogState.BARK: BARK_IMPACT}
)
