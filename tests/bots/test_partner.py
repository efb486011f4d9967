"""One player and the partner bot."""

import pygame
import pytest

from game.app.navigation.states import AppState
from game.bots.nav import pathfinding
from game.bots.partner.bot import Partner, with_the_talk_handed_over
from game.content.maps.loading import chapters
from game.core.command import AT_REST, Command, ticks
from game.core.events import Chose
from game.core.geometry import apart
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.trials import suite
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, QUACK, SOUTH, SPRAY, STILL, WEST, a, cove, map_from

A, Y, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_START
LB, RIGHT = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_DPAD_RIGHT

POND = """
    . . . . . . . . . . . . . . . . . . . . . .
    . 2 . . . # . . . . . . . . . . . . . . . .
    . . . . . # . . . . . . . . . . . . . . . .
    . 1 . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . .
"""
LOCK = """
    . . . . . . . . . . . . . . . . . . . . # . . . . . . . .
    . 2 . . . . . . . . . . . . . . P . . . # . . . W . . . .
    . . . . . . . . . . . . . . . . . . . . D . . . . . . . .
    . 1 . . . . . . . . . . . . . . . . . . D . . . . . I . .
    . . . . . . . . . . . . . . . . . . . . D . . . . . . . .
"""
LOCK_PARTS = {"P": a("plate", opens="D"), "W": a("wheel", opens="D"), "D": a("door"), "I": a("landmark")}
LOCK_ROUTE = """
[[leg]]
dustin = [{ do = "hold", at = "P" }]
darlene = [{ do = "go", at = "I" }]
[[leg]]
dustin = [{ do = "go", at = "I" }]
darlene = [{ do = "spray", at = "W" }]
"""


def saved(folder, picture, route=None, **legend):
    (folder / "pond.tmx").write_text(map_from(picture, **legend)[0])
    if route:
        (folder / "pond.route.toml").write_text(route)
    return open_level(str(folder / "pond.tmx"))


class Alone:
    """The player has Dustin, to begin with."""

    def __init__(self, world):
        self.world, self.partner, self.last = world, Partner(world.level, DARLENE), AT_REST
        self.events = []

    @property
    def me(self):
        return self.world.frame.duck(self.partner.duck.partner)

    @property
    def bot(self):
        return self.world.frame.duck(self.partner.duck)

    def hold(self, seconds, move=STILL, buttons=0, aim=STILL):
        for _ in range(ticks(seconds)):
            frame, self.last = self.world.frame, Command.of(move, aim, buttons)
            pads = {self.partner.duck: self.partner.command(frame), self.me.player: self.last}
            self.events += self.world.step(
                with_the_talk_handed_over(frame, self.partner.duck, (pads[DUSTIN], pads[DARLENE]))
            ).events

    def swim_to(self, column, row, seconds=8):
        x, y = column * 64 + 32, row * 64 + 32
        for _ in range(seconds * 20):
            me = self.me
            self.hold(0.05, ((x - me.x - me.vx * 0.2) / 70, (y - me.y - me.vy * 0.2) / 70))


@pytest.mark.parametrize(
    ("seed", "chapter"),
    [pytest.param(seed, name, marks=[pytest.mark.long] * (seed > 1)) for seed, name in enumerate(chapters(), 1)],
)
@pytest.mark.slow
def test_the_partner_finishes_each_chapter_beside_a_player_who_wanders_and_dawdles(seed, chapter):
    # In these the player is walled in by the pink hedge, strays from the mill race, and is swept back down a lane.
    seed = {"foam": 5, "boat": 6, "drain": 3}.get(chapter, seed)
    verdict = suite.beside_a_fake_player(open_level(chapter), seed)
    assert verdict.passed, verdict.remark


def test_with_no_route_it_follows_round_a_wall_and_stops_short_of_the_player(tmp_path):
    game = Alone(World(saved(tmp_path, POND)))
    game.hold(3, EAST)
    game.hold(1.5)
    resting = game.me
    game.hold(3)
    assert 80 < apart(game.me, game.bot) < 220
    assert game.bot.x < game.me.x
    assert apart(resting, game.me) < 1


def test_with_no_route_swapping_does_the_rest(tmp_path):
    game = Alone(World(saved(tmp_path, LOCK, **LOCK_PARTS)))
    game.swim_to(16, 1)
    game.partner.change_ducks(game.last)
    game.swim_to(18, 3, 2)
    game.swim_to(24, 3)
    assert game.bot.x < 20 * 64 < game.me.x
    game.hold(1.5, buttons=SPRAY, aim=(0, -1))
    game.partner.change_ducks(game.last)
    game.swim_to(18, 3, 2)
    game.swim_to(28, 4)
    assert game.me.x > 27 * 64
    assert game.bot.stream
    game.hold(0.1, buttons=QUACK)
    game.hold(2)
    assert not game.bot.stream
    assert apart(game.me, game.bot) < 220


def test_it_leaves_a_puzzle_until_the_player_comes_and_then_waits_at_its_post(tmp_path):
    game = Alone(World(saved(tmp_path, LOCK, LOCK_ROUTE, **LOCK_PARTS)))
    game.hold(6)
    assert game.bot.x < 3 * 64
    game.swim_to(13, 4)
    for _ in range(30):
        game.hold(1)
        assert [thing.state for thing in game.world.frame.things.values() if thing.kind == "plate"] == ["on"]


def test_it_holds_the_door_and_comes_through_for_a_player_who_never_touches_the_landmark(tmp_path):
    game = Alone(World(saved(tmp_path, LOCK, LOCK_ROUTE, **LOCK_PARTS)))
    game.swim_to(18, 3)
    game.swim_to(22, 3, 3)
    game.swim_to(22, 1, 2)
    game.hold(6, buttons=SPRAY, aim=EAST)
    assert min(game.me.x, game.bot.x) > 21 * 64


