"""The properties of a `spawn` are in `content`, because loading a map depends on them."""

from game.content.maps.basic_classes import SpawnProperties
from game.kinds.kind import Kind, Still

SPAWN = Kind("spawn", Still, properties=SpawnProperties)
