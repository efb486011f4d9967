"""Sponges, tugs and their berths, see-saws with their arcs, and what hangs in the air."""

import math

import numpy as np

from game.content.harbour import SEESAW, TALLEST_SPONGE, ends_of, on_arc
from game.content.level import Level
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.gfx.cache import cached
from game.plane import apart
from game.view import shapes, sprites
from game.view.atlas import Sprite
from game.view.motes import Mote, bead, emblem
from game.view.pixels import clear, from_middle, mix, painted, ramp, resampled, rgb
from game.view.placing import springing, twinkle
from game.view.scene import Scene
from game.view.splashes import Splashes
from game.view.terrain.plan import wire_colour

SEAT_BLUE, PEDAL_RED = "#3f86f5", "#ff5257"
_BERTH_PAINTS = {"step_sponge": "#ff6fa5", "tug": "#ffc526"}
_CRUST = 26  # px of a sponge's side, at the top, that keep their shape as it swells
_ARC_SHOWS = 420  # px from a duck to the see-saw


def _sponge(scene: Scene, sponge: ThingView, level: Level) -> None:
    top, half = sponge.amount * TALLEST_SPONGE, sponge.radius
    sprite = _squeezed(scene.atlas.sprite("harbour/sponge"), 2 * round(top / 2), half, scene.scale)
    scene.lay(sprites.shadow(4 * round(half / 3), scene.scale), sponge.x + 14, sponge.y + 26)
    depth = sponge.y + sponge.z + min(0.0, top - half - 56)  # whoever stands on it, even at the back, is in front
    scene.stand(springing(scene, sponge, sprite), sponge.x, sponge.y, sponge.z, depth).is_bulky = True


@cached
def _squeezed(tallest: Sprite, top: int, half: float, scale: float) -> Sprite:
    """The side is squashed, pores and all, between a top and a waterline that are not."""
    image, (left, up) = tallest
    first, last = round((half - TALLEST_SPONGE + _CRUST) * scale) - up, round((half - 14) * scale) - up
    lost = round((TALLEST_SPONGE - top) * scale)
    side = image.subsurface(0, first, image.width, last - first)
    whole = clear((image.width, image.height - lost))
    whole.blit(image, (0, 0), (0, 0, image.width, first))
    whole.blit(resampled(side, (side.width, side.height - lost)), (0, first))
    whole.blit(image, (0, last - lost), (0, last, image.width, image.height))
    return Sprite(whole, (left, up + lost))


def _tug(scene: Scene, tug: ThingView, level: Level) -> None:
    sprite = springing(scene, tug, sprites.with_shadow(scene.atlas.sprite("float/tug"), scene.scale))
    scene.stand(sprite, tug.x, tug.y, tug.z + 1.6 * math.sin(scene.seconds * 2.1), tug.y + tug.z - 2 * tug.radius)


def _berth(scene: Scene, berth: ThingView, level: Level) -> None:
    size, colour = level.tables.floats[berth.look].size, _BERTH_PAINTS[berth.look]
    scene.lay(_outline(size, colour, scene.scale), berth.x, berth.y)
    arrow = emblem(shapes.chevron, 26 * scene.scale, colour, math.pi)
    scene.stand(arrow, berth.x, berth.y, berth.z + 16 + 12 * abs(math.sin(scene.seconds * 3.4)))


@cached
def _outline(size: tuple[float, float], colour: str, scale: float) -> Sprite:
    x, y = shapes.square_of((max(size) + 30) * scale, max(size) / 2 + 15)
    inset = shapes.box(x, y, size[0] / 2 + 4, size[1] / 2 + 4, 26)
    stripe = ramp(np.abs(from_middle(x + y, 36)), 8.4, 9.6)
    alpha = np.maximum(ramp(np.abs(inset), 6.6, 5.4), ramp(inset, -1, 1) * 0.3)
    return sprites.centred(painted(mix(rgb("white"), rgb(colour), stripe * ramp(inset, 8, 6)), alpha))


def _seesaw(scene: Scene, seesaw: ThingView, level: Level) -> None:
    tilt = seesaw.amount
    if seesaw.state == "strained":
        tilt = 0.25 * (int(scene.moment.age(seesaw.since) * 14) % 2 == 0)
    for x, y, _ in ends_of(seesaw, seesaw.z, seesaw.angle):
        scene.lay(sprites.shadow(round(SEESAW.pad), scene.scale), x + 6, y + 8, seesaw.z)
    sprite = scene.atlas.sprite("harbour/seesaw_west" if seesaw.angle else "harbour/seesaw", round(tilt * 4))
    scene.stand(sprite, seesaw.x, seesaw.y, seesaw.z, seesaw.y + seesaw.z - SEESAW.pad - 20)


