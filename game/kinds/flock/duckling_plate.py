from game.kinds.flock.work_place import WorkEvent, WorkPlaceProperties, WorkPlaceView
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState

PLATE_TOP = 10.0  # px


class DucklingPlateProperties(WorkPlaceProperties, frozen=True, kw_only=True):
    """A switch that is on while ducklings sit on it. A quack sends them there, and another calls them back."""


class DucklingPlateView(WorkPlaceView, frozen=True):
    pass


DUCKLING_PLATE = Kind(
    "duckling_plate",
    SwitchState,
    properties=DucklingPlateProperties,
    view=DucklingPlateView,
    events=WorkEvent,
    done_in=(SwitchState.ON,),
)
