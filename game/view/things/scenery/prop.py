"""Draws a prop in the tub or on its rim. A tap on the rim pours, and a prop with a `glow` lights the gloom."""

import math
from typing import Any

from msgspec.structs import replace

from game.content.level import Level, MapObject
from game.gfx import sprites
from game.kinds.scenery.prop import PROP, PropView
from game.view.actors.acting import performer_of
from game.view.actors.spray import add_fall
from game.view.effects.particle_sprites import Mote, mote
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.terrain.plan import ON_THE_RIM
from game.view.terrain.room import RIM_TOP
from game.view.things.placing import AWASH, set_down

POUR_LINE = 64  # the y at which water from a tap on the rim comes down
TRICK_PACE = 10  # frames a second


def _prop(scene: Scene, prop: PropView, level: Level) -> None:
    radius, (name, frame) = level.tables.props[prop.look].radius, prop_pose(scene, prop.id, prop.look)
    if prop.y < ON_THE_RIM:
        prop = replace(prop, y=min(prop.y, -44), z=RIM_TOP)
        scene.stand(scene.atlas.sprite(name, frame, dry=True), prop.x, prop.y, prop.z)
        if prop.look.startswith("tap_"):
            _pour(scene, prop)
    elif level.tables.props[prop.look].flat:
        sprite = scene.atlas.sprite(name, frame)
        if (poke := performer_of(scene, prop.id)).gesture:  # it has no figure to bend, so it ripples
            age = scene.moment.age(poke.span[0])
            sprite = sprites.stretched(sprite, *[1 + 0.16 * math.sin(age * 18) * max(0.0, 1 - age / 0.7)] * 2)
        if prop.z < -AWASH:
            scene.sink(sprites.under_water(sprite, 0.7), prop.x, prop.y - prop.z)
        else:  # first, so that spills and warnings lie over it
            (scene.afloat if prop.z < 1 else scene.raised).insert(0, scene.placed(sprite, prop.x, prop.y - prop.z))
    else:
        set_down(scene, prop, name, frame, radius=radius and max(radius, 20), bob=1.6)


def prop_pose(scene: Scene, number: int, look: str) -> tuple[str, int]:
    """Return a prop's sprite and frame. A pose plays through once, and then holds its last frame."""
    performer = performer_of(scene, number)
    if (name := f"prop/{look}/{performer.pose}") not in scene.atlas:
        return f"prop/{look}", 0
    return name, min(scene.atlas.frames(name) - 1, max(0, int(scene.moment.age(performer.posed_at) * TRICK_PACE)))


def _pour(scene: Scene, tap: PropView) -> None:
    """A running tap, and the suds that it churns up."""
    x, y = (reach / scene.scale for reach in scene.atlas.mark(f"prop/{tap.look}"))
    x, spout = tap.x + x, tap.y - tap.z + y
    add_fall(scene, x, spout, POUR_LINE)
    scene.lay(sprites.lapping(62, int(scene.seconds * 50) % sprites.RING_STEPS, scene.scale), x, POUR_LINE)
    for suds in range(12):
        life, turn = (scene.seconds * 1.3 + suds * 0.37) % 1, suds * 2.4
        reach = 14 + 44 * life
        scene.lay(
            mote(Mote.SUDS, 2 + suds % 2, life, scene.scale),
            x + reach * math.cos(turn),
            POUR_LINE + reach * math.sin(turn) * 0.6,
        )


def _lights(scene: Scene, prop: PropView, level: Level) -> list[Light]:
    glow = level.tables.props[prop.look].glow
    return [Light(prop.x, prop.y - prop.z - glow / 3, glow)] if glow else []


def _sheets_for(prop: MapObject[Any], level: Level) -> list[str]:
    return [f"prop/{PROP.properties_in(level, prop.id).look}"]


LOOK = Look(PropView, _prop, lights=_lights, sheets_for=_sheets_for, takes_own_picture=True)
