"""Draws a jellyfish, its umbrella, and the dotted lines along which its giggles will pass."""

import functools
import math

from msgspec.structs import replace

from game.content.level import Level
from game.core.command import TICK
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.geometry import apart
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.boating.grotto import TICKLING
from game.kinds.boating.jelly import CATCHING, JELLY, JellyEvent, JellyView
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import Mote, bead, emblem
from game.view.effects.particles import Scatter, Splash
from game.view.effects.splashes import Splashes
from game.view.ground_marks import LANDING
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.switches.target import add_countdown
from game.view.wiring import NO_WIRE, wire_of

GIGGLE_PINK = "#ff9ae0"
DIM_LIGHT, LIT_LIGHT = 130, 330  # px, for one of the smallest

_SPARKLES = Scatter(Mote.SPARKLE, number=6, speed=300, life=0.6, above=50)
_DRIPS = Splash(Mote.DROP, number=8, speed=240, rise=200, around=30)


@functools.lru_cache(256)
def _neighbours(level: Level, number: int) -> list[tuple[float, float]]:
    me, jellies = level.objects[number], (each for each in level.objects.values() if each.kind == JELLY.name)
    return [(other.x, other.y) for other in jellies if other is not me and apart(me, other) <= CATCHING]


def _jelly(scene: Scene, jelly: JellyView, level: Level) -> None:
    about, is_on = JELLY.properties_in(level, jelly.id), jelly.state == SwitchState.ON
    sheet = "river/jelly/giant" if about.wakes else "river/jelly/springy" if about.bounce else "river/jelly"
    lift = 12 * abs(math.sin(scene.seconds * 11)) * is_on
    frame = is_on and 1 + int(scene.seconds * 8) % 2
    set_down(
        scene, replace(jelly, y=jelly.y - lift), sheet, frame, radius=jelly.radius, bob=4, is_flat=about.bounce > 0
    )
    if about.umbrella:
        scene.stand(scene.atlas.sprite("river/umbrella/small"), jelly.x + 16, jelly.y + 1, jelly.z + 44 + lift)
    if (about.opens or about.do.steps) and not about.wakes:
        colour = LANDING if (wire := wire_of(level, jelly.id)) == NO_WIRE else WIRE_COLOURS[wire]
        scene.hang(emblem(shapes.star, 24 * scene.scale, colour), jelly.x + 16, jelly.y, jelly.z + 150)
        if is_on:
            add_countdown(scene, jelly, (jelly.until - scene.moment.now.tick) * TICK / about.seconds, level, 44)
    if not is_on and (about.wakes or about.bounce):
        rise = scene.seconds * 0.5 % 1
        snore = emblem(shapes.zed, 4 * round(3 + 3 * rise) * scene.scale, "#c8b8ff")
        scene.hang(snore, jelly.x + jelly.radius + 30 * rise, jelly.y, jelly.z + 1.4 * jelly.radius + 60 * rise)
    passed = scene.moment.age(jelly.since) / about.passes_after if is_on else 1.0
    for x, y in _neighbours(level, jelly.id):
        for share in (0.3, 0.4, 0.5):
            dot = bead(5 * scene.scale, "#ffffff", GIGGLE_PINK)
            scene.hang(dot, jelly.x + (x - jelly.x) * share, jelly.y + (y - jelly.y) * share, 20)
        if passed < 1:
            spark = emblem(shapes.sparkle, 22 * scene.scale, GIGGLE_PINK)
            scene.hang(spark, jelly.x + (x - jelly.x) * passed, jelly.y + (y - jelly.y) * passed, 30)


def _react(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    x, y, z, particles = event.x, event.y, event.z, splashes.particles
    if event.state == SwitchState.ON:
        particles.scatter(_SPARKLES, x, y, z)
        for delay in (0, 0.3, 0.6):
            particles.ring(x, y, z + 2, TICKLING, 0.7, GIGGLE_PINK, delay, flatness=1)
    elif event.state == JellyEvent.KEPT_DRY:
        particles.splash(_DRIPS, x + 16, y, z + 120)
    elif event.state == JellyEvent.BOUNCED:
        particles.ring(x, y, z, 300, 0.5, GIGGLE_PINK)


def _lights(scene: Scene, jelly: JellyView, level: Level) -> list[Light]:
    about = JELLY.properties_in(level, jelly.id)
    radius = (LIT_LIGHT if jelly.state == SwitchState.ON else DIM_LIGHT) * about.size**0.7
    return [Light(jelly.x, jelly.y - 40, round(radius), moves=about.swims > 0)]


LOOK = Look(
    JellyView,
    _jelly,
    on_state=_react,
    lights=_lights,
    badge_at=lambda jelly: (0, 190),
    sheets=("river/jelly", "river/umbrella/"),
)
