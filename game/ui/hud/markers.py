"""Signs that follow things in the tub: speech bubbles, the verb by its target, and a duck that is out of view."""

import math

import pygame

from game.core.command import TICK, Player, Vec
from game.core.frame import Frame, ThingView
from game.core.i18n import phrase
from game.core.maths import clamp
from game.gfx.cache import cached
from game.ui.hud.half import Half, Placer
from game.ui.hud.panel import PlayerPanel, draw_badge
from game.ui.hud.prompts import verb_pill
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.motion import Tween, back_out, wave
from game.ui.kit.palette import CREAM, DUCK, INK, MIST, SAND, WHITE, Colour, shaded
from game.ui.kit.sketch import Sketch, turned
from game.ui.pictures import icon

HEAD_ROOM = 158  # map px from an NPC's base to the middle of its bubble
BUBBLE_PLACES = [(0, 0), *((side * x, y) for x, y in ((70, 24), (100, 70), (120, 110)) for side in (1, -1))]
THING_SIZE = (110, 120)  # map px kept clear around a target
POINTER_STEPS = 72


class Bubbles:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._shown: dict[int, tuple[Tween, Placer]] = {}

    def feed(self, frame: Frame) -> None:
        near = frame.duck(self._player).bubbles
        for npc in near:
            if npc not in self._shown:
                self._shown[npc] = Tween(0.0, 0.25, back_out), Placer()
        for npc, (size, _) in list(self._shown.items()):
            size.to(npc in near)
            size.update(TICK)
            if npc not in frame.things or (npc not in near and size.value <= 0):
                del self._shown[npc]

    def draw(self, half: Half) -> None:
        kit, seconds = half.kit, half.frame.tick * TICK
        for npc, (size, perch) in self._shown.items():
            thing = half.frame.things[npc]
            origin = half.project(thing.x, thing.y, thing.z + HEAD_ROOM)
            is_twin = half.renderer.is_merged and self._player is Player.DARLENE and npc in half.frame.ducks[0].bubbles
            if half.rect.collidepoint(origin) and not is_twin:
                rect = perch.place(half, _bubble(kit, 0, 0), origin, [(kit.px(x), kit.px(y)) for x, y in BUBBLE_PLACES])
                lean = round(clamp((origin[0] - rect.centerx) / kit.thick(70), -1, 1))
                bubble = _bubble(kit, int(seconds * 4) % 5, lean)
                if rect.collidelist(half.taken[:-1]) < 0:
                    bob = kit.px(3 * wave(seconds, 1.8))
                    bubble.draw(half.surface, zoom=size.value, center=(rect.centerx, rect.centery + bob))


@cached
def _bubble(kit: Kit, raised: int, lean: int) -> Piece:
    sketch = Sketch(kit.px(92), SAND)
    for colour, down in ((shaded(CREAM), 0.09), (WHITE, 0.0)):
        sketch.line(colour, [(-0.4, down - 0.06), (0.4, down - 0.06)], 0.57)
        sketch.blob(
            colour, [(0.3 * lean + x, y + down) for x, y in ((-0.2, 0.4), (0.2, 0.4), (0.45 * lean, 0.76))], 0.07
        )
    for dot in range(3):
        sketch.disc(INK, (0.42 * (dot - 1), -0.16 if dot == raised else -0.04), 0.135)
    whole = sketch.finish()
    return Piece(whole.image, whole.body.inflate(0, -kit.px(24)))


