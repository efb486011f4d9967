"""Says what to bake for one sprite, and with which camera."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from assets.source.art import renderer
from assets.source.art.modelling import NOTHING, Model


class Camera(NamedTuple):
    pitch: float  # degrees below the horizon
    stretch: float = 1.0  # of the picture's height
    zoom: float = 1.0  # 1x px per unit of the model


SHORTENED = Camera(36)  # low enough to show faces
FOOTPRINT = Camera(45, math.sqrt(2))  # puts a point at exactly (x, y - z), as the game does
OVERHEAD = Camera(72)


@dataclass(frozen=True)
class Recipe:
    name: str
    frames: Sequence[Model]
    camera: Camera = SHORTENED
    facings: int = 1
    symmetry: int = 1  # the facings share out this fraction of a turn
    waterline: float | None = None  # the model's height at the surface; None is always dry
    also_dry: bool = False
    overlays: Mapping[str, Sequence[Model]] = field(default_factory=dict)  # for each frame, what can come off
    backdrop: Model = NOTHING  # a dry card behind every frame
    aspect: float | None = None  # pads a picture's box to this width over height
    headings: tuple[float, ...] = ()  # each facing's degrees clockwise from east, if they do not share out a turn
    hidden_by: Sequence[Model] = ()  # for each frame, what hides and shades it but is left out of the picture
    removes: Sequence[Model] = ()  # for each frame, what another sprite has more; this one is a patch to take it off
    anchors: Mapping[str, Sequence[Model]] = field(default_factory=dict)  # for each frame, a mark to fix things to
    has_1x: bool = True

    def fingerprint(self) -> str:
        """Return a digest that changes exactly when the sprite needs baking again."""
        settings = (self.camera, self.facings, self.symmetry, self.waterline, self.also_dry, self.aspect)
        digest = hashlib.sha256(repr((settings, list(self.overlays))).encode())
        digest.update(np.array(self.headings, "<f8").tobytes())
        digest.update(b"" if self.has_1x else b"2x only")
        digest.update(f"renderer {renderer.VERSION}".encode())
        extras = (*self.overlays.values(), self.hidden_by, self.removes, *self.anchors.values())
        for frames in (self.frames, [self.backdrop], *extras):
            for model in frames:
                for numbers in (model.parts, model.places):
                    # The odd offset keeps round numbers off the steps, where a platform's last bit would show.
                    digest.update(np.floor(numbers * 1000 + 1 / math.pi).astype("<i8").tobytes())
        return digest.hexdigest()[:16]


def cycle(frames: int) -> list[tuple[float, float]]:
    """Return the sine and cosine at each frame of a loop."""
    return [(math.sin(math.tau * i / frames), math.cos(math.tau * i / frames)) for i in range(frames)]
