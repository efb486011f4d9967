"""The boss's health bar. It follows only BossHealth events, so it serves any fight."""

import pygame

from game.content.tables import Tables
from game.core.command import TICK
from game.core.events import BossHealth
from game.core.frame import Frame
from game.core.maths import clamp, smoothstep
from game.gfx.cache import cached
from game.gfx.overlay_list import DrawTarget
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.motion import Tween
from game.ui.kit.palette import CORAL, CREAM, SUN, WATER, WHITE, mix
from game.ui.kit.piece import blit_faded
from game.ui.pictures import ICON, burst, has_art, medal, reel

WIDTH = 560
BADGE = 66
TRACK = (466, 30)
LINGER_SECONDS = 1.5
PAW = "icon/paw"  # for a boss with no icon of its own


class BossBar(Panel[str]):
    fades = True

    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self._tables, self._name, self._icon = tables, "", PAW
        self.share = Tween(0.0, 0.15)
        self._trail = Tween(0.0, 0.9, smoothstep)  # what was just lost, in a lighter colour
        self._empty_for = LINGER_SECONDS

    def wanted(self, frame: Frame) -> str | None:
        for event in frame.events:
            if isinstance(event, BossHealth):
                self._hear(event)
        self.share.update(TICK)
        self._trail.update(TICK)
        self._empty_for += TICK if self.share.target == 0 else 0
        return self._name if self._empty_for < LINGER_SECONDS else None

    def _hear(self, event: BossHealth) -> None:
        boss = self._tables.character(event.who)
        self._name, self._icon = boss.name, icon if has_art(icon := f"icon/{boss.model}") else PAW
        share = clamp(event.health / max(1, event.max))
        if share < self.share.target and abs(self.bounce.value) < 0.5:
            self.bounce.kick(5)
        if share > 0:
            self._empty_for = 0.0
        self.share.to(share)
        self._trail.to(share)

    def piece(self, kit: Kit, content: str) -> Piece:
        return _casing(kit, self._icon)

    def animate(self, half: Half, content: str, rect: pygame.Rect, alpha: float) -> None:
        kit = half.kit
        track = _track(kit, rect)
        trail, width = round(track.width * self._trail.value), round(track.width * self.share.value)
        if trail > width:
            _draw_part(half.surface, kit.flat(*TRACK, SUN), track, trail, alpha)
        _draw_part(half.surface, _filling(kit), track, width, alpha)
        kit.display(content, 26, width=300, height=44).draw(
            half.surface, alpha, midleft=track.move(kit.px(16), 0).midleft
        )
        if self.share.target == 0:
            burst(half.surface, kit, rect, self._empty_for)


def _track(kit: Kit, bar: pygame.Rect) -> pygame.Rect:
    return kit.flat(*TRACK, SUN).rect(midright=(bar.right - kit.px(16), bar.centery))


@cached
def _casing(kit: Kit, icon: str) -> Piece:
    body = pygame.Rect(0, 0, kit.px(WIDTH), kit.px(BADGE - 8))
    pill, badge = kit.pill(WIDTH - 30, 48, CREAM), medal(kit, reel(icon, kit.thick(ICON))[0], BADGE, CORAL)
    water = kit.flat(*TRACK, mix(WATER, WHITE, 0.55))
    parts = [(pill, pill.rect(midright=body.midright)), (badge, badge.rect(midleft=body.midleft))]
    return layered(body, [*parts, (water, _track(kit, body))])


@cached
def _filling(kit: Kit) -> Piece:
    bar, gloss = kit.flat(*TRACK, CORAL), kit.flat(TRACK[0] - 28, 7, mix(CORAL, WHITE, 0.4))
    return layered(bar.body, [(bar, bar.body), (gloss, gloss.rect(midtop=(bar.width / 2, kit.px(5))))])


def _draw_part(surface: DrawTarget, bar: Piece, track: pygame.Rect, width: int, alpha: float) -> None:
    """Draw the bar shortened to `width`, with both ends still round."""
    cap = min(track.height, width) // 2
    for source_x, x, length in ((0, 0, width - cap), (bar.width - cap, width - cap, cap)):
        blit_faded(surface, bar.image.subsurface(source_x, 0, length, bar.height), (track.x + x, track.y), alpha)
