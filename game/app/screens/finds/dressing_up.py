"""Lets both players dress their ducks at once, and shows what is still to find."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import pygame

from game.app.canvas import Canvas, faded_in
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.saves.chapters import chapter_list
from game.app.screens.screen import Screen
from game.app.widgets.menu_icons import face
from game.content.tables import Tables
from game.content.tables.finds import PrizeRow, owned, wearable
from game.core.command import Outfit, Player, Wear
from game.core.frame import Belongings
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.input.bindings import Control
from game.input.device import Press
from game.input.rumble import TAP
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.motion import Spring, wave
from game.ui.kit.palette import CREAM, DUCK, INK, SAND, SOFT_INK, SUN, WATER, WHITE, mix
from game.ui.names import name_of
from game.ui.pictures import icon, tick_mark
from game.ui.prizes import Mirror, prize_picture
from game.view.actors.outfits import worn

GRID = (940, 600)  # at most
GRID_TOP = 335
PANEL, PANEL_X, PANEL_Y = (420, 780), 728, 560
TWIRL = 0.6  # seconds that a duck spins for, in something new


@dataclass
class Fitting:
    """One duck's part of the screen."""

    outfit: Outfit
    column: int = 0
    row: int = 0
    changed_at: float = -math.inf
    refusal: Spring = field(default_factory=lambda: Spring(hertz=7, damping=0.2))


