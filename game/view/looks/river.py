"""A boat's course, and what lies along it."""

import math

import numpy as np
import shapely

from game.command import Player
from game.content.boating import DECK, CourseProperties, StarsProperties, curve_of, stars_of
from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.gfx.cache import cached
from game.plane import along
from game.view import shapes, sprites
from game.view.atlas import WIRE_COLOURS, Sprite
from game.view.looks.flows import add_swirl
from game.view.motes import Mote, emblem
from game.view.pixels import chance, ease, length, mix, painted, ramp, rgb
from game.view.placing import set_down, twinkle
from game.view.scene import Scene
from game.view.splashes import Splashes
from game.view.streaks import FOAM, in_view, lay_streak
from game.view.terrain.plan import wire_colour

SEEN = 800  # px along a course, either way from what a camera is on
STREAK_SPACING, STREAK_RUN = 46, 190  # px along it
WHITECAP_SPACING = 135  # px
WHITECAP_STEPS = 8


def _course(scene: Scene, course: ThingView, level: Level) -> None:
    placed = level.objects[course.id]
    assert isinstance(placed.properties, CourseProperties)
    curve, about, slots = curve_of(placed), placed.properties, set[int]()
    for x, y in {duck.focus or (duck.x, duck.y) for duck in scene.moment.now.ducks}:
        distance, aside = curve.locate(x, y)
        if abs(aside) < SEEN + about.width / 2:
            first, last = max(0.0, distance - SEEN), min(curve.length - STREAK_RUN, distance + SEEN)
            slots.update(range(int(first / STREAK_SPACING), int(last / STREAK_SPACING)))
    for slot in slots:
        life = (scene.seconds * about.speed * 0.55 / STREAK_RUN + chance(slot)) % 1
        distance = slot * STREAK_SPACING + life * STREAK_RUN
        x, y = curve.at(distance, (slot * 0.618 % 1 - 0.5) * about.width)
        lay_streak(scene, x, y, scene.moment.now.water, curve.heading(distance), slot % 3 > 0, life)


