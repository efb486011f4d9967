"""`host` and `join`, as real processes."""

import subprocess
import sys
from contextlib import closing

import pytest

pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)

from benchmarks.online import MAIN, play
from game.cli import main
from game.core.command import TICK, Command
from game.net.guest import Guest
from game.net.host import Host
from game.net.transport.addresses import LOOPBACK, Address, listening_at
from game.tools.online_run import BotGuest, BotHost
from tests.support.chat import CHAT
from tests.support.tub import EAST, a, map_from, tub_from

SHORT_SWIM = "1 . . F F F F\n2 . . F F F F"


@pytest.mark.slow
def test_two_bots_finish_a_level_through_a_poor_network_with_the_same_events(tmp_path):
    legend = {"N": a("npc", name="grandma", dialogue="chat.toml"), "G": a("door", name="gate")}
    picture = "N 1 . G . . F F\n. . . G d . F F\n2 . . G . . F F"
    (tmp_path / "puddle.tmx").write_text(map_from(picture, **legend, d=a("duckling"), F=a("goal"))[0])
    (tmp_path / "chat.toml").write_text(CHAT.replace("duration = 3", "duration = 1"))
    run = play(tmp_path / "puddle.tmx")
    assert run.is_finished and run.logs[0] == run.logs[1]
    said = [entry["text"] for entry in run.logs[1] if entry["event"] in ("line", "quest")]
    assert said == ["One.", "Two.", "Find the ducklings"]
    assert run.relay.lost and run.relay.overtaken
    assert max(run.relay.rates(way)[0] for way in ("up", "down")) <= 30


def test_a_bad_code_and_a_port_in_use_get_one_plain_line(capsys):
    assert main(["join", "QUACK", "--bot"]) == 1
    assert capsys.readouterr().err == "That is not an invite code. A letter may be wrong or missing.\n"
    with closing(listening_at(Address(LOOPBACK, 0))) as taken:
        port = taken.getsockname()[1]
        assert main(["host", "--bind", LOOPBACK, "--port", str(port)]) == 1
    assert capsys.readouterr() == ("", f"Port {port} is in use. Is another game being hosted?\n")


def test_the_title_needs_no_network_code():
    script = "import sys, game.cli, game.app.navigation.front_end, game.app.loop; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=MAIN.parent, capture_output=True, text=True, check=True)
    assert (
        "game.app.play.campaign_mode" in loaded.stdout
        and "aioquic" not in loaded.stdout
        and "game.net" not in loaded.stdout
    )


def test_a_bot_guest_follows_a_person_to_the_goal(online):
    game = online(tub_from(SHORT_SWIM, F=a("goal")), join=False)
    game.hosts_pad = Command.of(EAST)
    with closing(Guest(game.invite, game.clock, is_bot=True)) as guest:
        bot = BotGuest(guest, game.received.append)
        game.until(lambda: not bot.tick(), seconds=120)
    assert game.received[-1].complete


def test_a_bot_host_follows_a_person_to_the_goal():
    world, now = tub_from(SHORT_SWIM, F=a("goal")).world, [0.0]
    with closing(Host(Address(LOOPBACK, 0), lambda: now[0])) as host:
        bot = BotHost(host, world, lambda frame: None)
        with closing(Guest(host.listener.invites[0], lambda: now[0])) as guest:
            while bot.tick() and now[0] < 30:
                now[0] += TICK
                guest.poll()
                if guest.replica and not guest.wish.level_number:
                    guest.replica.load()
                    guest.say(level_number=guest.replica.start.number)
                elif guest.replica:
                    guest.replica.step(Command.of(EAST))
    assert world.frame.complete
