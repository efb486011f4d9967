"""Models the one body that every duck in the tub is a version of. It stands with its feet on z = 0."""

from dataclasses import dataclass

from assets.source.art.modelling import NOTHING, Finish, Model, ball, egg, finish, heap, limb, mark, ring
from assets.source.art.parts.face import UNHAPPY, Eyes, cheeks, eyes
from assets.source.art.parts.paints import MOUTH, ORANGE, TONGUE

WATERLINE = 19.0
HEAD_PITCH = 9  # degrees that a head at rest looks up
_BELLY = 27.0  # the height of the body's middle, which it tumbles about


@dataclass(frozen=True)
class Breed:
    skin: Finish
    wing: Finish
    iris: str
    hat: Model = NOTHING  # about the middle of the head
    collar: Model = NOTHING  # about the neck
    girth: float = 1.0
    head: float = 1.0
    beak: float = 1.0
    curled_tail: bool = False
    lashes: bool = False
    size: float = 0.94


@dataclass(frozen=True)
class Pose:
    eyes: Eyes = Eyes.OPEN
    beak: float = 0.0  # 0 shut to 1 wide open
    puffed: float = 0.0  # cheeks full of water
    nod: float = 0.0  # degrees up
    tilt: float = 0.0
    turn: float = 0.0
    neck: tuple[float, float] = (0.0, 0.0)  # px forward and up
    wings: float = 0.0  # degrees raised
    reach: float = 0.0  # degrees that they swing forward
    wave: float = 0.0  # degrees more for the right wing
    tail: float = 0.0  # degrees of wag
    stride: float = 0.0  # -1 to 1: which foot is ahead
    toes: float = 0.0  # degrees that the feet point up
    tucked: bool = False  # no feet show
    pitch: float = 0.0
    roll: float = 0.0
    squash: float = 1.0
    lift: float = 0.0
    holding: Model = NOTHING

    @property
    def arms(self) -> float:
        """Degrees that a character with no wings raises both arms. Wings that swing forward count for little."""
        return max(self.wings - 20 - self.reach / 2, 0)

    def sprung(self, body: Model) -> Model:
        """Lean, squash and lift a body that stands on z = 0."""
        spread = self.squash**-0.4
        return body.pitch(self.pitch * 0.6).scaled(spread, spread, self.squash).at(z=self.lift)


def on_head(breed: Breed, pose: Pose, clay: Model) -> Model:
    """Move what is built about the middle of the head to its place on the body."""
    forward, up = pose.neck
    turned = clay.scaled(breed.head).pitch(pose.nod + HEAD_PITCH).roll(pose.tilt).yaw(pose.turn)
    return turned.at(15 + forward, 0, 14 + 22 * breed.head + up)


def on_body(breed: Breed, pose: Pose, clay: Model) -> Model:
    """Move what is built about the middle of the body to its place above the ground."""
    spread = pose.squash**-0.4
    tumbled = clay.pitch(pose.pitch).roll(pose.roll).at(z=_BELLY)
    return tumbled.scaled(spread, spread, pose.squash).at(z=pose.lift).scaled(breed.size)


def duck(breed: Breed, pose: Pose) -> Model:
    forward, up = pose.neck
    body = (
        egg(37, 30 * breed.girth, 23, breed.skin)
        .at(-3)
        .melt(egg(21, 23 * breed.girth, 20, breed.skin).at(14, 0, 1), 6)
        .melt(_tail(breed).yaw(pose.tail).at(-24, 0, 4), 10)
        .melt(limb((13, 0, 8), (14 + forward, 0, 26 + up), 14, breed.skin), 5)
        .melt(on_head(breed, pose, _skull(breed, pose)), 4)
    )
    wings = _wing(breed, pose.wings, pose.reach) + _wing(breed, pose.wings + pose.wave, pose.reach).mirrored()
    feet = _foot(pose.stride, pose.toes) + _foot(-pose.stride, pose.toes).mirrored()
    collar = breed.collar.pitch(-14).at(14 + forward / 2, 0, 17 + up / 3)
    face = on_head(breed, pose, _face(breed, pose))
    return on_body(breed, pose, body + face + wings + (NOTHING if pose.tucked else feet) + collar + pose.holding)


