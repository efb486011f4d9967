"""Draws Dozer asleep, as `dog.py` does for all his parts."""

from game.kinds.dog.sleeper import SleeperView
from game.view.look import Look
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state, churn

LOOK = Look(SleeperView, add_dozer, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
