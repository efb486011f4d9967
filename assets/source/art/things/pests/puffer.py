"""Models the puffer fish."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, finish, limb, ring
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.paints import CREAM, MOUTH, PINK, YELLOW
from assets.source.art.recipe import Recipe


def puffer(size: float, look: Eyes = Eyes.KEEN) -> Model:
    skin, radius = finish("#ff8f45"), 46 * size
    spike = limb((radius - 4, 0, 0), (radius + 13 * size**3, 0, 0), 7 * size, CREAM, tip=1.6)
    spikes = spike.pitch(8).yaw(90).paired() + spike.pitch(8).yaw(140).paired() + spike.pitch(90)
    spikes += spike.pitch(40).yaw(70).paired() + spike.pitch(42).yaw(125).paired() + spike.pitch(42).yaw(180)
    body = ball(radius, skin).paint(egg(radius, radius, radius * 0.6, CREAM).at(14, 0, -radius * 0.6), 1)
    lips = ring(5.5, 3.6, PINK).pitch(90).at(radius, 0, -3) + ball(4, MOUTH).at(radius - 1, 0, -3)
    face = eyes(look, skin, "#8a5a30", (radius - 2, 25, 17), 12) + lips
    fins = egg(4, 13, 10, YELLOW).roll(20).at(12, radius + 6, -12).paired()
    return (body + spikes + spike.pitch(56) + face + fins).pitch(18).yaw(-90).at(z=radius * 0.6)


def recipes() -> Iterator[Recipe]:
    sizes = [puffer(1), puffer(1.05), puffer(0.72, Eyes.WIDE), puffer(0.5, Eyes.DIZZY)]
    yield Recipe("river/puffer", sizes, waterline=0)
