from typing import Annotated, Literal

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo
from game.core.frame import WIDEST_ZOOM
from game.kinds.kind import Kind, Still


class CameraZoneProperties(Properties, frozen=True, kw_only=True):
    """Directs the camera of a duck inside it. Zones that overlap add up, and the widest zoom wins."""

    form = "area"
    zoom: Annotated[float, Meta(ge=WIDEST_ZOOM, le=1)] = 1.0  # below 1, the camera backs away at least so far
    shows: Annotated[int, RefersTo(("landmark",))] = 0  # the camera keeps this in view, and zooms out if it must
    margin: Distance = 100.0  # px around that landmark that are kept in view
    above: Distance = 0.0  # px more above it, for something tall
    # "one" joins the halves while both ducks are inside and fit, and "split" keeps them apart even in a fight
    view: Literal["auto", "one", "split"] = "auto"


CAMERA_ZONE = Kind("camera_zone", Still, properties=CameraZoneProperties)
