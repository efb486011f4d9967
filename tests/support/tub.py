"""Tiny levels drawn in text, saved as real Tiled maps, and played through Commands."""

import functools
import math
import tempfile
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.content.properties import RefersTo
from game.core.command import AT_REST, Button, Command, Player, ticks
from game.core.events import StateChanged
from game.kinds.registry import CLASSES
from game.sim.registry import open_level
from game.sim.world import World

DUSTIN, DARLENE = Player
JUMP, CROUCH, SPRAY, INTERACT, QUACK = Button
EAST, WEST, NORTH, SOUTH, STILL = (1, 0), (-1, 0), (0, -1), (0, 1), (0, 0)

_LEGEND = {
    "1": ("spawn", {"player": 1}),
    "2": ("spawn", {"player": 2}),
    "#": ("wall", {}),
    "~": ("pool", {"look": "hot"}),
}


def a(kind, **properties):
    """An entry of a legend. A property that refers to an object names that object's letter."""
    return kind, properties


def tmx(body, columns=20, rows=10, **attributes):
    settings = {"orientation": "orthogonal", "width": columns, "height": rows, "tilewidth": 64, "tileheight": 64}
    written = " ".join(f'{key}="{value}"' for key, value in (settings | attributes).items())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {written}>\n{body}\n</map>\n'


def properties_xml(properties):
    entries = "".join(f'<property name="{key}" value={quoteattr(str(value))}/>' for key, value in properties.items())
    return f"<properties>{entries}</properties>"


def _references(kind):
    fields = CLASSES[kind].declared()
    return {f.name for f in fields if any(isinstance(m, RefersTo) for m in getattr(f.type, "__metadata__", ()))}


def map_from(picture, **legend):
    """The text of a map. All the cells of one letter make a single object, except for walls and hot water."""
    rows = [line.split() for line in picture.strip().splitlines()]
    cells = {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                cells.setdefault((letter, x, y) if letter in "#~" else (letter,), []).append((x, y))
    ids = {key: number for number, key in enumerate(cells, 1)}
    objects = []
    for key, spots in cells.items():
        if key[0] not in _LEGEND | legend:
            continue
        kind, properties = (_LEGEND | legend)[key[0]]
        properties = {k: ids[v,] if k in _references(kind) else v for k, v in properties.items()}
        (left, top), (right, bottom) = map(min, zip(*spots, strict=True)), map(max, zip(*spots, strict=True))
        if CLASSES[kind].form == "area":
            place = (
                f'x="{left * 64}" y="{top * 64}" width="{(right - left + 1) * 64}" height="{(bottom - top + 1) * 64}"'
            )
        else:
            place = f'x="{left * 64 + 32}" y="{top * 64 + 32}"'
        shape = ""
        if CLASSES[kind].form == "path":  # through its cells, in reading order
            shape = '<polyline points="{}"/>'.format(" ".join(f"{(x - left) * 64},{(y - top) * 64}" for x, y in spots))
        name = properties.pop("name", key[0])
        objects.append(
            f'<object id="{ids[key]}" name={quoteattr(name)} type="{kind}" {place}>'
            f"{properties_xml(properties)}{shape}</object>"
        )
    text = tmx("<objectgroup>\n" + "\n".join(objects) + "\n</objectgroup>", len(rows[0]), len(rows))
    return text, {key[0]: (ids[key], spots) for key, spots in cells.items()}


def tub_from(picture, files=None, seed=0, variables=None, **legend):
    text, letters = map_from(picture, **legend)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in {"tub.tmx": text, **(files or {})}.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        return Tub(World(open_level(str(Path(folder, "tub.tmx"))), seed, variables=variables), letters)


@functools.cache
def cove():
    return open_level("cove")


class Tub:
    def __init__(self, world, letters=None):
        self.world, self.letters, self.frames = world, letters, [world.frame]
        self.pads = {DUSTIN: AT_REST, DARLENE: AT_REST}

    @property
    def frame(self):
        return self.world.frame

    @property
    def dustin(self):
        return self.frame.duck(DUSTIN)

    @property
    def darlene(self):
        return self.frame.duck(DARLENE)

    def __getitem__(self, letter):
        return self.frame.things.get(self.letters[letter][0])

    def place(self, letter):
        spots = self.letters[letter][1]
        return tuple(sum(spot[axis] for spot in spots) / len(spots) * 64 + 32 for axis in (0, 1))

    def step(self, *orders):
        self.frames.append(self.world.step((self.pads[DUSTIN], self.pads[DARLENE]), orders))

    def wait(self, seconds):
        for _ in range(ticks(seconds)):
            self.step()

    def until(self, happened, seconds=20):
        for _ in range(ticks(seconds)):
            if happened():
                return
            self.step()
        raise AssertionError(f"it did not happen within {seconds} s: {self.frame.ducks}")

    def pad(self, player, move=STILL, hold=0, aim=STILL):
        """Set a pad, and leave it so."""
        self.pads[player] = Command.of(move, aim, hold)

    def hold(self, player, seconds, move=STILL, hold=0, aim=STILL):
        self.pad(player, move, hold, aim)
        self.wait(seconds)
        self.pad(player)

    def tap(self, player, button, move=STILL):
        self.hold(player, 1 / 60, move, button)
        self.hold(player, 1 / 60, move)

    def swim(self, player, to):
        """Straight there, and to a stop."""
        x, y = self.place(to)

        def arrived():
            duck = self.frame.duck(player)
            self.pad(player, ((x - duck.x - duck.vx * 0.16) / 60, (y - duck.y - duck.vy * 0.16) / 60))
            return math.dist((x, y), (duck.x, duck.y)) < 8 and math.hypot(duck.vx, duck.vy) < 25

        self.until(arrived)
        self.pad(player)
        self.wait(0.1)

    def pound(self, player):
        self.hold(player, 0.25, hold=JUMP)
        self.tap(player, CROUCH)
        self.until(lambda: self.frame.duck(player).state == "idle")

    def events(self, kind):
        return [event for frame in self.frames for event in frame.events if isinstance(event, kind)]

    def states(self, player):
        return [event.state.name for event in self.events(StateChanged) if event.player == player]

    def highest(self, player):
        return max(frame.duck(player).z for frame in self.frames)
