from game.content.properties import Properties
from game.kinds.kind import Kind
from game.kinds.pests.ram import RamState, RamView


class BathBombProperties(Properties, frozen=True, kw_only=True):
    """A shot sends it straight away from the boat, at a `gong` or a `pirate`. It bobs up again afterwards."""

    rebounds: bool = False  # from each gong that it rings, it flies on to the nearest silent one


class BathBombView(RamView, frozen=True):
    pass


BATH_BOMB = Kind("bath_bomb", RamState, properties=BathBombProperties, view=BathBombView)
