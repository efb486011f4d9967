"""Draws a duck cannon, the dots along its aim, and the spot beneath its flyer."""

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import along
from game.gfx import shapes
from game.kinds.boating.duck_cannon import FLIGHT_RANGE, DuckCannonEvent, DuckCannonState, DuckCannonView
from game.view.effects.particle_sprites import Mote, emblem
from game.view.effects.particles import Scatter
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING, aim_mark, landing_mark
from game.view.look import Look
from game.view.scene import Scene
from game.view.tether import add_beads
from game.view.things.placing import set_down, springing

BARREL = "boat/duck_cannon"
FIRST_DOT, DOT_GAP = 150, 52  # px
BALL = 68  # px of radius: a disc of its colour sets the flyer off from the rings that it passes

_SMOKE = Scatter(Mote.PUFF, number=12, speed=260, life=0.6, around=40, above=70)
_CONFETTI = Scatter(Mote.CONFETTI, number=30, speed=480, life=0.9, around=30, above=70)
_TRAIL = Scatter(Mote.SPARKLE, number=1, speed=40, life=0.6, around=14, above=20)


def _cannon(scene: Scene, cannon: DuckCannonView, level: Level) -> None:
    set_down(scene, cannon, "boat/stand", radius=44, is_flat=True)
    barrel = springing(scene, cannon, scene.atlas.sprite(BARREL, 0, cannon.angle))
    scene.stand(barrel, cannon.x, cannon.y, cannon.z, depth=cannon.y + cannon.z - 40)
    if scene.moment.now.cutscene:
        return
    if cannon.state in (DuckCannonState.MANNED, DuckCannonState.LOADED):
        size, paint = (14, LANDING) if cannon.is_on_target else (9, "white")
        for reach in range(FIRST_DOT, int(FLIGHT_RANGE) - DOT_GAP, DOT_GAP):
            x, y = along(cannon, cannon.angle, reach + DOT_GAP * (scene.seconds * 2 % 1))
            scene.hang(emblem(shapes.disc, size * scene.scale, paint), x, y, 0)
    elif cannon.state == DuckCannonState.FLYING:
        flyer = scene.moment.duck(cannon.gunner.partner)
        colour = level.tables.character(flyer.player.tag).colour
        scene.hang(landing_mark(scene, 90) if cannon.is_on_target else aim_mark(scene, 44, colour), flyer.x, flyer.y, 0)
        add_beads(scene, flyer.x, flyer.y, 0, flyer.z, colour)
        ball = emblem(shapes.disc, BALL * scene.scale, colour)
        scene.stand(ball, flyer.x, flyer.y, flyer.z + BALL / 2, depth=flyer.y + flyer.z - BALL)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == DuckCannonState.FLYING:
        for burst in (_SMOKE, _CONFETTI):
            splashes.particles.scatter(burst, event.x, event.y, event.z)
    elif event.state == DuckCannonEvent.MISSED:
        splashes.plunge(event.x, event.y, 3)


def _trail(splashes: Splashes, cannon: DuckCannonView, frame: Frame) -> None:
    if cannon.state in (DuckCannonState.FLYING, DuckCannonState.BOUNCING) and frame.tick % 2:
        flyer = frame.duck(cannon.gunner.partner)
        splashes.particles.scatter(_TRAIL, flyer.x, flyer.y, flyer.z)


LOOK = Look(DuckCannonView, _cannon, on_state=_react, on_tick=_trail, sheets=("boat/stand", BARREL))
