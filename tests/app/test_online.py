"""The real app on one side, by its menus, and the bare protocol on the other."""

from contextlib import closing

import pygame
import pytest

pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)

from msgspec.structs import replace

from game.app.navigation.states import AppState
from game.content.journey import Crossing
from game.content.maps.loading import SHELF
from game.core.command import AT_REST, Command
from game.net.errors import Trouble
from game.net.guest import Guest
from game.net.host import Host
from game.net.transport.addresses import LOOPBACK, Address
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, a, map_from


@pytest.fixture(autouse=True)
def two_puddles(tmp_path, ship, monkeypatch):
    for name in ("first", "second"):
        (tmp_path / f"{name}.tmx").write_text(map_from("1 . . G G\n2 . . G G", G=a("goal"))[0])
    ship(tmp_path, "first", "second")
    monkeypatch.setenv("DUCKIES_BIND", f"{LOOPBACK}:0")


def together(couch, other, happened):
    for _ in range(1500):
        other()
        if happened():
            return
        couch.app.update(1 / 60)
        pygame.time.wait(10 if couch.state is AppState.LOADING else 2)
    raise AssertionError(f"it did not happen, at {couch.state}")


def go_online(couch, side):
    couch.app.flow.title()
    couch.choose("Play online")
    couch.choose(side)


@pytest.mark.slow
def test_a_host_lets_a_neighbour_in_and_they_play_pause_part_and_meet_again(couch):
    go_online(couch, "Host")
    invite, pad = couch.app.flow.online.host.listener.invites[0], AT_REST
    guest = Guest(invite._replace(secret=b""))

    def friend():
        guest.poll()
        if (replica := guest.replica) and guest.wish.level_number != replica.start.number:
            replica.load()
            guest.say(level_number=replica.start.number)
        elif replica and not guest.status.is_paused:
            replica.step(pad)

    def until(state):
        together(couch, friend, lambda: couch.state is state)
        couch.run()

    until(AppState.KNOCKING)
    couch.choose("Let them in")
    until(AppState.DUCK_SELECT)
    guest.say(duck=DUSTIN)
    couch.type(pygame.K_d)
    together(couch, friend, lambda: guest.status.duck is DARLENE and couch.app.flow.online.host.wish.duck)
    couch.type(pygame.K_SPACE)
    together(couch, friend, lambda: len(couch.frames) > 5)
    assert couch.screen.session.view.renderer.watchers == [DARLENE] and guest.replica.start.duck is DUSTIN

    couch.type(pygame.K_TAB, pygame.K_ESCAPE)
    together(couch, friend, lambda: guest.status.is_paused)
    couch.choose("Resume")
    guest.say(is_paused=True)
    until(AppState.HELD)
    guest.close()
    until(AppState.CUT_OFF)
    couch.choose("Go on with the bot")
    couch.key(pygame.K_d)
    together(couch, friend, lambda: couch.duck(DUSTIN).x > 50)
    couch.key(pygame.K_d, down=False)

    guest, pad = Guest(invite), Command.of(EAST)
    together(couch, friend, lambda: guest.replica)
    couch.key(pygame.K_d)
    until(AppState.RESULTS)
    together(couch, friend, lambda: guest.replica.frame.complete)
    couch.choose("Next chapter")
    together(couch, friend, lambda: guest.status.crossing == Crossing((0,)))
    guest.say(skips_map=True)
    shown = couch.screen
    together(couch, friend, lambda: guest.replica.start.level == "second")
    assert shown.state is AppState.MAP and shown.age < 3 and guest.status.crossing is None
    couch.app.flow.leave(couch.app.flow.title)
    together(couch, friend, lambda: guest.trouble is Trouble.LEFT)
    guest.close()
    Host(invite.address).close()  # the port is free again


