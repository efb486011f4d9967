"""Models Gus, the plug."""

from collections.abc import Iterator

from assets.source.art.characters.duck_body import WATERLINE, Pose
from assets.source.art.characters.duck_poses import AFLOAT
from assets.source.art.characters.moods import mood_portraits, mood_recipes
from assets.source.art.modelling import Model, Vec, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.paints import CHROME, GOLD, MOUTH, ORANGE, WHITE
from assets.source.art.recipe import Camera, Recipe

RUBBER = finish("#4fa7b8", 0.5)


def beads(start: Vec, end: Vec, count: int, sag: float = 0.0, size: float = 3.4) -> Model:
    shares = (i / (count - 1) for i in range(count))
    return heap(
        ball(size, CHROME).at(*(a + (b - a) * t for a, b in zip(start, end, strict=True))).at(z=-4 * sag * t * (1 - t))
        for t in shares
    )


def gus(pose: Pose) -> Model:
    """Gus is an old rubber plug with a grand moustache."""
    body = drum(33, 30, 9, RUBBER, top=40).paint(cheeks(38, 46, -4, 7, "#ff9f9f"), 3)
    body = body.carve(egg(10, 9, 1.5 + 6 * pose.beak, MOUTH).at(35, 0, -16), 1)
    whisker = limb((38, 4, -5), (34, 22, -9 + 3 * pose.beak), 7, WHITE, tip=4).melt(ball(4, WHITE).at(31, 28, -3), 3)
    brows = egg(4, 9, 3.4, WHITE).roll(-12).at(37, 15, 23 + 2 * pose.beak).paired()
    face = eyes(pose.eyes, RUBBER, "#8a5a30", (37, 21, 15), 8.4) + brows + ball(6.4, ORANGE).at(41, 0, 1)
    cap = drum(44, 5, 4, GOLD).at(z=33) + ring(11, 3.2, GOLD).pitch(90).at(z=48)
    chain = beads((-6, 0, 56), (-58, 18, -16), 12, -22)
    return pose.sprung(
        (body + face + whisker.paired() + cap + chain)
        .pitch(17 + pose.nod)
        .roll(pose.tilt + pose.roll)
        .at(z=44)
        .scaled(1.25)
    )


def recipes() -> Iterator[Recipe]:
    swim = [Pose(roll=5 * side) for side in (-1, 1)]
    for move, poses in {"idle": [Pose(), Pose(Eyes.SHUT)], "swim": swim, "talk": AFLOAT["talk"]}.items():
        yield Recipe(f"gus/{move}", [gus(pose) for pose in poses], facings=8, waterline=WATERLINE)
    speech = (Pose(), Pose(beak=0.45, nod=2), Pose(beak=0.9, nod=4), Pose(beak=0.3, tilt=-2), Pose(Eyes.SHUT))
    yield Recipe("portrait/gus", [gus(pose).yaw(-72) for pose in speech], Camera(24, zoom=1.6), aspect=1)
    yield from mood_recipes("gus", gus, WATERLINE, also_dry=False)
    yield from mood_portraits("gus", gus, Camera(24, zoom=1.6))
