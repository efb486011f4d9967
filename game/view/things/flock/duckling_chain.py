"""Draws a chain: posts at its ends, and between them a swim ring for each duckling that is in place."""

import itertools
import math

from game.content.level import Level
from game.gfx import shapes
from game.gfx.pixels import Field
from game.kinds.flock.duckling_chain import DECK, HALF_WIDTH, DucklingChainView, links_of, points_along
from game.kinds.switches.switch import SwitchState
from game.view.effects.particle_sprites import emblem
from game.view.look import Light, Look
from game.view.scene import Scene
from game.view.things.flock.work_place import LIGHT, SHEETS, draw_ghosts, react
from game.view.wiring import wire_of

_PLANK_EVERY, _MOST_PLANKS = 26, 16
_BEHIND = 110  # px by which a ring is drawn before whatever stands at its middle


def _chain(scene: Scene, chain: DucklingChainView, level: Level) -> None:
    placed, wire = level.objects[chain.id], wire_of(level, chain.id)
    links, (start, end) = links_of(placed, chain.wants), points_along(placed, (0.0, 1.0))
    heading, z = math.atan2(end[1] - start[1], end[0] - start[0]), chain.z + DECK / 2
    sides = [(-math.sin(heading) * side, math.cos(heading) * side) for side in (-HALF_WIDTH, HALF_WIDTH)]
    for (x, y), (dx, dy) in itertools.product((start, end), sides):
        scene.stand(scene.atlas.sprite(f"flock/anchor/{wire}"), x + dx, y + dy, chain.z)
    for link in chain.filled:
        x, y = links[link]
        scene.stand(scene.atlas.sprite(f"flock/ring/{wire}"), x, y, z, y + z - _BEHIND)
    # Planks join the rings once it will bear a duck. Until then dots show where it will go.
    is_on, dot = chain.state == SwitchState.ON, emblem(shapes.disc, 5 * scene.scale, "#ffffff", 0, "#1c2b52")
    for a, b in itertools.pairwise((start, *links, end)):
        count = min(_MOST_PLANKS, math.ceil(math.dist(a, b) / (_PLANK_EVERY if is_on else 2 * _PLANK_EVERY)))
        turn = round(math.atan2(b[1] - a[1], b[0] - a[0]), 2)
        mark = emblem(_plank, HALF_WIDTH * scene.scale, "#ffe2a8", turn, "#b9803f") if is_on else dot
        for step in range(count):
            x, y = (here + (there - here) * (step + 0.5) / count for here, there in zip(a, b, strict=True))
            scene.stand(mark, x, y, z, y + z - 2 * _BEHIND)
    draw_ghosts(scene, chain, links, z)


def _plank(x: Field, y: Field) -> Field:
    return shapes.box(x, y, 0.18, 0.9, 0.16)


def _lights(scene: Scene, chain: DucklingChainView, level: Level) -> list[Light]:
    return [Light(x, y - chain.z, LIGHT) for x, y in points_along(level.objects[chain.id], (0.0, 0.5, 1.0))]


LOOK = Look(DucklingChainView, _chain, on_state=react, lights=_lights, badge_at=lambda chain: (0, 96), sheets=SHEETS)
