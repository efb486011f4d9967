"""Draws Dozer walking in his sleep, under a dream of the duck whose quack he will follow."""

from game.content.level import Level
from game.kinds.dog.sleepwalker import SleepwalkerView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import ROAMING_SHEETS, add_dozer, answer_state, churn
from game.view.things.dog.dream import add_dream


def _sleepwalker(scene: Scene, dozer: SleepwalkerView, level: Level) -> None:
    add_dozer(scene, dozer, level)
    if dozer.dreams_of:
        add_dream(scene, dozer, level, dozer.dreams_of, "quack")


LOOK = Look(SleepwalkerView, _sleepwalker, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