class Verb(PlayerPanel[tuple[int, str]]):
    """Says what Interact would do, beside its target. While an instruction shows, it is only the button."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.presence = Tween(0.0, 0.15)
        self._perch = Placer()
        self._target: ThingView | None = None
        self.has_words = True

    def wanted(self, frame: Frame) -> tuple[int, str] | None:
        duck = frame.duck(self.player)
        if duck.target is None or duck.verb is None or duck.target not in frame.things:
            return None
        self._target = frame.things[duck.target]
        if (duck.target, duck.verb) != self.content:
            self._perch.forget()
        return duck.target, duck.verb

    def piece(self, kit: Kit, content: tuple[int, str]) -> Piece:
        if self.has_words:
            return verb_pill(kit, self.player, content[1])
        return kit.panel(kit.glyph("interact", 42), CREAM, DUCK[self.player], (10, 10))

    def draw(self, half: Half) -> None:
        if self.content is None or self._target is None:
            return
        piece, thing = self.piece(half.kit, self.content), self._target
        origin = half.project(thing.x, thing.y, thing.z + 30)
        across = (THING_SIZE[0] * half.scale + piece.width) / 2 + half.kit.px(8)
        down = (THING_SIZE[1] * half.scale + piece.height) / 2
        offsets = [(0, down), (across, 0), (-across, 0), (0, -down), (across, down), (-across, down)]
        rect = self._perch.place(half, piece, origin, offsets, [half.around(half.frame.duck(self.player.partner))])
        self.rect = piece.draw(half.surface, self.presence.value, 0.7 + 0.3 * self.presence.value, center=rect.center)


def draw_settling(half: Half) -> None:
    """Draw the ring that fills while Interact is held on open water."""
    kit, share = half.kit, half.duck.settling
    if share > 0:
        ring = dial(kit, "interact", DUCK[half.player], round(share * 24) / 24)
        pill = kit.panel(
            kit.row(ring, kit.text(phrase("Fish here"), 28), kit.flat(2, 0, CREAM), gap=9), pad=(8, 8), radius=50
        )
        at = half.duck_rect.centerx, half.duck_rect.top - kit.px(10)
        # A stray tap should not flash it.
        half.taken.append(pill.draw(half.surface, share * 8 - 1, midbottom=at))


@cached
def dial(kit: Kit, action: str, colour: Colour, share: float) -> Piece:
    """Return a button's glyph inside a ring that fills."""
    glyph = kit.glyph(action, 40).within(kit.px(42), kit.px(42))
    return centred(kit.ring(68, 8, MIST), kit.ring(68, 8, colour, share), glyph)


class DuckMarker:
    """Shows on the edge of a half which way a duck is, while it is out of that picture."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self.rect: pygame.Rect | None = None
        self._size = 0.0
        self._perch = Placer()

    def draw(self, half: Half) -> None:
        kit, player = half.kit, self._player
        there = half.around(half.frame.duck(player))
        self._size = half.toward(self._size, not (half.rect.collidepoint(there.center) or half.renderer.is_merging))
        self.rect = None
        if self._size == 0:
            self._perch.forget()
            return
        away = pygame.Vector2(there.center) - half.rect.center
        step = round(math.atan2(away.y, away.x) / math.tau * POINTER_STEPS) % POINTER_STEPS
        marker = _marker(kit, player, step)
        along = [0, 70, -70, 140, -140, 220, -220, 320, -320]
        self.rect = self._perch.place(half, marker, on_edge(half.inner, away), [(0, kit.px(y)) for y in along])
        marker.draw(half.surface, zoom=self._size, center=self.rect.center)
        draw_badge(half, player, self.rect.topleft, self._size)


def on_edge(rect: pygame.Rect, away: pygame.Vector2) -> Vec:
    reach = max(2 * abs(away.x) / max(1, rect.width), 2 * abs(away.y) / max(1, rect.height), 1e-6)
    return rect.centerx + away.x / reach, rect.centery + away.y / reach


@cached
def _marker(kit: Kit, player: Player, step: int) -> Piece:
    sketch = Sketch(kit.px(132), WHITE)
    tip = turned([(0.45, -0.32), (0.86, 0), (0.45, 0.32)], step * math.tau / POINTER_STEPS)
    for colour, grown in ((WHITE, 0.06), (DUCK[player], 0.0)):
        sketch.blob(colour, tip, 0.06 + grown)
        sketch.disc(colour, (0, 0), 0.62 + grown)
    sketch.disc(CREAM, (0, 0), 0.53)
    whole = centred(sketch.finish(), icon(kit, f"icon/{player.tag}", 58))
    return Piece(whole.image, whole.body.inflate(-kit.px(32), -kit.px(32)))
