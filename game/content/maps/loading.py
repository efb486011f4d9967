"""Loads a map file as a Level, and refuses one that could not be played."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import shapely
from shapely import Polygon

from game.content.dialogue import Graph, read_graph
from game.content.files import ContentError, confined_to, is_file, missing, read_table, refuse_outside, unknown
from game.content.findings import Findings
from game.content.journey import Journey
from game.content.level import SKY, TUB_FLOOR, Level, MapObject, Pool, Slab
from game.content.maps.basic_classes import MapProperties, PlatformProperties, PoolProperties, WallProperties
from game.content.maps.limits import excesses
from game.content.maps.placing import place_objects
from game.content.maps.terrain_outlines import outlines
from game.content.own.files import file_in, names_a_sound
from game.content.own.level_media import with_own_media
from game.content.own.tables import with_own_tables
from game.content.packs.archive import is_pack, open_pack
from game.content.packs.manifest import MANIFEST, Manifest, Pack, pack_around
from game.content.problems import Code
from game.content.properties import NamesDialogue, Properties, marked, read_properties
from game.content.rules import folded
from game.content.tables import TABLES, Tables, load_tables
from game.content.tables.baked_pictures import missing_pictures, rows_shown
from game.content.tiled.maps import TiledMap, read_map
from game.core.i18n import phrase
from game.core.paths import LEVELS

FORMAT = 1
SHELF = LEVELS / "shelf" / "shelf.tmx"


@dataclass(frozen=True)
class LoadedMap:
    """As much of a level as makes sense. If errors were found it can be checked further, but not played."""

    level: Level
    tiled: TiledMap
    places: dict[int, str]  # how to find each object in the editor


def journey() -> Journey:
    return read_table(LEVELS / "journey.toml", Journey)


def chapters() -> list[str]:
    """Return the chapters' names in the order of the story."""
    return [name for name in journey().chapters if (LEVELS / f"{name}.tmx").exists()]


def own_journey() -> Pack:
    """Return the game's own chapters as a pack, which is how the menus and the saves know any campaign."""
    pars = {name: place.par_minutes for name, place in journey().places.items() if place.par_minutes}
    levels = tuple(f"{name}.tmx" for name in chapters())
    return Pack(LEVELS, Manifest(phrase("The Long Bath Home"), levels, par_minutes=pars))


def find_level(name: str) -> Path:
    """Return the map's path, given a chapter's name or a path. A pack stands for its first map."""
    if folded(name) in chapters():
        return LEVELS / f"{folded(name)}.tmx"
    if is_pack(Path(name)):
        return next(iter(open_pack(Path(name)).maps.values()))
    if Path(name).suffix or Path(name).name != name:
        return Path(name)
    raise ContentError(
        name, "", unknown("chapter", name, chapters()) + " A map of your own ends in .tmx.", Code.MISSING_FILE
    )


def each_level(names: Sequence[str]) -> list[str]:
    """Return the names, with all of a pack's maps in the place of the pack."""
    packs = {name: Path(name) for name in names if folded(name) not in chapters() and is_pack(Path(name))}
    return [str(it) for name in names for it in (open_pack(packs[name]).maps.values() if name in packs else [name])]


def load_level(path: Path, classes: Mapping[str, type[Properties]], tables: Tables | None = None) -> Level:
    findings = Findings()
    level = read_level(path, classes, tables or load_tables(), findings).level
    findings.refuse_errors()
    return level


def read_level(
    path: Path, classes: Mapping[str, type[Properties]], tables: Tables, findings: Findings, *, terrain: bool = True
) -> LoadedMap:
    """Read a level, noting every problem. Raise ContentError only if nothing can be made of the map.

    Without its painted `terrain` it loads much sooner, and still has all its story.
    """
    if pack := pack_around(path):
        findings.sources[pack.folder / MANIFEST] = None
    with confined_to(pack.folder if pack else None):
        tiled = read_map(path, findings, terrain=terrain)
        folder = pack.folder if pack else path.parent
        loaded = _from_tiled(path, tiled, classes, with_own_tables(tables, folder, findings), findings)
        music = tiled.properties.get("music") or ""
        theme = file_in(path.parent, music) if names_a_sound(music) else None
        level = with_own_media(loaded.level, folder, theme, findings)
        if level.next:
            refuse_outside(path.parent / level.next)
    return replace(loaded, level=replace(level, next=level.next or (pack.after(path) if pack else None)))


