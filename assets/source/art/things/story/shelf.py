"""Models the furniture of the Shelf that opens something, and its aquarium."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import heart, star, upright
from assets.source.art.parts.paints import BLUE, CREAM, GOLD, GREEN, NAVY, ORANGE, PINK, PURPLE, RED, TEAL, WHITE, WOOD
from assets.source.art.recipe import FOOTPRINT, Recipe

_WATER, _GRAVEL = finish("#8fe3f7", 0.2, glow=0.55), finish("#ffdf9e", 0.1)


def _wardrobe() -> Model:
    inside = slab(46, 30, 58, 6, finish("#6b4aa8", 0.1)).at(0, -22, 4)
    case = slab(58, 28, 76, 10, PURPLE).carve(inside, 2).at(z=78)
    door = (
        slab(22, 3, 60, 3, PINK)
        .paint(upright(heart(11, WHITE)).scaled(1, 4, 1).at(z=20))
        .at(22)
        .yaw(-32)
        .at(54, -28, 80)
    )
    frocks = heap(drum(16, 26, 5, coat, top=6).at(x, -12, 94) for x, coat in ((-28, RED), (0, GOLD), (28, TEAL)))
    hat = drum(22, 24, 2, BLUE, top=2).at(z=24) + ball(7, WHITE).at(z=50)
    rail = limb((-46, -12, 122), (46, -12, 122), 2.4, WHITE)
    return case + door + door.scaled(-1, 1, 1) + frocks + rail + hat.pitch(12).at(-14, 0, 152)


def _album() -> Model:
    fish = egg(17, 11, 9, ORANGE) + egg(9, 5, 9, ORANGE).yaw(-40).at(-19, 5).paired()
    lines = heap(slab(18, 2, 9, 1, NAVY).at(0, y) for y in (-16, -4, 8, 20))
    page = slab(28, 36, 5, 3, CREAM)
    book = slab(62, 40, 3, 3, RED).at(z=-5) + page.paint(fish).at(-29) + page.paint(lines).at(29)
    return drum(32, 5, 4, WOOD).at(z=5) + limb((0, 0, 4), (0, 0, 64), 8, WOOD) + book.roll(36).at(0, -8, 80)


def _plinth() -> Model:
    return drum(68, 8, 6, WHITE).paint(drum(56, 9, 0, _GRAVEL).at(z=8)).at(z=8) + ring(68, 5, GOLD).at(z=5)


def _aquarium() -> Model:
    """The front is left open, so that the game can draw the fish on the water behind it."""
    weeds = heap(
        egg(7, 4, tall, GREEN).pitch(lean).at(x, -12, 24 + tall)
        for x, tall, lean in ((-150, 40, 8), (-132, 28, -12), (142, 46, -6), (160, 26, 10), (50, 20, 6))
    )
    pebbles = heap(ball(8, (PINK, WHITE, TEAL)[n % 3]).at(-110 + 38 * n, -24, 28) for n in range(7))
    posts = heap(limb((x, -6, 14), (x, -6, 206), 7, TEAL) for x in (-186, 186))
    water = slab(184, 5, 92, 4, _WATER).at(z=112)
    base = slab(196, 34, 10, 8, TEAL).at(0, -6, 10) + slab(182, 24, 5, 4, _GRAVEL).at(0, -8, 22)
    lid = slab(198, 12, 8, 7, TEAL).at(0, -2, 210) + upright(star(20, GOLD)).at(0, -14, 216)
    return water + base + posts + lid + weeds + pebbles


def recipes() -> Iterator[Recipe]:
    yield Recipe("shelf/wardrobe", [_wardrobe()])
    yield Recipe("shelf/album", [_album()])
    yield Recipe("thing/portal", [_plinth()], FOOTPRINT)
    yield Recipe("thing/aquarium", [_aquarium()], FOOTPRINT)
