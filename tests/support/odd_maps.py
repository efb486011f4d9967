"""Maps that no designer would draw, made from the classes' declarations, and a rough game on each.

For a wider run than the tests make: python -m tests.support.odd_maps FIRST_SEED LAST_SEED [CLASS...]
"""

import math
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import msgspec
import msgspec.inspect

from game.audio.cue_builder import CueBuilder
from game.audio.mixdown import Mixdown
from game.audio.mixer import Volumes
from game.bots.partner.bot import Partner
from game.content.properties import KeyOf, NamesDialogue, RefersTo
from game.content.rules import Conditions, Effects
from game.content.tables import load_tables
from game.core.command import Player, RestartCheckpoint, Teleport
from game.kinds.registry import CLASSES
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.check import examine
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView
from tests.support.random_play import mash
from tests.support.tub import properties_xml, tmx

SCREEN = (320, 180)
_SPAWNS = ((440, 420), (560, 420))
_LENGTHS = (0.001, 0.01, 0.4, 1, 3, 12, 30, 64, 64, 200, 200, 500, 500, 3000, 60_000, 900_000)
_WORDS = ("x", "ducklings", "n", "dustin", "{jump}", "{", "%s", "W" * 300, "a b\nc")
_CONDITIONS = ("n >= 0", "n = 0", "n >= 1", "n < 2")
_EFFECTS = ("+n", "-n", "n = 0", "n = 1", "+ducklings", "quest q: Go", "n = 2000000000")
_TALK = """format = 1
[nodes.start]
kind = "start"
next = ["hello"]
[nodes.hello]
kind = "line"
speaker = "grandma"
text = "Hello."
do = ["+n", "quest q: Go"]
"""


class OddMap:
    """Some objects of one class, whatever they refer to, and some company, all near the spawns."""

    _SIZE = 18, 14  # in tiles

    def __init__(self, kind, seed):
        self._dice, self._objects, self._kinds = Random(f"{kind} {seed}"), [], []
        for player, (x, y) in enumerate(_SPAWNS, 1):
            self._write(self._new_id("spawn"), f'x="{x}" y="{y}"', "<point/>", {"player": player})
        self._populate(kind, seed)

    def _populate(self, kind, seed):
        copies = 2 if CLASSES[kind].form == "path" else 4
        for _ in range(1 if seed % 5 == 4 else copies):  # one alone is the likeliest to load
            self._add(kind, oddness=0.6)
        for other in self._dice.sample(sorted(CLASSES), seed % 3 * 3):
            self._add(other, oddness=0.3)

    def save_in(self, folder):
        body = properties_xml({"do": "n = 0"}) + "<objectgroup>\n" + "\n".join(self._objects) + "\n</objectgroup>"
        (folder / "talk.toml").write_text(_TALK, encoding="utf-8")
        (path := folder / "odd.tmx").write_text(tmx(body, *self._SIZE), encoding="utf-8")
        return path

    def _new_id(self, kind):
        self._kinds.append(kind)
        return len(self._kinds)

    def _write(self, id_, attributes, shape, properties):
        kind = self._kinds[id_ - 1]
        self._objects.append(
            f'<object id="{id_}" name="grandma" type="{kind}" {attributes}>{properties_xml(properties)}{shape}</object>'
        )

    def _add(self, kind, oddness):
        dice, id_ = self._dice, self._new_id(kind)
        fields = [field for field in CLASSES[kind].declared() if field.required or dice.random() < oddness]
        properties = {field.name: self._value(field) for field in fields}
        nearby = dice.uniform(300, 800), dice.uniform(250, 700)
        x, y = dice.choice([nearby] * 6 + [_SPAWNS[0], (500, 500), (500, 500), (0, 0), (-900_000, 500)])
        size, shape = self._shape(CLASSES[kind].form, dice.random() < oddness + 0.3)
        rotation = dice.choice([0, 0, 0, 90, 180, dice.uniform(-360, 360)])
        self._write(id_, f'x="{x}" y="{y}" rotation="{rotation}" {size}', shape, properties)
        return id_

    def _shape(self, form, is_odd):
        dice = self._dice
        width, height = (dice.choice(_LENGTHS) if is_odd else dice.uniform(100, 500) for _ in "xy")
        size = f'width="{width}" height="{height}"'
        line = [(dice.uniform(-width, width), dice.uniform(-height, height)) for _ in range(dice.choice([1, 2, 6]))]
        ring = [
            (math.cos(n * math.tau / 7) * width * (r := dice.uniform(0.05, 1)), math.sin(n * math.tau / 7) * height * r)
            for n in range(7)
        ]
        lines = line, line, [(width, 0)], [(0, height)], [(width, 0), (0, 0)], [(0, 0), (width, 0), (width, 0)]
        path = "", f'<polyline points="{_points([(0, 0), *dice.choice(lines)])}"/>'
        areas = [(size, ""), (size, ""), (size, "<ellipse/>"), (size, "<capsule/>")]
        areas.append(("", f'<polygon points="{_points(ring)}"/>'))
        return dice.choice({"path": [path], "area": areas, "point": [("", "<point/>")] * 6 + [*areas, path]}[form])

    def _value(self, field):
        dice = self._dice
        if field.type in (Conditions, Effects):
            return dice.choice(_CONDITIONS if field.type is Conditions else _EFFECTS)
        for mark in getattr(field.type, "__metadata__", ()):
            if isinstance(mark, KeyOf):
                return dice.choice(sorted(getattr(load_tables(), mark.table)))
            if isinstance(mark, RefersTo):
                there = [id_ for id_, kind in enumerate(self._kinds, 1) if kind in mark.kinds]
                is_old = there and dice.random() < 0.6
                return dice.choice(there) if is_old else self._add(dice.choice(mark.kinds), oddness=0.4)
            if mark is NamesDialogue or isinstance(mark, NamesDialogue):
                return "talk.toml"
        match about := msgspec.inspect.type_info(field.type):
            case msgspec.inspect.IntType() | msgspec.inspect.FloatType():
                return self._number(about)
            case msgspec.inspect.LiteralType():
                return dice.choice(about.values)
            case msgspec.inspect.BoolType():
                return dice.choice(["true", "false"])
        return dice.choice(_WORDS)

    def _number(self, about):
        """At or near an end of its declared range. With no end declared, it goes a long way."""
        is_whole = isinstance(about, msgspec.inspect.IntType)
        step = 1 if is_whole else 1e-9
        least = about.ge if about.ge is not None else about.gt + step if about.gt is not None else -(10**15)
        most = about.le if about.le is not None else about.lt - step if about.lt is not None else 10**15
        number = self._dice.choice([least, least, most, most, least + step, 0, 1, self._dice.uniform(0, 400)])
        number = min(most, max(least, number))
        return round(number) if is_whole else number


