"""A guest refuses a Frame that does not fit, before anything is drawn."""

import math

import pytest

pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)

from msgspec.structs import replace

from game.net.errors import Trouble
from game.net.messages import Ticks
from game.net.sync.frame_check import FrameCheck
from game.net.sync.ticks import compressed
from tests.support.tub import a, tub_from


def with_a_float():
    tub = tub_from("1 . 2 . . F", F=a("float"))
    [view] = (view for view in tub.world.frame.things.values() if view.kind == "float")
    return tub, view


@pytest.mark.parametrize("change", [{"kind": ["kraken"]}, {"kind": ["spawn"]}, {"state": ["open"]}], ids=str)
def test_an_unknown_kind_or_state_ends_the_connection(online, change):
    tub, view = with_a_float()
    game = online(tub, {})
    ticks = Ticks(1, 0, game.guest.replica.have + 30, [{"frame": {"things": {view.id: change}}}], [[]])
    game.host.listener.guest.link.send_reliably(compressed(ticks))
    game.until(lambda: game.guest.trouble, seconds=3)
    assert game.guest.trouble is Trouble.NONSENSE


@pytest.mark.parametrize("change", [{"id": 999}, {"look": "kraken"}, {"x": math.nan}], ids=str)
def test_a_thing_that_the_level_cannot_show_is_refused(change):
    tub, view = with_a_float()
    check, frame, bad = FrameCheck(tub.world.level), tub.world.frame, replace(view, **change)
    check.check(frame)
    with pytest.raises(ValueError, match=r"999|kraken|nan"):
        check.check(replace(frame, things={bad.id: bad}))