def test_it_takes_the_other_half_when_the_player_takes_the_plate(tmp_path):
    game = Alone(World(saved(tmp_path, LOCK, LOCK_ROUTE, **LOCK_PARTS)))
    game.swim_to(16, 1, 12)
    assert game.me.x < 20 * 64 < game.bot.x
    game.swim_to(18, 3, 2)
    game.swim_to(26, 3)
    assert min(game.me.x, game.bot.x) > 21 * 64


def test_it_starts_no_talk_and_finds_no_duckling_for_a_player_who_sits_still():
    game = Alone(World(cove(), variables={"opened": 1}))
    before = game.world.frame
    game.hold(20)
    assert game.world.frame.variables == before.variables
    assert apart(game.me, game.bot) < 220


def test_a_question_put_to_the_bots_duck_waits_for_the_players_answer(tmp_path):
    (tmp_path / "ask.toml").write_text("""
        format = 1
        [nodes.start]
        kind = "start"
        next = ["ask"]
        [nodes.ask]
        kind = "line"
        speaker = "grandma"
        text = "Well?"
        next = ["yes", "no"]
        [nodes.yes]
        kind = "choice"
        text = "Yes"
        next = ["end"]
        [nodes.no]
        kind = "choice"
        text = "No"
        next = ["end"]
        [nodes.end]
        kind = "end"
    """)
    picture = POND.replace(". 2 . . . #", ". 2 Z . . #").replace(". . . . . # .", ". . Z Z . # .")
    game = Alone(World(saved(tmp_path, picture, Z=a("zone", dialogue="ask.toml"))))
    game.hold(2, EAST)
    game.hold(10)
    assert (game.world.frame.talk.player, game.world.frame.talk.choices) == (DARLENE, ("Yes", "No"))
    resting = game.me
    game.hold(0.3, SOUTH)
    game.hold(0.1, buttons=INTERACT)
    assert Chose(DARLENE, "No") in game.events
    assert apart(resting, game.me) < 1


def test_a_search_for_a_player_who_is_out_of_reach_is_spread_over_many_ticks(tmp_path, monkeypatch):
    rows = [". " * 30 + "# . . ." for _ in range(20)]
    rows[2] = ". 2 " + ". " * 28 + "# . 1 ."
    game, tried, moves = Alone(World(saved(tmp_path, "\n".join(rows)))), [], pathfinding._moves
    monkeypatch.setattr(pathfinding, "_moves", lambda *given: tried.append(game.world.frame.tick) or moves(*given))
    game.hold(8, WEST)
    assert len(tried) > 2000
    assert max(map(tried.count, set(tried))) <= 100
    assert game.bot.x > 28 * 64


def test_one_player_starts_alone_swaps_and_is_joined_by_a_friend_who_drops_out_again(couch, tmp_path, ship):
    saved(tmp_path, POND)
    ship(tmp_path, "pond")
    pad, friend, seats = couch.plug(), couch.plug(), couch.context.seats
    couch.app.flow.title()
    couch.tap(pad, A, RIGHT)
    couch.tap(friend, A)
    assert couch.state is AppState.DUCK_SELECT
    couch.tap(pad, A)
    couch.wait_for(AppState.PLAYING)
    assert seats.bots_duck is DUSTIN
    couch.tap(pad, LB)
    pad.stick(1, 0)
    assert couch.movers() == {DUSTIN}
    couch.run(60)
    assert couch.movers() == {DUSTIN, DARLENE}
    couch.tap(friend, START)
    couch.run(50)
    assert (couch.state, couch.movers()) == (AppState.PLAYING, {DUSTIN})
    couch.tap(friend, START)
    couch.choose("Play alone")
    couch.choose("Darlene")
    assert couch.state is AppState.PLAYING
    assert DARLENE in couch.movers(40)


def test_an_unplugged_pad_is_left_to_the_bot_and_the_keyboard_drops_in(couch, tmp_path):
    first, second, seats = couch.plug(), couch.plug(), couch.context.seats
    couch.play(saved(tmp_path, POND))
    second.unplug()
    couch.run(32)
    couch.tap(first, Y)
    assert (couch.state, seats.bots_duck) == (AppState.PLAYING, DARLENE)
    couch.tap(first, START)
    couch.choose("Add a player")
    couch.choose(couch.context.devices.right.name)
    couch.key(pygame.K_RIGHT)
    assert (seats.bots_duck, couch.movers()) == (None, {DARLENE})


def test_a_broken_route_is_reported_and_play_goes_on(couch, tmp_path):
    couch.play(saved(tmp_path, POND, '[[leg]]\nboth = [{ do = "go", at = "nowhere" }]'))
    couch.context.seats.drop_out(DARLENE)
    couch.run(3)
    assert couch.state is AppState.NOTICE
    couch.choose("OK")
    couch.key(pygame.K_d)
    couch.run(80)
    assert couch.movers() == {DUSTIN, DARLENE}


def test_left_far_behind_it_goes_to_the_pipe_that_the_player_came_out_of(tmp_path):
    wall, water = "# " * 24, ". " * 24
    above, below = ". P " + ". " * 21 + "2", ". " * 21 + "L . 1"
    picture = "\n".join([water, above, water, water, wall, *[water] * 32, below, water])
    game = Alone(World(saved(tmp_path, picture, P=a("pipe", to="L"), L=a("landmark"))))
    game.hold(9)
    assert apart(game.bot, game.me) < 400
