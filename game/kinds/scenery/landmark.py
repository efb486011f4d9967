"""The properties of a `landmark` are in `content`, because loading a map depends on them."""

from game.content.maps.basic_classes import LandmarkProperties
from game.kinds.kind import Kind, Still

LANDMARK = Kind("landmark", Still, properties=LandmarkProperties)
