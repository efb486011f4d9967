"""A conversation graph, read from one TOML file."""

import contextlib
import functools
import hashlib
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from game.content.files import ContentError, KnownNames, nearest, read_text, read_toml, unknown
from game.content.findings import Findings
from game.content.problems import Code
from game.content.rules import Conditions, Effects, Quest, folded, parse_clause, parse_effect
from game.content.staging import STAGING_FIELDS, Staging, read_staging

FORMAT = 1
MAX_NODES = 20_000
_KIND_KEY = re.compile(r'^(?:[^#\n"]{0,99}[{,.])?[ \t]{0,99}kind[ \t]*=', re.MULTILINE)

T = TypeVar("T")
Kind: TypeAlias = Literal["start", "line", "choice", "cue", "end"]


@dataclass(frozen=True)
class Node:
    id: str
    kind: Kind
    next: tuple[str, ...]
    when: Conditions
    do: Effects
    speaker: str  # a tag; "player" is the duck who began the conversation, and "partner" the other
    text: str
    voice: str
    animation: str
    duration: float | None
    quest: Quest | None
    about: str = ""  # an object that must be near, or a line in passing is dropped
    staging: Staging | None = None  # only a cue has one


@dataclass(frozen=True)
class Graph:
    path: Path
    nodes: dict[str, Node]
    start: str
    speakers: frozenset[str]
    is_scene: bool = False

    @functools.cached_property
    def has_choices(self) -> bool:
        return any(node.kind == "choice" for node in self.nodes.values())


class _WrittenNode(Struct, forbid_unknown_fields=True):
    kind: str = ""
    next: tuple[str, ...] = ()
    when: tuple[str, ...] = ()
    do: tuple[str, ...] = ()
    speaker: str = ""
    text: str = ""
    voice: str = ""
    about: str = ""
    animation: str = "talk"
    duration: Annotated[float, Meta(gt=0, le=3600)] | None = None
    quest: Quest | None = None
    at: tuple[float, float] | None = None  # where the editor shows it


_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}
_FIELDS = {field.name: field.type for field in msgspec.structs.fields(_WrittenNode)}
_TEXT = '"..."'
_EXAMPLES = {
    "next": '["hello"]',
    "when": '["met >= 1"]',
    "do": '["+met"]',
    "duration": "2.5",
    "at": "[300, 150]",
    "quest": '{ id = "fetch", text = "Find the duckling" }',
}


def voice_stem(speaker: str, text: str) -> str:
    """Return the name of a line's recording. It changes with the words, so an edited line never plays an old take."""
    return f"{speaker}-{hashlib.sha256(text.encode()).hexdigest()[:10]}"


def load_graph(path: Path) -> Graph:
    findings = Findings()
    graph = read_graph(path, findings)
    findings.refuse_errors()
    assert graph
    return graph


def read_graph(path: Path, findings: Findings) -> Graph | None:
    """Read a graph, noting every problem. Return as much of it as makes sense, so that checking can go on."""
    findings.sources[path], written, is_scene = None, None, False
    with findings.at(path):
        _refuse_too_many_nodes(path)
        toml = read_toml(path)
        written, is_scene = written_nodes(path, toml), is_a_scene(path, toml)
    return graph_of(path, written, findings, is_scene=is_scene) if written else None


def is_a_scene(path: Path, toml: Mapping[str, object]) -> bool:
    is_scene = {folded(key): value for key, value in toml.items()}.get("scene", False)
    if not isinstance(is_scene, bool):
        raise ContentError(path, "scene", f"is {is_scene!r}. Write scene = true, with no quotes.", Code.BAD_VALUE)
    return is_scene


def _refuse_too_many_nodes(path: Path) -> None:
    """Refuse a file with too many nodes. Each has one `kind`, and counting those is far quicker than parsing a huge
    file.
    """
    if next(islice(_KIND_KEY.finditer(read_text(path)), MAX_NODES, None), None):
        problem = f"there are too many: the limit is {MAX_NODES:,}. Split the conversation up."
        raise ContentError(path, "nodes", problem, Code.OVER_LIMIT)


def graph_of(path: Path, written: Mapping[str, object], findings: Findings, *, is_scene: bool = False) -> Graph:
    """Build a graph from the fields of one node or more, as TOML gives them."""
    nodes: dict[str, Node] = {}
    for name, fields in written.items():
        complain = functools.partial(findings.note, path, f'node "{name}"')
        if folded(name) in nodes:
            complain(Code.BAD_NODE, "another node has this name, since names ignore letter case. Rename one.")
        else:
            nodes[folded(name)] = _node(folded(name), fields, complain)
    names = KnownNames("next node", nodes)
    for node in nodes.values():
        complain = functools.partial(findings.note, path, f'node "{node.id}"')
        if node.kind == "cue" and not is_scene:
            complain(Code.BAD_NODE, "only a scene has cues. Add scene = true at the top of the file.")
        for link in node.next:
            if link not in nodes:
                complain(Code.UNKNOWN_NODE, names.unknown(link))
            elif nodes[link].kind == "start":
                complain(Code.BAD_NODE, "leads to the start node. Lead it to a line instead.")

    starts = [node.id for node in nodes.values() if node.kind == "start"]
    if len(starts) != 1:
        problem = f'exactly one needs kind = "start", and {len(starts)} have it. Give it to the first node alone.'
        findings.note(path, "nodes", Code.BAD_NODE, problem)
    speakers = frozenset(node.speaker for node in nodes.values() if node.kind == "line")
    return Graph(path, nodes, starts[0] if starts else next(iter(nodes)), speakers, is_scene)


