from game.content.properties import Properties
from game.kinds.kind import Kind
from game.kinds.pests.ram import RamState, RamView


class BathBombProperties(Properties, frozen=True, kw_only=True):
    """A shot sends it straight away from the boat, at a `gong` or a `pirate`. It bobs up again afterwards."""


class BathBombView(RamView, frozen=True):
    pass


BATH_BOMB = Kind("bath_bomb", RamState, properties=BathBombProperties, view=BathBombView)
