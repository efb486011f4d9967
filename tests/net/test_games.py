"""Games and moving platforms, through a poor network."""

import pytest

from game.bots.pair import BotPair
from game.content.tables import load_tables
from game.core.command import AT_REST, Command, Player, ticks
from game.kinds.games.contest import contest_in
from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import DARLENE, EAST, JUMP, WEST, Tub, a, tub_from

POND = """
    C . . . . . . . . . . . . . . . . . 1 .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    2 . . P . . . . . . . . . . . . P . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . C
"""


def corrections(game):
    return game.guest.replica.prediction.corrections


def assert_it_was_foreseen(game):
    """A late Command may cost a correction of one tick's travel."""
    assert corrections(game)[0] >= 0.98 * corrections(game).total() and max(corrections(game)) < 8


def test_the_guest_rides_a_moving_platform_as_predicted(online):
    tub = tub_from(POND, P=a("moving_platform", rests=3))
    game = online(tub)
    game.hold(0.5, EAST, JUMP)
    game.until(lambda: tub["P"].x > 300)
    corrections(game).clear()
    game.wait(2)
    game.hold(0.3, hold=JUMP)
    game.wait(1)
    assert game.own.z == 26 and game.own.x > 500
    assert_it_was_foreseen(game)


def test_the_guest_plays_a_round_with_its_helpers_predicted_and_calls_the_rematch(online):
    tub = tub_from(POND, variables={"dustin_wins": 3}, C=a("contest", seconds=4))
    game = online(tub)
    game.hosts_pad = Command.of(hold=JUMP)
    game.tap(JUMP)
    game.hosts_pad = AT_REST

    def seen():
        return game.shown[-1].things[tub.letters["C"][0]]

    game.until(lambda: seen().state == "playing")
    corrections(game).clear()
    game.hold(1.5, EAST)
    assert game.own.vx > 390
    game.hold(1, WEST)
    assert_it_was_foreseen(game)
    game.until(lambda: seen().state == "choosing")
    assert seen().side(DARLENE).has_won
    game.tap(JUMP)
    game.until(lambda: seen().state == "countdown", seconds=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "key", [pytest.param(it, marks=[pytest.mark.long] * (it != "race")) for it in load_tables().games]
)
def test_each_game_is_played_to_a_winner_whom_both_sides_see(online, key):
    level = open_level(str(load_tables().games[key].path))
    game = online(Tub(World(level)))
    host, guest = (BotPair(level, absent=player.partner) for player in Player)

    def contest_of(frames):
        return frames[-1].things[contest_in(level)]

    for _ in range(ticks(120)):
        if contest_of(game.shown).state == "choosing":
            break
        game.hosts_pad, game.guests_pad = host.commands(game.played[-1])[0], guest.commands(game.shown[-1])[1]
        game.step()
    seen = contest_of(game.shown)
    assert seen.state == "choosing" and seen.sides == contest_of(game.played).sides
    loser, winner = sorted(seen.sides, key=lambda side: side.score)
    assert winner.has_won and not loser.has_won and loser.score > 0
