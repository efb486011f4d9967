"""Measures whether a loop can be heard coming round."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.audio.clips import RATE

AROUND = RATE // 10  # samples on each side of the seam
MOMENT = RATE // 50


class Seam(NamedTuple):
    click: float  # the sharpest corner of the wave at the seam, over the sharpest near it
    gap: float  # the level of the quieter side of the seam, over that of the quietest moment elsewhere

    @property
    def is_clean(self) -> bool:
        return self.click <= 1 and self.gap >= 1


def seam_of(loop: NDArray[np.int16]) -> Seam:
    wave = loop.astype(np.float64)
    corners = np.abs(np.diff(np.concatenate([wave[-AROUND:], wave[:AROUND]]), n=2, axis=0)).max(axis=1)
    at_seam = slice(AROUND - 2, AROUND)
    inside = wave[AROUND:-AROUND]
    moments = inside[: len(inside) // MOMENT * MOMENT].reshape(-1, MOMENT * wave.shape[1])
    return Seam(
        click=corners[at_seam].max() / np.delete(corners, at_seam).max(),
        gap=min(wave[-MOMENT:].std(), wave[:MOMENT].std()) / moments.std(axis=1).min(),
    )
