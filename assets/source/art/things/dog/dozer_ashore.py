"""Poses Dozer out of the water, on all four legs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from assets.source.art.modelling import Model, limb, mark
from assets.source.art.parts.face import Eyes
from assets.source.art.recipe import Recipe, cycle
from assets.source.art.things.dog.dozer import TO_CAMERA
from assets.source.art.things.dog.puppy import FUR, SIZE, Paw, Romp, bare_paw, mud, puppy

_HIP = (-88, 64, 0)


@dataclass(frozen=True)
class Stance:
    """Holds a pose, lifted by `lift` px. The places of its paws are measured from the floor."""

    romp: Romp
    lift: float
    front: tuple[Paw, Paw]
    hind: tuple[Paw, Paw]

    @property
    def _afloat(self) -> Romp:
        left, right = (replace(paw, at=(*paw.at[:2], paw.at[2] - self.lift)) for paw in self.front)
        return replace(self.romp, left=left, right=right)

    def body(self) -> Model:
        legs = self._hind_leg(self.hind[0], 1) + self._hind_leg(self.hind[1], -1)
        return legs.scaled(SIZE) + puppy(self._afloat).at(z=self.lift * SIZE)

    def mud(self) -> list[Model]:
        return [patch.at(z=self.lift * SIZE) for patch in mud(self._afloat)]

    def _hind_leg(self, paw: Paw, side: int) -> Model:
        x, y, z = paw.at
        hip = self.romp.on_trunk(mark().at(*_HIP).scaled(1, side, 1)).at(z=self.lift).marked()
        foot = bare_paw().scaled(0.9).pitch(paw.raised).yaw(14).at(x, y, z).scaled(1, side, 1)
        return limb(hip, (x - 10, y * side, z + 8), 35, FUR, tip=25) + foot


def both(x: float, y: float, z: float = 22, raised: float = 0) -> tuple[Paw, Paw]:
    return Paw((x, y, z), raised), Paw((x, y, z), raised)


def _stride(x: float, y: float, z: float, raised: float) -> tuple[Paw, Paw]:
    """One paw leads the other a little."""
    return Paw((x + 12, y, z + 5), raised), Paw((x - 12, y, z), raised)


def sitting(romp: Romp) -> Stance:
    return Stance(replace(romp, rear=20), 42, both(62, 50), both(-28, 112))


def standing(romp: Romp, apart: float = 70) -> Stance:
    return Stance(romp, 70, both(62, apart), both(-92, apart + 12))


def _galloping(rear: float, lift: float, ears: float, front: tuple[Paw, Paw], hind: tuple[Paw, Paw]) -> Stance:
    romp = Romp(brows=8, jaw=0.7, tongue=70, curl=(50, ears - 110), neck=(14, -12), ears=(ears, ears), rear=rear)
    return Stance(replace(romp, tail=3 * rear), lift, front, hind)


_TURNING = {
    "chasing": [
        _galloping(12, 66, 14, _stride(112, 62, 84, 34), _stride(-136, 72, 22, -16)),
        _galloping(0, 96, 52, _stride(140, 62, 62, 12), _stride(-178, 70, 84, -75)),
        _galloping(-11, 92, 84, _stride(70, 60, 22, 0), _stride(-120, 74, 62, -35)),
        _galloping(-2, 66, 40, _stride(28, 52, 26, -22), _stride(-48, 92, 24, 8)),
    ],
    "charge_windup": [
        Stance(
            Romp(Eyes.KEEN, 16, 0.35, tongue=44, nod=-8, rear=-27, neck=(6, -30), ears=(34, 34), tail=14),
            112,
            both(142, 84),
            both(-104, 78),
        )
    ],
    "sprawled": [
        Stance(
            Romp(Eyes.DIZZY, -8, 0.45, tongue=92, curl=(70, -6), tilt=13, neck=(36, -64), ears=(60, 78), tail=62),
            40,
            both(104, 150),
            both(-150, 140, 24, -30),
        )
    ],
    "sweep": [
        Stance(
            Romp(Eyes.HAPPY, 0, 0.9, tongue=96, curl=(-110, 0), turn=62, tilt=-14, ears=(78, 104), roll=-10, tail=74),
            72,
            (Paw((44, 92, 44), 20), Paw((84, 34, 22))),
            (Paw((-86, 62, 22)), Paw((-112, 104, 52), -20)),
        )
    ],
}
_FACING_US = {
    "asleep": [
        Stance(
            Romp(
                Eyes.SHUT, 4, 0.25 + 0.1 * s, tongue=42, curl=(0, -20), nod=2, tilt=17, neck=(30, -62 + 5 * s), tail=70
            ),
            42 + 2 * s,
            both(128, 88),
            both(-60, 116),
        )
        for s in (0, 1)
    ],
    "panting": [
        sitting(Romp(jaw=0.65 + 0.1 * s, tongue=80 + 8 * s, neck=(4, -6 + 4 * s), ears=(6, 6), tail=34 * s))
        for s in (-1, 1)
    ],
    "shaking": [
        standing(
            Romp(
                Eyes.SQUEEZED,
                0,
                0.3,
                tongue=62,
                curl=(-80 * s, -10),
                tilt=20 * s,
                roll=-10 * s,
                ears=(62 - 30 * s, 62 + 30 * s),
            ),
            92,
        )
        for s in (-1, 1)
    ],
    "rain_windup": [
        standing(Romp(Eyes.SQUEEZED, 14, 0, tongue=0, puffed=0.7, tilt=-36, roll=16, ears=(0, 96), neck=(0, -14)), 108)
    ],
    "sweep_windup": [
        Stance(
            Romp(Eyes.KEEN, 14, 0.3, tongue=44, turn=-58, tilt=-10, ears=(40, 10), rear=-8, tail=-30),
            82,
            both(62, 70),
            both(-96, 84),
        )
    ],
    "bark_windup": [sitting(Romp(Eyes.SQUEEZED, jaw=0, tongue=0, puffed=1, nod=18, neck=(-8, 14), ears=(118, 118)))],
    "bark": [standing(Romp(Eyes.KEEN, 10, 1.35, tongue=40, curl=(0, 10), nod=14, neck=(30, 6), ears=(80, 80)), 84)],
    "cannonball": [
        Stance(
            Romp(Eyes.SQUEEZED, 8, 0, puffed=1, tongue=0, rear=34, neck=(10, -44), ears=(140, 140)),
            40,
            both(96, 52, 110, 30),
            both(34, 92, 44, 70),
        )
    ],
    "digging": [
        Stance(
            Romp(
                Eyes.HAPPY, 8, 0.4, tongue=50, nod=-14, rear=-22, tilt=6 * s, neck=(0, -16), ears=(30, 30), tail=34 * s
            ),
            104,
            (Paw((104 + 36 * s, 74, 40 + 18 * s), 24 * s), Paw((104 - 36 * s, 74, 40 - 18 * s), -24 * s)),
            both(-100, 92),
        )
        for s in (-1, 1)
    ],
}
_WASHED = {
    "clean": [
        sitting(Romp(Eyes.HAPPY, jaw=0.7, tilt=7 * s, ears=(14 + 10 * c, 14 - 10 * c), tail=34 * c))
        for s, c in cycle(4)
    ],
    "talk": [
        sitting(Romp(Eyes.SAD, -18, jaw, tongue=0, nod=nod, tilt=9, neck=(8, -14), ears=(-14, -14), tail=70))
        for jaw, nod in ((0, -6), (0.45, 2))
    ],
}
_TURNS = {"asleep": TO_CAMERA + 30, "sweep_windup": -24.0, "digging": TO_CAMERA - 38}


def _recipe(state: str, stances: list[Stance], turn: float = 0, facings: int = 1) -> Recipe:
    patches = zip(*([patch.yaw(turn) for patch in stance.mud()] for stance in stances), strict=True)
    overlays = {f"mud{number}": frames for number, frames in enumerate(patches)}
    frames = [stance.body().yaw(turn) for stance in stances]
    return Recipe(f"chase/dozer/{state}", frames, facings=facings, overlays={} if state in _WASHED else overlays)


def recipes() -> Iterator[Recipe]:
    for state, stances in _TURNING.items():
        yield _recipe(state, stances, facings=8)
    for state, stances in (_FACING_US | _WASHED).items():
        yield _recipe(state, stances, _TURNS.get(state, TO_CAMERA + 14))
