"""Declares what bath bombs and hammerheads share: a shot sets them off, along a line that the helm chooses."""

from enum import auto

from game.core.frame import State, ThingView


class RamState(State):
    """Only a hammerhead winds up."""

    READY = auto()
    WINDING = auto()
    RUNNING = auto()
    STRUCK = auto()
    MISSED = auto()


class RamView(ThingView, frozen=True):
    """Its `angle` is the way that it goes, or would go."""

    state: RamState
    is_lined_up: bool = False  # with a gong or a pirate
