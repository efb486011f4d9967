"""How a cast ended: the fish on its card, the one that got away, or trash on its way into the bin."""

import math
from typing import Literal, NamedTuple

import pygame

from game.content.tables import FishRow, Tables
from game.core.command import TICK, Player
from game.core.events import Catch, TrashCaught
from game.core.frame import Frame
from game.core.i18n import phrase
from game.core.maths import clamp, smoothstep
from game.core.moves import MoveState
from game.gfx.cache import cached
from game.gfx.pixels import rotated
from game.ui.fishing.album import fish_picture, size_text
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.half import Half
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import CORAL, CREAM, INK, MINT, MIST, SOFT_INK, SUN, WATER, WHITE, mix
from game.ui.pictures import art, burst
from game.ui.preload import ahead

WIDTH = 380
WINDOW = (WIDTH - 36, 170)
TROPHY = (250, 146)
WINDOW_TOP = 62
CARD_SECONDS = 4.0
TOSS_AT, TOSS_SECONDS = 0.6, 0.6
_STILL_LOOKING = (MoveState.FISH_CHEERING, MoveState.FISH_SULKING, MoveState.FISH_AIMING)

LOOKS = {
    "caught": (phrase("Caught!"), SUN),
    "lost": (phrase("It got away…"), MIST),
    "trash": (phrase("In the bin!"), MINT),
}


class Outcome(NamedTuple):
    how: Literal["caught", "lost", "trash"]
    kind: str
    fish: FishRow
    is_new: bool
    tick: int
    size: float = 0.0
    is_biggest: bool = False


class CatchCard(FloatingPanel[Outcome]):
    def __init__(self, player: Player, tables: Tables) -> None:
        super().__init__(player)
        self._fish = tables.fish
        self._outcome: Outcome | None = None
        self._hooked: str | None = None

    def wanted(self, frame: Frame) -> Outcome | None:
        duck = frame.duck(self.player)
        is_new = duck.fishing is not None and duck.fishing.is_new
        is_biggest = duck.fishing is not None and duck.fishing.is_biggest
        for event in frame.events:
            match event:
                case Catch(player=self.player, fish=kind, caught=caught, size=size):
                    how: Literal["caught", "lost"] = "caught" if caught else "lost"
                    self._outcome = Outcome(
                        how, kind, self._fish[kind], is_new and caught, frame.tick, size, is_biggest
                    )
                case TrashCaught(player=self.player, trash=kind, size=size):
                    self._outcome = Outcome("trash", kind, self._fish[kind], is_new, frame.tick, size, is_biggest)
        expired = self._outcome and (frame.tick - self._outcome.tick) * TICK > CARD_SECONDS
        if expired or duck.state not in _STILL_LOOKING:
            self._outcome = None
        return self._outcome

    def draw(self, half: Half) -> None:
        fishing = half.duck.fishing
        hooked = fishing.kind if fishing and fishing.catch else None
        if hooked and hooked != self._hooked:
            ahead(fish_picture, half.kit, hooked, *TROPHY, known=True)
        self._hooked = hooked
        super().draw(half)

    def piece(self, kit: Kit, content: Outcome) -> Piece:
        return _card(kit, content._replace(tick=0))

    def animate(self, half: Half, content: Outcome, rect: pygame.Rect, alpha: float) -> None:
        kit, surface, age = half.kit, half.surface, self.age
        x, y = rect.centerx, rect.top + kit.px(WINDOW_TOP + WINDOW[1] / 2)
        if content.how == "caught":
            fish = fish_picture(kit, content.kind, *TROPHY, known=True)
            fish.draw(surface, alpha, back_out(age / 0.4), center=(x, y + kit.px(5 * wave(age, 1.4))))
            burst(surface, kit, rect.scale_by(1.15), age / 0.9)
        elif content.how == "lost":
            fish = fish_picture(kit, content.kind, 190, 120, known=False)
            fish.draw(surface, alpha * (1 - 0.5 * smoothstep(age)), center=(x + kit.px(10 * wave(age, 2)), y))
        else:
            toss = clamp((age - TOSS_AT) / TOSS_SECONDS)
            at = x + kit.px(-80 + 160 * math.sin(toss * math.pi / 2)), y - kit.px(270 * toss * (1 - toss))
            if toss < 1:
                trash = fish_picture(kit, content.kind, 130, 120, known=True)
                trash.draw(surface, alpha, 1 - 0.65 * toss, center=at)
            landed = age - TOSS_AT - TOSS_SECONDS
            jolt = 9 * wave(landed, 0.25) * clamp(1 - landed / 0.5) if landed > 0 else 0
            where = art(kit, "icon/bin", 130).draw(surface, alpha, center=(x + kit.px(80), y + kit.px(12 + jolt)))
            burst(surface, kit, where.scale_by(0.5), landed / 0.7)


@cached
def _card(kit: Kit, outcome: Outcome) -> Piece:
    heading, colour = LOOKS[outcome.how]
    words = [
        kit.text(outcome.fish.name, 34, INK, WIDTH - 40, 50),
        kit.text(outcome.fish.blurb, 24, SOFT_INK, WIDTH - 50, 90),
    ]
    if outcome.how == "lost":
        words = [kit.text(phrase("Keep the ring on the fish. You'll get the next one!"), 24, SOFT_INK, WIDTH - 50, 90)]
    window = kit.flat(*WINDOW, mix(WATER, WHITE, 0.6), 26)
    inside = kit.column(kit.flat(0, WINDOW_TOP - 18 - 8, CREAM), window, *words, kit.flat(0, 0, CREAM))
    card = kit.panel(inside, CREAM, colour, (18, 18), 42)
    title = kit.display(heading, 46, WHITE if outcome.how == "lost" else colour, INK, WIDTH - 20, 70)
    layers = [(card, card.body), (title, title.rect(center=(card.body.centerx, card.body.top + kit.px(20))))]
    if outcome.size:
        size = kit.panel(kit.text(size_text(outcome.size), 24, WHITE, 150, 34), INK, WHITE, (14, 4))
        layers.append((size, size.rect(midleft=(card.body.left + kit.px(8), card.body.top + kit.px(224)))))
    if outcome.is_new or (outcome.size and outcome.is_biggest):
        news = phrase("New!") if outcome.is_new else phrase("Biggest!")
        tag = kit.panel(kit.text(news, 28, WHITE), CORAL, WHITE, (18, 7))
        tilted = Piece.of(rotated(tag.image, 12))
        layers.append((tilted, tilted.rect(center=(card.body.left + kit.px(52), card.body.top + kit.px(78)))))
    return layered(card.body, layers)
