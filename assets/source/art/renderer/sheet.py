"""Renders every frame and facing of a recipe, and packs the pictures into its 1x and 2x sheets."""

import itertools
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from assets.source.art.modelling import JOIN, NOTHING, Join, Model
from assets.source.art.recipe import Recipe
from assets.source.art.renderer.ray_packet import Floats
from assets.source.art.renderer.render import DENSITY, Render, project, render
from game.gfx.atlas import GAP, Cell, Sheet, sheet_file

_MARGIN = 1  # clear 1x px round every cell, so that scaling never smears a neighbour in
_PATCH_REACH = 8  # 1x px beyond what a patch removes
_QUALITY = {1: 82, 2: 58}


class _Cutting(NamedTuple):
    image: Image.Image  # at 2x
    left: int
    top: int


def bake(recipe: Recipe, folder: Path) -> Sheet:
    to_screen = project(recipe.camera)
    draught = round(-to_screen[1, 2] * (recipe.waterline or 0))
    layers: dict[str, list[_Cutting]] = {}
    marks: list[tuple[float, float]] = []
    for facing, (frame, model) in itertools.product(range(recipe.facings), enumerate(recipe.frames)):
        turn = -recipe.headings[facing] if recipe.headings else -360 * facing / (recipe.facings * recipe.symmetry)
        turned = model.yaw(turn)
        for key, rendered in _layers(recipe, turned, frame, turn).items():
            layers.setdefault(key, []).append(_cut_out(rendered.pixels, rendered.left, rendered.top + draught))
        if Join.MARK in turned.parts[:, JOIN]:
            x, y = to_screen @ turned.marked()
            marks.append((round(float(x), 1), round(float(y) + draught, 1)))
    if len(recipe.backdrop.parts):
        card = _cut_out(*render(recipe.backdrop, recipe.camera, None))
        layers[""] = [_mounted(cutting, card) for cutting in layers[""]]

    cuttings = [cutting for layer in layers.values() for cutting in layer]
    cells = _pack(cuttings)
    _save(cuttings, cells, recipe, folder)
    count = recipe.facings * len(recipe.frames)
    by_layer = {key: tuple(cells[i * count : (i + 1) * count]) for i, key in enumerate(layers)}
    base = by_layer.pop("")
    return Sheet(
        recipe.fingerprint(),
        len(recipe.frames),
        recipe.facings,
        recipe.symmetry,
        _box(base, recipe.aspect),
        base,
        by_layer,
        tuple(marks) if len(marks) == count else (),
        draught if recipe.also_dry else 0,
        recipe.headings,
        {key: tuple(_matrix(pin, recipe) for pin in pins) for key, pins in recipe.anchors.items()},
        recipe.has_1x,
    )


def _matrix(pin: Model, recipe: Recipe) -> tuple[float, ...]:
    return tuple(pin.at(z=-(recipe.waterline or 0)).places[0, :3].round(2).ravel().tolist())


def _layers(recipe: Recipe, model: Model, frame: int, turn: float) -> dict[str, Render]:
    if recipe.removes:
        return _patch(recipe, model, recipe.removes[frame].yaw(turn))
    hider = recipe.hidden_by[frame].yaw(turn) if recipe.hidden_by else NOTHING
    rendered = render(model, recipe.camera, recipe.waterline, behind=hider)
    afloat, dry = rendered.pixels[..., :4], rendered.pixels[..., 4:]
    layers = {"": rendered}
    if recipe.also_dry:
        differs = np.abs(afloat - dry) @ np.ones(4, np.float32) > 0.008
        for _ in range(3):  # overlap the part that stays, or scaling would open a seam
            differs |= np.roll(differs, -1, axis=0) & (dry[..., 3] > 0.99)
        layers["dry"] = rendered._replace(pixels=dry * differs[..., None])
    for key, frames in recipe.overlays.items():
        layers[key] = render(frames[frame].yaw(turn), recipe.camera, recipe.waterline, behind=model)
    return layers


def _patch(recipe: Recipe, model: Model, removed: Model) -> dict[str, Render]:
    """Return the GAP to cut where `removed` shows, and enough of the model to fill it and to cover its shadow."""
    whole = render(model, recipe.camera, recipe.waterline)
    gone = render(removed, recipe.camera, None, behind=model)
    pad = _PATCH_REACH * DENSITY
    shown = Image.fromarray(np.pad((gone.pixels[..., 3] > 0.02).astype(np.uint8) * 255, pad))
    left, top = gone.left - _PATCH_REACH, gone.top - _PATCH_REACH
    gap = np.asarray(shown.filter(ImageFilter.MaxFilter(7)), np.float32) / 255
    near = np.asarray(shown.filter(ImageFilter.GaussianBlur(pad / 2.6)), np.float32)
    near = np.maximum(((near - 3) / 14).clip(0, 1), gap)
    x, y = (left - whole.left) * DENSITY, (top - whole.top) * DENSITY
    room = max(near.shape) + max(abs(x), abs(y))
    around = np.pad(whole.pixels[..., :4], ((room, room), (room, room), (0, 0)))
    filling = around[room + y : room + y + near.shape[0], room + x : room + x + near.shape[1]] * near[..., None]
    return {"": Render(filling, left, top), GAP: Render(np.repeat(gap[..., None], 4, axis=2), left, top)}