def _rapids(scene: Scene, rapids: ThingView, level: Level) -> None:
    if squares := in_view(scene):
        seen, area = squares[0].unionall(squares), level.objects[rapids.id]
        columns = np.arange(seen.left // WHITECAP_SPACING, seen.right / WHITECAP_SPACING).astype(int).tolist()
        rows = np.arange(seen.top // WHITECAP_SPACING, seen.bottom / WHITECAP_SPACING).astype(int).tolist()
        for column in columns:
            for row in rows:
                if cap := _whitecap_at(area, column, row):
                    x, y, luck = cap
                    step = int((scene.seconds * 1.7 + luck * 7) * WHITECAP_STEPS) % WHITECAP_STEPS
                    scene.lay(_whitecap(int(luck * 3), step, scene.scale), x, y)


@cached
def _whitecap_at(area: MapObject[Properties], column: int, row: int) -> tuple[float, float, float] | None:
    x, y = (column + chance(column, row, 1)) * WHITECAP_SPACING, (row + chance(column, row, 2)) * WHITECAP_SPACING
    return (x, y, chance(column, row, 3)) if shapely.contains_xy(area.outline, x, y) else None


@cached
def _whitecap(variant: int, step: int, scale: float) -> Sprite:
    """A crest of suds that boils up and falls back."""
    x, y = shapes.square_of(130 * scale, 65)
    y = y[np.abs(y[:, 0]) < 38]
    inside = np.full((len(y), x.shape[1]), -99, np.float32)
    for lump in range(9):
        across = (lump - 4) * 11
        swell = 0.75 + 0.35 * math.sin(math.tau * (step / WHITECAP_STEPS + chance(variant, lump)))
        down = across * across / 130 - 8 + 12 * (chance(lump, variant, 1) - 0.5) + across * (variant - 1) * 0.2
        inside = np.maximum(inside, (15 - abs(across) / 4.6) * swell - length(x - across, y - down))
    colour = mix(rgb("#aee6fa"), rgb(FOAM), ease(inside, 0, 5))
    return sprites.centred(painted(colour, ramp(inside, -0.7, 0.7) * 0.9))


def _eddy(scene: Scene, eddy: ThingView, level: Level) -> None:
    add_swirl(scene, eddy, eddy.radius, 0)
    for player in Player:
        colour = level.tables.character(player.tag).colour
        for arrow in range(4):
            turn = round((scene.seconds * 1.6 + player * math.pi + arrow * 0.26) / math.tau * 24) % 24 / 24 * math.tau
            at = along(eddy, scene.seconds * 1.6 + player * math.pi + arrow * 0.26, eddy.radius * 0.72)
            scene.lay(emblem(shapes.chevron, 30 * scene.scale, colour, turn + math.pi), *at)


def _ramp(scene: Scene, ramp: ThingView, level: Level) -> None:
    sprite = sprites.with_shadow(scene.atlas.sprite("river/ramp", 0, ramp.angle), scene.scale)
    scene.stand(sprite, ramp.x, ramp.y, ramp.z, depth=ramp.y - 420)


def _stars(scene: Scene, string: ThingView, level: Level) -> None:
    placed = level.objects[string.id]
    assert isinstance(placed.properties, StarsProperties)
    size = 1.0 if placed.properties.do.steps else 0.66  # those that unlock something are grander
    for number, (x, y, z) in enumerate(stars_of(placed)):
        if not string.cells or string.cells[number]:
            star = _star(scene.atlas.sprite("thing/star", int(scene.seconds * 12) - number), size)
            scene.lay(sprites.shadow(20, scene.scale), x, y)
            scene.stand(star, x, y, z + DECK / 2 + 4 * math.sin(scene.seconds * 5 - number))


@cached
def _star(sprite: Sprite, size: float) -> Sprite:
    return sprites.stretched(sprite, size, size)


def _stir_stars(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == "complete":
        splashes.celebrate(event.x, event.y, event.z, 20)
    else:
        splashes.particles.scatter(Mote.SPARKLE, 4, event.x, event.y, event.z + 30, 260, 0.5, 20)


def _lifebelt(scene: Scene, belt: ThingView, level: Level) -> None:
    set_down(scene, belt, "river/lifebelt", radius=belt.radius, bob=1.8, is_flat=True)
    if belt.state == "stranded":
        twinkle(scene, belt, 56)


def _target(scene: Scene, target: ThingView, level: Level) -> None:
    is_on = target.state == "on"
    if target.look == "jelly":
        set_down(scene, target, "river/jelly", is_on and 1 + int(scene.seconds * 5) % 2, radius=40, bob=5)
    else:
        set_down(scene, target, f"river/bullseye/{wire_colour(target.wire)}", is_on, radius=target.radius, bob=2)
    if is_on and target.until > target.since:
        lamp = emblem(shapes.disc, 5 * scene.scale, WIRE_COLOURS[wire_colour(target.wire)])
        for dot in range(math.ceil(target.amount * 16)):
            turn = dot / 16 * math.tau
            scene.hang(lamp, target.x + 58 * math.sin(turn), target.y - 56 * math.cos(turn), target.z + 58)


def _stir_target(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == "on":
        splashes.particles.scatter(Mote.STAR, 6, event.x, event.y, event.z + 60, 380, 0.5)
        splashes.particles.ring(event.x, event.y, event.z, 130, colour="#fff3a0")


LOOKS = {
    "course": _course,
    "rapids": _rapids,
    "eddy": _eddy,
    "ramp": _ramp,
    "stars": _stars,
    "lifebelt": _lifebelt,
    "target": _target,
}
STIRS = {"stars": _stir_stars, "target": _stir_target}
SHEETS = {"course": ("river/",)}
