"""Models Grandma, Dylan, Barnaby and the neighbour. Like the ducks, they stand on z = 0."""

from collections.abc import Callable, Iterator
from functools import partial

from assets.source.art.characters.duck_body import WATERLINE, Pose, duck
from assets.source.art.characters.duck_breeds import GRANDMA, NEIGHBOUR
from assets.source.art.characters.duck_poses import AFLOAT, rod
from assets.source.art.characters.moods import mood_recipes
from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.face import Eyes, cheeks, eyes, grin
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import CHROME, GOLD, MOUTH, RED, TONGUE, WHITE, YELLOW
from assets.source.art.recipe import Recipe

_SIZE = 1.2
_FROG, _FROG_BELLY, _KHAKI = finish("#62d04e"), finish("#eaf9b4"), finish("#f3d9a0", 0.2)
_TURTLE, _SHELL, _SCUTE = finish("#8fe0a8"), finish("#e2552f"), finish("#ff9548")


def _smile(head: Model, width: float, depth: float, pose: Pose) -> Model:
    """Cut a mouth into the front of a head, `depth` px from its middle."""
    opening = pose.beak
    if pose.eyes is Eyes.HAPPY:
        tongue = egg(14, width * 0.4, 3.6, TONGUE).at(depth - 5, 0, -7 - 0.3 * width)
        return head.carve(grin(width, opening).at(depth - 2, 0, -4), 1).paint(tongue)
    if opening < 0.2:
        line = ring(2 * width, 1.0, MOUTH, arc=56).pitch(-90).scaled(14, 1, 1).at(depth - 6, 0, 2 * width - 7)
        return head.paint(line, 0.01)
    gape = egg(13, width * 0.85, 2 + 6 * opening, MOUTH).at(depth - 3, 0, -5 - 2 * opening)
    return head.carve(gape, 1.5).paint(egg(12, width * 0.5, 3.6, TONGUE).at(depth - 7, 0, -6 - 6 * opening))


def _paddle(length: float, coat: Finish) -> Model:
    """Model a leg along +x with three round toes."""
    toes = heap(ball(3.8, coat).at(6).yaw(aside) for aside in (-50, 0, 50)).at(length)
    return limb((0, 0, 0), (length, 0, 0), 5.5, coat, tip=4.2).melt(toes, 2)


def dylan_head(pose: Pose) -> Model:
    head = egg(27, 35, 21, _FROG).melt(ball(12.5, _FROG).at(10, 18, 16).paired(), 4)
    head = head.paint(egg(34, 38, 14, _FROG_BELLY).at(6, 0, -19), 1).paint(cheeks(31, 54, -2, 6, "#ffb08a"), 3)
    head = _smile(head, 19, 26, pose).paint(ball(1.3, finish("#2c8a3a")).at(25.6, 3.6, 5.5).paired())
    pair = eyes(pose.eyes, _FROG, "#d9962b", (10.4, 12, 10), 9.4, apart=18).at(10, 0, 16)
    lure = egg(2, 3, 6, RED).roll(-30).at(6, 18, 10) + ball(2.4, YELLOW).at(8, 16, 4)
    crown = drum(19, 9, 5, _KHAKI, top=15).at(z=9).paint(drum(22, 2.6, 0, finish("#e86a3a", 0.3)).at(z=6))
    hat = crown.melt(drum(28, 3.4, 2.2, _KHAKI, top=19), 2) + lure
    return head + pair + hat.pitch(20).roll(7).at(-10, 0, 27)


def dylan(pose: Pose) -> Model:
    body = egg(28, 30, 27, _FROG).at(-3, 0, 29).paint(egg(20, 20, 22, _FROG_BELLY).at(15, 0, 26), 1)
    thigh = egg(20, 11, 15, _FROG).pitch(25).yaw(22).at(-4, 29, 18)
    foot = _paddle(16, _FROG).yaw(30).at(4, 30, 5)
    legs = thigh.paired() + foot.at(8 * pose.stride) + foot.at(-8 * pose.stride).mirrored()
    arms = _paddle(19, _FROG).pitch(pose.wave * 1.3 + pose.arms - 36).yaw(16).at(10, 25, 40) + _paddle(19, _FROG).pitch(
        pose.arms - 14
    ).at(10, -25, 40)
    head = dylan_head(pose).pitch(10 + pose.nod).roll(pose.tilt).at(6, 0, 64)
    return pose.sprung(
        (body + legs + arms + head + rod(12).scaled(1.25).pitch(78).yaw(-110).at(31, -31, 34))
        .roll(pose.roll)
        .scaled(_SIZE)
    )


