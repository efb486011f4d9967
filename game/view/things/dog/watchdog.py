"""Draws Dozer on guard, as `dog.py` does for all his parts."""

from game.kinds.dog.watchdog import WatchdogView
from game.view.look import Look
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state, churn

LOOK = Look(WatchdogView, add_dozer, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
