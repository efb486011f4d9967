"""Puffer fish, sharks, and the pirate with his soap."""

import math

from msgspec.structs import replace

from game.content.level import Level
from game.events import ThingChanged
from game.frame import Frame, ThingView
from game.plane import along
from game.view import shapes, sprites
from game.view.motes import Mote, bead, emblem
from game.view.placing import set_down
from game.view.scene import Scene
from game.view.splashes import Splashes

DANGER = "#ff4a3c"
FLIGHT_TIME, SINKING_TIME = 0.9, 2.4  # s
PIPS = 10  # in the pirate's row of health


def _puffer(scene: Scene, puffer: ThingView, level: Level) -> None:
    if puffer.state != "beaten":
        set_down(scene, puffer, "river/puffer", int(scene.seconds * 3 + puffer.id) % 2, radius=puffer.radius, bob=3)
    elif (flown := scene.moment.age(puffer.since) / FLIGHT_TIME) < 1:  # off it goes, like a balloon
        x = puffer.x + (260 * flown + 50 * math.sin(flown * 19)) * (1 if puffer.id % 2 else -1)
        sprite = scene.atlas.sprite("river/puffer", 2 + (flown > 0.2))
        size = min(1.0, 3 * (1 - flown))
        scene.hang(sprites.stretched(sprite, size, size), x, puffer.y, 420 * flown + 44 * math.cos(flown * 19) - 44)


def _shark(scene: Scene, shark: ThingView, level: Level) -> None:
    age = scene.moment.age(shark.since)
    if shark.state in ("beaten", "spent"):
        spin = 14 * (1 - math.exp(-3 * age)) if shark.state == "beaten" else 0
        sprite = scene.atlas.sprite("river/shark", 0, shark.angle + spin)
        if age < 0.7:
            scene.stand(sprite, shark.x, shark.y, shark.z + 500 * age * (0.7 - age) * bool(spin))
        else:
            scene.sink(sprites.far_down(sprite), shark.x, shark.y + 20)
        return
    set_down(scene, shark, "river/shark", int(scene.seconds * (5 if shark.state == "still" else 16)), radius=50)
    if shark.state == "winding":
        for step in range(3):
            arrow = emblem(shapes.chevron, 24 * scene.scale, DANGER, round(shark.angle * 4) / 4 + math.pi / 2)
            scene.lay(arrow, *along(shark, shark.angle, 100 + 36 * step))


def _pirate(scene: Scene, pirate: ThingView, level: Level) -> None:
    if pirate.state == "beaten":
        if (sunk := scene.moment.age(pirate.since) / SINKING_TIME) < 1:
            sprite = sprites.leaning(scene.atlas.sprite("river/pirate", 3), 4 * round(4 * math.sin(sunk * 14)))
            size = 1 - sunk**3
            scene.stand(sprites.stretched(sprite, size, size), pirate.x, pirate.y, pirate.z)
        return
    frame = 2 if scene.moment.now.tick < pirate.until else int(scene.seconds * 5) % 2
    set_down(scene, replace(pirate, since=0), "river/pirate", frame, radius=pirate.radius, bob=4)
    if pirate.state == "fleeing":
        for pip in range(PIPS):
            dot = emblem(shapes.disc, 8 * scene.scale, DANGER if pip < pirate.amount * PIPS else "#7f96b8")
            scene.hang(dot, pirate.x + 19 * (pip - (PIPS - 1) / 2), pirate.y + 84, pirate.z)


def _bomb(scene: Scene, bomb: ThingView, level: Level) -> None:
    scene.hang(scene.atlas.sprite("thing/soap", 0, bomb.amount * 11, dry=True), bomb.x, bomb.y, bomb.z)


def _bomb_mark(scene: Scene, mark: ThingView, level: Level) -> None:
    scene.lay(sprites.dashed_ring(round(mark.radius), DANGER, int(scene.seconds * 30) % 8, scene.scale), mark.x, mark.y)
    scene.lay(sprites.shadow(8 * round(1 + 8 * mark.amount), scene.scale, 0.55), mark.x, mark.y)
    scene.lay(bead(13 * scene.scale, "#ff9a8c", DANGER), mark.x, mark.y)


def _stir(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, particles = event.x, event.y, splashes.particles
    match event.kind, event.state:
        case "pirate", "beaten":
            splashes.plunge(x, y, 4)
            splashes.celebrate(x, y, 60, 60)
        case "bomb", "burst":
            splashes.plunge(x, y, 2.4)
            particles.scatter(Mote.BUBBLE, 14, x, y, 30, 300, 0.9, 40, lift=160)
        case _, "beaten":
            particles.scatter(Mote.BUBBLE, 8, x, y, 40, 260, 0.7, 30, lift=140)
            particles.ring(x, y, 0, 110)


def _wake(splashes: Splashes, pest: ThingView, frame: Frame) -> None:
    if pest.state in ("charging", "fleeing") and frame.tick % 2:
        splashes.particles.scatter(Mote.SUDS, 1, pest.x, pest.y, 0, 70, 0.7, pest.radius)


LOOKS = {"puffer": _puffer, "shark": _shark, "pirate": _pirate, "bomb": _bomb, "bomb_mark": _bomb_mark}
STIRS = dict.fromkeys(("puffer", "shark", "pirate", "bomb"), _stir)
WAKES = dict.fromkeys(("shark", "pirate"), _wake)
SHEETS = {"pirate": ("thing/soap",)}
