"""Draws the warning of each of Dozer's attacks, by its `Telegraph`, and the paw print over the duck he is after."""

import math

import numpy as np
import pygame
from msgspec.structs import replace

from game.core.command import Player
from game.core.frame import Mark
from game.core.geometry import along
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached_briefly
from game.gfx.pixels import Field, chance, clear, length
from game.gfx.sprites import centred, stretched
from game.kinds.dog.attacks import ATTACKS, JUMP, LEAVE, SURGE, Telegraph
from game.kinds.registry import is_hunted
from game.view.effects.particle_sprites import bead, emblem
from game.view.effects.telegraph_strokes import (
    arc,
    arrows,
    glaze,
    outline,
    paint,
    pointing,
    ray,
    stamp,
    wedge,
)
from game.view.ground_marks import DANGER
from game.view.scene import Scene

MUD = "#8f6038", "#553520"
SIGN_FROM, SIGN_AT = 560, 250  # px from a duck: beyond the first, a sign at the second says where he is
OVER_THE_POINTER = 172  # px above a duck
FILL_STEPS = 36
SPLATS = 150
FLOP_RINGS = 130  # px beyond its mark that the warning of a flop reaches


def add_mark(scene: Scene, mark: Mark) -> None:
    _DRAWN[ATTACKS[mark.attack].telegraph](scene, replace(mark, y=mark.y - mark.z))


def add_chase_marker(scene: Scene) -> None:
    if (chased := scene.moment.now.chased) and is_hunted(scene.moment.now) and not scene.has_chase_marker:
        duck, scale = scene.moment.duck(chased), scene.scale
        z = duck.z + OVER_THE_POINTER + 9 * abs(math.sin(scene.seconds * 6))
        scene.hang(emblem(shapes.disc, 26 * scale, DANGER), duck.x, duck.y, z)
        scene.hang(emblem(shapes.paw, 18 * scale, "white", 0, DANGER), duck.x, duck.y, z)


def _disc(scene: Scene, mark: Mark) -> None:
    disc = _filled_disc(mark.attack, round(mark.radius), round(mark.warning * FILL_STEPS), mark.live, scene.scale)
    stamp(scene, disc, [(mark.x, mark.y)])
    outline(scene, mark, arc(mark, mark.radius))


@cached_briefly
def _filled_disc(attack: str, radius: int, filled: int, is_live: bool, scale: float) -> Sprite:
    mark, size = Mark(attack, 0, 0, radius, 0, is_live), round(radius * scale)
    image = clear((2 * size, 2 * size))
    pygame.draw.circle(image, paint(mark, 170, 0.42), (size, size), size)
    pygame.draw.aacircle(image, paint(mark, 215), (size, size), size * filled / FILL_STEPS)
    shape = _splat if ATTACKS[attack].telegraph is Telegraph.SPLAT else shapes.paw
    sign = emblem(shape, 56 * scale, "white", 0, ATTACKS[attack].colour).image
    image.blit(sign, sign.get_rect(center=(size, size)))
    return centred(image)


def _rings(scene: Scene, mark: Mark) -> None:
    if mark.live:
        _wave(scene, mark)
        return
    edge = mark.radius + FLOP_RINGS
    swelling = bead(round((6 + 8 * mark.warning) * scene.scale), "#ffe98a", ATTACKS[mark.attack].colour, 0)
    stamp(scene, swelling, arc(mark, mark.radius + (FLOP_RINGS - 20) * mark.warning, 96))
    outline(scene, mark, arc(mark, edge))
    arrows(scene, mark, arc(mark, edge - 70, 10), 0)


def _wave(scene: Scene, mark: Mark) -> None:
    """A swell of blue water under a tumbling white crest."""
    is_tall = ATTACKS[mark.attack].telegraph is Telegraph.TALL_WAVE
    count, size = (81 if mark.radius < 330 else 162), 13 + mark.radius / 130 + 5 * is_tall
    swell = bead(round(size * 1.35 * scene.scale), "#a8ecff", "#4cbcf0", 0)
    stamp(scene, swell, arc(mark, mark.radius - 14, count))
    crest = arc(mark, mark.radius, count)
    for _ in range(2 * is_tall):
        crest = [(x, y - 26) for x, y in crest]
        stamp(scene, swell, crest)
    crest = [(x, y - 16 * is_tall) for x, y in crest]
    for third in range(3):
        tumble = scene.seconds * 14 + third * 2.1
        suds = bead(round((size + 3 * math.sin(tumble)) * scene.scale), "white", "#cdeafc", 0)
        stamp(scene, suds, [(x, y - 8 - 4 * math.cos(tumble)) for x, y in crest[third::3]])
    arrows(scene, mark, [(x, y - 54 - 76 * is_tall) for x, y in arc(mark, mark.radius, 12)], math.pi * is_tall)


