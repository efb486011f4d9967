"""Models the burr, which has the colours of the thistle that it fell from."""

from collections.abc import Iterator

from assets.source.art.modelling import NOTHING, Model, ball, egg, finish, heap, limb
from assets.source.art.parts.paints import INK, RED, WHITE
from assets.source.art.recipe import Recipe


def burr(mood: str) -> Model:
    """The burr is centred on its origin, and faces the camera. It is `asleep`, `cross` or `caught`."""
    length = {"asleep": 50, "cross": 64, "caught": 44}[mood]
    spine = limb((24, 0, 0), (length, 0, 0), 7, WHITE, tip=1.2).paint(ball(40, RED))
    spines = spine.around(12) + spine.pitch(-40).around(8).yaw(15)
    if mood == "asleep":
        eye = limb((7, -14, 30), (20, -12, 26), 2.4, WHITE)
    else:
        eye = egg(10, 11, 6, WHITE).at(12, 0, 30) + ball(4.6, INK).at(10 if mood == "cross" else 13, -2, 35)
    brow = limb((3, 7, 37), (23, 16, 28), 3, INK) if mood == "cross" else NOTHING
    eyes = heap((eye + brow).scaled(side, 1, 1) for side in (1, -1))
    return (ball(34, finish("#b02a6e")) + spines + eyes).roll(38).scaled(1.25)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/burr", [burr(mood) for mood in ("asleep", "cross", "caught")])