class DressingUp(Screen):
    """Hands `done` an order for each duck that has changed, when it is closed."""

    state = AppState.DRESSING_UP

    def __init__(
        self, context: AppContext, tables: Tables, belongings: Belongings, done: Callable[[list[Wear]], None]
    ) -> None:
        super().__init__(context)
        self._rows, self._before, self._done = tables.prizes, belongings, done
        self._owned = owned(belongings.prizes, tables.prizes)
        self._chapters = list(dict.fromkeys(row.chapter for row in self._rows.values()))
        self._columns = [[key for key, row in self._rows.items() if row.chapter == name] for name in self._chapters]
        self._pitch = min(GRID[0] / len(self._columns), GRID[1] / max(map(len, self._columns)))
        self.fittings = {player: Fitting(belongings.outfit(player), row=player - 1) for player in Player}
        self._dresses_the_bot = False
        self._dice, self._mirror = random.Random(), Mirror()

    def press(self, press: Press) -> None:
        player, (across, down) = self._dressed_by(self.context.seats.nearest(press.device)), press.step
        if across or down:
            fitting = self.fittings[player]
            fitting.column = (fitting.column + across) % len(self._columns)
            fitting.row = (fitting.row + down) % len(self._columns[fitting.column])
            self.context.sound.menu("move")
        elif press.repeated:
            return
        elif press.confirms:
            self._toggle(player)
        elif press.control is Control.INTERACT:
            self._surprise(player)
        elif press.control is Control.SWAP and self.context.seats.bots_duck:
            self._dresses_the_bot = not self._dresses_the_bot
            self.context.sound.menu("join")
        else:
            super().press(press)

    def close(self) -> None:
        super().close()
        outfits = ((player, fitting.outfit) for player, fitting in self.fittings.items())
        self._done([Wear(player, outfit) for player, outfit in outfits if outfit != self._before.outfit(player)])

    def update(self, dt: float) -> None:
        super().update(dt)
        for fitting in self.fittings.values():
            fitting.refusal.update(dt)

    def draw(self, canvas: Canvas) -> None:
        kit, count = canvas.kit, f"{len(self._owned)}/{len(self._rows)}"
        heading = kit.display(phrase("Dressing up"), 88, width=760, height=130)
        canvas.bring(kit.row(heading, kit.display(count, 56, SUN), gap=30), 0, 100, self.age)
        canvas.put(kit.card(GRID[0] + 50, PANEL[1], CREAM, WHITE, 46), 0, PANEL_Y, faded_in(self.age))
        for column, keys in enumerate(self._columns):
            x, _ = self._place(column, 0)
            canvas.bring(_heading(kit, self._chapters[column], self._pitch), x, GRID_TOP - 84, self.age)
            for row, key in enumerate(keys):
                wearers = tuple(player for player in Player if key in self.fittings[player].outfit)
                cell = _cell(kit, key, self._pitch - 12, key in self._owned, wearers)
                rect = canvas.bring(cell, *self._place(column, row), self.age - 0.02 * column)
                self.hotspots.append((rect, partial(self._click, column, row)))
        for player in Player:
            self._draw_panel(canvas, player)
            if player in self._dressers:
                self._draw_cursor(canvas, player)
        self.draw_back(canvas, phrase("Done"))
        if bot := self.context.seats.bots_duck:
            other = tr("{swap} Dress {duck}", duck=name_of(bot.partner if self._dresses_the_bot else bot))
            canvas.put(kit.panel(kit.text(other, 30, width=600, height=50), pad=(24, 10)), 0, 1010)

    @property
    def _dressers(self) -> list[Player]:
        """The ducks that somebody at this computer is dressing."""
        return [self._dressed_by(player) for player in Player if self.context.seats.is_here(player)]

    def _dressed_by(self, player: Player) -> Player:
        """Returns the duck that a player's buttons dress. An online friend's duck is for that friend to dress."""
        seats = self.context.seats
        player = player if seats.is_here(player) else player.partner
        return player.partner if self._dresses_the_bot and seats.bots_duck else player

    def _key(self, player: Player) -> str:
        fitting = self.fittings[player]
        keys = self._columns[fitting.column]
        return keys[fitting.row % len(keys)]

    def _place(self, column: int, row: int) -> tuple[float, float]:
        return (column - (len(self._columns) - 1) / 2) * self._pitch, GRID_TOP + (row + 0.5) * self._pitch * 1.08

    def _click(self, column: int, row: int) -> None:
        player = self._dressed_by(self.context.seats.nearest(self.context.devices.last_used))
        self.fittings[player].column, self.fittings[player].row = column, row
        self._toggle(player)

    def _toggle(self, player: Player) -> None:
        fitting, key = self.fittings[player], self._key(player)
        if key not in self._owned:
            self.context.sound.menu("deny")
            fitting.refusal.kick(22)
        elif key in fitting.outfit:
            self._change(player, tuple(other for other in fitting.outfit if other != key))
        else:
            self._change(player, wearable((*fitting.outfit, key), self._rows))

    def _surprise(self, player: Player) -> None:
        keys = self._dice.sample(sorted(self._owned), min(4, len(self._owned)))
        self._change(player, wearable((key for key in keys if key not in self.fittings[player].outfit), self._rows))

    def _change(self, player: Player, outfit: Outfit) -> None:
        self.fittings[player].outfit, self.fittings[player].changed_at = outfit, self.age
        self.context.sound.menu("join")
        self.context.rumble(self.context.seats[player], TAP)

    def _draw_cursor(self, canvas: Canvas, player: Player) -> None:
        fitting = self.fittings[player]
        x, y = self._place(fitting.column, self._columns[fitting.column].index(self._key(player)))
        is_shared = len(self._dressers) > 1 and self._key(player) == self._key(player.partner)
        side = self._pitch + (-18 if is_shared and player is Player.DARLENE else 0)
        canvas.put(_cursor(canvas.kit, player, side), x + fitting.refusal.value, y, faded_in(self.age))

    def _draw_panel(self, canvas: Canvas, player: Player) -> None:
        fitting, key = self.fittings[player], self._key(player)
        kit, x = canvas.kit.using(self.context.seats.glyphs()[player]), PANEL_X * (2 * player - 3)
        words = _about(kit, self._rows[key], key in self._owned, key in fitting.outfit)
        canvas.bring(_panel(kit, player, words if player in self._dressers else None), x, PANEL_Y, self.age)
        since = self.age - fitting.changed_at
        twirl = min(1.0, since / TWIRL)
        angle = math.pi / 2 + (0.4 + 0.55 * wave(self.age, 6)) * (2 * player - 3) + math.tau * (1 - (1 - twirl) ** 2)
        pose, frame = ("cheer", int(self.age * 8) % 2) if since < 2 * TWIRL else ("idle", 0)
        facing = round(angle * 16 / math.tau) % 16 * math.tau / 16
        duck = self._mirror.duck(canvas.kit, player, worn(fitting.outfit, self._rows), (pose, frame, facing), 2.55)
        canvas.bring(duck, x, 530 - 120 * twirl * (1 - twirl), self.age)