def _wedge(scene: Scene, mark: Mark) -> None:
    middle, edge = (mark.x, mark.y), arc(mark, mark.radius)
    filled = arc(mark, mark.radius * mark.warning, 30)
    glaze(scene, [([middle, *edge], paint(mark, 170, 0.42)), ([middle, *filled], paint(mark, 215))])
    outline(scene, mark, wedge(mark))
    arrows(scene, mark, arc(mark, mark.radius * 0.76, 6)[1:-1], math.pi)


def _disc_in_arrows(scene: Scene, mark: Mark) -> None:
    """The arrows point outward, the way to swim."""
    _disc(scene, replace(mark, live=False))
    for step in range(8):
        turn = step * math.tau / 8
        arrow = pointing(shapes.chevron, 26 * scene.scale, SURGE.colour, turn)
        stamp(scene, arrow, [along(mark, turn, mark.radius + out) for out in (56, 84)])


def _lane(scene: Scene, mark: Mark) -> None:
    left, right = (ray(mark, mark.angle, 0, mark.length, side * mark.width / 2) for side in (-1, 1))
    glaze(scene, [([left[0], left[-1], right[-1], right[0]], paint(mark, 150, 0.42))])
    outline(scene, mark, left + right)
    prints = ray(mark, mark.angle, mark.width * 0.7, mark.length - 30, spacing=92)
    lit = round(len(prints) * mark.warning)
    for colour, rim, spots in ((LEAVE, "white", prints[:lit]), ("white", LEAVE, prints[lit:])):
        stamp(scene, pointing(shapes.paw, 32 * scene.scale, colour, mark.angle, rim), spots)


def _prints(scene: Scene, mark: Mark) -> None:
    paw = pointing(shapes.paw, 24 * scene.scale, ATTACKS[mark.attack].colour, mark.angle)
    for side in (-1, 1):
        stamp(scene, paw, ray(mark, mark.angle, mark.width * 0.7 + side * 30, mark.length, side * 44, spacing=120))


def _rope(scene: Scene, mark: Mark) -> None:
    rope = ray(mark, mark.angle, 120, 120 + (mark.radius - 120) * min(1.0, mark.warning * 1.5), spacing=15)
    if mark.live:
        outline(scene, mark, ray(mark, mark.angle - 0.13, 150, mark.radius, spacing=34))
    stamp(scene, emblem(shapes.disc, 19 * scene.scale, JUMP, 0, JUMP), rope)
    for third in range(3):
        size = 12 + round(2 * math.sin(scene.seconds * 20 + third * 2.1))
        stamp(scene, bead(size * scene.scale, *MUD), rope[third::3])
    arrows(scene, mark, [(x, y - 62) for x, y in rope[7::11]], 0)
    outline(scene, mark, arc(mark, mark.radius, 90))


def _splat(x: Field, y: Field) -> Field:
    turn = np.arctan2(y, x)
    return np.asarray(0.68 + 0.17 * np.sin(5 * turn) + 0.11 * np.sin(3 * turn + 1) - length(x, y * 1.2))


def _splats(scene: Scene, mark: Mark) -> None:
    """Splats spread outward during the wind-up, and then the mud comes down on them."""
    splat = emblem(_splat, 30 * scene.scale, MUD[0], 0.3, "#ffe2c0")
    spots = [
        along(
            mark,
            number * 2.4,
            math.sqrt((mark.radius + 50) ** 2 + number / SPLATS * mark.width * (mark.width + 2 * mark.radius)),
        )
        for number in range(round(SPLATS * min(1.0, 0.2 + mark.warning * 1.4)))
    ]
    stamp(scene, splat, spots)
    if mark.live:
        falling = [(x, y - 260 * (1 - (scene.seconds * 2.6 + n * 0.37) % 1)) for n, (x, y) in enumerate(spots)]
        stamp(scene, bead(15 * scene.scale, *MUD), falling)
    outline(scene, mark, arc(mark, mark.radius) + arc(mark, mark.radius - 16))
    for step in range(8):
        turn = step * math.tau / 8
        arrow = pointing(shapes.chevron, 30 * scene.scale, ATTACKS[mark.attack].colour, turn + math.pi)
        stamp(scene, arrow, [along(mark, turn, mark.radius + out - scene.seconds * 90 % 36) for out in (60, 96)])


def _funnel(scene: Scene, mark: Mark) -> None:
    outline(scene, mark, wedge(mark))
    arrow = pointing(shapes.chevron, 26 * scene.scale, ATTACKS[mark.attack].colour, mark.angle + math.pi)
    drawn_in = scene.seconds * (420 if mark.live else 90)
    stamp(scene, arrow, ray(mark, mark.angle, 290 - drawn_in % 110, mark.radius * mark.warning, spacing=110))
    for number in range(70 * mark.live):
        left = 1 - (drawn_in / mark.radius + number * 0.618) % 1
        turn = mark.angle + mark.spread * (2 * chance(number, 1) - 1)
        drop = bead((6 + number % 3 * 3) * scene.scale, "white", "#8fdcff", 0)
        stamp(scene, drop, [along(mark, turn, 150 + (mark.radius - 150) * left)])


