"""Models the signs that show a feeling over a character's head. Each stands on the origin and faces the camera."""

from collections.abc import Iterator

from assets.source.art.modelling import JOIN, Finish, Join, Model, ball, drum, egg, finish, heap, limb, mark, ring
from assets.source.art.parts.ornaments import droplet, heart, star, upright
from assets.source.art.recipe import Camera, Recipe

_RED, _PINK, _GOLD = finish("#ff2f3d", glow=0.25), finish("#ff3d7f", glow=0.25), finish("#ffcf1f", glow=0.45)
_PURPLE, _NAVY, _ORANGE = finish("#9148f0", glow=0.25), finish("#4350d8", glow=0.25), finish("#ff8614", glow=0.3)
_WATER, _STEEL = finish("#2fa4ff", glow=0.3), finish("#8d99b8")
_RIM, _CLOUD = finish("#ffffff", 0, glow=1), finish("#ffffff", 0.3, glow=0.72)
_RIM_WIDTH = 2.6


def _stroke(radius: float, coat: Finish, *points: tuple[float, float]) -> Model:
    """Draw a line through points that are given as px to the right and up."""
    ends = [(x, 0.0, z) for x, z in points]
    return heap(limb(ends[i], ends[i + 1], radius, coat) for i in range(len(ends) - 1))


def _fused(lumps: Model, blend: float = 0.5) -> Model:
    return Model(lumps.parts[:1], lumps.places[:1]).melt(Model(lumps.parts[1:], lumps.places[1:]), blend)


def _rimmed(sign: Model, coat: Finish = _RIM) -> Model:
    """Back a sign with a flat border, which parts it from whatever is behind it."""
    solid = sign.parts[:, JOIN] <= Join.MELT
    parts = sign.parts[solid].copy()
    parts[:, -len(coat) :] = coat
    flat = Model(parts, sign.places[solid])
    return sign + heap(flat.at(*mark().at(_RIM_WIDTH).pitch(turn).marked()).at(y=30) for turn in range(0, 360, 36))


def _question() -> Model:
    hook = upright(ring(11, 5, _ORANGE, arc=250).yaw(-42)).at(z=38)
    return hook.melt(_stroke(5, _ORANGE, (3, 27.4), (0, 24), (0, 21)), 0.5) + ball(5.6, _ORANGE).at(z=7)


def _note() -> Model:
    heads = heap(egg(9, 6, 7, _PURPLE).pitch(20).at(x, 0, z) for x, z in ((-14, 9), (11, 14)))
    stems = _stroke(2.8, _PURPLE, (-8, 11), (-8, 44)) + _stroke(2.8, _PURPLE, (17, 16), (17, 49))
    return _fused(heads + stems + _stroke(4.6, _PURPLE, (-6.4, 43), (15.4, 48)))


def _zed(size: float) -> Model:
    return _fused(_stroke(1.4 + size / 5, _NAVY, (-size, size), (size, size), (-size, -size), (size, -size))).pitch(10)


def _bulb() -> Model:
    glass = ball(13, _GOLD).at(z=30).melt(limb((0, 0, 16), (0, 0, 24), 6, _GOLD), 5)
    rays = heap(limb((19, 0, 0), (24, 0, 0), 2.2, _ORANGE).pitch(up) for up in (0, 45, 90, 135, 180))
    return glass + drum(6.6, 5, 2.4, _STEEL).at(z=7) + rays.at(z=30)


def _vein() -> Model:
    corner = upright(ring(13, 4.4, _RED, arc=112).yaw(180).at(27))
    return heap(corner.pitch(turn) for turn in (55, 145, 235, 325)).at(z=28)


def _twinkle(radius: float) -> Model:
    return upright(star(radius, _GOLD, 4, plump=0.25))


def _thought() -> Model:
    lobes = heap(ball(23 + 2 * (n % 2), _CLOUD).at(*_on_oval(40 * n + 10)) for n in range(9))
    cloud = egg(58, 22, 36, _CLOUD).melt(lobes, 2).scaled(1, 0.5, 1) + mark()
    return cloud.at(z=80) + ball(8.5, _CLOUD).at(-8, 0, 20) + ball(5, _CLOUD).at(z=6)


def _on_oval(degrees: float) -> tuple[float, float, float]:
    return mark().at(1).pitch(degrees).scaled(51, 1, 26).marked()


def recipes() -> Iterator[Recipe]:
    signs = {
        "heart": upright(heart(30, _PINK)).at(z=27),
        "alarm": limb((0, 0, 22), (0, 0, 46), 4.4, _RED, tip=8.4) + ball(6, _RED).at(z=8),
        "question": _question(),
        "note": _note(),
        "sleep": _zed(5.5).at(-17, 0, 11) + _zed(11).at(9, 0, 37),
        "idea": _bulb(),
        "sweat": droplet(17, _WATER).pitch(12).at(z=19),
        "anger": _vein(),
        "sparkle": _twinkle(24).at(-5, 0, 27) + _twinkle(11).at(19, 0, 45) + _twinkle(8).at(19, 0, 10),
    }
    for name, sign in signs.items():
        yield Recipe(f"emote/{name}", [_rimmed(sign)], Camera(0))
    yield Recipe("emote/thought", [_rimmed(_thought(), finish("#7d9cc8", 0, glow=1))], Camera(0))
