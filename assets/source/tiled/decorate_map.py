"""Gives a map's bare points their pictures and its painted areas their shores. It plays exactly as before."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from assets.source.tiled import document, terrain
from assets.source.tiled.classes import members_of
from assets.source.tiled.toys import Toy
from game.content.tables import Tables
from game.content.tiled.cells import Cells, decoded
from game.content.tiled.documents import class_of, properties_of
from game.tools.tiled_kit import TERRAIN, TOYS

_FIRST_TOY = 1001


def dressed(path: Path, toys: Mapping[Toy, int], tables: Tables) -> str:
    """Decorate a map that uses no tilesets but the game's, with the terrain first."""
    root = ElementTree.parse(path).getroot()
    tilesets = {entry.get("source"): entry for entry in root.iterfind("tileset")}
    if not tilesets.keys() <= {TERRAIN, TOYS} or tilesets.get(TERRAIN, root).get("firstgid") != "1":
        raise SystemExit(f"{path} must use {TERRAIN} first, and no other tileset but {TOYS}.")
    if TOYS not in tilesets:
        tilesets[TOYS] = Element("tileset", firstgid=str(_FIRST_TOY), source=TOYS)
        root.insert(list(root).index(tilesets[TERRAIN]) + 1, tilesets[TOYS])
    first = int(tilesets[TOYS].attrib["firstgid"])
    for placed in root.iter("object"):
        if (point := placed.find("point")) is not None and (toy := _toy_for(placed, toys, tables)):
            placed.remove(point)
            placed.attrib |= {name: str(value) for name, value in {"gid": first + toys[toy], **toy.size}.items()}
            placed.text = placed.text if len(placed) else None
    for layer in root.iter("layer"):
        _shore(layer, terrain.materials(tables), first)
    return document(root)


def _toy_for(placed: Element, toys: Mapping[Toy, int], tables: Tables) -> Toy | None:
    kind, own = class_of(placed), properties_of(placed)
    if not any(toy.kind == kind for toy in toys):
        return None
    look = own.get("look") or str(getattr(members_of(kind, tables).get("look"), "default", ""))
    guesses = Toy(kind, placed.get("name", "")), Toy(kind, look=look), Toy(kind, player=int(own.get("player") or 0))
    return next((toy for toy in guesses if toy in toys), None)


def _shore(layer: Element, names: list[str], first_toy: int) -> None:
    gids = decoded(layer, Cells(0, 0, int(layer.attrib["width"]), int(layer.attrib["height"])))
    material_of = np.full(first_toy, -1)
    for number, name, _ in terrain.tiles(names):
        material_of[number + 1] = names.index(name)
    cells = material_of[np.where(gids < first_toy, gids, 0)]
    around = np.pad(cells, 1, mode="edge")
    four = np.stack([around[:-1, :-1], around[:-1, 1:], around[1:, :-1], around[1:, 1:]])
    inland, (rows, columns) = four.min(0) == four.max(0), cells.shape
    masks = sum(inland[y : y + rows, x : x + columns] << bit for bit, (x, y) in enumerate(terrain.CORNERS))
    gids = np.where(cells < 0, gids, np.vectorize(terrain.number_of)(cells, masks) + 1)
    for data in layer.iterfind("data"):
        data.clear()
        data.set("encoding", "csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"