def _cut_out(pixels: Floats, left: int, top: int) -> _Cutting:
    """Trim to whole 1x px, so that both sheets share one layout."""
    image = Image.frombytes(
        "RGBa", pixels.shape[1::-1], (pixels[..., :4].clip(0, 1) * 255 + 0.5).astype(np.uint8).tobytes()
    )
    x0, y0, x1, y1 = image.getchannel(3).getbbox() or (0, 0, 0, 0)
    x0, y0 = x0 // DENSITY - _MARGIN, y0 // DENSITY - _MARGIN
    x1, y1 = math.ceil(x1 / DENSITY) + _MARGIN, math.ceil(y1 / DENSITY) + _MARGIN
    return _Cutting(image.crop((x0 * DENSITY, y0 * DENSITY, x1 * DENSITY, y1 * DENSITY)), left + x0, top + y0)


def _mounted(cutting: _Cutting, card: _Cutting) -> _Cutting:
    page = card.image.convert("RGBA")
    outline = page.getchannel("A")
    front = Image.new("RGBA", page.size)
    front.paste(
        cutting.image.convert("RGBA"), ((cutting.left - card.left) * DENSITY, (cutting.top - card.top) * DENSITY)
    )
    page.alpha_composite(front)
    page.putalpha(outline)
    return card._replace(image=page.convert("RGBa"))


def _pack(cuttings: list[_Cutting]) -> list[Cell]:
    """Pack the pictures in rows, tallest first, at whichever width wastes least."""
    sizes = [(cutting.image.width // DENSITY, cutting.image.height // DENSITY) for cutting in cuttings]
    order = sorted(range(len(sizes)), key=lambda i: -sizes[i][1])

    def shelve(room: float) -> list[Cell]:
        cells, x, y, bottom = {}, 0, 0, 0
        for i in order:
            width, height = sizes[i]
            if x + width > room:
                x, y = 0, bottom
            cells[i] = Cell(x, y, width, height, cuttings[i].left, cuttings[i].top)
            x, bottom = x + width, max(bottom, y + height)
        return [cells[i] for i in range(len(sizes))]

    side = math.sqrt(sum(width * height for width, height in sizes))
    return min((shelve(side * share / 20) for share in range(16, 50)), key=lambda cells: math.prod(_extent(cells)))


def _extent(cells: list[Cell]) -> tuple[int, int]:
    return max(cell.x + cell.width for cell in cells), max(cell.y + cell.height for cell in cells)


def _box(cells: tuple[Cell, ...], aspect: float | None) -> tuple[int, int, int, int]:
    left, top = min(cell.left for cell in cells), min(cell.top for cell in cells)
    width = max(cell.left + cell.width for cell in cells) - left
    height = max(cell.top + cell.height for cell in cells) - top
    if aspect is None:
        return left, top, width, height
    wide, tall = max(width, round(height * aspect)), max(height, round(width / aspect))
    return left - (wide - width) // 2, top - (tall - height) // 2, wide, tall


def _save(cuttings: list[_Cutting], cells: list[Cell], recipe: Recipe, folder: Path) -> None:
    width, height = _extent(cells)
    sheet = Image.new("RGBa", (width * DENSITY, height * DENSITY))
    for cutting, cell in zip(cuttings, cells, strict=True):
        sheet.paste(cutting.image, (cell.x * DENSITY, cell.y * DENSITY))
    for density in (1, 2) if recipe.has_1x else (2,):
        path = folder / sheet_file(recipe.name, density)
        path.parent.mkdir(parents=True, exist_ok=True)
        _bled(sheet.reduce(DENSITY // density)).save(path, quality=_QUALITY[density], method=4)


def _bled(sheet: Image.Image) -> Image.Image:
    """Make alpha straight, and carry each edge's colour under the clear pixels, where scaling would find black."""
    image = sheet.convert("RGBA")
    colours = Image.new("RGB", image.size, "#c8c8b4")
    for layer in (sheet.reduce(4).resize(image.size, Image.Resampling.BILINEAR).convert("RGBA"), image):
        colours.paste(layer, mask=layer.getchannel("A").point([255 * (level > 8) for level in range(256)]))
    colours.putalpha(image.getchannel("A"))
    return colours
