"""The line, the bobber, the aim mark and the fish."""

import math

from game.core.frame import DuckView, FishingView, ThingView
from game.core.maths import hop
from game.core.moves import MoveState
from game.gfx import sprites
from game.gfx.pixels import chance
from game.view.effects.particle_sprites import Mote, bead, mote, soap_bubble
from game.view.ground_marks import aim_mark
from game.view.scene import Scene

CAST_ARC = 130  # px
LINE_POINTS = 14
SHOAL = ("guppy", "clownfish", "guppy", "goldfish", "puffer")


def add_fishing(scene: Scene, duck: DuckView, fishing: FishingView, tip: tuple[float, float], colour: str) -> None:
    """`tip` is the end of the rod, as x and y - z."""
    for fish in fishing.fish:
        pace = 16 if fish.state in ("hooked", "biting", "leaving") else 7
        sprite = scene.atlas.sprite(f"fish/{fish.kind}", int(scene.seconds * pace) + fish.id, fish.angle)
        scene.sink(
            sprites.under_water(sprite, 0.22 if fish.state in ("coming", "leaving") else 0.1), fish.x, fish.y + 10
        )
    match duck.state:
        case MoveState.FISH_CHEERING if fishing.kind:
            _add_prize(scene, duck, fishing)
        case MoveState.FISH_SITTING | MoveState.FISH_AIMING:
            swing = (tip[0] + 4 * math.sin(scene.seconds * 3), tip[1] + 42)
            _add_line(scene, tip, swing, sag=0)
            scene.hang(scene.atlas.sprite("thing/bobber", dry=True), *swing, 0)
            if duck.state is MoveState.FISH_AIMING:
                _add_aim(scene, fishing, tip, colour)
        case MoveState.FISH_CASTING if fishing.flight < 1:
            bobber = _thrown(tip, fishing, fishing.flight)
            _add_line(scene, tip, bobber, sag=-30 * fishing.flight)
            scene.hang(scene.atlas.sprite("thing/bobber", dry=True), *bobber, 0)
        case MoveState.FISH_CASTING | MoveState.FISH_WAITING | MoveState.FISH_CATCHING:
            _add_bobber(scene, fishing, tip)


def add_fishing_spot(scene: Scene, spot: ThingView) -> None:
    """A shoal that circles deep down, under glints."""
    for number, kind in enumerate(SHOAL):
        way = 1 if number % 2 else -1
        turn = way * scene.seconds * (0.75 - number * 0.08) + number * 2.4
        reach = 52 + number * 22 + 10 * math.sin(scene.seconds * 0.7 + number)
        sprite = scene.atlas.sprite(f"fish/{kind}", int(scene.seconds * 7) + number, turn + way * math.pi / 2)
        scene.sink(sprites.far_down(sprite), spot.x + reach * math.cos(turn), spot.y + reach * math.sin(turn) * 0.8)
    for glint in range(7):
        turn, life = divmod(scene.seconds * 0.9 + glint / 7, 1)
        x, y = ((chance(glint, int(turn), axis) - 0.5) * 250 for axis in (0, 1))
        scene.lay(mote(Mote.SPARKLE, glint % 4, life, scene.scale), spot.x + x, spot.y + y * 0.8)


def _add_bobber(scene: Scene, fishing: FishingView, tip: tuple[float, float]) -> None:
    states = {fish.state for fish in fishing.fish}
    x, y, frame, sag = fishing.x, fishing.y + 1.5 * math.sin(scene.seconds * 3.3), 0, 26.0
    if fishing.catch:
        x, y, frame, sag = (
            x + fishing.catch.fish_x * 46,
            y + fishing.catch.fish_y * 36,
            2,
            3 * math.sin(scene.seconds * 50),
        )
    elif "biting" in states:
        frame, sag = 2, 4
    elif "nibbling" in states:
        frame, sag = int(scene.seconds * 7) % 2, 18
    scene.lay(sprites.lapping(18, int(scene.seconds * 24) % sprites.RING_STEPS, scene.scale), x, y)
    scene.stand(scene.atlas.sprite("thing/bobber", frame), x, y, 0)
    _add_line(scene, tip, (x, y - 20 + 8 * frame), sag)


def _add_aim(scene: Scene, fishing: FishingView, tip: tuple[float, float], colour: str) -> None:
    scene.hang(aim_mark(scene, 34, colour), fishing.x, fishing.y, 0)
    scene.hang(bead(6 * scene.scale, "white", colour), fishing.x, fishing.y, 0)
    for dot in range(9):
        scene.hang(
            bead(4 * scene.scale, "white", "#cfeafc"), *_thrown(tip, fishing, (dot + scene.seconds * 2 % 1) / 9), 0
        )


def _add_prize(scene: Scene, duck: DuckView, fishing: FishingView) -> None:
    """The catch leaps from the water and wriggles over the duck's head."""
    age = scene.moment.age(duck.since)
    left = max(0.0, 1 - age / 0.5)
    x, y = duck.x + (fishing.x - duck.x) * left, duck.y + (fishing.y - duck.y) * left
    z = (duck.z + 150) * (1 - left) + 420 * left * (1 - left) + 5 * math.sin(age * 7)
    sprite = scene.atlas.sprite(f"fish/{fishing.kind}", int(age * 14), math.pi + left * 7 + 0.3 * math.sin(age * 9))
    scene.hang(soap_bubble(round(64 * scene.scale)), x, y, z)
    scene.hang(sprite, x, y, z)
    for glint in range(5):
        turn = age * 1.5 + glint * math.tau / 5
        sparkle = mote(Mote.SPARKLE, 2, (age * 1.6 + glint * 0.4) % 1, scene.scale)
        scene.hang(sparkle, x + 78 * math.cos(turn), y + 66 * math.sin(turn), z)


def _thrown(tip: tuple[float, float], fishing: FishingView, flown: float) -> tuple[float, float]:
    rise = hop(CAST_ARC, flown) * 0.6
    return tip[0] + (fishing.x - tip[0]) * flown, tip[1] + (fishing.y - tip[1]) * flown - rise


def _add_line(scene: Scene, start: tuple[float, float], end: tuple[float, float], sag: float) -> None:
    shares = (point / LINE_POINTS for point in range(LINE_POINTS + 1))
    scene.lines.append(
        [(start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t + hop(sag, t)) for t in shares]
    )
