"""Models what drifts about, at the sizes in floats.toml."""

from collections.abc import Callable, Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import BLUE, CREAM, GREEN, PURPLE, RED, ROSE, SKY, WHITE, WOOD, YELLOW
from assets.source.art.recipe import FOOTPRINT, SHORTENED, Recipe
from game.content.files import read_table
from game.content.tables import FloatModel
from game.core.paths import ASSETS


def beach_ball(radius: float, _: float, top: float) -> Model:
    toy = ball(radius, WHITE)
    for i, coat in enumerate((RED, YELLOW, BLUE)):
        toy = toy.paint(egg(0.9 * radius, 0.42 * radius, 1.5 * radius, coat).at(0.85 * radius).yaw(120 * i))
    return toy.paint(ball(0.3 * radius, WHITE).at(z=radius)).pitch(14).at(z=top - radius)


def _marble(radius: float, _: float, top: float) -> Model:
    swirl = ring(radius, 0.17 * radius, WHITE).roll(50) + ring(radius, 0.12 * radius, SKY).roll(-24)
    return ball(radius, PURPLE._replace(pearl=0.4)).paint(swirl, 0.8).at(z=top - radius)


def swim_ring(radius: float, _: float, top: float) -> Model:
    tube = 0.3 * radius
    stripes = slab(radius / 2, 0.2 * radius, radius, 0, WHITE).at(0.7 * radius).around(4)
    return ring(radius - tube, tube, RED).paint(stripes).scaled(1, 1, 0.85).at(z=top - 0.85 * tube)


def _block(half: float, _: float, top: float) -> Model:
    panel = half - 9

    def face(coat: Model) -> Model:
        return coat.pitch(-90).at(half, 0, 11)

    block = slab(half, half, 30, 7, finish("#ffe2ad", 0.7)).at(z=half - 30)
    block = block.carve(slab(panel, panel, 6, 5, BLUE).at(z=half + 3), 1.5)
    block = block.carve(face(slab(panel - 10, panel, 6, 5, RED).at(z=3)).around(4), 1.5)
    flower = ball(9, WHITE).at(11).around(4).scaled(1, 1, 0.5) + egg(7, 7, 6, YELLOW)
    return (block + flower.at(z=half - 3) + face(egg(9, 9, 4, YELLOW).at(z=-3)).around(4)).at(z=top - half)


def _soap(length: float, width: float, top: float) -> Model:
    bar = slab(length, width, 24, 19, ROSE).carve(egg(0.68 * length, 0.62 * width, 5, finish("#ff97c2")).at(z=24), 3)
    emblem = ring(13, 2.6, finish("#ffe0ee")) + ring(6, 2.2, finish("#ffe0ee")).at(27).around(2)
    return (bar + emblem.at(z=20.5)).at(z=top - 24)


def raft(length: float, width: float, top: float) -> Model:
    """The raft is lolly sticks lashed across two corks."""
    sticks = heap(
        slab(length, width / 5 - 0.4, 8, 7, coat).at(0, width * (i - 2) * 0.4, top - 8)
        for i, coat in enumerate((WOOD, finish("#f5c486", 0.5), WOOD, finish("#f5c486", 0.5), WOOD))
    )
    corks = limb((0, 18 - width, 0), (0, width - 18, 0), 17, finish("#b97b48", 0.2)).at(0.62 * length, 0, -2).around(2)
    bands = slab(5, width + 1.5, 10, 4, RED).at(0.68 * length, 0, top - 8).around(2)
    target = drum(30, 2, 1.5, WHITE).paint(ring(18, 5, BLUE) + ball(6, BLUE)).at(z=top)
    return corks + sticks + bands + target


def soap_bar() -> Model:
    """Model the heavy bar that belongs in the dish."""
    bar = slab(35, 24, 13, 11, GREEN._replace(pearl=0.35)).carve(egg(25, 16, 3, finish("#b6f5a4")).at(z=13), 2)
    return (bar + star(12, CREAM, 6).scaled(1, 1, 0.6).at(z=11)).at(z=13)


# Each model takes half its length, half its width and its top. Then come its symmetry and its facings.
_MODELS: dict[str, tuple[Callable[[float, float, float], Model], int, int]] = {
    "ball": (beach_ball, 1, 32),
    "marble": (_marble, 1, 16),
    "ring": (swim_ring, 4, 12),
    "block": (_block, 4, 18),
    "soap": (_soap, 2, 36),
    "raft": (raft, 2, 36),
}
_SPHERES = ("ball", "marble")  # stretching would turn them into eggs


def recipes() -> Iterator[Recipe]:
    for key, row in read_table(ASSETS / "tables" / "floats.toml", dict[str, FloatModel]).items():
        build, symmetry, facings = _MODELS[key]
        model = build(row.size[0] / 2, row.size[1] / 2, row.top)
        yield Recipe(f"float/{key}", [model], SHORTENED if key in _SPHERES else FOOTPRINT, facings, symmetry, 0)
    yield Recipe("thing/soap", [soap_bar()], FOOTPRINT, facings=16, symmetry=2, waterline=7, also_dry=True)
