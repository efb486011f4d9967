"""Declares the states and the view that all of Dozer's parts share."""

from enum import auto

from game.core.frame import State, ThingView

MUSIC = "dozer"  # plays while he is after a duck
BARK_IMPACT = 0.45


class DogState(State):
    """What Dozer is doing, in any part that he plays. Each strike lands on the first tick of its state."""

    ASLEEP = auto()
    STIRRING = auto()
    WAITING = auto()
    DIGGING = auto()
    ALERTED = auto()
    CHASING = auto()
    PANTING = auto()
    SHAKING = auto()
    SPRAWLED = auto()
    SPLUTTERING = auto()
    BEGGING = auto()
    CLEAN = auto()
    SLAM_WINDUP = auto()
    SLAM = auto()
    FLOP_WINDUP = auto()
    FLOP = auto()
    LICK_WINDUP = auto()
    LICK = auto()
    CHARGE_WINDUP = auto()
    CHARGE = auto()
    SWEEP_WINDUP = auto()
    SWEEP = auto()
    RAIN_WINDUP = auto()
    RAIN = auto()
    SLURP_WINDUP = auto()
    SLURP = auto()
    CANNONBALL_WINDUP = auto()
    CANNONBALL = auto()
    ZOOMIES_WINDUP = auto()
    ZOOMIES = auto()
    POUNCE_WINDUP = auto()
    POUNCE = auto()
    BARK_WINDUP = auto()
    BARK = auto()
    SNIFF_WINDUP = auto()
    SNIFF = auto()
    SURGE = auto()
    SWAYING = auto()
    SLEEPWALKING = auto()
    SNORE_WINDUP = auto()
    SNORE = auto()
    BOUNDING = auto()
    HIDING = auto()
    PEEK_WINDUP = auto()
    PEEK = auto()
    STARING = auto()


class DogView(ThingView, frozen=True):
    state: DogState
    mud: float = 1.0  # 1 is muddy and 0 is clean
