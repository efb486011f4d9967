"""Draws the kit's pictures with the game's own renderer."""

import io
import tempfile
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
import pygame

from assets.source.tiled import add, add_properties, document, terrain
from assets.source.tiled.classes import colour_of
from assets.source.tiled.toys import Toy
from game.content.level import TILE
from game.content.properties import RefersTo
from game.content.tables import Tables
from game.core.command import Player
from game.gfx.atlas import Atlas
from game.kinds.registry import CLASSES
from game.sim.registry import open_level
from game.sim.world import World
from game.ui.kit.letters import font
from game.view.frame_blend import FrameBlend
from game.view.look import look_of
from game.view.overview import overview
from game.view.scene import Scene
from game.view.terrain.plan import plan_of

_SIDE = 24  # tiles of the map on which a thing poses
_MIDDLE = _SIDE * TILE // 2
_FURTHEST = 440  # px from a toy's place that its picture may reach
_COLOURS = 96
_SHORE, _ROUNDING = 5, 44  # px


def png(surface: pygame.Surface, colours: int = _COLOURS) -> bytes:
    from PIL import Image

    image, file = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")), io.BytesIO()
    image.quantize(colours, Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
    return file.getvalue()


def picture_of(toy: Toy, tables: Tables) -> pygame.Surface:
    """Draw a toy with its place on the map at the centre, which is where the game takes a tile object to be."""
    sheet = pygame.Surface((2 * _FURTHEST, 2 * _FURTHEST), pygame.SRCALPHA)
    for image, (x, y) in _parts(toy, tables):
        sheet.blit(image, (x - _MIDDLE + _FURTHEST, y - _MIDDLE + _FURTHEST))
    if not (inked := sheet.get_bounding_rect(24)):
        return _label(toy.kind)
    across, down = (
        max(_FURTHEST - inked.left, inked.right - _FURTHEST),
        max(_FURTHEST - inked.top, inked.bottom - _FURTHEST),
    )
    return sheet.subsurface(_FURTHEST - across, _FURTHEST - down, 2 * across, 2 * down)


def _parts(toy: Toy, tables: Tables) -> list[tuple[pygame.Surface, tuple[float, float]]]:
    if toy.player:
        image, (left, top) = Atlas(1).sprite(f"{Player(toy.player).tag}/idle")
        return [(image, (_MIDDLE + left, _MIDDLE + top))]
    if not (draw := look_of(toy.kind).draw):
        return []
    world = _posed(toy.kind, toy.properties, name=toy.name, x=_MIDDLE, y=_MIDDLE)
    frame, everywhere = world.frame, pygame.Rect(0, 0, _SIDE * TILE, _SIDE * TILE)
    scene = Scene(FrameBlend(frame, frame, 0), Atlas(1), plan_of(world.level), [], [everywhere])
    if thing := frame.things.get(3):
        draw(scene, thing, world.level)
    figures = [(each.image, each.rect) for each in sorted(scene.figures, key=lambda each: each.depth)]
    return [(image, rect.topleft) for image, rect in (*scene.sunken, *scene.afloat, *scene.raised, *figures)]


def _posed(kind: str, values: Mapping[str, object], **attributes: object) -> World:
    """Place the toy as object 3 of a map that is otherwise all but empty."""
    root = Element("map", width=str(_SIDE), height=str(_SIDE), tilewidth=str(TILE), tileheight=str(TILE))
    layer = add(root, "objectgroup")
    for player in Player:
        spawn = add(layer, "object", id=int(player), type="spawn", x=TILE * player, y=TILE)
        add_properties(spawn, {"player": {"value": str(int(player))}})
    _place(layer, kind, values, attributes)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "pose.tmx")).write_text(document(root), encoding="utf-8")
        return World(open_level(str(path)))


def _place(layer: Element, kind: str, values: Mapping[str, object], attributes: Mapping[str, object]) -> int:
    """Add an object, with whatever it cannot do without, and return its id."""
    placed, about = add(layer, "object", id=(number := len(layer) + 1), type=kind, **attributes), CLASSES[kind]
    if about.form == "path":
        add(placed, "polyline", points="0,0 600,0")
    elif about.form == "area":
        placed.attrib |= {"width": "256", "height": "256"}
    needed = {
        field.name: _place(layer, mark.kinds[0], {}, {"x": _MIDDLE, "y": _MIDDLE})
        for field in about.declared()
        for mark in getattr(field.type, "__metadata__", ())
        if field.required and isinstance(mark, RefersTo)
    }
    add_properties(placed, {name: {"value": str(value)} for name, value in {**values, **needed}.items()})
    return number


def _label(kind: str) -> pygame.Surface:
    """Draw a label for what is not seen in play."""
    word = font(20).render(kind.replace("_", " "), True, "white")
    label = pygame.Surface((word.width // 2 * 2 + 24, 34), pygame.SRCALPHA)
    pygame.draw.rect(label, colour_of(kind), label.get_rect(), border_radius=17)
    label.blit(word, word.get_rect(center=label.get_rect().center))
    return label


def terrain_sheet(tables: Tables) -> pygame.Surface:
    names = terrain.materials(tables)
    swatches = {name: _swatch(name, tables) for name in names}
    sheet = pygame.Surface((terrain.COLUMNS * TILE, terrain.rows(names) * TILE), pygame.SRCALPHA)
    for number, name, mask in terrain.tiles(names):
        row, column = divmod(number, terrain.COLUMNS)
        sheet.blit(_shored(swatches[name], mask or terrain.INLAND), (column * TILE, row * TILE))
    return sheet


def _swatch(material: str, tables: Tables) -> pygame.Surface:
    """Cut a tile from the middle of a wide stretch, and fade its edges so that it repeats without a seam."""
    row, half = tables.materials[material], 4 * TILE
    values = {"look": material} | ({"top": row.top} if row.form == "platform" else {})
    world = _posed(row.form, values, x=_MIDDLE - half, y=_MIDDLE - half, width=2 * half, height=2 * half)
    drawn = overview(world.level, world.frame, 0.5).subsurface(
        _MIDDLE // 2 - TILE, _MIDDLE // 2 - TILE - 16, 2 * TILE, 2 * TILE
    )
    pixels, share = pygame.surfarray.array3d(drawn).astype(float), np.linspace(0, 1, TILE)[:, None, None] ** 0.3
    for _ in range(2):
        pixels = (pixels[:TILE] * share + pixels[TILE:] * (1 - share)).swapaxes(0, 1)
    return pygame.surfarray.make_surface(pixels.round().astype(np.uint8))


def _shored(swatch: pygame.Surface, mask: int) -> pygame.Surface:
    """A side is shore if neither of its corners is inland."""
    inland = [corner for bit, corner in enumerate(terrain.CORNERS) if mask >> bit & 1]
    x, y = np.mgrid[:TILE, :TILE] + 0.5
    beyond = []
    for axis, place in enumerate((x, y)):
        sides = {corner[axis] for corner in inland}
        from_shore = np.full_like(place, TILE) if len(sides) == 2 else place if sides == {1} else TILE - place
        beyond.append(np.maximum(0, _ROUNDING - from_shore))
    depth = _ROUNDING - np.hypot(*beyond)
    tile = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    shade = 1 - 0.2 * np.clip(_SHORE - depth, 0, 1)
    pygame.surfarray.pixels3d(tile)[:] = pygame.surfarray.array3d(swatch) * shade[..., None]
    pygame.surfarray.pixels_alpha(tile)[:] = 255 * np.clip(depth + 0.5, 0, 1)
    return tile
