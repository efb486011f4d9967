"""Writes a tile for everything that is placed as a point, and a template for every class."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assets.source.tiled import VERSION, add, add_properties, document
from assets.source.tiled.classes import members_of
from game.content.tables import Tables
from game.core.command import Player
from game.core.paths import LEVELS
from game.kinds.registry import CLASSES
from game.tools.tiled_kit import TOYS

_AREAS = {"door": (64, 256), "tutorial": (384, 384)}  # px
_STARTING_VALUES = {"prompt": "jump", "text": "Try something else!", "variable": "secrets", "total": 1}


class Toy(NamedTuple):
    kind: str
    name: str = ""  # of the objects that look like this
    look: str = ""
    player: int = 0

    @property
    def key(self) -> str:
        return "-".join(str(part) for part in self if part)

    @property
    def properties(self) -> dict[str, str | int]:
        return {"look": self.look} if self.look else {"player": self.player} if self.player else {}

    @property
    def picture(self) -> Path:
        return (LEVELS / TOYS).with_name("pictures") / f"{self.key}.png"

    @property
    def size(self) -> dict[str, int]:
        head = self.picture.read_bytes()
        return {"width": int.from_bytes(head[16:20]), "height": int.from_bytes(head[20:24])}


def every_toy(tables: Tables) -> Iterator[Toy]:
    for kind in (kind for kind, declaration in CLASSES.items() if declaration.form == "point"):
        if kind == "spawn":
            yield from (Toy(kind, player=int(player)) for player in Player)
        elif (look := members_of(kind, tables).get("look")) and kind != "sculpture":
            yield from (Toy(kind, look=choice) for choice in look.choices)
        else:
            yield Toy(kind)
    yield from (Toy("npc", tag) for tag in tables.cast if tag not in ("dozer", *(player.tag for player in Player)))


def numbered(tables: Tables) -> dict[Toy, int]:
    """Maps refer to a tile by its number, so each keeps the one it has."""
    tiles = ElementTree.parse(LEVELS / TOYS).iterfind("tile") if (LEVELS / TOYS).exists() else ()
    numbers = {PurePosixPath(i.attrib["source"]).stem: int(t.attrib["id"]) for t in tiles for i in t.iterfind("image")}
    toys = {toy: numbers.setdefault(toy.key, max(numbers.values(), default=-1) + 1) for toy in every_toy(tables)}
    return dict(sorted(toys.items(), key=lambda entry: entry[1]))


def tileset(toys: Mapping[Toy, int], tables: Tables) -> str:
    width, height = (str(max(toy.size[side] for toy in toys)) for side in ("width", "height"))
    root = Element("tileset", version=VERSION, name="toys", tilewidth=width, tileheight=height)
    root.attrib |= {"tilecount": str(len(toys)), "columns": "0", "objectalignment": "center"}
    for toy, number in toys.items():
        tile = add(root, "tile", id=number, type=toy.kind)
        _add_values(tile, toy.kind, toy.properties, tables)
        add(tile, "image", **toy.size, source=f"pictures/{toy.picture.name}")
    return document(root)


def templates(toys: Mapping[Toy, int], tables: Tables) -> Iterator[tuple[str, str]]:
    """Return each template by its name."""
    for kind, declaration in CLASSES.items():
        usual = getattr(members_of(kind, tables).get("look"), "default", "")
        if declaration.form != "point":
            yield kind, _template(kind, None, toys, tables)
        for toy in (toy for toy in toys if toy.kind == kind and not toy.name and toy.look in ("", usual)):
            yield toy._replace(look="").key, _template(kind, toy, toys, tables)


def _template(kind: str, toy: Toy | None, toys: Mapping[Toy, int], tables: Tables) -> str:
    root = Element("template")
    if toy:
        add(root, "tileset", firstgid=1, source=f"../{TOYS}")
        placed = add(root, "object", type=kind, gid=toys[toy] + 1, **toy.size)
    elif CLASSES[kind].form == "area":
        width, height = _AREAS.get(kind, (256, 256))
        placed = add(root, "object", type=kind, width=width, height=height)
    else:
        placed = add(root, "object", type=kind)
    required = [name for name, member in members_of(kind, tables).items() if member.is_required]
    _add_values(placed, kind, {name: _STARTING_VALUES[name] for name in required if name in _STARTING_VALUES}, tables)
    if kind == "tutorial":
        add(placed, "ellipse")
    elif CLASSES[kind].form == "path":
        add(placed, "polyline", points="0,0 192,0 384,0")
    return document(root)


def _add_values(parent: Element, kind: str, values: Mapping[str, object], tables: Tables) -> None:
    members = members_of(kind, tables)
    add_properties(parent, {name: members[name].attributes(value) for name, value in values.items()})
