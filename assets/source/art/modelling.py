"""Builds models from rounded signed-distance shapes, which melt together and are carved, painted and moved about.

Every operation makes a new model. `a + b` keeps two lumps apart, with a crease between them; `melt`, `carve`, `trim`
and `paint` work on the last lump. Angles are degrees.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Vec = tuple[float, float, float]
Numbers = NDArray[np.float64]


class Form(IntEnum):
    EGG = auto()
    SLAB = auto()
    RING = auto()
    LIMB = auto()
    DRUM = auto()


class Join(IntEnum):
    START = auto()  # begins a new lump
    MELT = auto()
    CARVE = auto()
    TRIM = auto()
    PAINT = auto()
    MARK = auto()  # unseen; the game is told where it lands on the screen


class Finish(NamedTuple):
    red: float
    green: float
    blue: float
    gloss: float
    metal: float
    glow: float  # 1 ignores light and shadow
    pearl: float  # a soapy shimmer


# The columns of Model.parts. REACH is half the size of the box that holds the shape.
FORM, JOIN, BLEND, SIZE, REACH, FINISH = 0, 1, 2, 3, 7, 10


def finish(colour: str, gloss: float = 1.0, *, metal: float = 0.0, glow: float = 0.0, pearl: float = 0.0) -> Finish:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(colour.removeprefix("#")))
    return Finish(red, green, blue, gloss, metal, glow, pearl)


@dataclass(frozen=True, eq=False)
class Model:
    parts: Numbers  # a row for each shape
    places: Numbers  # and a 4x4 matrix that puts it in its place

    def __add__(self, other: "Model") -> "Model":
        return Model(np.concatenate([self.parts, other.parts]), np.concatenate([self.places, other.places]))

    def melt(self, other: "Model", blend: float) -> "Model":
        return self + other._joined(Join.MELT, blend)

    def carve(self, other: "Model", blend: float = 1.0) -> "Model":
        """Scoop `other` out. The hollow takes its finish."""
        return self + other._joined(Join.CARVE, blend)

    def trim(self, other: "Model", blend: float = 1.0) -> "Model":
        """Keep only what is inside `other`."""
        return self + other._joined(Join.TRIM, blend)

    def paint(self, other: "Model", blur: float = 0.05) -> "Model":
        """Give whatever is inside `other` its finish."""
        return self + other._joined(Join.PAINT, blur)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Model":
        places = self.places.copy()
        places[:, :3, 3] += (x, y, z)
        return Model(self.parts, places)

    def yaw(self, degrees: float) -> "Model":
        """Turn to the left."""
        return self._turned(0, 1, degrees)

    def pitch(self, degrees: float) -> "Model":
        """Lift the nose."""
        return self._turned(0, 2, degrees)

    def roll(self, degrees: float) -> "Model":
        """Lift the left side."""
        return self._turned(1, 2, degrees)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Model":
        factors = (x, x if y is None else y, x if z is None else z, 1)
        return Model(self.parts, np.diag(factors) @ self.places)

    def mirrored(self) -> "Model":
        return self.scaled(1, -1, 1)

    def paired(self) -> "Model":
        """Put one copy on the left and one on the right."""
        return self + self.mirrored()

    def around(self, count: int) -> "Model":
        """Put copies in a circle about the z axis."""
        return heap(self.yaw(360 * i / count) for i in range(count))

    def marked(self) -> Vec:
        """Return where its last mark is."""
        x, y, z = self.places[self.parts[:, JOIN] == Join.MARK][-1, :3, 3]
        return x, y, z

    def _turned(self, axis: int, toward: int, degrees: float) -> "Model":
        turn = np.eye(4)
        turn[axis, axis] = turn[toward, toward] = math.cos(math.radians(degrees))
        turn[toward, axis] = math.sin(math.radians(degrees))
        turn[axis, toward] = -turn[toward, axis]
        return Model(self.parts, turn @ self.places)

    def _joined(self, join: Join, blend: float) -> "Model":
        parts = self.parts.copy()
        starts = parts[:, JOIN] <= (Join.START if join is Join.MELT else Join.MELT)
        parts[starts, JOIN], parts[starts, BLEND] = join, blend
        return Model(parts, self.places)


NOTHING = Model(np.zeros((0, FINISH + len(Finish._fields))), np.zeros((0, 4, 4)))
_BARE = finish("#ffffff")


def heap(lumps: Iterable[Model]) -> Model:
    return sum(lumps, NOTHING)


def _shape(form: Form, size: tuple[float, float, float, float], reach: Vec, coat: Finish) -> Model:
    return Model(np.array([[form, Join.START, 0.0, *size, *reach, *coat]]), np.eye(4)[None])


def egg(x: float, y: float, z: float, coat: Finish = _BARE) -> Model:
    return _shape(Form.EGG, (x, y, z, 0), (x, y, z), coat)


def ball(radius: float, coat: Finish = _BARE) -> Model:
    return egg(radius, radius, radius, coat)


def slab(x: float, y: float, z: float, rounding: float, coat: Finish = _BARE) -> Model:
    """Make a box that reaches x, y and z each way from its middle."""
    return _shape(Form.SLAB, (x, y, z, rounding), (x, y, z), coat)


def ring(radius: float, tube: float, coat: Finish = _BARE, *, arc: float = 360) -> Model:
    """Make a ring that lies flat. Less than a whole one is centred on +x."""
    half = math.radians(arc / 2)
    return _shape(Form.RING, (radius, tube, math.cos(half), math.sin(half)), (radius + tube, radius + tube, tube), coat)


def drum(
    radius: float, half_height: float, rounding: float, coat: Finish = _BARE, *, top: float | None = None
) -> Model:
    """Make an upright cylinder, or a cone if the radius of its `top` differs."""
    top = radius if top is None else top
    widest = max(radius, top)
    return _shape(Form.DRUM, (radius, top, half_height, rounding), (widest, widest, half_height), coat)


def limb(start: Vec, end: Vec, radius: float, coat: Finish = _BARE, *, tip: float | None = None) -> Model:
    """Make a capsule, which tapers if the radius of its `tip` differs."""
    tip = radius if tip is None else tip
    x, y, z = np.subtract(end, start)
    half, widest = math.hypot(x, y, z) / 2, max(radius, tip)
    sausage = _shape(Form.LIMB, (radius, tip, half, 0), (half + widest, widest, widest), coat).at(half)
    return sausage.pitch(math.degrees(math.atan2(z, math.hypot(x, y)))).yaw(math.degrees(math.atan2(y, x))).at(*start)


def mark() -> Model:
    return ball(1)._joined(Join.MARK, 0)
