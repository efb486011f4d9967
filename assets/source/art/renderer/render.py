"""Renders one picture of a model."""

import math
from typing import NamedTuple

import numpy as np

from assets.source.art.modelling import BLEND, FINISH, FORM, JOIN, NOTHING, REACH, Form, Join, Model, Numbers
from assets.source.art.recipe import Camera
from assets.source.art.renderer import ray_packet as p
from assets.source.art.renderer.lighting import shade
from assets.source.art.renderer.ray_march import strike, survey
from assets.source.art.renderer.ray_packet import RAYS, Floats, Ints, compiled

DENSITY = 2
_TILE = 8  # a packet covers this many pixels each way
_SUBSAMPLES = ((-0.375, -0.125), (0.125, -0.375), (0.375, 0.125), (-0.125, 0.375))
_CONTRAST = 0.13  # a pixel that differs more from a neighbour is sampled again


class Render(NamedTuple):
    pixels: Floats  # rows, columns, then premultiplied RGBA afloat and premultiplied RGBA dry
    left: int  # from the origin, in 1x px
    top: int


class _Lens(NamedTuple):
    left: float
    top: float
    pixel_width: float
    pixel_height: float
    pitch: float
    waterline: float
    softness: float


def project(camera: Camera) -> Numbers:
    """Return the matrix from the model to 1x px on the screen."""
    pitch = math.radians(camera.pitch)
    tall = camera.zoom * camera.stretch
    return np.array([[camera.zoom, 0, 0], [0, -tall * math.sin(pitch), -tall * math.cos(pitch)]])


def render(model: Model, camera: Camera, waterline: float | None, behind: Model = NOTHING) -> Render:
    """`behind` hides and shades the model, but is itself left out of the picture."""
    shapes = np.concatenate([_tabulate(behind, seen=False), _tabulate(model, seen=True)])
    shapes[:, p.LUMP_ID] = np.cumsum(shapes[:, p.JOIN] == Join.START)
    left, top, right, bottom = _bounds(model, camera)
    rows, columns = (math.ceil(size * DENSITY / _TILE) * _TILE for size in (bottom - top, right - left))
    across, down = 1 / camera.zoom, 1 / (camera.zoom * camera.stretch)
    lens = _Lens(
        left * across,
        top * down,
        across / DENSITY,
        down / DENSITY,
        math.radians(camera.pitch),
        -1e6 if waterline is None else float(waterline),
        softness=min(4 + 0.16 * float(shapes[shapes[:, p.JOIN] <= Join.MELT, p.RADIUS].max()), 22.0),
    )
    pixels = np.zeros((rows, columns, 8), np.float32)
    w, chosen, spots = p.new_packet(), np.zeros(len(shapes), np.int32), np.zeros((RAYS, 2), np.int32)
    _expose(pixels, w, shapes, chosen, spots, lens)
    _smooth(pixels, np.zeros((rows, columns), np.int32), w, shapes, chosen, spots, lens)
    return Render(pixels, left, top)


def _tabulate(model: Model, *, seen: bool) -> Floats:
    drawn = model.parts[:, JOIN] != Join.MARK
    parts, places = model.parts[drawn], model.places[drawn]
    stretches = np.linalg.svd(places[:, :3, :3], compute_uv=False)
    reach = parts[:, REACH : REACH + 3]
    has_corners = np.isin(parts[:, FORM], (Form.SLAB, Form.DRUM))
    radius = np.where(has_corners, np.linalg.norm(reach, axis=1), reach.max(axis=1)) * stretches[:, 0]
    table = np.zeros((len(parts), p.IS_SEEN + 1), np.float32)
    table[:, : p.FINISH] = parts[:, :REACH]
    table[:, p.BLEND] *= stretches[:, 2]
    table[:, p.FINISH : p.TO_LOCAL] = parts[:, FINISH:]
    table[:, p.TO_LOCAL : p.SCALE] = np.linalg.inv(places)[:, :3].reshape(-1, 12)
    table[:, p.SCALE] = stretches[:, 2]
    table[:, p.CENTRE : p.RADIUS] = places[:, :3, 3]
    # A shape matters for as far as it melts into the others of its lump, or they into it.
    lumps = np.cumsum(parts[:, JOIN] == Join.START)
    melting = np.zeros(len(parts) + 1)
    np.maximum.at(melting, lumps, parts[:, BLEND] * (parts[:, JOIN] != Join.PAINT))
    table[:, p.RADIUS] = radius + np.maximum(1.3 * melting[lumps], parts[:, BLEND]) * stretches[:, 0] + 0.5
    table[:, p.IS_SEEN] = seen
    return table


