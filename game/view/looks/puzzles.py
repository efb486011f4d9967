"""Switches, mud, cargo and pipes."""

import math

from game.content.level import Level
from game.frame import ThingView
from game.view import shapes, sprites
from game.view.atlas import WIRE_COLOURS
from game.view.motes import emblem
from game.view.placing import set_down, twinkle
from game.view.scene import Scene
from game.view.terrain.plan import wire_colour

MUD_RADIUS = 70  # as baked


def _plate(scene: Scene, plate: ThingView, level: Level) -> None:
    frame = round(plate.amount * 2) if plate.kind == "plate" else 2 * (plate.state == "on")
    set_down(scene, plate, f"thing/{plate.kind}/{wire_colour(plate.wire)}", frame, radius=56, is_flat=True)
    if plate.kind == "button" and plate.state == "on":
        lamp = emblem(shapes.disc, 6 * scene.scale, WIRE_COLOURS[wire_colour(plate.wire)])
        for dot in range(math.ceil(plate.amount * 20)):
            turn = dot / 20 * math.tau
            scene.stand(lamp, plate.x + 76 * math.sin(turn), plate.y - 70 * math.cos(turn), plate.z + 2)


def _wheel(scene: Scene, wheel: ThingView, level: Level) -> None:
    name = f"thing/wheel/{wire_colour(wheel.wire)}"
    set_down(
        scene, wheel, name, int(wheel.angle / (math.tau / 6) * scene.atlas.frames(name)), radius=44
    ).is_bulky = True


def _mud(scene: Scene, mud: ThingView, level: Level) -> None:
    if mud.amount > 0:
        frame = min(scene.atlas.frames("thing/mud") - 1, int((1 - mud.amount) * scene.atlas.frames("thing/mud")))
        size = mud.radius / MUD_RADIUS or 1
        sprite = sprites.resized(scene.atlas.sprite("thing/mud", frame, dry=mud.z >= 1), size)
        scene.lay(
            sprites.shadow(4 * round(mud.radius * (0.13 + 0.14 * mud.amount)) + 4, scene.scale),
            mud.x + 8,
            mud.y + 10,
            mud.z,
        )
        scene.stand(sprite, mud.x, mud.y, mud.z).is_bulky = True


def _cargo(scene: Scene, cargo: ThingView, level: Level) -> None:
    if cargo.state == "resting":
        set_down(scene, cargo, "thing/soap", radius=40, bob=2)
        twinkle(scene, cargo, 36)


def _dish(scene: Scene, dish: ThingView, level: Level) -> None:
    set_down(scene, dish, "thing/dish", dish.state == "full", radius=90, is_flat=True)


def _pipe(scene: Scene, pipe: ThingView, level: Level) -> None:
    set_down(scene, pipe, "thing/pipe", pipe.state == "busy" and int(scene.seconds * 10) % 2, radius=50)


LOOKS = {"plate": _plate, "button": _plate, "wheel": _wheel, "mud": _mud, "cargo": _cargo, "dish": _dish, "pipe": _pipe}
SHEETS = {"cargo": ("thing/soap",)}
