"""Draws a gap: its arch, the dots that show where it leads, and the pads at its far end."""

import math

from game.content.level import Level
from game.content.spline import curve_of
from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.flock.duckling_gap import DUCKLING_GAP, DucklingGapView
from game.kinds.flock.work_place import ring_of, ring_radius
from game.view.effects.particle_sprites import emblem
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.flock.work_place import LIGHT, SHEETS, draw_ghosts, draw_pads, light_up, react
from game.view.wiring import wire_of

_DOT_EVERY, _MOST_DOTS = 44, 60
_PORCH = 30  # px that the arch stands out from the wall
_LAMPS = 20


def _gap(scene: Scene, gap: DucklingGapView, level: Level) -> None:
    curve, wire = curve_of(level.objects[gap.id]), wire_of(level, gap.id)
    far_end, dot = curve.at(curve.length), emblem(shapes.disc, 6 * scene.scale, WIRE_COLOURS[wire])
    arch = scene.atlas.sprite(f"flock/arch/{wire}", 1 + round(math.cos(curve.heading(0))))  # its hole always shows
    scene.stand(arch, *curve.at(-_PORCH), gap.z)
    if not gap.is_spent:
        is_wanted = any(duck.work_place == gap.id for duck in scene.moment.now.ducks)
        march = scene.seconds * 40 % _DOT_EVERY if is_wanted else 0.0
        for step in range(min(_MOST_DOTS, int((curve.length - ring_radius(gap.wants) - 38) / _DOT_EVERY))):
            gone = step * _DOT_EVERY + march
            scene.hang(dot, *curve.at(gone), gap.z + (gap.far_z - gap.z) * gone / curve.length)
    if DUCKLING_GAP.properties_in(level, gap.id).fetches:
        draw_ghosts(scene, gap, ring_of(far_end, gap.wants), gap.far_z)
    else:
        draw_pads(scene, gap, level, far_end, gap.far_z)
    radius = ring_radius(gap.wants) + 52
    for lamp in range(math.ceil(gap.time_left * _LAMPS)):
        turn = lamp / _LAMPS * math.tau
        scene.stand(dot, far_end[0] + radius * math.sin(turn), far_end[1] - radius * math.cos(turn), gap.far_z + 2)


def _lights(scene: Scene, gap: DucklingGapView, level: Level) -> list[Light]:
    curve = curve_of(level.objects[gap.id])
    x, y = curve.at(curve.length)
    return [*light_up(scene, gap, level), Light(x, y - gap.far_z, LIGHT)]


LOOK = Look(DucklingGapView, _gap, on_state=react, lights=_lights, badge_at=lambda gap: (0, 96), sheets=SHEETS)