def barnaby_head(pose: Pose) -> Model:
    head = egg(23, 23, 22, _TURTLE).melt(egg(17, 21, 13, _TURTLE).at(10, 0, -6), 5)
    head = _smile(head.paint(cheeks(25, 58, -8, 5, "#ffb08a"), 3), 13, 26, pose)
    sun_cream = egg(4, 5, 3.4, WHITE).at(24.4, 0, 0.6)
    cross = slab(9, 5, 1.7, 0, WHITE) + slab(9, 1.7, 5, 0, WHITE)
    cap = egg(20, 20.5, 14, RED).paint(cross.pitch(24).at(16, 0, 7)).trim(slab(30, 30, 15, 0).at(z=14))
    cap += egg(14, 16, 2, RED).pitch(8).at(19, 0, 1) + ball(2.6, WHITE).at(z=14)
    return head + sun_cream + eyes(pose.eyes, _TURTLE, "#3d7fd0", (21.2, 28, 19), 8.2) + cap.at(z=15).pitch(30)


def barnaby(pose: Pose) -> Model:
    scutes = egg(14, 14, 7, _SCUTE).at(z=29) + egg(7, 13.5, 12, _SCUTE).at(32).pitch(33).around(6)
    dome = egg(39, 37, 33, _SHELL).melt(scutes, 1).trim(slab(60, 60, 30, 0).at(z=28))
    stripes = slab(9, 9, 12, 0, RED).at(39).around(4).yaw(45)
    shell = dome + ring(37, 7, WHITE).paint(stripes) + egg(35, 33, 14, finish("#fff0b8")).at(z=-4)
    key = wind_up_key(19, GOLD).yaw(90 + 25 * pose.stride + pose.wave).pitch(26).at(-12, 0, 32)

    def flippers(swing: float, raised: float) -> Model:
        front = egg(19, 10, 5.5, _TURTLE).at(15).pitch(raised - 22).yaw(52 + 24 * swing).at(20, 27, -5)
        return front + egg(14, 9, 6, _TURTLE).at(10).pitch(-38).yaw(125 - 20 * swing).at(-20, 24, -9)

    body = (
        shell + key + flippers(pose.stride, pose.arms) + flippers(-pose.stride, 1.5 * pose.wave + pose.arms).mirrored()
    )
    neck = limb((26, 0, 0), (38, 0, 24), 13, _TURTLE) + ring(14.5, 1.3, YELLOW).pitch(-38).at(38, 0, 12)
    whistle = (ball(4.4, CHROME) + slab(2.6, 5, 2, 1, CHROME).at(0, 5, 2)).at(52, 0, 0)
    head = barnaby_head(pose).pitch(10 + pose.nod).roll(pose.tilt).at(40, 0, 39)
    return pose.sprung((body + neck + whistle + head).roll(pose.roll).at(-10, 0, 22).scaled(_SIZE))


_MODELS: dict[str, Callable[[Pose], Model]] = {
    "grandma": partial(duck, GRANDMA),
    "neighbour": partial(duck, NEIGHBOUR),
    "dylan": dylan,
    "barnaby": barnaby,
}
_POSES = {
    "idle": [Pose(), Pose(Eyes.SHUT)],
    "swim": [Pose(stride=s, roll=3 * s, tilt=-3 * s, tail=16 * s, wings=12) for s in (-1, 1)],
    "talk": AFLOAT["talk"],
}


def recipes() -> Iterator[Recipe]:
    for name, model in _MODELS.items():
        for move, poses in _POSES.items():
            frames = [model(pose) for pose in poses]
            yield Recipe(f"{name}/{move}", frames, facings=8, waterline=WATERLINE, also_dry=True)
        yield from mood_recipes(name, model, WATERLINE)
