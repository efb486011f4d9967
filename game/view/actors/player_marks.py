"""Shows each player their duck: a ring of their colour, a pointer in a crowd, and a silhouette when it is hidden."""

import math

import numpy as np

from game.core.command import TICK, Player
from game.core.frame import DuckView, Frame, ThingView
from game.core.maths import clamp
from game.core.moves import MoveState
from game.core.projection import drawn_apart
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import length, masked, mix, painted, ramp, rgb
from game.gfx.shapes import square_of
from game.gfx.sprites import FLATNESS, centred
from game.kinds.registry import KINDS, ride_of
from game.view.actors.badges import INK
from game.view.actors.silhouette import silhouette
from game.view.look import look_of
from game.view.scene import Scene
from game.view.tether import add_beads

RING = 52  # px
CROWD_REACH = 125  # px in the picture
CROWD = 3  # small things within that reach. The partner is a crowd alone
LINGER, GROW = 0.8, 0.15  # s that the pointer outlasts a crowd, and that it takes to come and go
POINTER, POINTER_HEIGHT, OVER_A_LOAD, OVER_A_HAT = 28, 110, 36, 22  # px
FACE_ACROSS, FACE_NORTH = 52, (30, 150)  # px from a duck at which someone has their face under its pointer
DEEPER = 1.4  # the power that darkens a player's colour, which parts blue from the water
DASHES = 10  # round a ring that shows through things
SIZES = 5  # pictures of the pointer as it grows
HIGH = 130  # px: above any plain jump


class PlayerMarks:
    def __init__(self, player: Player, colour: str) -> None:
        self._player, self._colour = player, colour
        self._wanted_for = self._size = 0.0

    def feed(self, frame: Frame, nearby: list[ThingView]) -> None:
        self._wanted_for -= TICK
        if frame.tick % 6 == 0:
            if frame.chased:  # there is no time to search, and the picture is wide
                self._wanted_for = LINGER
            elif would_cover_a_face(frame, self._player, nearby):
                self._wanted_for = 0.0
            elif is_crowded(frame, self._player, nearby) or _is_over_hot_water(frame.duck(self._player)):
                self._wanted_for = LINGER
        self._size = clamp(self._size + math.copysign(TICK / GROW, self._wanted_for - TICK))

    def add_to(self, scene: Scene) -> None:
        duck = scene.moment.duck(self._player)
        if _is_off_stage(duck, scene.moment.now) or scene.moment.now.cutscene:
            return
        ring = _ring(self._colour, scene.scale)
        if duck.floor < 1 and not scene.moment.now.marks:
            scene.lay(ring, duck.x, duck.y)
        else:  # whole, where a shadow would be cut off at the edge, and over the warnings of attacks
            scene.stand(ring, duck.x, duck.y, duck.floor, depth=duck.y + duck.floor - 25)
        if duck.z - duck.floor > HIGH:
            scene.hang(_dashed(ring), duck.x, duck.y, duck.floor)  # all that shows of a ring that is behind something
            if not duck.riding:
                add_beads(scene, duck.x, duck.y, duck.floor, duck.z, self._colour)

    def add_on_top(self, scene: Scene) -> None:
        """Add what nothing may cover, once the scene knows which ducks are hidden."""
        duck, hidden = scene.moment.duck(self._player), scene.hidden.get(self._player)
        if _is_off_stage(duck, scene.moment.now):
            return
        if hidden:
            scene.overhead.append(silhouette(hidden, self._colour, scene.scale))
        size = round(max(self._size, hidden.strength if hidden else 0) * SIZES)
        if size:
            z = duck.z + POINTER_HEIGHT + OVER_A_LOAD * (duck.carrying is not None) + 3 * math.sin(scene.seconds * 5)
            z += OVER_A_HAT * bool(scene.moment.now.belongings.outfit(self._player))
            partner = scene.moment.duck(self._player.partner)
            overlap = max(0.0, 2 * POINTER - drawn_apart(duck, partner, partner.z - duck.z))
            x = duck.x + overlap / 2 * (1 if (duck.x, duck.player) > (partner.x, partner.player) else -1)
            scene.hang(_pointer(self._colour, POINTER * scene.scale * size / SIZES), x, duck.y, z)


def is_crowded(frame: Frame, player: Player, nearby: list[ThingView]) -> bool:
    duck = frame.duck(player)

    def is_close(other: DuckView | ThingView) -> bool:
        return drawn_apart(duck, other, other.z - duck.z) < CROWD_REACH

    flock = (frame.things.get(thing.id) for thing in nearby if KINDS[thing.kind].comes_in_flocks)
    return is_close(frame.duck(player.partner)) or sum(is_close(thing) for thing in flock if thing) >= CROWD


def would_cover_a_face(frame: Frame, player: Player, nearby: list[ThingView]) -> bool:
    duck, (nearest, furthest) = frame.duck(player), FACE_NORTH
    faces: list[DuckView | ThingView] = [thing for thing in nearby if look_of(thing.kind).has_face]
    return any(
        abs(it.x - duck.x) < FACE_ACROSS and nearest < (duck.y - duck.z) - (it.y - it.z) < furthest
        for it in (frame.duck(player.partner), *faces)
    )


def _is_over_hot_water(duck: DuckView) -> bool:
    """Yellow is faint against its orange."""
    return duck.ground == "hot" and duck.z > 0


def _is_off_stage(duck: DuckView, frame: Frame) -> bool:
    """In a pipe, or asleep."""
    ride = ride_of(duck, frame)
    return (duck.state is MoveState.RIDING and not duck.riding) or bool(ride and ride.pose == "sleep")


@cached
def _ring(colour: str, scale: float) -> Sprite:
    """Edged in white and then in ink, since blue alone is lost on water, and white on porcelain."""
    x, y = square_of(2 * (RING + 13) * scale, RING + 13)
    out = length(x, y[np.abs(y[:, 0]) < (RING + 13) * FLATNESS] / FLATNESS) - RING
    edge = mix(rgb("white"), rgb(INK), ramp(out, 8, 9.4))
    band = mix(edge, rgb(colour) ** DEEPER, ramp(np.abs(out), 5.6, 4.2))
    return centred(painted(band, ramp(out, 12.4, 11) * ramp(out, -9, -7.6)))


@cached
def _dashed(ring: Sprite) -> Sprite:
    width, height = ring.image.size
    angle = np.arctan2(np.linspace(-1, 1, height)[:, None], np.linspace(-1, 1, width))
    return Sprite(masked(ring.image, np.sin(angle * DASHES) > 0), ring.offset)


@cached
def _pointer(colour: str, radius: float) -> Sprite:
    """A triangle that points down."""
    x, y = square_of(max(4, 3 * radius), 1.5)
    inset = np.minimum((0.85 - y) * 0.53 - np.abs(x) * 0.85, y + 0.5) * radius
    edge = radius * 0.09
    rim = mix(rgb(INK), rgb("white"), ramp(inset + 1.9 * edge, -0.6, 0.6))
    face = mix(rim, rgb(colour) ** DEEPER, ramp(inset, -0.6, 0.6))
    return centred(painted(face, ramp(inset + 3 * edge, -0.6, 0.6)))
