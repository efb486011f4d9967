"""Playing over a poor network: what each side sees, and that both agree."""

import itertools
import math

import pytest

pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)

from game.bots.partner.bot import Partner
from game.core.command import AT_REST, Assists, Command, RestartCheckpoint
from game.core.events import BossHealth, Landed, LineBegan, Placed, Quacked, QuestChanged, StateChanged
from game.core.moves import MoveState
from game.net.errors import Trouble
from game.net.sync.command_queue import CommandQueue
from tests.support.chat import CHAT
from tests.support.online import events
from tests.support.relay import POOR
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, NORTH, QUACK, SOUTH, SPRAY, WEST, a, tub_from

POND = """
    1 . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    2 . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
"""


def with_grandma():
    npc, gate = a("npc", name="grandma", dialogue="chat.toml"), a("door", name="gate")
    return tub_from(". . . . .\n1 N 2 . G\n. . . . .", {"chat.toml": CHAT}, N=npc, G=gate)


def worst_correction(game):
    return max(game.guest.replica.prediction.corrections)


def assert_the_guest_had_every_tick(game):
    game.wait(1)
    assert len(game.played) - 30 < len(game.received) <= len(game.played)
    for sent, got in zip(game.played, game.received, strict=False):
        assert (sent.tick, sent.quest, sent.talk, sent.variables) == (got.tick, got.quest, got.talk, got.variables)
        assert [type(event) for event in sent.events] == [type(event) for event in got.events]
        assert all(math.dist((a.x, a.y), (b.x, b.y)) < 0.002 for a, b in zip(sent.ducks, got.ducks, strict=True))


def test_the_guests_duck_answers_on_the_next_frame_long_before_the_host_knows(online):
    game = online(tub_from(POND))
    start = game.own.x
    game.hold(1 / 60, EAST, JUMP | SPRAY)
    assert game.own.x > start and game.own.z > 0 and game.own.stream
    assert game.world.duck(DARLENE).z == 0
    game.until(lambda: game.world.duck(DARLENE).z > 0, seconds=0.4)


def test_a_splash_and_a_quack_play_at_once_and_only_once(online):
    game = online(tub_from(POND))
    for _ in range(5):
        game.tap(QUACK)
        game.hold(0.2, hold=JUMP)
        game.wait(0.8)
    for kind in (Quacked, Landed):
        assert len(events(game.shown, kind)) == len(events(game.played, kind)) == 5
    assert events(game.shown, StateChanged) == events(game.played, StateChanged)


@pytest.mark.parametrize(
    "thing",
    [a("wall"), a("door"), a("current", heading=180, speed=300), a("fan", heading=180), a("thicket")],
    ids=lambda thing: thing[0],
)
@pytest.mark.slow
def test_prediction_knows_what_is_in_the_way(online, thing):
    picture = "\n".join(row + " ." * 10 for row in ("1 . . . .", ". . . . X", "2 . . . X", ". . . . X"))
    game = online(tub_from(picture, X=thing), POOR | {"jitter": 0, "loss": 0})
    for _ in range(3):
        game.hold(0.5, EAST, JUMP)
        game.hold(0.2, EAST)
    game.wait(1)
    free = tub_from(picture)
    free.hold(DARLENE, 2.1, EAST)
    assert math.dist((game.own.x, game.own.y), (free.darlene.x, free.darlene.y)) > 40
    assert worst_correction(game) < 1


@pytest.mark.parametrize("hosts_stick", [(0, 0), EAST])
def test_prediction_knows_how_the_ducks_glance_off_each_other(online, hosts_stick):
    water = ". " * 14 + "\n"
    game = online(tub_from(water * 2 + "1 . . . . . . . 2 . . . . .\n" + water * 2), POOR | {"jitter": 0, "loss": 0})
    game.hosts_pad = Command.of(hosts_stick)
    game.hold(2, WEST)
    assert abs(game.own.y - 160) > 20
    ys = [frame.duck(DARLENE).y for frame in game.shown]
    travelled = sum(abs(after - before) for before, after in itertools.pairwise(ys))
    assert travelled < abs(ys[-1] - ys[0]) + 8


def test_a_correction_is_spread_over_several_frames(online):
    game = online(tub_from(POND))
    game.world.duck(DARLENE).x += 60
    game.wait(1.5)
    xs = [frame.duck(DARLENE).x for frame in game.shown]
    assert worst_correction(game) == 60 and xs[-1] - xs[0] == pytest.approx(60, abs=0.1)
    assert max(after - before for before, after in zip(xs, xs[1:], strict=False)) < 10  # noqa: RUF007


def test_the_guest_steers_its_bubble_at_once_and_stays_inside_it(online):
    game = online(tub_from(". . . . . . . .\n" * 3 + "1 W . . 2 . . .\n" + ". . . . . . . .\n" * 3, W=a("wand")))
    for buttons in (INTERACT, 0):
        game.hosts_pad = Command.of(hold=buttons)
        game.wait(0.2)
    game.hosts_pad = Command.of(aim=EAST, hold=SPRAY)
    game.wait(0.5)
    game.hosts_pad = AT_REST
    game.until(lambda: game.own.riding)
    game.wait(0.8)
    y = game.own.y
    game.hold(0.1, SOUTH)
    assert game.own.y > y + 1 and game.world.duck(DARLENE).y == pytest.approx(y, abs=0.5)
    (bubble,) = (thing for thing in game.shown[-1].things.values() if thing.state == "ridden")
    assert (bubble.x, bubble.y) == (game.own.x, game.own.y)


