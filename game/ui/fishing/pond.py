"""The catch: a round pond with the fish, the reticle, and a meter that climbs its rim."""

import math

import numpy as np
import pygame
from pygame.surfarray import make_surface

from game.core.command import TICK, Player, Vec
from game.core.frame import CatchView, Frame
from game.core.i18n import phrase
from game.gfx.atlas import Atlas, index
from game.gfx.cache import cached
from game.gfx.pixels import resampled
from game.ui.fishing.catch_meter import METER, METER_BAND, draw_meter
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.half import Half
from game.ui.hud.markers import dial
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.motion import wave
from game.ui.kit.palette import BLUE, CORAL, CREAM, DUCK, INK, MINT, SAND, SOFT_INK, SUN, WHITE
from game.ui.kit.sketch import Sketch, turned
from game.ui.pictures import ICON, frame_at, has_art, medal, reel, silhouette, star
from game.ui.preload import ahead

DIAMETER = 400
WATER = 326
REACH = 136  # units from the middle to where the catch's circle of radius 1 ends
FISH = 132
EDGE, MIDDLE = (150, 224, 244), (206, 246, 252)


class Pond(FloatingPanel[str]):
    """Shows the struggle with a hooked fish. Its content is the kind of fish."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._catch: CatchView | None = None
        self._visiting: set[str] = set()

    def wanted(self, frame: Frame) -> str | None:
        fishing = frame.duck(self.player).fishing
        if fishing is None or fishing.catch is None:
            return None
        self._catch = fishing.catch
        return fishing.kind

    def draw(self, half: Half) -> None:
        fishing = half.duck.fishing
        kinds = {fish.kind for fish in fishing.fish} if fishing else set()
        if kinds - self._visiting:
            ahead(_prepare, half.kit, self.player, kinds)
        self._visiting = kinds
        super().draw(half)

    def piece(self, kit: Kit, content: str) -> Piece:
        return _basin(kit, self.player)

    def animate(self, half: Half, content: str, rect: pygame.Rect, alpha: float) -> None:
        catch, kit, surface = self._catch, half.kit, half.surface
        if catch is None:
            return
        seconds = half.frame.tick * TICK

        def at(x: float, y: float, reach: float = REACH) -> Vec:
            return rect.centerx + x * reach * kit.scale, rect.centery + y * reach * kit.scale

        for number in range(7):
            rise = (seconds * (0.16 + 0.03 * (number % 3)) + number * 0.37) % 1
            place = at((number - 3) * 0.24 + 0.04 * wave(seconds + number, 1.7), 0.7 - 1.4 * rise)
            kit.ring(12 + 4 * (number % 3), 2, BLUE).draw(surface, alpha * 0.4 * math.sin(rise * math.pi), center=place)
        draw_meter(surface, kit, rect, catch.meter, alpha)
        fish = at(catch.fish_x, catch.fish_y)
        name = _sprite_of(content)
        frame = frame_at(name, seconds, 4 if catch.stunned else 14)
        sprite = _magnified(name, kit.thick(FISH)).sprite(name, frame, catch.fish_angle)
        _fish(kit, sprite.image).draw(surface, alpha, center=fish)
        reticle = _reticle(kit, round(2 * catch.reticle_radius * REACH), catch.on_fish)
        reticle.draw(surface, alpha, center=at(catch.reticle_x, catch.reticle_y))
        if catch.stunned:
            for number in range(3):
                angle = seconds * 6 + number * math.tau / 3
                orbit = fish[0] + kit.px(34 * math.cos(angle)), fish[1] + kit.px(12 * math.sin(angle) - 30)
                star(kit, 24).draw(surface, alpha, center=orbit)
        _stun_button(kit, round(catch.stun_ready * 24) / 24).draw(surface, alpha, center=at(0.76, 0.82, 200))
        if catch.helped:
            x, y = at(-0.76, 0.78, 200)
            _helper(kit, self.player.partner).draw(surface, alpha, center=(x, y + kit.px(3 * wave(seconds, 0.5))))


def _magnified(name: str, length: int) -> Atlas:
    """Return an atlas in which this fish is a given number of pixels long, whatever its size in the tub."""
    return Atlas(length / index()[name].box[2])


@cached
def _fish(kit: Kit, sprite: pygame.Surface) -> Piece:
    """Return the fish with an outline, so that it stands out from the water."""
    fish, dark = Piece.of(sprite), silhouette(sprite, INK)
    around = [turned([(2.6 * kit.scale, 0)], step * math.tau / 10)[0] for step in range(10)]
    return layered(fish.body, [*((dark, dark.rect(topleft=at)) for at in around), (fish, fish.body)])


def _sprite_of(kind: str) -> str:
    return f"fish/{kind}" if has_art(f"fish/{kind}") else "fish/guppy"


def _prepare(kit: Kit, player: Player, kinds: set[str]) -> None:
    """While fish are still swimming up, make what the catch will need."""
    _basin(kit, player)
    for kind in kinds:
        name = _sprite_of(kind)
        _magnified(name, kit.thick(FISH)).sprite(name)
    for colour in (CORAL, SUN, MINT):
        kit.ring(METER, METER_BAND, colour)


@cached
def _basin(kit: Kit, player: Player) -> Piece:
    track = kit.ring(METER, METER_BAND, SAND)
    return centred(kit.pill(DIAMETER, DIAMETER, CREAM, DUCK[player]), track, _water(kit))


@cached
def _water(kit: Kit) -> Piece:
    """Return the pond's water, which is paler than the tub's, with ripples and the rim's shadow along the top."""
    axis = np.linspace(-1, 1, 172)
    x, y = axis[:, None], axis[None, :]
    out = np.hypot(x, y)
    light = np.maximum(0, np.sin(out * 17 + 0.9 * np.sin(x * 6 + 1) + 0.9 * np.sin(y * 7))) ** 6
    share = (0.1 + 0.75 * out**2 + 0.4 * light)[..., None]
    shade = 1 - 0.2 * np.clip((np.hypot(x, y - 0.12) - 0.92) * 5, 0, 1)[..., None]
    rgb = (np.array(MIDDLE) + (np.array(EDGE) - np.array(MIDDLE)) * share) * shade
    image = kit.flat(WATER, WATER, WHITE).image.copy()
    paint = resampled(make_surface(rgb.clip(0, 255)).convert(image), image.size)
    image.blit(paint, special_flags=pygame.BLEND_RGB_MULT)
    return Piece.of(image)


@cached
def _reticle(kit: Kit, diameter: int, on_fish: bool) -> Piece:
    colour = MINT if on_fish else CORAL
    sketch = Sketch(kit.px(diameter * 1.3), WHITE)
    for paint, grown in ((WHITE, 0.035), (colour, 0.0)):
        sketch.disc(paint, (0, 0), 0.82 + grown, 0.14 + 2 * grown)
        for quarter in range(4):
            sketch.line(paint, turned([(0.74, 0), (0.88, 0)], quarter * math.pi / 2), 0.065 + grown)
    return sketch.finish()


@cached
def _stun_button(kit: Kit, ready: float) -> Piece:
    return centred(kit.pill(84, 84, CREAM), dial(kit, "spray", MINT if ready >= 1 else SOFT_INK, ready))


@cached
def _helper(kit: Kit, partner: Player) -> Piece:
    badge = medal(kit, reel(f"icon/{partner.tag}", kit.thick(ICON))[0], 76, DUCK[partner])
    return kit.column(badge, kit.display(phrase("Helping!"), 22), gap=-16)
