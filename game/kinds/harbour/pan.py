"""One pan of a pair of scales, which lift whatever is lighter."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.command import Vec
from game.kinds.flock.work_place import WorkEvent, WorkPlaceProperties, WorkPlaceView
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState

PAN_HALF = 76.0  # px: half of its side
DUCKLING_WEIGHT, DUCK_WEIGHT, CARGO_WEIGHT = 2, 3, 3


class PanProperties(WorkPlaceProperties, frozen=True, kw_only=True):
    """One pan of a pair of scales, for ducks and ducklings. Once both pans have a load, the lighter one rises.

    A duckling weighs 2, a duck 3, and a duck with cargo 6. With one pan empty they stay as they are while a duck is
    up. Once both ducks are down, the loaded pan sinks and the empty one waits a jump above the ground.
    """

    other: Annotated[int, RefersTo(("pan",))] = 0  # the other pan, which names this one in turn
    top: Annotated[float, Meta(ge=100, le=600)] = 300.0  # px above the ground to which it rises

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=self.reach, ducklings=self.wants, lift=self.top, roam=2 * PAN_HALF)


def spots_on(middle: Vec, count: int) -> list[Vec]:
    """Return where ducklings sit: along the front of the pan, where a duck in the middle does not hide them."""
    gap = min(70.0, 2 * PAN_HALF / count)
    return [(middle[0] + gap * (spot - (count - 1) / 2), middle[1] + PAN_HALF / 2) for spot in range(count)]


class PanView(WorkPlaceView, frozen=True):
    weight: int = 0
    other: int = 0  # its id
    speed: float = 0.0  # from 0 to 1

    @property
    def spots(self) -> list[Vec]:
        return spots_on((self.x, self.y), self.wants)

    @property
    def loudness(self) -> float:
        return self.speed


PAN = Kind("pan", SwitchState, properties=PanProperties, view=PanView, events=WorkEvent, can_be_stood_on=True)
