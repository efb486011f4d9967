"""Who gets into a game, and what happens to a connection that misbehaves."""

import math
import random
import socket
from unittest import mock

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)

from game.core.command import Command, Teleport
from game.net import version
from game.net.errors import OnlineError, Trouble
from game.net.host import Host
from game.net.messages import GuestStatus, LevelStart, Pads, Ticks, packed
from game.net.sync.nearby_solids import ShapeData, SolidData
from game.net.sync.replica import Replica
from game.net.sync.ticks import compressed
from game.net.transport import addresses
from game.net.transport.addresses import LOOPBACK, Address, discovery_targets, own_addresses
from game.net.transport.discovery import GameFinder
from game.net.transport.invite import Invite, read_invite
from game.recording.plain_data import MISFITS
from tests.support.tub import DUSTIN, tub_from

INVITE = Invite(Address("192.168.1.20", 47823), b"0123456789", b"0123456789abcdef")
BLOCK_NOWHERE = SolidData(1, "door", 0, 9, False, (ShapeData(1, ((math.nan, 0),)),), None)
encode = msgspec.msgpack.encode


@pytest.fixture
def empty(online):
    return online(tub_from("1 . 2"), {}, join=False)


@pytest.fixture
def game(online):
    return online(tub_from("1 . 2"), {})


def outcome(game, invite):
    caller = game.call(invite)
    game.until(lambda: caller.trouble or caller.is_in)
    return caller.trouble


@pytest.mark.parametrize(
    "written", [str, str.lower, "invite: {}\r\n".format, lambda code: f' "{code.replace("-", " ")}" '.replace("O", "0")]
)
def test_a_code_is_read_as_people_paste_and_type_it(written):
    assert read_invite(written(INVITE.code)) == INVITE


def test_any_one_wrong_letter_is_noticed():
    for place, letter in enumerate(INVITE.code):
        with pytest.raises(OnlineError, match="not an invite code"):
            read_invite(INVITE.code[:place] + ("A" if letter != "A" else "B") + INVITE.code[place + 1 :])


@given(st.text("AB27-@:. é\0", max_size=300))
def test_any_other_text_gets_a_plain_message(text):
    with pytest.raises(OnlineError):
        read_invite(text)


def test_a_code_can_be_sent_another_way():
    assert read_invite(f"{INVITE.code}@10.0.0.7").address == ("10.0.0.7", 47823)
    assert read_invite(f"{INVITE.code} @ 10.0.0.7:5").address == ("10.0.0.7", 5)
    with pytest.raises(OnlineError, match="not an address"):
        read_invite(f"{INVITE.code}@10.0.0.7:99999")


def test_a_wrong_secret_is_refused_and_the_right_one_still_works(empty):
    assert outcome(empty, empty.direct._replace(secret=b"x" * 10)) is Trouble.WRONG_CODE
    assert outcome(empty, empty.direct) is None


def test_the_secret_is_never_told_to_a_host_with_another_certificate(empty):
    assert outcome(empty, empty.direct._replace(fingerprint=b"x" * 16)) is Trouble.WRONG_CODE
    empty.wait(0.2)
    assert empty.host.guest_name == ""


@pytest.mark.parametrize(("part", "trouble"), [("version", Trouble.OTHER_VERSION), ("levels", Trouble.OTHER_LEVELS)])
def test_another_version_is_refused(empty, monkeypatch, part, trouble):
    monkeypatch.setattr(version, part, lambda: "another")
    assert outcome(empty, empty.direct) is trouble


def test_levels_differ_by_their_content_and_not_by_their_line_endings(tmp_path, monkeypatch):
    monkeypatch.setattr(version, "LEVELS", tmp_path)
    digests = []
    for content in (b"<map>\n</map>\n", b"\xef\xbb\xbf<map>\r\n</map>", b"<map>\n<x/></map>\n"):
        (tmp_path / "cove.tmx").write_bytes(content)
        digests.append(version.levels())
    assert digests[0] == digests[1] != digests[2]