def written_nodes(path: Path, toml: Mapping[str, object]) -> dict[str, object]:
    document = {folded(key): value for key, value in toml.items()}
    if str(version := document.get("format", FORMAT)).strip() != str(FORMAT):
        problem = f"is {version!r}, and this version of the game reads format {FORMAT}. Use a newer game."
        raise ContentError(path, "format", problem, Code.NEWER_FORMAT)
    written = document.get("nodes")
    if not written or not isinstance(written, dict):
        raise ContentError(path, "nodes", 'there are none. Begin with [nodes.start] and kind = "start".', Code.BAD_NODE)
    if len(written) > MAX_NODES:
        problem = f"there are {len(written):,}, and the limit is {MAX_NODES:,}. Split the conversation up."
        raise ContentError(path, "nodes", problem, Code.OVER_LIMIT)
    return written


def _node(name: str, fields: object, complain: Callable[[Code, str], None]) -> Node:
    written, directions = _written_node(fields, complain)
    if (kind := _KINDS.get(folded(written.kind))) is None:
        complain(Code.BAD_NODE, unknown("kind", written.kind, _KINDS))
    if kind in ("line", "choice") and not written.text.strip():
        complain(Code.BAD_NODE, f'a {kind} needs a text. Add text = "...".')
    if kind == "line" and not written.speaker.strip():
        complain(Code.BAD_NODE, 'a line needs a speaker. Add speaker = "...".')
    if directions and kind and kind != "cue":
        complain(Code.BAD_NODE, f'only a cue has "{next(iter(directions))}". Move it to a node with kind = "cue".')
    if written.quest and kind and kind != "end":
        complain(Code.BAD_NODE, 'only an end node has a quest. Elsewhere, write do = ["quest id: text"].')
    if written.quest and not (written.quest.id.strip() and written.quest.text.strip()):
        complain(Code.BAD_NODE, "its quest needs an id and a text. Fill in both.")
    quest = written.quest and Quest(
        folded(written.quest.id),
        written.quest.text.strip(),
        folded(written.quest.receiver),
        folded(written.quest.place),
    )
    return Node(
        id=name,
        kind=kind or _KINDS[nearest(folded(written.kind), _KINDS) or "line"],
        next=tuple(folded(link) for link in written.next),
        when=Conditions(_parsed(written.when, parse_clause, complain)),
        do=Effects(_parsed(written.do, parse_effect, complain)),
        speaker=folded(written.speaker),
        text=unicodedata.normalize("NFC", written.text.strip()),
        voice=written.voice.strip(),
        animation=folded(written.animation),
        duration=written.duration,
        quest=quest,
        about=folded(written.about),
        staging=read_staging(directions, complain) if kind == "cue" else None,
    )


def _written_node(fields: object, complain: Callable[[Code, str], None]) -> tuple[_WrittenNode, dict[str, object]]:
    """Return the fields that any node may have, and those of a cue as they are written."""
    with contextlib.suppress(msgspec.ValidationError):
        return msgspec.convert(fields, _WrittenNode), {}  # far quicker than a field at a time
    values: dict[str, Any] = {}
    directions: dict[str, object] = {}
    for key, value in fields.items() if isinstance(fields, dict) else ():
        if (field := folded(key)) not in _FIELDS and field not in STAGING_FIELDS:
            complain(Code.BAD_NODE, unknown("field", field, _FIELDS | STAGING_FIELDS))
            continue
        if field in values or field in directions:
            complain(Code.BAD_NODE, f'field "{field}" is there twice, since names ignore letter case. Remove one.')
        if field in STAGING_FIELDS:
            directions[field] = value
            continue
        if field == "quest" and isinstance(value, dict):
            value = {folded(part): said for part, said in value.items()}
        try:
            values[field] = msgspec.convert(value, _FIELDS[field])
        except msgspec.ValidationError as error:
            complain(Code.BAD_VALUE, f"{field}: {error}. Write it like {field} = {_EXAMPLES.get(field, _TEXT)}.")
    return _WrittenNode(**values), directions


def _parsed(texts: tuple[str, ...], parse: Callable[[str], T], complain: Callable[[Code, str], None]) -> tuple[T, ...]:
    """Parse each text, report those that fail, and return the rest."""
    parts = []
    for text in texts:
        try:
            parts.append(parse(text))
        except ValueError as error:
            complain(Code.BAD_VALUE, str(error))
    return tuple(parts)
