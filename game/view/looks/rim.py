"""Bottles, fans, fountains, slides and paw prints."""

import math
from collections.abc import Iterator

from game.content.boating import curve_of
from game.content.level import Level
from game.content.spline import Spline
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.gfx.cache import cached
from game.plane import along
from game.view import shapes, sprites
from game.view.atlas import Sprite
from game.view.chalk import pointing
from game.view.motes import Mote, bead, emblem, mote, soap_bubble
from game.view.pixels import chance, clear
from game.view.placing import set_down
from game.view.scene import Scene
from game.view.splashes import Splashes

SPREADING_TIME = 0.35  # s
JET_SPACING, JET_HEIGHT = 46, 150  # px
JET_FRAMES = 6
MOST_GUSTS = 600  # from one fan; a vast one has them further apart
IN_SIGHT = 900  # px from a duck, beyond which the pieces of a long line are not drawn


def _paint_on(scene: Scene, sprite: Sprite, x: float, row: float) -> None:
    """On the terrain, and so under Dozer's marks and all that stands."""
    scene.raised.append(scene.placed(sprite, x, row))


def _bottle(scene: Scene, bottle: ThingView, level: Level) -> None:
    age = scene.moment.age(bottle.since)
    if bottle.state == "upright":
        frame = int(bottle.amount > 0) + (bottle.amount > 0.6)
    else:
        frame, left = 3, -scene.moment.age(bottle.until)
        size = min(1.0, age / SPREADING_TIME, 0.6 + left / 3) if bottle.state == "spilt" else 1 - age / SPREADING_TIME
        if size > 0.1:
            spill = sprites.stretched(scene.atlas.sprite("bottle/spill"), size, size)
            _paint_on(scene, spill, bottle.x, bottle.y - bottle.z)
    set_down(scene, bottle, "thing/bottle", frame, radius=40, is_flat=bottle.state != "upright")


def _fan(scene: Scene, fan: ThingView, level: Level) -> None:
    set_down(scene, fan, "thing/fan", int(scene.seconds * 24 * fan.amount), radius=44)
    width = getattr(level.objects[fan.id].properties, "width", 0.0)
    speed = getattr(level.objects[fan.id].properties, "speed", 0.0)
    arrow = pointing(shapes.chevron, 17 * scene.scale, "#bfeaff", fan.angle)
    for number in range(round(min(MOST_GUSTS, fan.radius * width / 11_000) * fan.amount)):
        blown = (scene.seconds * (speed + 200) / fan.radius + number * 0.618) % 1
        aside = width / 2 * (2 * chance(number, 1) - 1) * min(1.0, 0.15 + blown * 4)
        x, y = along(fan, fan.angle, 40 + blown * (fan.radius - 40))
        sprite = arrow if number % 2 else soap_bubble((8 + number % 3 * 3) * scene.scale)
        scene.hang(sprite, x - math.sin(fan.angle) * aside, y + math.cos(fan.angle) * aside, fan.z + 70)


def _line(thing: ThingView, level: Level) -> Spline:
    return curve_of(level.objects[thing.id])


def _steps(scene: Scene, line: Spline, spacing: float, start: float = 0) -> Iterator[tuple[float, float, float]]:
    """The distance, x and y of evenly spaced places that a duck may see."""
    for step in range(int((line.length - start) / spacing) + 1):
        x, y = line.at(start + step * spacing)
        in_sight = (abs(duck.x - x) < IN_SIGHT and abs(duck.y - y) < IN_SIGHT for duck in scene.moment.now.ducks)
        if line.length < IN_SIGHT or any(in_sight):
            yield start + step * spacing, x, y


def _fountain(scene: Scene, fountain: ThingView, level: Level) -> None:
    scale = scene.scale
    for distance, x, y in _steps(scene, _line(fountain, level), JET_SPACING):
        floor = scene.plan.floor_under(x, y, math.inf)
        beat = int(scene.seconds * 18 + distance) % JET_FRAMES
        scene.stand(_jet(round(JET_HEIGHT + max(0.0, fountain.z - floor)), beat, scale), x, y, floor)


@cached
def _jet(height: int, beat: int, scale: float) -> Sprite:
    """A nozzle, a column of water, and the froth that dances on it."""
    image, phase = clear((round(72 * scale), round((height + 64) * scale))), beat / JET_FRAMES * math.tau

    def dab(sprite: Sprite, x: float, z: float) -> None:
        image.blit(sprite.image, ((36 + x) * scale + sprite.offset[0], (height + 40 - z) * scale + sprite.offset[1]))

    dab(emblem(shapes.disc, 17 * scale, "#8fa3c4"), 0, 0)
    for light, dark, size in (("#7fdcfb", "#4cbcf0", 1.0), ("white", "#d8f4ff", 0.5)):
        for z in range(4, height, 4):
            girth = (8 + 4 * z / height + 2 * math.sin(z / 9 - phase)) * size
            dab(bead(round(girth * scale), light, dark, 0), 2 * math.sin(z / 23 - phase), z)
    for drop in range(7):
        life = (beat / JET_FRAMES + drop * 0.43) % 1
        froth = bead(round((12 - 7 * life) * scale), "white", "#bfe6fb")
        dab(froth, 28 * life * math.cos(drop * 2.4), height + 70 * life - 100 * life**2)
    return Sprite(image, (round(-36 * scale), round(-(height + 40) * scale)))


def _slide(scene: Scene, slide: ThingView, level: Level) -> None:
    line, width = _line(slide, level), getattr(level.objects[slide.id].properties, "width", 0.0)
    for distance, x, y in _steps(scene, line, 130, scene.seconds * 300 % 130):
        if floor := scene.plan.floor_under(x, y, math.inf):
            arrow = pointing(shapes.chevron, 34 * scene.scale, "white", line.heading(distance), "#ff8fb8")
            _paint_on(scene, arrow, x, y - floor)
            for side in (-1, 1):
                suds = mote(Mote.SUDS, 3, 0.3, scene.scale)
                x, y = line.at(distance + 40 * side, side * width * 0.3)
                _paint_on(scene, suds, x, y - floor)


def _paw_prints(scene: Scene, prints: ThingView, level: Level) -> None:
    line = _line(prints, level)
    for distance, x, y in _steps(scene, line, 170):
        if floor := scene.plan.floor_under(x, y, math.inf):
            pair = scene.atlas.sprite("thing/paw_prints", 0, line.heading(distance))
            _paint_on(scene, pair, x, y - floor)


def _spill(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == "spilt":
        splashes.particles.scatter(Mote.BUBBLE, 16, event.x, event.y, event.z + 20, 300, 1.1, 60, lift=110)


LOOKS = {"bottle": _bottle, "fan": _fan, "fountain": _fountain, "slide": _slide, "paw_prints": _paw_prints}
STIRS = {"bottle": _spill}
