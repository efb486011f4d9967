import dataclasses
from typing import Annotated

from game.content.level import MapObject
from game.content.properties import Properties, RefersTo, Seconds
from game.content.roles import Role
from game.content.spline import curve_of
from game.content.tables import Tables
from game.core.command import Vec
from game.kinds.flock.work_place import WorkEvent, WorkPlaceProperties, WorkPlaceView
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState


class DucklingGapProperties(WorkPlaceProperties, frozen=True, kw_only=True):
    """A way that only ducklings fit through, from this line's first point to a little button at its last."""

    form = "path"
    holds: bool = False  # they stay on the button until they are called, and it is on only meanwhile
    seconds: Seconds = 0.0  # seconds for which it stays on, if they do not hold it; 0 is for good
    # what they carry back from the far end, in place of pressing a button
    fetches: Annotated[int, RefersTo(("cargo", "wand", "magnet", "duckling"))] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.holds + bool(self.seconds) + bool(self.fetches) > 1:
            raise ValueError('set only one of "holds", "seconds" and "fetches".')

    def role(self, tables: Tables) -> Role:
        repeats = self.holds or bool(self.seconds)
        return dataclasses.replace(super().role(tables), worked_from="start", brings=self.fetches, repeats=repeats)

    def entrances(self, placed: MapObject[Properties]) -> tuple[Vec, ...]:
        return (curve_of(placed).at(0),)


class DucklingGapView(WorkPlaceView, frozen=True):
    far_z: float = 0.0  # the height of the floor at its far end
    time_left: float = 0.0  # share of the time for which it stays on


DUCKLING_GAP = Kind(
    "duckling_gap",
    SwitchState,
    properties=DucklingGapProperties,
    view=DucklingGapView,
    events=WorkEvent,
    done_in=(SwitchState.ON,),
)
