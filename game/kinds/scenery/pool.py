"""The properties of a `pool` are in `content`, because loading a map depends on them."""

from game.content.maps.basic_classes import PoolProperties
from game.kinds.kind import Kind, Still

POOL = Kind("pool", Still, properties=PoolProperties)
