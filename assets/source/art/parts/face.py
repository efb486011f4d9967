"""Models the eyes and cheeks that every creature shares. An eye looks along +x, from the left of its head."""

from enum import Enum, auto

from assets.source.art.modelling import NOTHING, Finish, Model, Vec, ball, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.paints import INK, MOUTH, SPARK

_WHITE = finish("#ffffff", 0.3, glow=0.62)
_PUPIL = finish("#1d1630", 0.0, glow=0.7)


class Eyes(Enum):
    OPEN = auto()
    WIDE = auto()
    KEEN = auto()  # lids down toward the nose
    SAD = auto()  # and away from it
    SHUT = auto()
    HAPPY = auto()
    SQUEEZED = auto()
    DIZZY = auto()
    WORRIED = auto()  # under raised brows, with a bead of sweat
    WINCING = auto()  # the same, shut
    STARTLED = auto()
    TEARFUL = auto()  # open, with tears running down
    WEEPING = auto()  # the same, shut
    CRYING = auto()  # shut, with tears flying
    SOBBING = auto()  # the same, a moment later


_LIDS = {Eyes.KEEN: (14, 0.52), Eyes.SAD: (-24, 0.36)}  # the slant, and how high the edge is
_SHAPES = {
    Eyes.WIDE: (1.1, 0.72),
    Eyes.STARTLED: (1.32, 0.46),
    Eyes.WORRIED: (1.08, 0.8),
}  # sizes of eye and pupil
_FLYING = {Eyes.CRYING: (0.2, 0.53, 0.86), Eyes.SOBBING: (0.36, 0.7, 1.03)}  # how far along its arc each tear is
UNHAPPY = (Eyes.WORRIED, Eyes.WINCING, Eyes.TEARFUL, Eyes.WEEPING, *_FLYING)
_SHUT = (Eyes.SHUT, Eyes.WINCING, Eyes.WEEPING, *_FLYING)
_TEAR, _FLYING_TEAR = finish("#45b8ff", glow=0.45), finish("#c4eeff", glow=0.6)


def eyes(look: Eyes, lid: Finish, iris: str, at: Vec, size: float, *, lashes: bool = False, apart: float = 0) -> Model:
    """Put a pair on a head whose middle is the origin. `at` is their distance, and their degrees aside and up.

    `apart` moves each of them further out to its side.
    """
    distance, aside, up = at

    def place(side: int) -> Model:
        eye = _eye(look, lid, finish(iris, 0.0, glow=0.8), side)
        eye += _feeling(look, side)
        if lashes:
            eye += _lashes(look)
        return eye.scaled(size / 10).at(distance).pitch(up).yaw(aside).at(0, apart).scaled(1, side, 1)

    return place(1) + place(-1)


def _eye(look: Eyes, lid: Finish, iris: Finish, side: int) -> Model:
    if look in _SHUT:
        return ring(8, 1.6, INK, arc=130).pitch(-84).at(2.4, 0, 3.5)
    if look is Eyes.HAPPY:
        return ring(7, 1.8, INK, arc=150).pitch(84).at(2.2, 0, -4)
    if look is Eyes.SQUEEZED:
        return limb((2.6, -5, 0), (1.6, 6, 5), 1.7, INK) + limb((2.6, -5, 0), (1.6, 6, -4), 1.7, INK)
    if look is Eyes.DIZZY:
        turns = heap(
            ring(7 - 1.8 * i, 0.9, _PUPIL, arc=180).at(0, 1.8 * (i % 2)).scaled((-1) ** i, 1, 9) for i in range(4)
        )
        return egg(5, 9, 10, _WHITE).paint(turns.pitch(90).at(3))
    size, pupil = _SHAPES.get(look, (1, 1))
    gaze = (
        egg(9, 6.3, 7.7, _PUPIL)
        + egg(9, 4.9, 5.0, iris).at(0, 0, -1.7)
        + egg(9, 4.3, 5.0, _PUPIL).at(0, 0, 0.6)
        # The glints are on the window's side in both eyes.
        + egg(9, 2.3, 2.5, SPARK).at(0, -1.9 * side, 3.2)
        + egg(9, 1.1, 1.1, SPARK).at(0, 2.4 * side, -3)
    )
    eye = egg(5, 8.4, 10, _WHITE).paint(gaze.scaled(1, pupil, pupil).at(4, -1.1, -0.3))
    if look in _LIDS:
        slant, height = _LIDS[look]
        edge = slab(12, 14, 10, 0, INK).at(0, 0, 9) + slab(12, 14, 10, 0, lid).at(0, 0, 10.4)
        eye = eye.paint(edge.roll(slant).at(0, 0, 10 * height))
    outline = egg(3.6, 9.2, 10.8, lid if look in _LIDS else INK).at(-0.6, 0, 0.3)
    return (eye + outline).scaled(size)


def _feeling(look: Eyes, side: int) -> Model:
    """Model the brow, sweat and tears that go with an eye."""
    brow = limb((2.4, -6.5, 16.5), (1.6, 8, 10.5), 2.1, INK, tip=1.5)
    stream = limb((3, 2, -7), (4.4, 6, -22), 3, _TEAR, tip=4.4)
    if look in (Eyes.WORRIED, Eyes.WINCING):
        return brow + limb((0, 17, 4), (-1, 15, 14), 5.4, _TEAR, tip=0.9) if side < 0 else brow
    if look is Eyes.TEARFUL:
        return brow.at(z=-1) + stream.melt(egg(3.6, 8.6, 3, _TEAR).at(2.6, 0, -8), 2)
    if look in (Eyes.WEEPING, *_FLYING):
        drops = heap(
            limb((0, 0, 0), (0, -7 - 4 * t, 0), 3.4 + 2.6 * t, _FLYING_TEAR, tip=1)
            .roll(50 - 120 * t)
            .at(2 - 10 * t, 10 + 38 * t, 60 * t * (0.85 - t))
            for t in _FLYING.get(look, ())
        )
        return brow.at(z=-5) + stream.at(z=2) + drops
    return NOTHING


def _lashes(look: Eyes) -> Model:
    lash = limb((0.6, 0, 9.4), (0.8, 2, 13), 1.3, INK, tip=0.55)
    if look is Eyes.STARTLED:
        lash = lash.at(z=3)
    if look in (Eyes.OPEN, Eyes.TEARFUL, *_SHAPES, *_LIDS):
        return lash.roll(-24) + lash.roll(-44).at(0, -0.4) + lash.roll(-64).at(0, -0.8)
    return lash.roll(-80).at(0, -2.5, -2) + lash.roll(-112).at(0, -2.5, -1)


def grin(width: float, opening: float) -> Model:
    """Model an open smile, which is to be carved out of a face. It reaches `width` px each way."""
    return ring(width, 1.5 + 0.26 * width * opening, MOUTH, arc=110).pitch(-90).scaled(2.6, 1, 1).at(z=0.8 * width)


def cheeks(distance: float, aside: float, up: float, size: float, colour: str = "#ff9a6b") -> Model:
    """Model cheeks, which are to be painted on with a blur."""
    return ball(size, finish(colour, 0.7)).at(distance).pitch(up).yaw(aside).paired()
