"""Measures how evenly the games share their wins between bots of unequal skill. See docs/games.md."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from random import Random

import msgspec

from game.bots.pair import BotPair
from game.bots.partner.bot import Partner
from game.content.level import Level
from game.content.tables import load_tables
from game.core.command import AT_REST, Command, Player, ticks
from game.core.frame import Frame
from game.kinds.games.contest import ContestState, ContestView, contest_in, wins_variable
from game.sim.registry import open_level
from game.sim.world import World

SKILLS = ("plain", "sloppy", "dawdling", "partner")
_LAPSE, _LAPSES = ticks(0.7), 0.35  # a dawdler lets go of the pad for so long, in this share of such spans


def _pad(skill: str, level: Level, player: Player, seed: int) -> Callable[[Frame], Command]:
    if skill == "partner":
        return Partner(level, player, seed).command
    bots = BotPair(level, seed, sloppy=skill != "plain", absent=player.partner)

    def command(frame: Frame) -> Command:
        own = bots.commands(frame)[player - 1]
        return AT_REST if skill == "dawdling" and Random(f"{seed} {frame.tick // _LAPSE}").random() < _LAPSES else own

    return command


def play_round(level: Level, skills: tuple[str, str], wins: tuple[int, int], seed: int) -> ContestView:
    """Returns the contest as it stands when a round is decided, between ducks with so many earlier wins."""
    world = World(level, seed, variables=dict(zip(map(wins_variable, Player), wins, strict=True)))
    his, hers = (_pad(skill, level, player, seed) for skill, player in zip(skills, Player, strict=True))
    while True:
        contest = world.step((his(world.frame), hers(world.frame))).things[contest_in(level)]
        if isinstance(contest, ContestView) and contest.state == ContestState.CELEBRATING:
            return contest


def _without_helpers(level: Level) -> Level:
    tuning = level.tables.tuning
    tuning = msgspec.structs.replace(tuning, contest=msgspec.structs.replace(tuning.contest, most_helpers=0))
    return replace(level, tables=replace(level.tables, tuning=tuning))


def main() -> None:
    games = load_tables().games
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(games))
    parser.add_argument("--skills", nargs=2, choices=SKILLS, default=["plain", "sloppy"], help="Dustin's, Darlene's")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--uneven", action="store_true", help="with no helpers and no head start")
    options = parser.parse_args()
    for key in options.games:
        level, wins, scores = open_level(str(games[key].path)), (0, 0), []
        level = _without_helpers(level) if options.uneven else level
        for seed in range(options.rounds):
            his, hers = play_round(level, options.skills, (0, 0) if options.uneven else wins, seed).sides
            wins = wins[0] + his.has_won, wins[1] + hers.has_won
            scores.append(f"{his.score}-{hers.score}")
        print(f"{key}: {options.skills[0]} {wins[0]}, {options.skills[1]} {wins[1]} ({' '.join(scores)})", flush=True)


if __name__ == "__main__":
    main()
