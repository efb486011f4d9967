"""Finds where a gate's two posts can stand clear of walls and of solid things."""

import math

import shapely

from game.content.level import Level
from game.core.command import Vec
from game.view.terrain.solid import DrawnSlab

POST_RADIUS = 24  # px
OVERHANG = 6  # px beyond the end of its gate at which a post stands, if nothing is there
FURTHEST_IN = 0.36  # share of the gate's length by which a post may move in
STEP = 6  # px


def posts_of(level: Level, gates: dict[int, DrawnSlab]) -> dict[int, list[Vec]]:
    """Return the places of each gate's posts. A post slides in along its gate, and is left out if it finds no room."""
    if not gates:
        return {}
    # Foam is soft, and a post may stand in it.
    shapes = [(slab.outline, slab.top) for slab in level.slabs if slab.look != "foam"]
    for placed in level.objects.values():
        if (role := placed.properties.role(level.tables)).solid == "yes" and role.radius:
            shapes.append((shapely.Point(placed.x, placed.y).buffer(role.radius, quad_segs=3), math.inf))
    tree = shapely.STRtree([shape for shape, _ in shapes])

    def post(gate: DrawnSlab, end: int) -> Vec | None:
        grain = gate.grain
        for inward in range(0, int(grain.length * FURTHEST_IN), STEP):
            reach = end * (grain.length / 2 + OVERHANG - inward)
            spot = grain.x + reach * math.cos(grain.angle), grain.y + reach * math.sin(grain.angle)
            near = tree.query(shapely.Point(spot), "dwithin", POST_RADIUS)
            if all(shapes[at][1] <= gate.bottom + POST_RADIUS for at in near):
                return spot
        return None

    return {id_: [spot for end in (-1, 1) if (spot := post(gate, end))] for id_, gate in gates.items()}