def _bounds(model: Model, camera: Camera) -> tuple[int, int, int, int]:
    solid = model.parts[:, JOIN] <= Join.MELT
    parts, on_screen = model.parts[solid], project(camera) @ model.places[solid, :3]
    reach = parts[:, REACH : REACH + 3] + parts[:, BLEND, None] / 2
    middles, halves = on_screen[..., 3], (np.abs(on_screen[..., :3]) * reach[:, None]).sum(axis=2) + 4 * camera.zoom
    (left, top), (right, bottom) = np.floor((middles - halves).min(axis=0)), np.ceil((middles + halves).max(axis=0))
    return int(left), int(top), int(right), int(bottom)


@compiled
def _aim(w: Floats, spots: Ints, ray: int, row: int, column: int, nudge: tuple[float, float], lens: _Lens) -> None:
    spots[ray, 0], spots[ray, 1] = row, column
    w[p.ACROSS + ray] = lens.left + (column + 0.5 + nudge[0]) * lens.pixel_width
    w[p.DOWN + ray] = lens.top + (row + 0.5 + nudge[1]) * lens.pixel_height


@compiled
def _shoot(pixels: Floats, w: Floats, shapes: Floats, chosen: Ints, spots: Ints, rays: int, lens: _Lens) -> None:
    for i in range(rays, RAYS):
        w[p.ACROSS + i], w[p.DOWN + i] = w[p.ACROSS], w[p.DOWN]
    ahead = (0.0, math.cos(lens.pitch), -math.sin(lens.pitch))
    if strike(w, shapes, chosen, ahead, 0.15 * lens.pixel_width):
        survey(w, shapes, chosen, lens.softness)
        for i in range(rays):
            if w[p.HIT + i] and w[p.SEEN + i]:
                shade(w, i, ahead, lens.waterline, pixels[spots[i, 0], spots[i, 1]])


@compiled
def _expose(pixels: Floats, w: Floats, shapes: Floats, chosen: Ints, spots: Ints, lens: _Lens) -> None:
    for top in range(0, pixels.shape[0], _TILE):
        for left in range(0, pixels.shape[1], _TILE):
            for i in range(RAYS):
                _aim(w, spots, i, top + i // _TILE, left + i % _TILE, (0.0, 0.0), lens)
            _shoot(pixels, w, shapes, chosen, spots, RAYS, lens)


@compiled
def _smooth(pixels: Floats, edges: Ints, w: Floats, shapes: Floats, chosen: Ints, spots: Ints, lens: _Lens) -> None:
    """Sample the pixels on edges four more times."""
    rows, columns = edges.shape
    for row in range(rows - 1):
        for column in range(columns - 1):
            for other_row, other_column in ((row + 1, column), (row, column + 1)):
                for k in range(4):
                    if abs(pixels[row, column, k] - pixels[other_row, other_column, k]) > _CONTRAST:
                        edges[row, column] = edges[other_row, other_column] = 1
    for top in range(0, rows, 2 * _TILE):
        for left in range(0, columns, 2 * _TILE):
            rays = 0
            for row in range(top, min(top + 2 * _TILE, rows)):
                for column in range(left, min(left + 2 * _TILE, columns)):
                    if edges[row, column]:
                        for nudge in _SUBSAMPLES:
                            _aim(w, spots, rays, row, column, nudge, lens)
                            rays += 1
                        if rays == RAYS:
                            _shoot(pixels, w, shapes, chosen, spots, rays, lens)
                            rays = 0
            if rays:
                _shoot(pixels, w, shapes, chosen, spots, rays, lens)
    for row in range(rows):
        for column in range(columns):
            if edges[row, column]:
                for k in range(8):
                    pixels[row, column, k] /= 1 + len(_SUBSAMPLES)
