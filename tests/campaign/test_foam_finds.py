"""Bots play from a nearby flag to the finds that Foam Forest's route leaves out."""

import pytest

from game.bots import route
from game.bots.bot import object_ids
from game.bots.pair import BotPair
from game.sim.world import World
from game.tools.bot_run import bot_frames
from tests.support.bot_runs import level_of


def ride(blower, rider, landing):
    return f"""
        [[leg]]
        dustin = [{{ do = "blow", at = "{blower}" }}]
        darlene = [{{ do = "float", at = "{rider}", to = "{landing}" }}]
    """


def leg(duck, task, place):
    return f'\n[[leg]]\n{duck} = [{{ do = "{task}", at = "{place}" }}]\n'


LIFT_MOSS = """
    [[leg]]
    dustin = [{ do = "lift", at = "moss", post = "below moss" }]
    darlene = [{ do = "clear", at = "moss", post = "below moss" }]
"""
DETOURS = {
    "post chest": (
        "bubble post",
        leg("dustin", "wield", "spare wand 7"),
        ride("post plate", "by the draught", "on the post islet"),
        leg("darlene", "use", "post chest"),
    ),
    "bell chest": (
        "bell lake",
        leg("dustin", "wield", "spare wand 8"),
        leg("dustin", "send", "jetty chain"),
        ride("head of the jetty", "end of the jetty", "on the bell islet"),
        leg("darlene", "use", "bell chest"),
    ),
    "moss": ("lily pond", leg("dustin", "wield", "spare wand 5"), LIFT_MOSS),
    "teasel": ("lake shore", leg("dustin", "wield", "spare wand 10"), ride("lake shore", "below teasel", "teasel")),
    "toy box": ("lily landing", leg("dustin", "use", "toy box")),
}


@pytest.mark.parametrize("find", DETOURS)
def test_a_find_can_be_reached(find, tmp_path, monkeypatch):
    start, *legs = DETOURS[find]
    level, detour = level_of("foam"), tmp_path / "detour.toml"
    detour.write_text("".join(legs))
    read_table = route.read_table
    monkeypatch.setattr(route, "read_table", lambda _, shape: read_table(detour, shape))
    world = World(
        level,
        at=start,
        variables={"foam_met": 1, "foam_lent": 1},
        ducklings=4 * (find == "bell chest"),
    )
    thing = world.things[object_ids(level)[find]]
    assert thing.state in ("closed", "wrapped", "lost")
    frames = bot_frames(world, BotPair(level), patience=25)
    assert any(thing.state in ("open", "following") for _ in frames)
