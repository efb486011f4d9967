"""Draws Dozer in a chase, as `dog.py` does for all his parts."""

from game.kinds.dog.chaser import ChaserView
from game.view.look import Look
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state, churn

LOOK = Look(ChaserView, add_dozer, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
