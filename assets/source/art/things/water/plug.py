"""Models the plug that sets the water's level."""

from collections.abc import Iterator

from assets.source.art.characters.gus import RUBBER, beads
from assets.source.art.modelling import Model, drum, limb, ring, slab
from assets.source.art.parts.paints import BLUE, GOLD, ORANGE, RED, SKY, WHITE, YELLOW
from assets.source.art.recipe import SHORTENED, Recipe


def plug(level: float) -> Model:
    """A plug hangs from a striped gauge, and a float on the gauge shows the level, from 0 to 1."""
    raft = ring(36, 13, WHITE).paint(
        slab(60, 11, 20, 0, ORANGE).around(2).yaw(45) + slab(11, 60, 20, 0, ORANGE).yaw(45)
    )
    post = slab(13, 7, 72, 6, WHITE).paint(slab(20, 20, 26, 0, SKY).at(z=-48) + slab(20, 20, 26, 0, BLUE).at(z=48))
    tip = limb((-11, 0, -6), (0, 0, 6), 4, YELLOW) + limb((11, 0, -6), (0, 0, 6), 4, YELLOW)
    arrows = tip.at(0, -4, 160) + tip.scaled(1, 1, -1).at(0, -10, 24)
    height = 44 + 88 * level
    bung = drum(15, 11, 4, RUBBER, top=19) + drum(21, 2.6, 2, GOLD).at(z=12) + ring(6, 2, GOLD).roll(90).at(z=20)
    arm = limb((0, 14, 146), (44, 0, 160), 4, GOLD)
    hanging = beads((44, 0, 158), (44, 0, 198 - height), 3 + round(10 * level), size=2.8) + bung.at(44, 0, 176 - height)
    marker = slab(19, 10, 6, 5, RED).at(0, 12, height)
    return raft.at(z=4) + post.at(0, 14, 76) + arrows + marker + arm + hanging


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/plug", [plug(step / 8) for step in range(9)], SHORTENED, waterline=0)
