"""Dozer as a friend."""

from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

PET_RADIUS = 140.0  # px


class PetProperties(Properties, frozen=True, kw_only=True):
    """Clean Dozer, who can be petted, and fetches. He is not solid, and does no harm."""

    ball: Annotated[int, RefersTo(("fetch_ball",))] = 0  # what he brings back to whoever threw it
    do: Effects = Effects()  # runs each time that he is petted

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=PET_RADIUS + tables.tuning.talk.reach, wanted="maybe")


class PetState(State):
    SITTING = auto()
    PETTED = auto()
    FETCHING = auto()
    RETURNING = auto()
    PROUD = auto()


class PetView(ThingView, frozen=True):
    state: PetState


PET = Kind("pet", PetState, properties=PetProperties, view=PetView)