def bust(breed: Breed, pose: Pose) -> Model:
    """Model the head and a little chest, for portraits."""
    head = (_skull(breed, pose) + _face(breed, pose)).scaled(breed.head).pitch(pose.nod).roll(pose.tilt)
    chest = egg(19, 23 * breed.girth, 12, breed.skin).at(-1, 0, -4) + breed.collar.pitch(-6).at(z=2)
    return head + chest.at(z=-23 * breed.head)


def _skull(breed: Breed, pose: Pose) -> Model:
    jowl = ball(11 + 4.5 * pose.puffed, breed.skin).at(8 + 2 * pose.puffed, 11.5 + 4 * pose.puffed, -7.5)
    blush = cheeks(25 + 5 * pose.puffed, 56, -15, 5.6 + pose.puffed)
    return egg(23.5, 24, 23, breed.skin).melt(jowl.paired(), 4).paint(blush, 3.2)


def _face(breed: Breed, pose: Pose) -> Model:
    corners = -4.5 if pose.eyes in UNHAPPY else 2  # of a frown or a smile
    upper = (
        egg(13.5, 12.5, 3.7, ORANGE)
        .pitch(7)
        .at(8.5, 0, 0.6)
        .melt(egg(7, 7.5, 5.5, ORANGE).at(3, 0, 2.4), 4)
        .melt(ball(3, ORANGE).at(0.5, 11, corners).paired(), 4)
        .paint(egg(1.3, 0.8, 4, finish("#d95a14")).at(9, 2.8, 5).paired())
    )
    lower = egg(11.5, 10, 3.8, ORANGE).at(6.5, 0, -3)
    if pose.beak:
        lower = lower.paint(egg(9.5, 8, 3, MOUTH).at(5.5, 0, 0)).paint(egg(5.5, 4.5, 3, TONGUE).at(8, 0, 0.5))
        lower += egg(4.5, 8.5, 2 + 4 * pose.beak, MOUTH).at(2)
    beak = upper.pitch(17 * pose.beak) + lower.pitch(-36 * pose.beak) + mark().at(21, 0, -1)
    pair = eyes(pose.eyes, breed.wing, breed.iris, (21.2, 30, 17), 8.4, lashes=breed.lashes)
    return beak.scaled(breed.beak).at(19.5, 0, -6) + pair + breed.hat


def _tail(breed: Breed) -> Model:
    tail = limb((0, 0, 0), (-17, 0, 17), 15, breed.skin, tip=5)
    if breed.curled_tail:
        curl = ring(7.5, 4.2, breed.skin, arc=250).yaw(110).roll(90).at(-12, 0, 26)
        return tail.melt(curl, 2)
    return tail.melt(limb((-4, 7, 0), (-20, 0, 20), 8, breed.skin, tip=3.4).paired(), 2)


def _wing(breed: Breed, raised: float, reach: float) -> Model:
    """Folded, it points back along the body. Raised, it swings out like an arm and shows its feathers."""
    feathers = heap(
        egg(length, 3.8, 5.2, breed.wing).at(-length).pitch(slant).at(-6, 0.5, height)
        for length, slant, height in ((14, -16, 4), (12.5, -2, -0.5), (10, 12, -4.5))
    )
    wing = egg(13, 5.5, 11, breed.wing).at(-8).melt(feathers, 1.2)
    out = min(raised, 60) / 60
    spread = (
        wing.scaled(1 + 0.15 * out + max(raised - 60, 0) / 200)
        .roll(12 + 40 * out)
        .yaw(-6 - 70 * out - reach)
        .roll(0.8 * max(raised - 45, 0))
    )
    return spread.at(9, (27.5 - 4 * out) * breed.girth, 5 + 3 * out)


def _foot(ahead: float, toes: float) -> Model:
    web = egg(9, 7, 2.6, ORANGE).at(6).melt(heap(egg(8, 3.2, 3, ORANGE).at(10).yaw(a) for a in (-27, 0, 27)), 2)
    foot = web.yaw(14).pitch(toes + 22 * ahead).melt(limb((0, 0, 1), (-2, -1, 10), 3.4, ORANGE), 3)
    return foot.at(7 + 10 * ahead, 13, 3 - _BELLY + 3 * max(ahead, 0))