def test_a_guest_types_a_code_and_follows_the_host_to_the_credits(couch):
    with closing(Host(Address(LOOPBACK, 0))) as host:
        world = None

        def friend():
            host.poll()
            if world and not (host.must_wait or host.status.is_paused or world.frame.complete):
                host.show(world.step((Command.of(EAST), host.command()), host.orders()))

        def until(state):
            together(couch, friend, lambda: couch.state is state)
            couch.run()

        go_online(couch, "Join")
        couch.type(pygame.K_q)
        assert couch.state is AppState.JOINING  # a letter here, and not Back
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=host.listener.invites[0].code.lower()))
        couch.type(pygame.K_RETURN)
        until(AppState.DUCK_SELECT)
        couch.type(pygame.K_d)
        together(couch, friend, lambda: host.wish.duck is DARLENE)
        host.say(duck=DUSTIN, place="game")
        until(AppState.LOBBY)
        host.begin(world := World(open_level("first")))
        until(AppState.PLAYING)
        assert couch.screen.session.view.renderer.watchers == [DARLENE]

        host.say(is_paused=True)
        until(AppState.HELD)
        host.say(is_paused=False)
        until(AppState.PLAYING)
        couch.type(pygame.K_ESCAPE)
        together(couch, friend, lambda: host.wish.is_paused)
        couch.choose("Dressing up")
        couch.type(pygame.K_SPACE, pygame.K_q)
        together(couch, friend, lambda: couch.frames and couch.frames[-1].belongings.outfits == ((), ("paper_boat",)))
        couch.key(pygame.K_d)
        until(AppState.RESULTS)
        assert [frame.tick for frame in couch.frames] == list(range(world.frame.tick + 1))

        host.end_level()
        host.say(crossing=Crossing((4,)))
        until(AppState.MAP)
        couch.app.screens.update(1)
        assert not host.wish.skips_map
        couch.type(pygame.K_SPACE)
        together(couch, friend, lambda: host.wish.skips_map)
        assert couch.screen.convoy.in_nest(6) == 4
        host.say(crossing=None)
        host.begin(world := World(open_level("second")))
        until(AppState.PLAYING)
        assert not host.wish.skips_map
        host.close(Trouble.THE_END)
        together(couch, lambda: None, lambda: couch.state is AppState.CREDITS)
        assert couch.app.flow.online is None


def test_a_port_in_use_is_a_notice_over_the_title(couch, monkeypatch):
    with closing(Host(Address(LOOPBACK, 0))) as other:
        monkeypatch.setenv("DUCKIES_BIND", str(other.listener.invites[0].address))
        go_online(couch, "Host")
        assert list(couch.context.states) == [AppState.TITLE, AppState.NOTICE]


@pytest.mark.parametrize("culprit", ["host", "guest"])
def test_a_guest_blames_the_host_for_a_bad_frame_but_not_for_its_own_drawing(couch, monkeypatch, culprit):
    with closing(Host(Address(LOOPBACK, 0))) as host:
        go_online(couch, "Join")
        couch.app.flow.online.dial(host.listener.invites[0])
        guest = couch.app.flow.online.guest
        host.say(duck=DUSTIN, place="game")
        host.begin(world := World(open_level("first")))
        together(couch, host.poll, lambda: couch.state is AppState.PLAYING)
        if culprit == "guest":
            monkeypatch.setattr(couch.screen.session.view, "draw", lambda *_: {}["sprite"])
            with pytest.raises(KeyError, match="sprite"):
                couch.app.draw()
            assert guest.trouble is None
        else:
            frame = world.step((AT_REST, AT_REST))
            world.frame = replace(frame, ducks=(replace(frame.ducks[0], prompt="kraken"), frame.ducks[1]))
            host.show(world.frame)
            together(couch, host.poll, lambda: couch.state is AppState.NOTICE)
            assert guest.trouble is Trouble.NONSENSE


def test_a_guest_on_the_hosts_shelf_opens_the_wardrobe_on_their_own_computer(couch):
    with closing(Host(Address(LOOPBACK, 0))) as host:
        world = None

        def friend():
            host.poll()
            if world and not (host.must_wait or host.status.is_paused):
                host.show(world.step((AT_REST, host.command()), host.orders()))

        go_online(couch, "Join")
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=host.listener.invites[0].code))
        couch.type(pygame.K_RETURN)
        together(couch, friend, lambda: couch.state is AppState.DUCK_SELECT)
        couch.type(pygame.K_d)
        together(couch, friend, lambda: host.wish.duck is DARLENE)
        host.say(duck=DUSTIN, place="game")
        host.begin(world := World(open_level(str(SHELF)), at="wardrobe", variables={"rescued": 2}))
        together(couch, friend, lambda: len(couch.frames) > 20 and couch.duck(DARLENE).verb == "Dressing up")
        assert sum(thing.kind == "playmate" for thing in couch.frames[-1].things.values()) == 2
        couch.key(pygame.K_e)
        together(couch, friend, lambda: couch.state is AppState.DRESSING_UP and host.wish.is_paused)