def test_a_third_player_is_told_that_the_game_is_full(game):
    assert outcome(game, game.direct) is Trouble.FULL
    assert game.guest.is_in and not game.host.must_wait


def kill_the_guest(game):
    """It says no goodbye."""
    game.relay.loss = 1
    game.guest.close()
    game.relay.pump()
    game.guest = None


def test_a_guest_who_was_killed_gets_straight_back_in(game):
    kill_the_guest(game)
    began = game.now
    assert outcome(game, game.direct) is None
    assert game.now - began < 2.5
    game.until(lambda: game.others[-1].replica)


def test_a_guest_who_was_killed_can_knock_again_at_once(game):
    game.host.listener.is_watched = True
    kill_the_guest(game)
    caller = game.call(game.direct._replace(secret=b""))
    game.until(lambda: game.host.listener.knock, seconds=2.5)
    game.host.listener.answer_knock(yes=True)
    game.until(lambda: caller.is_in, seconds=1)


def test_a_guest_keeps_the_seat_through_a_hiccup(game):
    game.relay.loss = 1
    caller = game.call(game.direct)
    game.wait(1.2)
    game.relay.loss = 0
    game.until(lambda: caller.trouble or caller.is_in)
    assert caller.trouble is Trouble.FULL and game.guest.is_in


def test_neither_side_tells_the_name_of_its_computer_or_its_user(online, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "marias-laptop")
    for name in ("USER", "USERNAME", "LOGNAME", "COMPUTERNAME"):
        monkeypatch.setenv(name, "maria")
    game = online(tub_from("1 . 2"), {})
    monkeypatch.setenv("DUCKIES_BIND", str(game.direct.address))
    game.host.listener.is_watched, lookout = True, GameFinder()
    game.until(lambda: lookout.games(game.now))
    (seen,) = lookout.games(game.now)
    lookout.close()
    assert "maria" not in seen.name + game.guest.host_name + game.host.guest_name
    assert (seen.name, game.host.guest_name) == (game.guest.host_name, game.guest.name)


def test_a_port_in_use_is_named(empty):
    with pytest.raises(OnlineError, match=f"Port {empty.direct.address.port} is in use"):
        Host(empty.direct.address)


def test_a_host_that_never_answers_is_given_up_on(empty):
    empty.relay.loss = 1
    assert outcome(empty, empty.invite) is Trouble.SILENCE


@pytest.mark.parametrize("yes", [True, False])
def test_a_game_is_listed_at_home_and_its_host_decides_who_comes_in(empty, monkeypatch, yes):
    monkeypatch.setenv("DUCKIES_BIND", str(empty.direct.address))
    empty.host.listener.is_watched, lookout = True, GameFinder()
    empty.until(lambda: lookout.games(empty.now))
    (seen,) = lookout.games(empty.now)
    lookout.close()
    assert seen.invite == empty.direct._replace(secret=b"")
    caller = empty.call(seen.invite)
    empty.wait(8)
    assert caller.has_knocked and not caller.replica and not empty.host.has_guest
    empty.host.listener.answer_knock(yes=yes)
    empty.until(lambda: caller.trouble or caller.is_in)
    assert caller.trouble is (None if yes else Trouble.TURNED_AWAY)


def test_with_nobody_to_answer_a_knock_needs_the_code(empty):
    assert outcome(empty, empty.direct._replace(secret=b"")) is Trouble.WRONG_CODE


def route_from(monkeypatch, answer):
    """Stands in for the system's routing. Returns the only socket that can then be made."""
    monkeypatch.setattr(socket, "socket", made := mock.MagicMock())
    probe = made.return_value.__enter__.return_value
    probe.connect.side_effect = answer if isinstance(answer, OSError) else None
    probe.getsockname.return_value = answer, 50000
    return probe


