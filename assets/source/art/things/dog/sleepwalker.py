"""Models Dozer walking in his sleep, up on his hind legs with his paws held out."""

from collections.abc import Iterator

from assets.source.art.parts.face import Eyes
from assets.source.art.recipe import Recipe
from assets.source.art.things.dog.dozer_ashore import Stance
from assets.source.art.things.dog.puppy import Paw, Romp


def _stride(side: int) -> Stance:
    romp = Romp(Eyes.SHUT, 4, 0.3, tongue=46, curl=(20 * side, -50), nod=6, tilt=9 * side, rear=40, roll=4 * side)
    front = Paw((112, 62, 178 + 8 * side), 10), Paw((112, 62, 178 - 8 * side), 10)
    hind = Paw((-52 + 34 * side, 76, 27 + 5 * side)), Paw((-52 - 34 * side, 76, 27 - 5 * side))
    return Stance(romp, 66, front, hind)


def recipes() -> Iterator[Recipe]:
    strides = [_stride(side) for side in (-1, 1)]
    patches = zip(*([patch.at(30) for patch in stride.mud()] for stride in strides), strict=True)
    overlays = {f"mud{number}": frames for number, frames in enumerate(patches)}
    yield Recipe("chase/dozer/sleepwalking", [stride.body().at(30) for stride in strides], facings=8, overlays=overlays)
