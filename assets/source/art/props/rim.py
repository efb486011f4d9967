"""Models what is left lying on the tub's rim. Each stands on z = 0 and faces south, which is -y."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.ornaments import heart, star, upright
from assets.source.art.parts.paints import (
    BLUE,
    CHROME,
    CREAM,
    GOLD,
    PINK,
    PURPLE,
    RED,
    ROSE,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from assets.source.art.recipe import FOOTPRINT, Recipe

_CLAY_POT, _LEAF, _VEIN = finish("#e8794a", 0.3), finish("#3fb865", 0.7), finish("#a5e88a", 0.7)
_SOIL = finish("#7a5034", 0)
_FLAME, _SMOKE = finish("#ffd65a", glow=1), finish("#b9bdd6", 0)


def _leaf(length: float, lean: float) -> Model:
    blade = egg(length * 0.36, length * 0.2, 4, _LEAF).paint(limb((-60, 0, 0), (50, 0, 0), 2, _VEIN).scaled(1, 1, 4))
    stalk = limb((0, 0, 0), (length * 0.6, 0, 0), 4, _LEAF)
    return (stalk + blade.at(length * 0.3).pitch(-34).at(length * 0.58)).pitch(lean)


def _plant(size: float) -> Model:
    pot = drum(50, 46, 6, _CLAY_POT, top=64).at(z=46).melt(drum(70, 13, 6, _CLAY_POT).at(z=90), 2)
    pot = pot.carve(drum(58, 10, 4, _SOIL).at(z=104), 2)
    leaves = heap(_leaf(150 - 7 * i, 36 + 5.5 * i).yaw(137.5 * i) for i in range(9))
    return (pot + leaves.at(z=94)).scaled(size)


def _toppled_plant() -> Model:
    dice = random.Random(5)
    clods = heap(ball(dice.uniform(5, 13), _SOIL).at(dice.uniform(20, 104), 0, 4).yaw(70 * i) for i in range(26))
    soil = egg(84, 72, 9, _SOIL).melt(clods, 3).at(70, -30)
    return _plant(1.25).at(z=-70).pitch(-72).yaw(-22).at(-30, 10, 76) + soil


def _candle(coat: Finish, height: float, is_lit: bool) -> Model:
    drips = heap(
        limb((22, 0, height - 4), (23, 0, height - 14 - 7 * (i % 3)), 4.5, CREAM).yaw(67 * i) for i in range(5)
    )
    wax = drum(24, height / 2, 6, coat).at(z=height / 2).carve(egg(18, 18, 7, CREAM._replace(glow=0.6)).at(z=height), 3)
    if not is_lit:
        smoke = heap(ball(4 + 1.5 * n, _SMOKE).at(5 * (-1) ** n, 0, height + 22 + 12 * n) for n in range(3))
        return wax + drips + limb((0, 0, height - 6), (2, 0, height + 9), 2.4, _SOIL) + smoke
    return wax + drips + limb((0, 0, height + 10), (2, 0, height + 30), 8, _FLAME, tip=1.5)


def candles(lit: int = 3) -> Model:
    three = _candle(PURPLE, 84, lit > 0).at(-6, 22) + _candle(PINK, 54, lit > 1).at(28, -14)
    three += _candle(CREAM, 36, lit > 2).at(-26, -22)
    return drum(62, 4, 4, GOLD).at(z=3) + three.at(z=5)


def _bath_bombs() -> Model:
    def bomb(coat: Finish) -> Model:
        return ball(27, coat._replace(gloss=0)).paint(drum(40, 5, 0, CREAM), 2).roll(25)

    bowl = drum(40, 16, 8, WHITE, top=60).carve(drum(34, 14, 8, SKY, top=52).at(z=8), 3).at(z=16)
    pile = heap(bomb(coat).at(27, 0, 40).yaw(120 * i + 30) for i, coat in enumerate((PINK, TEAL, YELLOW)))
    return bowl + pile + bomb(PURPLE).at(z=76)


def mirror(flip: float = 0) -> Model:
    glass = drum(50, 3, 2, finish("#ffd9b8", glow=0.7)).paint(slab(7, 70, 9, 0, WHITE).at(-14).yaw(-30), 1)
    face = (glass + ring(52, 7, CHROME)).roll(66).yaw(flip).at(0, -10, 116)
    return drum(38, 6, 5, CHROME).at(z=5).melt(limb((0, 0, 6), (0, 6, 90), 7, CHROME), 8) + face


def _perfume() -> Model:
    flask = slab(34, 24, 36, 16, finish("#ff9cc8", pearl=0.3)).at(z=36)
    flask = flask.paint(upright(heart(15, WHITE).scaled(1, 1, 6)).at(0, -24, 38))
    return flask + drum(11, 9, 2, GOLD).at(z=78) + upright(star(22, GOLD)).at(z=104)


def _bone() -> Model:
    return limb((-34, 0, 0), (34, 0, 0), 11, SKY).melt(ball(15, SKY).at(42, 11).paired().around(2), 4).yaw(24).at(z=13)


def _squeaker() -> Model:
    """It is the red bellows and white reed that fell out of Dozer's ball."""
    bellows = heap(egg(25 - 3 * fold, 25 - 3 * fold, 8, RED).at(z=8 + 10 * fold) for fold in range(3))
    return bellows + drum(7, 9, 2, WHITE, top=13).carve(drum(4, 9, 0, PURPLE, top=8).at(z=4)).at(z=42)