def test_the_guests_reticle_answers_on_the_next_frame(online):
    rows = ". . . . . . . . . .\n" * 4
    game = online(tub_from(f"{rows}1 . . 2 F . . . . .\n{rows}", F=a("fishing_spot")))
    game.tap(INTERACT)
    for _ in range(200):
        fishing = game.own.fishing
        if fishing and fishing.catch:
            break
        if game.own.state is MoveState.FISH_AIMING or (fishing and any(f.state == "biting" for f in fishing.fish)):
            game.tap(JUMP)
        game.wait(0.3)
    before = game.own.fishing.catch.reticle_y
    game.hold(1 / 60, NORTH)
    assert game.own.fishing.catch.reticle_y < before == game.world.duck(DARLENE).angler.struggle.reticle[1]


def test_when_both_ask_to_talk_on_one_tick_there_is_one_conversation(online):
    game = online(with_grandma())
    game.hold(1 / 60, hold=INTERACT)
    commands, pressed = game.host.sender.commands, game.guest.replica.given
    game.until(lambda: commands.played == pressed - 1 and commands.heard >= pressed)
    game.hosts_pad = Command.of(hold=INTERACT)
    game.step()
    assert all(duck.pressed(INTERACT) for duck in game.world.ducks)
    game.wait(5)
    for frames in (game.played, game.shown):
        assert [line.text for line in events(frames, LineBegan)] == ["One.", "Two."]
        assert {frame.talk.player for frame in frames if frame.talk} == {DUSTIN}
        assert events(frames, QuestChanged) == [QuestChanged("Find the ducklings")]
        assert frames[-1].variables["chats"] == 1
    assert "Two." not in str(game.guest.replica.start)


def test_no_tick_is_lost_or_repeated_when_a_third_of_the_packets_are(online):
    game = online(with_grandma(), POOR | {"loss": 0.33})
    game.tap(INTERACT)
    game.wait(5)
    for way in (NORTH, EAST, SOUTH, WEST) * 2:
        game.hold(0.5, way)
        game.tap(QUACK)
    game.relay.loss = 0
    game.wait(2)
    assert game.relay.lost > 300 and game.relay.overtaken > 50
    assert len(events(game.played, Quacked)) == 8
    assert_the_guest_had_every_tick(game)


def test_a_tick_too_large_for_a_datagram_arrives_all_the_same(online):
    foam = ". . " + "T " * 20
    legend = {"T": a("thicket", when="chats >= 1"), "N": a("npc", name="grandma", dialogue="chat.toml")}
    picture = "\n".join(["N 2" + " ." * 20, "1 ." + " ." * 20, *[foam] * 14])
    game = online(tub_from(picture, {"chat.toml": CHAT}, **legend, G=a("door", name="gate")))
    game.tap(INTERACT)
    game.wait(1.5)
    assert len(game.shown[-1].things) == len(game.world.frame.things) > 200
    assert_the_guest_had_every_tick(game)


def test_when_the_link_drops_in_a_conversation_the_host_waits_and_the_guest_misses_nothing(online):
    game = online(with_grandma())
    game.tap(INTERACT)
    game.until(lambda: game.world.frame.talk)
    game.relay.loss = 1
    game.wait(1)
    stopped = game.world.frame.tick
    game.wait(12)
    assert game.world.frame.tick == stopped and not game.host.has_guest and game.guest.is_cut_off
    game.relay.loss = 0.05
    game.until(lambda: game.shown[-1].quest)
    assert [line.text for line in events(game.shown, LineBegan)] == ["One.", "Two."]
    assert_the_guest_had_every_tick(game)


def test_a_bot_takes_over_in_a_fight_and_hands_the_duck_back_with_dozers_health(online):
    rows = ". . . . . . . . . . . . . .\n" * 5
    game = online(tub_from(f"{rows}. 1 . 2 . . D . . . . . . .\n{rows}", D=a("dozer")))
    game.until(lambda: game.world.frame.chased)
    game.guest.close()
    game.guest = None
    game.until(lambda: not game.host.has_guest)
    assert game.host.trouble is Trouble.LEFT and game.host.must_wait
    game.host.go_on_with_bot()
    hosts_bot = Partner(game.world.level, DUSTIN, answers=True).command

    def is_washed_a_little():
        game.hosts_pad = hosts_bot(game.world.frame)
        return len(events(game.played, BossHealth)) > 1

    game.until(is_washed_a_little, seconds=60)
    game.shown.clear()
    game.join()
    assert not game.host.has_bot and game.shown[-1].chased
    assert game.guest.replica.start.boss.health < game.guest.replica.start.boss.max
    assert game.guest.replica.start.boss in events(game.played, BossHealth)[-2:]


def test_the_guests_pause_restart_and_assists_reach_the_host(online):
    game = online(tub_from(POND))
    game.guest.say(is_paused=True)
    game.until(lambda: game.host.must_wait, seconds=1)
    game.guest.ask(RestartCheckpoint())
    game.guest.say(is_paused=False, assists=Assists(aim_help=True))
    game.wait(1.5)
    assert events(game.shown, Placed) == [Placed(DUSTIN, "checkpoint"), Placed(DARLENE, "checkpoint")]
    assert [duck.assists.aim_help for duck in game.world.ducks] == [False, True]


def test_a_host_that_has_fallen_behind_catches_up_without_skipping_a_press():
    commands, quack = CommandQueue(), Command.of(hold=QUACK)
    commands.add(0, ([AT_REST] * 9 + [quack]) * 6)
    played = [commands.next() for _ in range(40)]
    assert commands.played == 60
    assert sum(now == quack != was for was, now in zip([AT_REST, *played], played, strict=False)) == 6
