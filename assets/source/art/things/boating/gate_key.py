"""Models the key that flies to the big gate."""

from collections.abc import Iterator

from assets.source.art.modelling import limb, ring
from assets.source.art.parts.paints import GOLD
from assets.source.art.recipe import Recipe


def recipes() -> Iterator[Recipe]:
    teeth = limb((34, 0, 0), (34, -28, 0), 8, GOLD) + limb((58, 0, 0), (58, -34, 0), 8, GOLD)
    key = ring(26, 10, GOLD).at(-46) + limb((-18, 0, 0), (62, 0, 0), 9, GOLD) + teeth
    yield Recipe("prop/gate_key", [key.roll(60).at(z=44)])
