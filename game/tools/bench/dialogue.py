"""How long a large cast's conversations take to load and to check."""

import json
import tempfile
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.content.dialogue import load_graph
from game.content.tables import load_tables
from game.tools.check import check

_CHARACTERS, _NODES = 15, 2000
_TOPIC = 10  # nodes


def time_dialogue() -> dict[str, float]:
    figures = {}
    for suffix, times in (("", 1), ("_10x", 10)):
        with tempfile.TemporaryDirectory() as folder:
            paths = write_cast(Path(folder), _CHARACTERS * times, _NODES * times)
            began = time.perf_counter()
            for path in paths:
                load_graph(path)
            loaded = time.perf_counter()
            problems = check(paths)
            figures[f"dialogue_load{suffix}_s"] = loaded - began
            figures[f"dialogue_check{suffix}_s"] = time.perf_counter() - loaded
        if problems:  # such as that exploring stopped, which would flatter the time
            raise RuntimeError(f"the benchmark's conversations should be sound: {problems[0]}")
    return figures


def write_cast(folder: Path, characters: int, nodes: int) -> list[Path]:
    paths = [folder / f"character_{number}.toml" for number in range(characters)]
    for number, path in enumerate(paths):
        size = nodes // characters + (number < nodes % characters)
        sections = _character(f"c{number}", f"c{(number + 1) % characters}", size)
        path.write_text("\n".join(["format = 1\n", *sections]), encoding="utf-8")
    return paths


def _character(me: str, friend: str, size: int) -> Iterator[str]:
    """Yield the nodes of a menu of topics. Each remembers being asked, branches on trust and on the friend's topic, and
    opens the next.
    """
    cast = list(load_tables().cast)
    numbers = count()

    def node(name: str, kind: str, *following: str, when: str = "", do: str = "") -> str:
        fields: dict[str, object] = {"kind": kind}
        if kind == "line":
            fields["speaker"] = cast[next(numbers) % len(cast)]
        if kind in ("line", "choice"):
            fields["text"] = f"This is {name.replace('_', ' ')}, which runs to about the length of a real line."
        fields |= {"when": when and when.split(";"), "do": do and do.split(";"), "next": list(following)}
        return f"[nodes.{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items() if value)

    topics, greetings = divmod(size - 4, _TOPIC)
    chain = [*(f"greeting_{number}" for number in range(greetings)), "menu"]
    yield node("start", "start", chain[0])
    yield from (node(chain[number], "line", chain[number + 1]) for number in range(greetings))
    yield node("menu", "line", *(f"ask_{topic}" for topic in range(topics)), "bye")
    for n in range(topics):
        yield node(f"ask_{n}", "choice", f"again_{n}", f"tell_{n}", when=f"{me}_{n - 1} >= 1" if n else "")
        yield node(f"again_{n}", "line", "menu", when=f"{me}_{n} >= 1")
        yield node(f"tell_{n}", "line", f"gossip_{n}", f"secret_{n}", f"query_{n}", do=f"+{me}_{n}")
        yield node(f"gossip_{n}", "line", f"query_{n}", when=f"{friend}_{n // 2} >= 1;fish >= {n % 3}")
        yield node(f"secret_{n}", "line", f"query_{n}", when=f"{me}_trust >= 2;| ducklings >= 5")
        yield node(f"query_{n}", "line", f"kind_{n}", f"rude_{n}")
        yield node(f"kind_{n}", "choice", f"thanks_{n}", do=f"+{me}_trust")
        yield node(f"thanks_{n}", "line", "menu")
        yield node(f"rude_{n}", "choice", f"huff_{n}", do=f"-{me}_trust")
        yield node(f"huff_{n}", "line", "done")
    yield node("bye", "choice", "done")
    yield node("done", "end")