def _track(scene: Scene, mark: Mark) -> None:
    for side in (-1, 1):
        outline(scene, mark, arc(mark, mark.radius + side * mark.width / 2))
    count = round(mark.radius / 16)
    for step in range(round(count * min(1.0, mark.warning * 1.5))):
        turn = step * math.tau / count
        paw = pointing(shapes.paw, 32 * scene.scale, ATTACKS[mark.attack].colour, turn + math.pi / 2)
        stamp(scene, paw, [along(mark, turn, mark.radius + (36 if step % 2 else -36))])


def _almond(x: Field, y: Field) -> Field:
    return np.asarray(1.15 - length(x, np.abs(y) + 0.62))


def _eye(scene: Scene, mark: Mark) -> None:
    """An eye that opens as he is about to look, inside a ring that closes on him."""
    colour, scale = ATTACKS[mark.attack].colour, scene.scale
    outline(scene, mark, arc(mark, mark.radius * (2.6 - 1.6 * mark.warning), 60))
    opening = 1.0 if mark.live else 0.25 + 0.5 * round(mark.warning * 4) / 4
    eyes = [(mark.x, mark.y - 330, 96.0)]
    eyes += [(duck.x, duck.y - duck.z - OVER_THE_POINTER - 60, 36.0) for duck in map(scene.moment.duck, Player)]
    for x, y, size in eyes:
        scene.hang(stretched(emblem(_almond, size * scale, "white", 0, colour), 1, opening), x, y, 0)
        scene.hang(stretched(emblem(shapes.disc, size * 0.42 * scale, colour), 1, opening), x, y, 0)


def _earshot(scene: Scene, mark: Mark) -> None:
    """How far a sleeping Dozer hears."""
    stamp(
        scene,
        emblem(shapes.disc, 5 * scene.scale, ATTACKS[mark.attack].colour),
        arc(mark, mark.radius, round(mark.radius / 5)),
    )


def _zeds(scene: Scene, mark: Mark) -> None:
    colour = ATTACKS[mark.attack].colour
    outline(scene, mark, arc(mark, mark.radius * (1 - 0.75 * mark.warning)))
    for number in range(4):
        risen = (scene.seconds * 0.7 + number / 4) % 1
        zed = emblem(shapes.zed, (26 + 12 * int(risen * 4)) * scene.scale, colour)
        scene.hang(zed, mark.x + 60 + 150 * risen + 20 * math.sin(risen * 9), mark.y, 170 + 220 * risen)


def _sign(scene: Scene, mark: Mark) -> None:
    """A sign behind each duck that he is too far from to be seen. It beats faster as he gains.

    Ducks that run together share one sign, behind the hindmost.
    """
    spots = {player: (scene.moment.duck(player).x, scene.moment.duck(player).y) for player in Player}
    is_shared = math.dist(*spots.values()) < SIGN_AT
    hindmost = min(Player, key=lambda player: math.dist(spots[player], (mark.x, mark.y + mark.z)))
    for player in [hindmost] if is_shared else list(Player):
        duck, scale = scene.moment.duck(player), scene.scale
        turn = math.atan2(mark.y + mark.z - duck.y, mark.x - duck.x)
        if math.hypot(mark.y + mark.z - duck.y, mark.x - duck.x) > SIGN_FROM:
            beat = 8 * abs(math.sin(scene.seconds * (5 if mark.warning < 0.55 else 10)))
            for sign, out in (
                (pointing(shapes.chevron, 26 * scale, LEAVE, turn), 44),
                (emblem(shapes.disc, 34 * scale, LEAVE), 0),
                (emblem(shapes.paw, 24 * scale, "white", 0, LEAVE), 0),
            ):
                x, y = along(duck, turn, SIGN_AT + out + beat)
                scene.stand(sign, x, y, duck.floor + 60, depth=math.inf).only_for = None if is_shared else player


_DRAWN = {
    Telegraph.DISC: _disc,
    Telegraph.SPLAT: _disc,
    Telegraph.DISC_IN_ARROWS: _disc_in_arrows,
    Telegraph.RINGS: _rings,
    Telegraph.WEDGE: _wedge,
    Telegraph.FUNNEL: _funnel,
    Telegraph.LANE: _lane,
    Telegraph.PRINTS: _prints,
    Telegraph.ROPE: _rope,
    Telegraph.SPLATS: _splats,
    Telegraph.TRACK: _track,
    Telegraph.EYE: _eye,
    Telegraph.EARSHOT: _earshot,
    Telegraph.ZEDS: _zeds,
    Telegraph.SIGN: _sign,
    Telegraph.TALL_WAVE: _wave,
}
