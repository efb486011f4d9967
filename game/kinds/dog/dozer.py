"""Declares the class `dozer`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.content.tuning import Opening
from game.kinds.dog.dog import DogState, DogView
from game.kinds.kind import Kind


class DozerProperties(Properties, frozen=True, kw_only=True):
    """One of the three fights with Dozer. The second needs at least one `bottle` within its `radius`."""

    fight: Annotated[int, Meta(ge=1, le=3)] = 1  # which fight it is. The phases of each are in tuning.toml
    radius: Distance = 700.0  # px within which he stays. He wakes when both ducks are inside
    wakes: Conditions = Conditions()  # he sleeps until these hold
    do: Effects = Effects()  # runs when he is clean

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, needs=self.wakes, wanted="maybe", repeats=False)


class DozerView(DogView, frozen=True):
    opening: Opening = "distracted"  # how he can be washed in this phase


DOZER = Kind(
    "dozer",
    DogState,
    properties=DozerProperties,
    view=DozerView,
    obstacle_in=(DogState.ASLEEP, DogState.WAITING, DogState.CLEAN),
)