def _from_tiled(
    path: Path, tiled: TiledMap, classes: Mapping[str, type[Properties]], tables: Tables, findings: Findings
) -> LoadedMap:
    complain = functools.partial(findings.note, path, "map")
    written = {name: it for name, it in tiled.properties.items() if name != "music" or not names_a_sound(it or "")}
    about = read_properties(MapProperties, written, tables, complain) or MapProperties()
    if about.format != FORMAT:
        problem = f"is format {about.format}, and this version of the game reads {FORMAT}. Use a newer game."
        raise ContentError(path, "map", problem, Code.NEWER_FORMAT)

    places = {drawn.id: drawn.where for drawn in reversed(tiled.objects)}
    objects = place_objects(path, tiled, classes, tables, findings)
    for id_, problem in excesses(objects.values(), tables):
        findings.note(path, places[id_], Code.OVER_LIMIT, problem)
    slabs, pools = _terrain(path, tiled, tables, findings)
    passing = {}
    for placed in objects.values():
        if slab := _slab(placed):
            if placed.properties.when:
                passing[placed.id] = slab
            else:
                slabs.append(slab)
        elif isinstance(placed.properties, PoolProperties) and isinstance(placed.outline, Polygon):
            pools.append(Pool(placed.outline, placed.properties.look))
    level = Level(
        name=path.stem,
        title=about.title or path.stem.replace("_", " ").title(),
        path=path,
        width=tiled.grid.size[0],
        height=tiled.grid.size[1],
        slabs=tuple(slabs),
        passing_slabs=passing,
        pools=tuple(pools),
        objects=objects,
        graphs=_graphs(path, objects, places, findings),
        opening=about.do,
        next=about.next or None,
        tables=tables,
        palette=about.palette,
        music=about.music,
        sources=tuple(findings.sources),
        artwork=tiled.artwork,
    )
    for table, key, row in rows_shown(level):
        for problem in missing_pictures(key, row, tables.own.sprites):
            findings.note(TABLES / f"{table}.toml", f'row "{key}"', Code.MISSING_ASSET, problem)
    return LoadedMap(level, tiled, places)


def _slab(placed: MapObject[Properties]) -> Slab | None:
    match placed.outline, placed.properties:
        case Polygon() as outline, WallProperties(look=look):
            return Slab(outline, TUB_FLOOR, SKY, look, placed.id)
        case Polygon() as outline, PlatformProperties(look=look, top=top, bottom=bottom):
            return Slab(outline, bottom or TUB_FLOOR, top, look, placed.id)
    return None


def _terrain(path: Path, tiled: TiledMap, tables: Tables, findings: Findings) -> tuple[list[Slab], list[Pool]]:
    slabs: list[Slab] = []
    pools: list[Pool] = []
    order = {look: number for number, look in enumerate(tables.materials)}  # so that no tileset's numbering matters
    for layer in tiled.layers:
        for look in sorted(
            {*(look for look, _ in layer.painted), *layer.shaped}, key=lambda look: (order.get(look, -1), look)
        ):
            if not (material := tables.materials.get(look)):
                findings.note(
                    path, f'layer "{layer.name}"', Code.UNKNOWN_NAME, unknown("terrain", look, tables.materials)
                )
                continue
            painted = ((own, layer.painted[look, own]) for own in (False, True) if (look, own) in layer.painted)
            cell = tiled.grid.cell
            rounded = [area for own, cells in painted for area in outlines(cells, layer.offset, cell, is_square=own)]
            for outline in (*rounded, *shapely.get_parts(shapely.union_all(layer.shaped.get(look, [])))):
                if material.form == "pool":
                    pools.append(Pool(outline, look))
                else:
                    slabs.append(Slab(outline, TUB_FLOOR, SKY if material.form == "wall" else material.top, look))
    return slabs, pools


def _graphs(
    path: Path, objects: Mapping[int, MapObject[Properties]], places: Mapping[int, str], findings: Findings
) -> dict[str, Graph]:
    graphs: dict[str, Graph | None] = {}
    for placed in objects.values():
        for name, _ in marked(placed.properties, NamesDialogue):
            if (file := getattr(placed.properties, name)) in graphs:
                continue
            findings.sources[source := path.parent / file] = None
            if is_file(source):
                graphs[file] = read_graph(source, findings)
            else:
                problem = f"its dialogue file {source} is missing. {missing(source)}"
                findings.note(path, places[placed.id], Code.MISSING_FILE, problem)
    return {file: graph for file, graph in graphs.items() if graph}
