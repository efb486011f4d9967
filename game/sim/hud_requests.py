"""Collects what things ask the HUD and the cameras to show after this tick. It is cleared before each tick."""

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.command import Player, Vec
from game.core.frame import CameraRequest, CourseProgress, Mark, Subject, ViewChoice

_NO_REQUEST = CameraRequest()


class HudRequests(Struct):
    hint: str | None = None
    chased: Player | None = None
    marks: list[Mark] = field(default_factory=list)
    course: CourseProgress | None = None
    focus: dict[Player, Vec] = field(default_factory=dict)
    verbs: dict[Player, str] = field(default_factory=dict)  # what Interact does for a rider
    cameras: dict[Player, CameraRequest] = field(default_factory=dict)

    def camera_for(self, player: Player) -> CameraRequest:
        return self.cameras.get(player, _NO_REQUEST)

    def keep_in_view(self, player: Player, *subjects: Subject) -> None:
        """Have a duck's camera show these as well as the duck, zooming out if it must."""
        request = self.camera_for(player)
        self.cameras[player] = replace(request, subjects=request.subjects + subjects)

    def show_arena(self, player: Player, *corners: Subject) -> None:
        """Have a duck's camera rest on an area, if that fits in its picture."""
        self.keep_in_view(player, *corners)
        self.cameras[player] = replace(self.cameras[player], holds_still=True)

    def direct_camera(self, player: Player, zoom: float, view: ViewChoice) -> None:
        """Of several such requests, the widest zoom wins, and "split" wins over "one"."""
        request = self.camera_for(player)
        view = request.view if view == "auto" or request.view == "split" else view
        self.cameras[player] = replace(request, zoom=min(request.zoom, zoom), view=view)