def _points(corners):
    return " ".join(f"{x},{y}" for x, y in corners)


def play_roughly(level, seed, screen, length):
    """Pads are mashed beside each object in turn. All of it is drawn and heard, then saved and taken up again.

    With an odd seed, the partner bot plays Darlene.
    """
    bot = Partner(level, Player.DARLENE, seed) if seed % 2 else None
    world, pads = World(level, seed), mash(seed)
    picture, sound = (
        GameView(level, screen.size),
        Mixdown(CueBuilder(level.tables, theme=level.music), Volumes(music=0)),
    )
    stops = [placed for placed in level.objects.values() if placed.kind != "spawn"]
    picture.feed(world.frame)
    for tick in range(length):
        commands, orders = next(pads)
        if bot:
            commands = commands[0], bot.command(world.frame)
        if tick % 60 == 20 and stops:
            stop = stops[tick // 60 % len(stops)]
            x, y = min(max(stop.x, 0), level.width), min(max(stop.y, 0), level.height)
            orders = [Teleport(player, x, y + 90 * (player - 1)) for player in Player]
        frame = world.step(commands, [RestartCheckpoint()] if tick == length - 10 else orders)
        picture.feed(frame)
        sound.hear(frame)
        sound.roll(tick)
        if tick % 30 == 0:
            picture.draw(screen, 0.5, 0.5)
    saved = msgspec.json.decode(msgspec.json.encode(world.snapshot()), type=Snapshot)
    World(level, saved=saved).step(*next(pads))


def try_odd_map(kind, seed, folder, screen, length):
    """Returns whether it loaded. One that loads is played even if `check` finds errors, as `play` would play it."""
    examined = examine(OddMap(kind, seed).save_in(folder), reach=True)
    if examined.level:
        play_roughly(examined.level, seed, screen, length)
    else:
        assert any(problem.severity == "error" and problem.where for problem in examined.problems)
    return bool(examined.level)


def _run_wide(first, last, *kinds):
    with offscreen(SCREEN) as screen, tempfile.TemporaryDirectory() as folder:
        for seed in range(int(first), int(last) + 1):
            for kind in kinds or CLASSES:
                try:
                    try_odd_map(kind, seed, Path(folder), screen, 300)
                except Exception:
                    sys.stdout.write(f"{kind} {seed}\n{traceback.format_exc(-3)}")


if __name__ == "__main__":
    _run_wide(*sys.argv[1:])