def _dog_bowl() -> Model:
    bowl = drum(58, 18, 6, RED, top=46).carve(drum(34, 14, 8, CREAM, top=40).at(z=12), 3).at(z=18)
    return bowl + heap(ball(9, WOOD).at(7 + 2.2 * i, 0, 32 - i / 2).yaw(137.5 * i) for i in range(11))


def _flannel() -> Model:
    checks = heap(slab(7, 80, 9, 0, finish("#cbe9ff", 0)).at(x) for x in (-38, 0, 38))
    cloth = slab(62, 62, 3, 3, finish("#8ccaf7", 0)).paint(checks + checks.yaw(90)).at(z=2)
    hem = finish("#5d9fe6", 0)
    return (slab(70, 70, 3, 3, hem) + cloth + ring(11, 3, hem).at(74, 74)).yaw(17).scaled(1, 0.8, 1)


def _hair_things() -> Model:
    bud = limb((-30, 0, 0), (30, 0, 0), 2.6, BLUE) + egg(10, 5.5, 5, WHITE).at(32).around(2)
    clip = limb((-24, 0, 0), (24, 0, 0), 7, TEAL, tip=3).scaled(1, 1, 0.4) + star(14, YELLOW).at(-22, 0, 3)
    ties = ring(17, 4, PINK).at(-48, -16) + ring(15, 4, PURPLE).at(-28, -30, 2)
    return (bud.yaw(24).at(26, 22) + bud.yaw(-14).at(34, 4, 3) + clip.yaw(-30).at(30, -36) + ties).at(z=4)


def _petals() -> Model:
    dice = random.Random(2)
    return heap(
        egg(dice.uniform(11, 15), 8, 3, (PINK, ROSE, ROSE)[i % 3])
        .yaw(dice.uniform(0, 360))
        .at(30 * i**0.5, 0, 3)
        .yaw(137.5 * i)
        for i in range(1, 10)
    )


def _fish_sticker() -> Model:
    """It is the kind that stops a bather from slipping."""
    skin = finish("#6fcfd6", 0.1)
    body = egg(52, 34, 3, skin).paint(slab(5, 40, 9, 0, WHITE).at(-4) + slab(5, 40, 9, 0, WHITE).at(-24))
    body = body.paint(drum(8, 9, 0, WHITE).at(28, 8)).paint(drum(4, 9, 0, BLUE).at(29, 8))
    tail = egg(24, 12, 3, skin).yaw(-40).at(-60, 13).paired()
    return body + tail + ring(6, 2, skin).at(68, 20) + ring(4, 1.8, skin).at(78, 40)


def recipes() -> Iterator[Recipe]:
    scenery = {
        "plant": _plant(1.2),
        "toppled_plant": _toppled_plant(),
        "candles": candles(),
        "bath_bombs": _bath_bombs(),
        "mirror": mirror(),
        "perfume": _perfume(),
        "bone": _bone(),
        "squeaker": _squeaker(),
        "dog_bowl": _dog_bowl(),
    }
    flat = {"flannel": _flannel(), "hair_things": _hair_things(), "petals": _petals(), "fish_sticker": _fish_sticker()}
    for key, model in flat.items():
        yield Recipe(f"prop/{key}", [model], FOOTPRINT)
    for key, model in scenery.items():
        yield Recipe(f"prop/{key}", [model])