def _target(scene: Scene, target: ThingView, level: Level) -> None:
    """Where a see-saw throws to, and the way there."""
    seesaw = scene.moment.now.things[target.wire]
    if min(apart(seesaw, duck) for duck in scene.moment.now.ducks) > _ARC_SHOWS:
        return
    seat, landing = ends_of(seesaw, seesaw.z, seesaw.angle)[0], (target.x, target.y, target.z)
    scene.stand(
        sprites.dashed_ring(66, SEAT_BLUE, int(scene.seconds * 20) % 8, scene.scale), *landing, target.y + target.z - 60
    )
    count = min(24, round((target.radius + 2 * target.amount) / 62))
    for dot in range(count):
        share = (dot + scene.seconds * 1.5 % 1) / count
        size = 4 + round(4 * math.sin(math.pi * share))
        scene.hang(emblem(shapes.disc, size * scene.scale, SEAT_BLUE), *on_arc(seat, landing, target.amount, share))


def _weight(scene: Scene, weight: ThingView, level: Level) -> None:
    sprite = scene.atlas.sprite("harbour/weight")
    if weight.state == "tipped":
        floor = scene.plan.floor_under(weight.x, weight.y, weight.z)
        scene.lay(sprites.shadow(36, scene.scale), weight.x, weight.y, floor)
    scene.stand(springing(scene, weight, sprite), weight.x, weight.y, weight.z)


def _drop_mark(scene: Scene, mark: ThingView, level: Level) -> None:
    """Arrows come down from the height that the pound needs."""
    arrow = emblem(shapes.chevron, 20 * scene.scale, PEDAL_RED, math.pi)
    for step in range(3):
        height = mark.amount * (1 - (step + scene.seconds * 1.2 % 1) / 4.5)
        scene.stand(arrow, mark.x, mark.y - 1, mark.z + height, mark.y - 1)
    scene.stand(emblem(shapes.star, 32 * scene.scale, PEDAL_RED), mark.x, mark.y, mark.z + mark.amount + 40, mark.y)


def _hang_over_its_mark(scene: Scene, thing: ThingView, sprite: Sprite, colour: str) -> None:
    """A ring and a line of beads tell what it is above."""
    x, y, z = thing.x, thing.y, thing.z
    if colour and thing.amount > 60:
        scene.stand(sprites.dashed_ring(48, colour, int(scene.seconds * 12) % 8, scene.scale), x, y, z, y + z - 60)
        for height in range(int(scene.seconds * 30) % 40, int(thing.amount) - 30, 40):
            scene.stand(bead(4 * scene.scale, "#ffffff", colour), x, y, z + height, y + z)
    scene.stand(sprite, x, y, z + thing.amount + 5 * math.sin(scene.seconds * 2 + thing.id))


def _bell(scene: Scene, bell: ThingView, level: Level) -> None:
    is_on = bell.state == "on"
    swing = (1, 0, 2, 0)[int(scene.seconds * 12) % 4] if is_on and scene.moment.age(bell.since) < 2.5 else 0
    sprite = scene.atlas.sprite(f"harbour/bell/{wire_colour(bell.wire)}", swing)
    _hang_over_its_mark(scene, bell, sprite, "" if is_on else "#ffc526")


def _glow_star(scene: Scene, star: ThingView, level: Level) -> None:
    if star.state == "waiting":
        _hang_over_its_mark(scene, star, scene.atlas.sprite("harbour/glow_star", int(scene.seconds * 8)), "#7be08f")
        twinkle(scene, ThingView(star.id, star.kind, star.x, star.y, star.z + star.amount - 30, star.state), 44)


def _cheer(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    thing = frame.things.get(event.id)
    if thing and event.state in ("on", "taken"):
        splashes.celebrate(event.x, event.y, event.z + thing.amount - 80, 28)


def _moor(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state in ("moored", "home", "shrinking"):
        splashes.particles.scatter(Mote.SUDS, 22, event.x, event.y, 0, 330, 0.9, 90)
        splashes.ripples.poke(event.x, event.y, 80, 0.8)


def _thud(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.ring(event.x, event.y, event.z, 120, 0.35)
    splashes.particles.scatter(Mote.STAR, 4, event.x, event.y, event.z + 30, 320, 0.5, 30)


LOOKS = {
    "sponge": _sponge,
    "tug": _tug,
    "berth": _berth,
    "seesaw": _seesaw,
    "bullseye": _target,
    "weight": _weight,
    "drop_mark": _drop_mark,
    "bell": _bell,
    "glow_star": _glow_star,
}
STIRS = {"sponge": _moor, "tug": _moor, "bullseye": _thud, "bell": _cheer, "glow_star": _cheer}
SHEETS = dict.fromkeys(("seesaw", "sponge", "tug"), ("harbour/", "float/tug")) | {
    kind: (f"harbour/{kind}",) for kind in ("bell", "glow_star")
}
