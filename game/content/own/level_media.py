"""Gives a level the sounds that it names, and a portrait for each character that is only a tile on its map."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from game.content.dialogue import Graph, Node
from game.content.files import ContentError
from game.content.findings import Findings
from game.content.level import Level
from game.content.own.files import MediaFiles, file_in, names_a_sound
from game.content.own.rows import PORTRAIT
from game.content.tables.media import OwnSprite


def with_own_media(level: Level, folder: Path, theme: Path | None, findings: Findings) -> Level:
    """`folder` holds the tables. `theme` is the sound file that the map names as its music, if it does."""
    tables, own = level.tables, level.tables.own
    files, voices, tracks = MediaFiles(findings, own.files), dict[str, float](), dict[str, str]()

    def voiced(node: Node, graph: Graph) -> Node:
        if names_a_sound(node.voice):
            with findings.at(graph.path, f'node "{node.id}"'):
                key, voices[key] = files.sound(file_in(graph.path.parent, node.voice))
                return replace(node, voice=key)
        return node

    graphs = {
        name: replace(graph, nodes={key: voiced(node, graph) for key, node in graph.nodes.items()})
        for name, graph in level.graphs.items()
    }
    cued = {node.staging.music for graph in graphs.values() for node in graph.nodes.values() if node.staging}
    wanted = {name: file_in(folder, file) for name, file in own.tracks.items() if name in (level.music, *cued)}
    music = "own theme" if theme else level.music
    for name, path in (wanted | ({music: theme} if theme else {})).items():
        with findings.at(path):
            tracks[name], _ = files.sound(path)

    cast, sprites = dict(tables.cast), dict(own.sprites)
    for stamp in level.artwork.stamps:
        owner = level.objects.get(stamp.owner)
        if not (owner and owner.name and owner.properties.is_character and stamp.art and stamp.art.frames):
            continue
        row, source = tables.character(owner.name), stamp.art.frames[0]
        if not row.portrait and row.model == "neighbour" and source.picture in level.artwork.pictures:
            with suppress(ContentError):  # a sheet that there is no room for leaves it the stock portrait
                key = files.keep(level.path, level.artwork.pictures[source.picture])
                sprites[name := f"portrait/own_{owner.name}"] = OwnSprite(
                    structs.replace(source, picture=key), PORTRAIT
                )
                cast[owner.name] = structs.replace(row, portrait=name)

    if not (files.files or own.tracks):
        return replace(level, sources=tuple(findings.sources))
    tables = replace(
        tables,
        cast=cast,
        voices=tables.voices | voices,
        music=tuple(dict.fromkeys((*tables.music, *tracks))),
        own=structs.replace(own, files=files.files, sprites=sprites, tracks=tracks),
    )
    return replace(level, tables=tables, graphs=graphs, music=music, sources=tuple(findings.sources))
