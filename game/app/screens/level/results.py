"""Shows what the pair has to show for a chapter."""

import math
from collections.abc import Mapping

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.play.honours import Award, Medal, awards, medal_for_finds, medal_for_time, par_ticks
from game.app.saves.save_game import Finds
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Act
from game.app.widgets.medals import medal_picture
from game.app.widgets.menu_backdrop import draw_bubbles
from game.app.widgets.menu_icons import clock_time, token
from game.content.level import Level
from game.core.command import Player
from game.core.frame import Belongings, Frame
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.ui.fishing.album import fish_picture
from game.ui.kit import LEFT, Kit, Piece, centred, layered
from game.ui.kit.menu import ROW_PITCH
from game.ui.kit.motion import cubic_out
from game.ui.kit.palette import CORAL, CREAM, DUCK, INK, ORANGE, SAND, SOFT_INK, SUN, WATER, WHITE, mix
from game.ui.names import name_of
from game.ui.pictures import burst
from game.ui.prizes import Mirror, prize_picture
from game.view.actors.outfits import worn

DEAF_FOR = 1.2  # seconds; whoever was still hammering A as the level ended must not skip this
COUNT_UP = 0.7
WINDOW = 86  # for each kind of fish, and each prize
WIDEST = 1800
MENU_ROOM = 330  # between the collections and the foot of the window
AWARD, AWARD_X, AWARD_Y = (660, 210), 600, 862

_LABELS = {"duckling": phrase("Ducklings"), "chest": phrase("Secrets"), "star": phrase("Stars")}
_FINDERS = {
    Medal.BRONZE: phrase("Bronze finders"),
    Medal.SILVER: phrase("Silver finders"),
    Medal.GOLD: phrase("All found!"),
}
_PADDLERS = {
    Medal.BRONZE: phrase("Bronze paddlers"),
    Medal.SILVER: phrase("Silver paddlers"),
    Medal.GOLD: phrase("Gold paddlers"),
}


class Results(MenuScreen):
    state = AppState.RESULTS

    def __init__(
        self,
        context: AppContext,
        level: Level,
        frame: Frame,
        choices: dict[str, Act],
        album_before: Mapping[str, int],
        belongings_before: Belongings,
        best_before: int | None = None,
    ) -> None:
        super().__init__(context, choices, 440)
        self.menu.pitch = min(ROW_PITCH, MENU_ROOM / len(choices))
        self._level = level
        self._frame = frame
        self._mirror = Mirror()
        self._new_fish = frozenset(frame.tally.album.keys() - album_before.keys())
        self._new_prizes = frozenset(frame.belongings.prizes).difference(belongings_before.prizes)
        self._is_best = best_before is not None and frame.tick < best_before
        self._finds, self._pars = Finds().with_run(frame.tally), par_ticks(level.name)
        self.medals = medal_for_finds(self._finds), medal_for_time(level.name, frame.tick)
        self.awards = awards(level.tables.awards, frame.tally.deeds or ({}, {}))

    def choose(self) -> None:
        if self.age >= DEAF_FOR:
            super().choose()

    def back(self) -> None:
        """There is no way back into a finished level."""

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        draw_bubbles(canvas, self.age)
        canvas.bring(kit.display(phrase("Squeaky clean!"), 84, SUN, height=110), 0, 66, self.age)
        canvas.bring(kit.display(self._level.title, 42, width=1200, height=60), 0, 146, self.age - 0.08)
        self._draw_scores(canvas)
        self._draw_medals(canvas)
        canvas.bring(self._collections(kit), 0, 622, self.age - 0.75)
        for player, award in zip(Player, self.awards, strict=True):
            self._draw_award(canvas, player, award)
        self.draw_menu(canvas, 890 - len(self.menu.rows) * self.menu.pitch / 2, DEAF_FOR - 0.15)
        if self.age >= DEAF_FOR:
            self.draw_select(canvas)

    def _draw_scores(self, canvas: Canvas) -> None:
        scores = [
            (phrase("Best time yet!") if self._is_best else phrase("Time"), "time", self._frame.tick, None),
            *((_LABELS[icon], icon, count, total) for icon, count, total in self._finds.shares),
            (phrase("Knock-outs"), "paw", self._frame.tally.knock_outs, None),
        ]
        for place, (label, icon, count, total) in enumerate(scores):
            seconds = self.age - 0.2 - 0.1 * place
            shown = round(count * cubic_out(seconds / COUNT_UP))
            value = clock_time(shown) if icon == "time" else f"{shown}/{total}" if total else str(shown)
            card = _score(canvas.kit, label, icon, value, shown == total or (icon == "time" and self._is_best))
            canvas.bring(card, (place - (len(scores) - 1) / 2) * 346, 264, seconds)

    def _draw_medals(self, canvas: Canvas) -> None:
        (finds, time), shown = self.medals, []
        if finds:
            advice = phrase("Not a thing left behind.") if finds is Medal.GOLD else phrase("Find everything for gold.")
            shown.append((finds, "chest", _FINDERS[finds], advice))
        if time:
            par = self._pars[Medal(min(time + 1, Medal.GOLD))]
            advice = phrase("Home within {time}!") if time is Medal.GOLD else phrase("Beat {time} for the next medal.")
            shown.append((time, "time", _PADDLERS[time], tr(advice, time=clock_time(par))))
        for place, (medal, icon, name, advice) in enumerate(shown):
            seconds = self.age - 0.9 - 0.25 * place
            card = _medal(canvas.kit, medal, icon, name, advice)
            rect = canvas.bring(card, (place - (len(shown) - 1) / 2) * 590, 430, seconds)
            if medal is Medal.GOLD:
                burst(canvas.surface, canvas.kit, rect, seconds / 0.9)

    def _collections(self, kit: Kit) -> Piece:
        """Returns this chapter's prizes and the whole album, in one row."""
        tables, won, caught = self._level.tables, self._frame.belongings.prizes, self._frame.tally.album
        keys = [key for key, row in tables.prizes.items() if row.chapter == self._level.name or key in self._new_prizes]
        prizes = [
            (prize_picture(kit, key, WINDOW - 10, is_owned=key in won), key in won, key in self._new_prizes)
            for key in keys
        ]
        fish = [
            (fish_picture(kit, kind, WINDOW - 10, WINDOW - 10, kind in caught), kind in caught, kind in self._new_fish)
            for kind in tables.fish
        ]
        shelves = ((phrase("Things to wear"), prizes), (phrase("Fish album"), fish))
        return _fitted(kit, kit.row(*(_shelf(kit, name, tuple(shelf)) for name, shelf in shelves if shelf), gap=24))

    def _draw_award(self, canvas: Canvas, player: Player, award: Award) -> None:
        kit, side, seconds = canvas.kit, 2 * player - 3, self.age - 1.0 - 0.3 * player
        canvas.bring(_award(kit, player, award), side * AWARD_X, AWARD_Y, seconds)
        clothes = worn(self._frame.belongings.outfit(player), self._level.tables.prizes)
        beat = self.age * 4 + player / 2
        duck = self._mirror.duck(kit, player, clothes, ("cheer", int(beat) % 2, math.pi / 2 + side * math.pi / 8), 1.55)
        hop = 10 * abs(math.sin(beat * math.pi / 2))
        canvas.bring(duck, side * (AWARD_X + AWARD[0] / 2 - 116), AWARD_Y + 70 - hop, seconds)


