"""Bots, `check` and `--debug` agree on how far a duck jumps."""

from dataclasses import replace

import msgspec
import pytest

from game.bots.nav.pathfinding import JumpLimits
from game.sim.jumps.envelope import measure_arcs
from game.sim.jumps.flight import TECHNIQUES
from game.sim.jumps.preview import preview_jump
from game.sim.registry import open_level
from tests.support.tub import DUSTIN, cove, tub_from


def test_the_envelope_is_what_the_overlay_shows_on_open_water():
    row = ". " * 9
    world = tub_from("\n".join([". " * 19] * 9 + [f"{row}1 {row}"] + [". " * 19] * 8 + ["2 " + row * 2])).world
    jumps = world.level.jumps
    for name, measured in (("jump", jumps.jump), ("high jump", jumps.high_jump), ("flutter", jumps.flutter)):
        shown = preview_jump(world, DUSTIN, TECHNIQUES[name])
        assert (shown.rise, shown.length) == pytest.approx(measured)


def test_bots_trust_less_than_the_envelope_and_check_allows_more():
    jumps, limits, arcs = cove().jumps, JumpLimits.of(cove(), burdened=False), measure_arcs(cove())
    assert limits.high_jump < jumps.high_jump.rise < arcs.jump.apex
    assert limits.gap < jumps.flutter.length < arcs.jump.across(0)
    assert JumpLimits.of(cove(), burdened=True).jump < jumps.hop.rise < arcs.hop.apex


def test_the_envelope_follows_the_tuning():
    tables = cove().tables
    air = msgspec.structs.replace(tables.tuning.air, jump_height=120.0)
    springy = open_level("cove", replace(tables, tuning=msgspec.structs.replace(tables.tuning, air=air)))
    assert springy.jumps.jump.rise == pytest.approx(120, abs=5)
