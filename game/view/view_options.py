"""The options that change the picture of a level, and nothing else."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct


class SplitLayout(StrEnum):
    SIDE_BY_SIDE = auto()
    STACKED = auto()
    MELTING = auto()  # side by side, and one view while the ducks are close


class ViewOptions(Struct, frozen=True):
    halves: SplitLayout = SplitLayout.SIDE_BY_SIDE
    render_scale: Annotated[int, Meta(ge=50, le=100)] = 100  # percent; the HUD stays sharp
    text_size: Annotated[int, Meta(ge=100, le=150)] = 100  # percent
    shake: bool = True
    flashes: bool = True
    shape_markers: bool = False
