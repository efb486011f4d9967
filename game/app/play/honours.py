"""Decides a chapter's medals, and each player's award."""

import itertools
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.app.saves.chapters import campaign
from game.app.saves.save_game import Finds
from game.content.tables.finds import AwardRow
from game.core.command import ticks


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Award(NamedTuple):
    row: AwardRow
    times: int  # that its deed was done


def medal_for_finds(finds: Finds) -> Medal | None:
    """Gold is for everything. For silver, each sort of find counts alike, however many of it there are."""
    if not finds.shares:
        return None
    if finds.is_everything:
        return Medal.GOLD
    is_most = 3 * sum(count / total for _, count, total in finds.shares) >= 2 * len(finds.shares)
    return Medal.SILVER if is_most else Medal.BRONZE


def par_ticks(chapter: str) -> dict[Medal, int]:
    """Returns the longest time that earns silver, and gold. A level with no par times has neither."""
    if not (minutes := campaign().manifest.par_minutes.get(chapter)):
        return {}
    return {Medal.SILVER: ticks(60 * max(minutes)), Medal.GOLD: ticks(60 * min(minutes))}


def medal_for_time(chapter: str, taken: int) -> Medal | None:
    pars = par_ticks(chapter)
    return max((medal for medal, par in pars.items() if taken <= par), default=Medal.BRONZE) if pars else None


def awards(rows: Mapping[str, AwardRow], deeds: tuple[Mapping[str, int], Mapping[str, int]]) -> tuple[Award, Award]:
    """Returns the two different awards that say most about the players.

    A deed says more the further it is past its `notable` count, and the less of it the partner did.
    """

    def earned(own: Mapping[str, int], others: Mapping[str, int]) -> list[tuple[float, Award]]:
        scored = [(0.0, Award(row, 0)) for row in rows.values() if not row.deed]
        for row in rows.values():
            if row.deed and (times := own.get(row.deed, 0)) >= row.least:
                lead = times / (times + others.get(row.deed, 0))
                scored.append(((times / row.notable) ** 0.5 * lead, Award(row, times)))
        return scored

    pairs = itertools.product(earned(*deeds), earned(*deeds[::-1]))
    different = ((his + hers, first, second) for (his, first), (hers, second) in pairs if first.row is not second.row)
    _, first, second = max(different, key=lambda pair: pair[0])
    return first, second
