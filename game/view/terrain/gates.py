"""Gates and passing slabs: terrain that sinks and rises."""

import math

import pygame

from game.gfx import shapes
from game.gfx.atlas import WIRE_COLOURS
from game.gfx.cache import cached_briefly
from game.gfx.pixels import see_through, washed
from game.gfx.sprites import shadow
from game.kinds.switches.door import DoorState, DoorView
from game.view.effects.particle_sprites import emblem
from game.view.scene import Scene
from game.view.terrain.relief import Relief, lowered
from game.view.terrain.tide import drop_of
from game.view.wiring import NO_WIRE

SUNK_DEPTH = 16  # map px under the water at which a sunken gate shows
FADE = 0.8  # share of its rise over which a passing slab comes into sight


def add_movers(scene: Scene, still: list[Relief]) -> list[Relief]:
    """Returns what stands above the water, since it can hide figures."""
    pieces: dict[int, list[Relief]] = {}
    for chunk in scene.chunks:
        for mover_id, relief in chunk.movers.items():
            pieces.setdefault(mover_id, []).append(relief)
    standing, rects = [], [relief.rect for relief in still]
    for mover_id, reliefs in sorted(pieces.items()):
        mover, door = scene.plan.movers[mover_id], scene.moment.now.things.get(mover_id)
        if isinstance(door, DoorView):
            _add_posts(scene, door)
        if (share := sinking_of(scene, mover_id)) is None:
            continue
        tide = drop_of(scene.plan, scene.moment.water, scene.scale) if mover.is_tidal else 0
        drop = max(tide, round(share * (mover.top - scene.plan.sills[mover_id]) * scene.scale))
        # A passing slab also fades, since the whole of a low top would otherwise break the surface in one frame.
        opacity = 1.0 if isinstance(door, DoorView) else min(1.0, (1 - share) / FADE)
        for relief in reliefs:
            rect = relief.rect.move(0, drop)
            if drop:
                drowned = _with_opacity(_drowned(relief, scene.plan.palette.water[0]), math.sqrt(opacity))
                scene.sunken.append((drowned, rect.move(0, round(SUNK_DEPTH * scene.scale * share))))
            covers = tuple(still[at] for at in rect.collidelistall(rects))
            if share < 1 and (dry := lowered(relief, drop, covers, scene.scale)):
                standing.append(dry)
                scene.standing.append((_with_opacity(dry.image, opacity), dry.rect))
    return standing


def sinking_of(scene: Scene, mover_id: int) -> float | None:
    """Return the share of a mover that has sunk, or None if it is not there at all."""
    door = scene.moment.now.things.get(mover_id)
    return scene.moment.thing(door).openness if isinstance(door, DoorView) else scene.sunk_by.get(mover_id)


def _with_opacity(image: pygame.Surface, opacity: float) -> pygame.Surface:
    return image if opacity >= 1 else see_through(image, opacity)


def _add_posts(scene: Scene, door: DoorView) -> None:
    gate = scene.plan.movers[door.id]
    grain, sill, wire = gate.grain, gate.bottom, scene.plan.wires.get(door.id, NO_WIRE)
    post = scene.atlas.sprite(f"thing/gate_post/{wire}", door.state == DoorState.OPEN)
    for x, y in scene.plan.posts[door.id]:
        scene.lay(shadow(32, scene.scale), x + 6, y + 6)
        scene.stand(post, x, y + 14, sill + 14)
    if door.openness < 0.5:
        z = sill + (gate.top - sill) * (1 - scene.moment.thing(door).openness)
        colour = WIRE_COLOURS[wire]
        scene.stand(emblem(shapes.disc, 33 * scene.scale, "#ffffff", 0, colour), grain.x, grain.y, z)
        scene.stand(emblem(shapes.padlock, 23 * scene.scale, colour), grain.x, grain.y + 0.1, z)


@cached_briefly
def _drowned(relief: Relief, water: str) -> pygame.Surface:
    return washed(relief.image, water, 0.45, 0.4)
