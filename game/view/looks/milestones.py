"""Places worth reaching."""

import math

import shapely

from game.content.level import Level
from game.frame import ThingView
from game.view import sprites
from game.view.angling import add_fishing_spot
from game.view.motes import bead
from game.view.placing import set_down, twinkle
from game.view.scene import Scene


def _chest(scene: Scene, chest: ThingView, level: Level) -> None:
    age = scene.moment.age(chest.since) if chest.since else math.inf
    set_down(scene, chest, "thing/chest", int(min(3, age * 14)) if chest.state == "open" else 0, radius=48)
    if chest.state == "closed":
        twinkle(scene, chest, 46)
    elif age < 2.4:
        size = min(1.0, 0.2 + age * 3, (2.4 - age) * 4)
        star = sprites.stretched(scene.atlas.sprite("thing/star", int(age * 14)), size, size)
        scene.hang(star, chest.x, chest.y, chest.z + 150 - 120 * math.exp(-age * 5))


def _checkpoint(scene: Scene, flag: ThingView, level: Level) -> None:
    frame = 1 + int(scene.seconds * 8) % 4 if flag.state == "on" else 0
    set_down(scene, flag, "thing/checkpoint", frame, radius=28, bob=2.5)


def _goal(scene: Scene, goal: ThingView, level: Level) -> None:
    scene.stand(scene.atlas.sprite("thing/goal", int(scene.seconds * 8)), goal.x, goal.y, goal.z)
    outline = level.objects[goal.id].outline
    if goal.state == "on" and isinstance(outline, shapely.Polygon):
        count = min(80, int(outline.length / 34))
        shares = [(dot + scene.seconds % 1) / count for dot in range(count)]
        light = bead(7 * scene.scale, "#fff6b0", "#ffc526")
        for x, y in shapely.get_coordinates(shapely.line_interpolate_point(outline.exterior, shares, normalized=True)):
            scene.lay(light, x, y, goal.z)
        twinkle(scene, goal, 150)


LOOKS = {
    "chest": _chest,
    "checkpoint": _checkpoint,
    "goal": _goal,
    "fishing_spot": lambda scene, spot, level: add_fishing_spot(scene, spot),
}
