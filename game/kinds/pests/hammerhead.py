from game.content.properties import Properties
from game.kinds.kind import Kind
from game.kinds.pests.ram import RamState, RamView


class HammerheadProperties(Properties, frozen=True, kw_only=True):
    """A shot winds it up, and it charges at where the boat was. With the boat gone, it can ring a `gong` beyond."""


class HammerheadView(RamView, frozen=True):
    pass


HAMMERHEAD = Kind("hammerhead", RamState, properties=HammerheadProperties, view=HammerheadView)