@pytest.mark.parametrize("real", ["192.168.1.20", "10.0.0.7"])
def test_the_invite_has_the_default_routes_address_and_not_a_virtual_machines(monkeypatch, real):
    hosts = ["192.168.56.1", "192.168.137.1", real]
    networks = [(host, addresses.IPv4Network(f"{host}/24", strict=False)) for host in hosts]
    monkeypatch.setattr(addresses, "_networks", lambda: networks)
    probe = route_from(monkeypatch, real)
    assert [way.host for way in own_addresses(Address("0.0.0.0", 9))] == [real, *hosts[:2]]
    socket.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]


def test_addresses_are_worked_out_from_the_adapters(monkeypatch):
    networks = [(host, addresses.IPv4Network(f"{host}/24", strict=False)) for host in ("100.64.0.2", "192.168.1.20")]
    monkeypatch.setattr(addresses, "_networks", lambda: networks)
    route_from(monkeypatch, OSError("no route"))
    assert [way.host for way in own_addresses(Address("0.0.0.0", 9))] == ["192.168.1.20", "100.64.0.2"]
    assert discovery_targets(Address("0.0.0.0", 9)) == [("192.168.1.255", 9)]
    assert discovery_targets(Address(LOOPBACK, 9)) == [(LOOPBACK, 9)]


@pytest.mark.parametrize(
    "messages",
    [
        [b"\xc1 no message"],
        [b"\x91" * 500],
        [encode(GuestStatus()) + bytes(600)],
        [encode([2, Teleport(DUSTIN, 0, 0)])],
        [encode(Pads(1, 0, packed([Command(127, 127)]), 0, 0))],
        [encode(Pads(1, 0, packed([Command(buttons=255)]), 0, 0))],
        [encode(Pads(1, 0, b"abc", 0, 0))],
        [encode(Pads(1, 10**6, b"", 0, 0))],
        [encode(GuestStatus(level_number=1))] * 2000,
    ],
    ids=["junk", "deep", "large", "teleport", "too fast", "buttons", "cut short", "gap", "flood"],
)
@pytest.mark.parametrize("way", ["send_reliably", "send_datagram"])
def test_a_guest_that_sends_nonsense_is_cut_off_and_the_game_goes_on(game, messages, way):
    for message in messages:
        getattr(game.guest.link, way)(message)
    game.until(lambda: game.guest.trouble, seconds=3)
    assert game.guest.trouble is game.host.trouble is Trouble.NONSENSE
    game.guest.close()
    game.join()
    assert not game.host.must_wait


def test_stray_packets_disturb_nobody(game):
    dice, stray, tick = random.Random(0), addresses.facing([game.direct.address]), game.world.frame.tick
    for _ in range(60):
        for head in (b"", b"\xc0\0\0\0\1\x08", b"\x40"):
            stray.sendto(head + dice.randbytes(dice.choice((0, 30, 1250))), game.direct.address)
        game.step()
    stray.close()
    assert game.world.frame.tick == tick + 60 and game.guest.is_in


@pytest.mark.parametrize(
    "message",
    [
        lambda have: b"not deflated",
        lambda have: compressed(Ticks(1, 0, 10**6, [], [])),
        lambda have: compressed(Ticks(1, 0, have, [{"frame": {"ducks": ["none"]}}] * 9, [[]] * 9)),
        lambda have: compressed(Ticks(1, 0, have, [{"blocks": {99: [BLOCK_NOWHERE]}}], [[]])),
        lambda have: compressed(LevelStart(2, {"title": "x" * 40 * 2**20}, DUSTIN, {}, None)),
    ],
    ids=["junk", "far ahead", "misshapen", "no number", "bomb"],
)
def test_a_host_that_sends_nonsense_is_hung_up_on(game, message):
    game.host.listener.guest.link.send_reliably(message(game.guest.replica.have + 30))
    game.until(lambda: game.guest.trouble, seconds=3)
    assert game.guest.trouble is Trouble.NONSENSE


def test_a_levels_name_from_the_wire_is_never_a_path(game):
    start = msgspec.structs.replace(game.guest.replica.start, level="levels/cove.tmx")
    with pytest.raises(MISFITS):
        Replica(start).load()
