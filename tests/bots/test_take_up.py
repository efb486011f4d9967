"""Bots that are handed the pads in the middle of a puzzle carry on from however it stands."""

import pytest

from game.bots.pair import BotPair
from game.core.command import TICK
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.tub import DARLENE, DUSTIN, INTERACT, Tub, a, map_from

LOCK = """
    . . . . . . # . . . Z Z Z Z Z Z Z Z Z
    1 . . . . . G . . . Z Z Z Z Z Z Z Z Z
    2 . . A . . G . . B Z Z Z Z Z Z Z X X
    . . . . . . # . . . Z Z Z Z Z Z Z X X
    . F . . . . # . . . Z Z Z Z Z Z Z Z Z
    . P . . . . # . . . Z Z Q Z Z Z Z Z Z
"""
LOCK_ROUTE = """
    [[leg]]
    dustin = [{ do = "hold", at = "P" }]
    darlene = [{ do = "go", at = "B" }]
    again_from = ["F"]

    [[leg]]
    dustin = [{ do = "go", at = "Z" }]
    darlene = [{ do = "hold", at = "Q" }]
    until = "through >= 1"
    again_from = ["F"]

    [[leg]]
    both = [{ do = "go", at = "X" }]
"""


def pond(folder, picture, route, **legend):
    text, letters = map_from(picture, X=a("goal", needs=legend.pop("needs")), **legend)
    (folder / "pond.tmx").write_text(text)
    (folder / "pond.route.toml").write_text(route)
    return Tub(World(open_level(str(folder / "pond.tmx"))), letters)


def seconds_to_finish(tub):
    began = tub.frame.tick
    assert any(frame.complete for frame in bot_frames(tub.world, BotPair(tub.world.level), patience=90))
    return (tub.frame.tick - began) * TICK


@pytest.mark.parametrize("first", [DUSTIN, DARLENE])
@pytest.mark.parametrize("story_is_past_it", [False, True])
def test_a_pair_parted_by_a_gate_gets_through_whoever_went_first(tmp_path, first, story_is_past_it):
    tub = pond(
        tmp_path,
        LOCK,
        LOCK_ROUTE,
        needs="through >= 1",
        G=a("door"),
        P=a("plate", opens="G"),
        Q=a("plate", opens="G"),
        A=a("landmark"),
        B=a("landmark"),
        F=a("checkpoint"),
        Z=a("zone", do="through = 1", who="any" if story_is_past_it else "both"),
    )
    tub.swim(first.partner, to="P")
    for place in "ABZ":
        tub.swim(first, to=place)
    tub.swim(first.partner, to="A")
    assert tub.frame.variables.get("through", 0) == story_is_past_it
    assert seconds_to_finish(tub) < 60


def test_a_duck_that_was_left_fishing_puts_the_rod_away(tmp_path):
    tub = pond(
        tmp_path,
        "1 . . . . . . . . . X X\n2 S . . . . . . . . X X",
        '[[leg]]\nboth = [{ do = "wait", until = "fish >= 0" }]',
        needs="fish >= 0",
        S=a("fishing_spot"),
    )
    tub.tap(DARLENE, INTERACT)
    tub.wait(1)
    assert tub.darlene.fishing
    *_, last = bot_frames(tub.world, BotPair(tub.world.level), patience=3)
    assert not last.duck(DARLENE).fishing


def test_the_duck_that_already_has_the_soap_delivers_it_at_once(tmp_path):
    tub = pond(
        tmp_path,
        "1 . . . . . . . . . X X\n2 S . . . . . D . . X X",
        """
        [[leg]]
        dustin = [{ do = "use", at = "S" }, { do = "go", at = "D" }]
        until = "served >= 1"

        [[leg]]
        both = [{ do = "go", at = "X" }]
        """,
        needs="served >= 1",
        S=a("cargo"),
        D=a("dish", do="served = 1"),
    )
    tub.tap(DARLENE, INTERACT)
    tub.wait(0.5)
    assert tub.darlene.carrying
    assert seconds_to_finish(tub) < 8


def test_a_duck_squeezes_out_of_a_nook_whose_mouth_the_grid_takes_for_a_wall(tmp_path):
    text, letters = map_from(
        "\n".join(["1 . . . . . . . X X", ". . . . . . . . X X", "2 . . . . . . . X X"]), X=a("goal")
    )
    walls = [(130, 0, 20, 46), (130, 110, 20, 82)]  # the gap between them is a duck wide, and holds no row of cells
    added = "".join(
        f'<object id="{90 + n}" type="wall" x="{x}" y="{y}" width="{w}" height="{h}"/>'
        for n, (x, y, w, h) in enumerate(walls)
    )
    (tmp_path / "pond.tmx").write_text(text.replace("</objectgroup>", added + "</objectgroup>"))
    tub = Tub(World(open_level(str(tmp_path / "pond.tmx"))), letters)
    assert seconds_to_finish(tub) < 30
