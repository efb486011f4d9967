"""Draws the class `dozer`."""

from typing import Any

import shapely

from game.content.level import SKY, Level, MapObject
from game.kinds.dog.dozer import DOZER, DozerView
from game.view.look import Look
from game.view.things.dog.dog import add_dozer, answer_state, churn, sheet_of

OPENINGS = {"distracted": (), "sprawled": ("sprawled",), "spluttering": ("spluttering",), "crown": ("begging",)}


def _sheets_for(dozer: MapObject[Any], level: Level) -> list[str]:
    """Only the poses of this fight, as he is most of a level's memory."""
    fight, spot = (
        level.tables.tuning.fights[DOZER.properties_in(level, dozer.id).fight - 1],
        shapely.Point(dozer.x, dozer.y),
    )
    states = {fight.rest, "chasing", "panting", "shaking", "clean", "talk"}
    for phase in fight.phases:
        states |= {*phase.attacks, *(f"{attack}_windup" for attack in phase.attacks), *OPENINGS[phase.opening]}
        states |= {"bark", "bark_windup"} if phase.bark else set()
    is_ashore = any(0 < slab.top < SKY and slab.outline.contains(spot) for slab in level.slabs)
    return [sheet_of(state, is_ashore) for state in states]


LOOK = Look(DozerView, add_dozer, on_state=answer_state, on_tick=churn, sheets_for=_sheets_for)
