"""A boat for two that follows a `course`. Its seats are measured here, since the rules and the look both use them."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta

from game.content.level import Level
from game.content.properties import Pace, Properties, RefersTo
from game.content.spline import Spline, curve_of
from game.core.frame import State, ThingView
from game.kinds.boating.course import CourseProperties
from game.kinds.kind import Kind

# As modelled: px ahead of the boat's middle, and px above its waterline.
DECK = 34.0
HELM_SEAT, GUNNER_SEAT, CANNON_SEAT, CAPTAIN_SEAT = -56.0, 48.0, 108.0, -124.0
BEAM = 60.0  # px either side that can be bumped: less than it looks, so that a near miss is a miss
BACKWATER_SPEED = 320.0  # px/s
FULL_STEAM, EASY = 1.45, 0.55  # of the current's speed


class BoatProperties(Properties, frozen=True, kw_only=True):
    """A boat for two, with a helm and a water cannon.

    It waits at the landing nearest to the ducks, and casts off once both are aboard.
    """

    course: Annotated[int, RefersTo(("course",))]  # the course that it follows
    helm: Literal["dustin", "darlene"] = "dustin"  # who steers until the first eddy
    captain: Annotated[int, RefersTo(("npc",))] = 0  # the character who rides in the stern
    hearts: Annotated[int, Meta(ge=1, le=9)] = 3  # how many bumps swamp it
    steering: Pace = 400.0  # px/s at which it steers across the current
    tank: Annotated[int, Meta(ge=0, le=9)] = 0  # shots that its cannon holds, refilled off the trigger; 0 is endless
    names: str = ""  # names for its hull, with | between them
    named_by: str = ""  # the variable that picks one of those names, counting from 1

    def __post_init__(self) -> None:
        if not self.course:
            raise ValueError('property "course" must refer to a course. Draw one as a polyline.')


def course_of(level: Level, boat: int) -> tuple[Spline, CourseProperties]:
    build = level.objects[boat].properties
    assert isinstance(build, BoatProperties)
    course = level.objects[build.course]
    assert isinstance(course.properties, CourseProperties)
    return curve_of(course), course.properties


class BoatState(State):
    ADRIFT = auto()
    MOORED = auto()
    SAILING = auto()
    SPINNING = auto()
    SWAMPED = auto()
    FALLING = auto()
    PLUNGED = auto()
    SOARING = auto()
    UNLOADING = auto()


class BoatEvent(StrEnum):
    """What it announces besides its changes of state."""

    HOPPED = auto()
    LAUNCHED = auto()
    SPLASHED = auto()
    BUMPED = auto()
    MENDED = auto()
    CRASHED = auto()


class BoatView(ThingView, frozen=True):
    state: BoatState
    speed: float = 0.0  # share of the current's
    hearts: int = 0
    most_hearts: int = 0
    is_reeling: bool = False  # from a bump, so that another costs nothing
    is_becalmed: bool = False  # in a backwater, where the helm drives it every way
    is_gliding: bool = False  # down a waterfall, under an umbrella
    name: str = ""

    @property
    def loudness(self) -> float:
        return self.speed


BOAT = Kind(
    "boat",
    BoatState,
    properties=BoatProperties,
    view=BoatView,
    events=BoatEvent,
    impacts={BoatEvent.BUMPED: 0.55, BoatState.SWAMPED: 0.8, BoatState.PLUNGED: 1.0},
)
