"""Draws Dozer on guard, as `dog.py` does for all his parts."""

from game.kinds.dog.watchdog import WatchdogView
from game.view.look import Look
from game.view.things.dog.dog import add_dozer, answer_state, churn

LOOK = Look(WatchdogView, add_dozer, on_state=answer_state, on_tick=churn, sheets=("chase/dozer/", "dozer/bark"))