@cached
def _score(kit: Kit, label: str, icon: str, value: str, is_full: bool) -> Piece:
    words = kit.column(kit.text(value, 56, INK, 180, 70), kit.text(label, 26, SOFT_INK, 180, 36), gap=0)
    return centred(
        kit.card(322, 146, CREAM, SUN if is_full else WHITE, 40), kit.row(token(kit, icon, 92), words, gap=16)
    )


@cached
def _medal(kit: Kit, medal: Medal, icon: str, name: str, advice: str) -> Piece:
    lines = kit.text(name, 40, INK, 390, 54, LEFT), kit.text(advice, 26, SOFT_INK, 390, 40, LEFT)
    content = kit.row(medal_picture(kit, medal, icon, 122), kit.column(*lines, gap=0, align=LEFT))
    return centred(kit.card(566, 142, CREAM, SUN if medal is Medal.GOLD else WHITE, 40), content)


@cached
def _award(kit: Kit, player: Player, award: Award) -> Piece:
    card, width = kit.card(*AWARD, CREAM, DUCK[player], 44), AWARD[0] - 250
    words = kit.column(
        kit.text(name_of(player), 26, DUCK[player], width, 34),
        kit.text(award.row.name, 42, INK, width, 56),
        kit.text(tr(award.row.text, count=award.times), 27, SOFT_INK, width, 76),
        gap=2,
    )
    middle = card.body.centerx - (2 * player - 3) * kit.px(100), card.body.centery
    return layered(card.body, [(card, card.body), (words, words.rect(center=middle))])


@cached
def _fitted(kit: Kit, piece: Piece) -> Piece:
    return piece.within(kit.px(WIDEST), kit.px(WIDEST))


@cached
def _shelf(kit: Kit, name: str, things: tuple[tuple[Piece, bool, bool], ...]) -> Piece:
    """Returns a row of pictures, for each of which `things` says whether it is had and whether it is new."""
    count = kit.text(f"{sum(is_had for _, is_had, _ in things)}/{len(things)}", 28, ORANGE)
    windows = kit.row(*(_window(kit, *thing) for thing in things), gap=8)
    content = kit.column(kit.row(kit.text(name, 30, INK, 300, 42), count, gap=16), windows, gap=18)
    return kit.panel(content, CREAM, WHITE, (28, 20), 40)


def _window(kit: Kit, picture: Piece, is_had: bool, is_new: bool) -> Piece:
    backing = kit.flat(WINDOW, WINDOW, mix(WATER, WHITE, 0.6) if is_had else mix(SAND, CREAM, 0.3), 22)
    window = centred(backing, picture)
    if not is_new:
        return window
    tab = centred(kit.flat(84, 30, CORAL), kit.text(phrase("New!"), 21, WHITE, 200, 40).within(kit.px(78), kit.px(30)))
    return layered(window.body, [(window, window.body), (tab, tab.rect(center=window.body.midtop))])
