"""Collects what things ask the HUD and the cameras to show after this tick. It is cleared before each tick."""

from msgspec import Struct, field

from game.core.command import Player, Vec
from game.core.frame import CourseProgress, Mark


class HudRequests(Struct):
    hint: str | None = None
    chased: Player | None = None
    marks: list[Mark] = field(default_factory=list)
    course: CourseProgress | None = None
    focus: dict[Player, Vec] = field(default_factory=dict)
    verbs: dict[Player, str] = field(default_factory=dict)  # what Interact does for a rider
