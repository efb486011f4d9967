"""Draws what the simulation knows and the picture does not show: solids, zones, radii and wires."""

import math

import pymunk
import shapely
from shapely import Point

from game.app.debug.debug_draw import DebugDraw
from game.content.level import SKY, TUB_FLOOR, MapObject
from game.content.properties import Properties, RefersTo, marked
from game.kinds.scenery.prop import PROP
from game.kinds.switches.switch import SwitchState
from game.sim.physics import Solid
from game.sim.things.thing import AnyThing
from game.sim.world import World
from game.ui.kit.palette import MIST, SUN, WHITE, Colour

WALL: Colour = (255, 110, 110)
TOP: Colour = (120, 240, 150)
POOL: Colour = (255, 176, 80)
ZONE: Colour = (214, 170, 255)
RADIUS: Colour = (255, 240, 190)


def draw_shapes(pen: DebugDraw, world: World) -> None:
    """A wall is outlined at the water, and anything that can be stood on at its top."""
    water = world.tub.water
    pen.outline(shapely.box(0, 0, world.level.width, world.level.height), water, WALL)
    for slab in world.level.slabs:
        if pen.sees(slab.outline.bounds):
            pen.outline(slab.outline, *_height_and_colour(slab.top, water))
            if slab.top < SKY:
                inside = slab.outline.point_on_surface()
                pen.label(_span(slab.bottom, slab.top), (inside.x, inside.y), slab.top, TOP)
    for pool in world.level.pools:
        if pool.look != "deep" and pen.sees(pool.outline.bounds):
            pen.outline(pool.outline, water, POOL)
    for solid in world.tub.solids():
        if thing := world.things.get(solid.id):
            _draw_solid(pen, solid, thing, water)
    for duck in world.ducks:
        pen.circle((duck.x, duck.y), world.tub.tuning.duck.radius, duck.z, WHITE, faint=True)


def _draw_solid(pen: DebugDraw, solid: Solid, thing: AnyThing, water: float) -> None:
    z, colour = (water, POOL) if solid.is_pool else _height_and_colour(solid.top, water)
    seen = [shape for shape in solid.shapes if pen.sees(tuple(shape.bb))]
    for shape in seen:
        if isinstance(shape, pymunk.Circle):
            pen.circle(shape.bb.center(), shape.radius, z, colour)
        elif isinstance(shape, pymunk.Poly) and shape.body:
            corners = shapely.Polygon([shape.body.local_to_world(corner) for corner in shape.get_vertices()])
            rounded = corners.buffer(shape.radius, quad_segs=3) if shape.radius else corners
            pen.line(shapely.get_coordinates(rounded), z, colour, faint=len(solid.shapes) > 1)
    if seen and colour is TOP:
        pen.label(_span(solid.bottom, solid.top), seen[0].bb.center(), z, TOP)


def _height_and_colour(top: float, water: float) -> tuple[float, Colour]:
    return (water, WALL) if top >= SKY else (top, TOP)


def _span(bottom: float, top: float) -> str:
    return f"{bottom:.0f} to {top:.0f}" if bottom > 0 else f"top {top:.0f}" if top > TUB_FLOOR else ""


def draw_zones(pen: DebugDraw, world: World) -> None:
    """Outlines the zones. One that its `when` keeps away is grey and thin."""
    for placed in world.level.objects.values():
        thing = world.things.get(placed.id)
        if thing is not None:
            _draw_wires(pen, world, thing)
            _draw_radii(pen, thing)
            if not (thing.solid or isinstance(placed.outline, Point)) and pen.sees(placed.outline.bounds):
                pen.outline(placed.outline, world.tub.water, ZONE if thing.present else MIST, faint=not thing.present)
                _name_area(pen, thing)
            elif thing.present and placed.name and placed.kind != PROP.name:
                pen.label(f"{placed.name}: {thing.state}", (thing.x, thing.y + 52), thing.z, WHITE)


def _name_area(pen: DebugDraw, thing: AnyThing) -> None:
    """Labels an area on its edge, near the top of the picture's middle third, so that a large one is named too."""
    left, top, right, bottom = pen.view
    inner = left + 120, top + (bottom - top) * 0.2, right - 120, bottom - (bottom - top) * 0.2
    outline = thing.placed.outline
    edge = shapely.clip_by_rect(outline.boundary if outline.area else outline, *inner)
    if thing.present and not edge.is_empty:
        x, y = shapely.get_coordinates(shapely.shortest_line(edge, Point(thing.placed.x, top)))[0]
        pen.label(_name_of(thing.placed), (x, y), thing.tub.water, ZONE)


def _name_of(placed: MapObject[Properties]) -> str:
    return f"{placed.kind} {placed.name or getattr(placed.properties, 'prompt', '') or placed.id}"


def _draw_radii(pen: DebugDraw, thing: AnyThing) -> None:
    for name in thing.properties.__struct_fields__:
        radius = getattr(thing.properties, name) if name.endswith("radius") and thing.present else 0
        if radius and pen.sees((thing.x - radius, thing.y - radius, thing.x + radius, thing.y + radius)):
            pen.circle((thing.x, thing.y), radius, thing.z, RADIUS, faint=True)
            text = f"{name.removesuffix('radius').strip('_') or thing.placed.kind} {radius:.0f}"
            pen.label(text, (thing.x, thing.y + radius), thing.z, RADIUS)


def _draw_wires(pen: DebugDraw, world: World, thing: AnyThing) -> None:
    for name, _ in marked(thing.properties, RefersTo):
        number = getattr(thing.properties, name)
        far = world.things.get(number) or world.level.objects[number]
        start, end = (thing.x, thing.y - thing.z), (far.x, far.y - world.tub.floor_at(far.x, far.y))
        xs, ys = sorted((start[0], end[0])), sorted((start[1], end[1]))
        if pen.sees((xs[0], ys[0], xs[1], ys[1])):
            colour = SUN if thing.present else MIST
            back = math.atan2(start[1] - end[1], start[0] - end[0])
            barbs = [(end[0] + 26 * math.cos(back + side), end[1] + 26 * math.sin(back + side)) for side in (-0.4, 0.4)]
            pen.line([start, end], 0, colour, faint=thing.state != SwitchState.ON)
            pen.line([barbs[0], end, barbs[1]], 0, colour)
            pen.dot(start, 0, colour)
