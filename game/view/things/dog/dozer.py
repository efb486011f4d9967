"""Draws Dozer in a fight, and lists the poses that each fight must load."""

from typing import Any

import shapely

from game.content.level import SKY, Level, MapObject
from game.kinds.dog.attacks import ATTACKS
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DOZER, DozerView
from game.view.look import Look
from game.view.things.dog.dog import add_dozer, answer_state, churn, sheet_of, sheet_of_pose

OPEN_STATES = {"sprawled": DogState.SPRAWLED, "spluttering": DogState.SPLUTTERING, "crown": DogState.BEGGING}


def _sheets_for(dozer: MapObject[Any], level: Level) -> list[str]:
    """Only the poses of this fight, as he is most of a level's memory."""
    fight, spot = (
        level.tables.tuning.fights[DOZER.properties_in(level, dozer.id).fight - 1],
        shapely.Point(dozer.x, dozer.y),
    )
    states = {DogState(fight.rest), DogState.CHASING, DogState.PANTING, DogState.SHAKING, DogState.CLEAN}
    for phase in fight.phases:
        for attack in map(ATTACKS.__getitem__, phase.attacks):
            states.update(filter(None, (attack.windup, attack.strike)))
        states |= {OPEN_STATES[phase.opening]} if phase.opening in OPEN_STATES else set()
        states |= {DogState.BARK, DogState.BARK_WINDUP} if phase.bark else set()
    is_ashore = any(0 < slab.top < SKY and slab.outline.contains(spot) for slab in level.slabs)
    return [sheet_of_pose("talk", is_ashore), *(sheet_of(state, is_ashore) for state in states)]


LOOK = Look(DozerView, add_dozer, on_state=answer_state, on_tick=churn, sheets_for=_sheets_for)
