"""Rolls the credits: who is in the game, and whose work it is built on."""

import random
from collections.abc import Iterator
from typing import TypeAlias

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.credits_data import credits_data
from game.app.navigation.states import AppState
from game.app.saves.save_game import SaveGame
from game.app.screens.screen import Act, Screen
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.app.widgets.menu_icons import clock_time, face, figure
from game.content.tables import Character, load_tables
from game.core.i18n import phrase
from game.core.maths import clamp, smoothstep
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit import LEFT, Kit, Piece, layered
from game.ui.kit.motion import wave
from game.ui.kit.palette import BLUE, CORAL, CREAM, INK, SOFT_INK, SUN, WHITE, from_hex, mix
from game.ui.pictures import star

SPEED = 105  # units a second
HURRY = 7  # times as fast, while a player pushes
DUSK = (104, 108, 190)  # what the bathroom's light is multiplied by
DUSK_SECONDS = 5.0
FIRST = 800  # where the roll's top begins
FACE = 190
# From the back to the front: who, x, y and height.
AUDIENCE = (
    ("grandma", -760, 640, 240),
    ("washed_dozer", 740, 660, 320),
    ("dustin", -720, 900, 280),
    ("darlene", 730, 940, 290),
)
_CHANCE = random.Random(7)
_STARS = [(side * _CHANCE.uniform(520, 930), 40 + 42 * row, _CHANCE.random()) for side in (-1, 1) for row in range(6)]

Entry: TypeAlias = tuple[Piece, float, float]  # with its x, and the space above it


class Credits(Screen):
    """Rolls the credits. After the story's end, the lights go down and the roll ends on what the pair found."""

    state = AppState.CREDITS

    def __init__(
        self, context: AppContext, backdrop: MenuBackdrop, leave: Act, saved_game: SaveGame | None = None
    ) -> None:
        super().__init__(context)
        self.rolled = 0.0
        self._length = float("inf")  # known once it is drawn
        self._backdrop = backdrop
        self._leave = leave
        self._saved_game = saved_game
        self._laid_out: tuple[float, list[tuple[Piece, float, float]]] = 0.0, []

    @property
    def is_over(self) -> bool:
        return self.rolled >= self._length

    def press(self, press: Press) -> None:
        if press.confirms and self.is_over:
            self.back()
        else:
            super().press(press)

    def close(self) -> None:
        if self._saved_game and not self.is_over:
            self.rolled = self._length
        else:
            self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)
        held = {control for control in Control if any(device.holds(control) for device in self.context.devices)}
        pace = -HURRY if Control.UP in held else HURRY if held & {Control.DOWN, Control.JUMP} else 1
        self.rolled = clamp(self.rolled + SPEED * pace * dt, 0, self._length)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._draw_room(canvas)
        if self._laid_out[0] != kit.scale:
            self._laid_out = kit.scale, self._lay_out(kit)
        reach = canvas.surface.height / kit.scale / 2 + 300
        for piece, x, y in self._laid_out[1]:
            if abs(y - self.rolled - 540) < reach:
                canvas.put(piece, x, y - self.rolled, clamp(self.age * 2))
        if not self.is_over:
            self.draw_back(canvas, phrase("Skip") if self._saved_game else phrase("Back"))
        offer = kit.panel(
            kit.text(phrase("{jump} Done") if self.is_over else phrase("Hold {jump} to hurry"), 30), pad=(24, 10)
        )
        rect = offer.draw(canvas.surface, midright=canvas.corner(1))
        self.hotspots.append((rect, self.back))

    def _draw_room(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)
        if self._saved_game:
            dark = smoothstep(self.age / DUSK_SECONDS)
            canvas.surface.fill(mix(WHITE, DUSK, dark), special_flags=pygame.BLEND_MULT)
            for x, y, phase in _STARS:
                twinkle = 0.65 + 0.35 * wave(self.age + 9 * phase, 2 + phase)
                canvas.put(star(canvas.kit, 24 + round(phase * 3) * 10), x, y, dark * twinkle)
        for place, (name, x, y, height) in enumerate(AUDIENCE):
            draw_afloat(canvas, name, x, y, height, self.age - 0.1 * place)

    def _lay_out(self, kit: Kit) -> list[tuple[Piece, float, float]]:
        placed, y = [], float(FIRST)
        for piece, x, gap in self._entries(kit):
            height = piece.height / kit.scale
            placed.append((piece, x, y + gap + height / 2))
            y += gap + height
        self._length = placed[-1][2] - 500
        return placed

    def _entries(self, kit: Kit) -> Iterator[Entry]:
        cast, parts = load_tables().cast, credits_data().parts
        yield kit.display("Duckies", 190, SUN), 0, -420
        yield kit.panel(kit.text(phrase("The Long Bath Home"), 54, WHITE), CORAL, WHITE, (52, 12), 60), 0, 0
        yield kit.display(phrase("In the bath were"), 64), 0, 190
        for place, tag in enumerate(tag for tag in parts if tag in cast):
            yield _billed(kit, cast[tag], parts[tag]), 60 if place % 2 else -60, 44
        yield kit.display(phrase("With thanks"), 64), 0, 150
        for what, who in credits_data().thanks.items():
            words = kit.column(kit.text(what, 32, BLUE), kit.text(who, 29, INK, 800), gap=4)
            yield kit.panel(words, CREAM, WHITE, (48, 26), 44), 0, 36
        yield self._last_card(kit), 0, 620

    def _last_card(self, kit: Kit) -> Piece:
        if not (saved_game := self._saved_game):
            return kit.column(
                kit.display(phrase("Thank you"), 130, SUN), kit.display(phrase("for getting in the bath"), 54)
            )
        finds, fish = [chapter.finds for chapter in saved_game.chapters.values()], load_tables().fish
        ducklings = sum(each.ducklings for each in finds), sum(each.ducklings_total for each in finds)
        secrets = sum(each.secrets for each in finds), sum(each.secrets_total for each in finds)
        caught = sum(saved_game.album.get(kind, 0) > 0 for kind in fish), len(fish)
        figures = [
            figure(kit, name, f"{count}/{total}", 38, is_full=count >= total)
            for name, (count, total) in (("duckling", ducklings), ("chest", secrets), ("fish", caught))
            if total
        ]
        totals = kit.row(*figures, figure(kit, "time", clock_time(saved_game.ticks), 38), gap=40)
        return kit.column(
            kit.display(phrase("The End"), 190, SUN),
            kit.display(phrase("Goodnight, ducks. Goodnight, Dozer."), 46),
            kit.panel(totals, CREAM, WHITE, (48, 24), 60),
            gap=34,
        )


def _billed(kit: Kit, character: Character, part: str) -> Piece:
    colour = from_hex(character.colour)
    card, portrait = kit.card(700, FACE - 40, CREAM, WHITE, 60), face(kit, character, FACE)
    name = kit.text(character.name, 50, mix(colour, INK, 0.2), 540, 64, LEFT)
    words = kit.column(name, kit.text(part, 29, SOFT_INK, 540, 70, LEFT), gap=0, align=LEFT)
    body = pygame.Rect(0, 0, card.width + portrait.width // 2, portrait.height)
    at = words.rect(midleft=(portrait.width + kit.px(28), body.centery))
    return layered(
        body, [(card, card.rect(midright=body.midright)), (portrait, portrait.rect(topleft=(0, 0))), (words, at)]
    )