def _whereabouts(row: PrizeRow) -> str:
    if not (chapter := chapter_list().get(row.chapter)):
        return phrase("Somewhere beyond the story.")
    title = tr(chapter.title)
    if row.for_finishing:
        return tr("A present for finishing {chapter}.", chapter=title)
    return tr("Hidden in a chest, somewhere in {chapter}.", chapter=title)


@cached
def _about(kit: Kit, row: PrizeRow, is_owned: bool, is_worn: bool) -> Piece:
    width = PANEL[0] - 50
    name = kit.text(row.name if is_owned else "? ? ?", 40, INK, width, 54)
    blurb = kit.text(row.blurb if is_owned else _whereabouts(row), 28, SOFT_INK, width, 110)
    wear = phrase("{jump} Take off") if is_worn else phrase("{jump} Put on")
    offers = [wear] * is_owned + [phrase("{interact} Surprise me")]
    buttons = (kit.text(offer, 28, INK, width, 44) for offer in offers)
    return kit.column(name, centred(kit.flat(width, 116, CREAM), blurb), *buttons, gap=6)


@cached
def _panel(kit: Kit, player: Player, words: Piece | None) -> Piece:
    card = kit.card(*PANEL, CREAM, DUCK[player], 46)
    x, top = card.body.midtop
    mirror = kit.flat(PANEL[0] - 50, 420, mix(DUCK[player], WHITE, 0.78), 34)
    name = kit.panel(kit.text(name_of(player), 40, WHITE, 260, 54), DUCK[player], WHITE, (36, 6))
    layers = [
        (card, card.body),
        (mirror, mirror.rect(midtop=(x, top + kit.px(26)))),
        (name, name.rect(center=(x, top))),
    ]
    if words:
        layers.append((words, words.rect(midtop=(x, top + kit.px(466)))))
    return layered(card.body, layers)


@cached
def _heading(kit: Kit, chapter: str, pitch: float) -> Piece:
    if not (info := chapter_list().get(chapter)):
        picture, label = icon(kit, "icon/duckling", pitch * 0.62), phrase("Other") if chapter else phrase("Yours")
    else:
        picture, label = face(kit, info.host, pitch * 0.62), tr("Chapter {number}", number=info.number)
    return kit.column(picture, kit.text(label, 22, SOFT_INK, pitch - 8, 32))


@cached
def _cell(kit: Kit, key: str, side: float, is_owned: bool, wearers: tuple[Player, ...]) -> Piece:
    backing = kit.flat(side, side, mix(WATER, WHITE, 0.72) if is_owned else mix(SAND, CREAM, 0.3), 26)
    cell = centred(backing, prize_picture(kit, key, side * 0.84, *wearers[:1], is_owned=is_owned))
    layers = [(cell, cell.body)]
    for player in wearers:
        tick = tick_mark(kit, 40, DUCK[player])
        x = cell.body.centerx + (2 * player - 3) * kit.px(side / 2 - 22)
        layers.append((tick, tick.rect(center=(x, cell.body.bottom - kit.px(22)))))
    return layered(cell.body, layers)


@cached
def _cursor(kit: Kit, player: Player, side: float) -> Piece:
    """Returns a frame in the duck's colour, with its face on one corner."""
    frame = centred(kit.flat(side, side, DUCK[player], 32))
    hole = kit.flat(side - 18, side - 18, (0, 0, 0), 24).image
    frame.image.blit(hole, hole.get_rect(center=frame.body.center), special_flags=pygame.BLEND_RGBA_SUB)
    badge = icon(kit, f"icon/{player.tag}", 54)
    x = frame.body.centerx + (2 * player - 3) * kit.px(side / 2 - 8)
    return layered(frame.body, [(frame, frame.body), (badge, badge.rect(center=(x, frame.body.top + kit.px(6))))])
