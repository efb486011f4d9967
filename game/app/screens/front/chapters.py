"""Shows the chapters, and what one saved game has found in each."""

from collections.abc import Callable

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.play.honours import Medal, medal_for_finds, medal_for_time
from game.app.saves.chapters import ChapterInfo, chapter_list
from game.app.saves.save_game import Chapter, SaveGame
from game.app.screens.cards import Cards
from game.app.screens.screen import Act
from game.app.widgets.medals import medal_picture
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.app.widgets.menu_icons import clock_time, face, figure, share
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit import LEFT, Kit, Piece, centred, layered
from game.ui.kit.palette import CREAM, INK, MINT, ORANGE, SAND, SOFT_INK, SUN, WATER, WHITE, Colour, mix

CARD = (550, 320)
FACE = 160
MARGIN = 30


class Chapters(Cards):
    state = AppState.CHAPTERS

    def __init__(
        self,
        context: AppContext,
        backdrop: MenuBackdrop,
        saved_game: SaveGame,
        take: Callable[[str], None],
        album: Act,
        shelf: Act | None,
        leave: Act,
    ) -> None:
        self._stops = list(chapter_list().values())
        order = list(chapter_list())
        first = saved_game.latest if saved_game.latest in order else order[0]
        super().__init__(context, backdrop, len(order), order.index(saved_game.next_up(order) or first), leave)
        self._reached = saved_game.reached(order)
        self._medals = {name: _medals(name, chapter) for name, chapter in self._reached.items()}
        self._take = take
        self._album, self._shelf = album, shelf

    def press(self, press: Press) -> None:
        if press.control is Control.INTERACT:
            self.context.sound.menu("confirm")
            self._album()
        elif press.control is Control.CROUCH and self._shelf:
            self.context.sound.menu("confirm")
            self._shelf()
        else:
            super().press(press)

    def choose(self) -> None:
        if (name := self._stops[self.selected].name) in self._reached:
            self.context.sound.menu("confirm")
            self._take(name)
        else:
            self.refuse()

    def card(self, kit: Kit, index: int, is_selected: bool) -> Piece:
        stop = self._stops[index]
        chapter = self._reached.get(stop.name)
        medals = self._medals.get(stop.name, ())
        return _card(kit, stop, _findings(kit, chapter), _ribbon(chapter), medals, chapter is not None, is_selected)

    def draw(self, canvas: Canvas) -> None:
        self.draw_cards(canvas, phrase("Chapters"), (590, 376))
        play = [(phrase("{jump} Play"), self.choose)] if self._stops[self.selected].name in self._reached else []
        shelf = [(phrase("{crouch} The Shelf"), self._shelf)] if self._shelf else []
        self.draw_offers(canvas, [*play, (phrase("{interact} Fish album"), self._album), *shelf])


def _ribbon(chapter: Chapter | None) -> tuple[str, Colour] | None:
    if chapter and not chapter.is_finished:
        return phrase("You are here"), ORANGE
    if chapter and chapter.has_bookmark:
        return phrase("Playing again"), ORANGE
    if chapter:
        return phrase("All found!") if chapter.finds.is_everything else phrase("Done"), MINT
    return None


def _medals(name: str, chapter: Chapter) -> tuple[tuple[Medal, str], ...]:
    """Returns the medals of a finished chapter, each with its icon."""
    if not chapter.best_ticks:
        return ()
    won = (medal_for_finds(chapter.finds), "chest"), (medal_for_time(name, chapter.best_ticks), "time")
    return tuple((medal, icon) for medal, icon in won if medal)


def _findings(kit: Kit, chapter: Chapter | None) -> Piece:
    if not chapter:
        return kit.text(phrase("Further down the tub"), 28, SOFT_INK)
    figures = [share(kit, *each) for each in chapter.finds.shares]
    if chapter.best_ticks:
        figures.append(figure(kit, "time", clock_time(chapter.best_ticks)))
    return kit.row(*figures, gap=20) if figures else kit.text(phrase("Ready when you are"), 28, SOFT_INK)


@cached
def _card(
    kit: Kit,
    stop: ChapterInfo,
    findings: Piece,
    ribbon: tuple[str, Colour] | None,
    medals: tuple[tuple[Medal, str], ...],
    is_open: bool,
    is_selected: bool,
) -> Piece:
    fill = CREAM if is_selected and is_open else mix(CREAM, WATER, 0.12 if is_open else 0.3)
    card = kit.card(*CARD, fill, SUN if is_selected else WHITE, 44)
    body, margin = card.rect(topleft=(0, 0)), kit.px(MARGIN)
    portrait = face(kit, stop.host, FACE, is_known=is_open)
    room = CARD[0] - FACE - 3 * MARGIN
    words = kit.column(
        kit.text(tr("Chapter {number}", number=stop.number), 28, SOFT_INK),
        kit.text(stop.title if is_open else "? ? ?", 44, INK if is_open else SOFT_INK, room, 110, LEFT),
        gap=0,
        align=LEFT,
    )
    tray = kit.flat(CARD[0] - 2 * MARGIN, 76, mix(fill, SAND if is_open else WHITE, 0.55), 28)
    tray = centred(tray, findings.within(tray.width - margin, tray.height))
    at = portrait.rect(topleft=(margin, margin))
    parts = [(card, body), (portrait, at), (words, words.rect(midleft=(at.right + margin, at.centery)))]
    parts.append((tray, tray.rect(midbottom=(body.centerx, body.bottom - margin))))
    for place, (medal, icon) in enumerate(medals):
        picture = medal_picture(kit, medal, icon, 76)
        parts.append((picture, picture.rect(center=(at.centerx + kit.px(124 * place - 62), at.bottom - kit.px(22)))))
    if ribbon:
        tab = kit.panel(kit.text(ribbon[0], 26, WHITE), ribbon[1], WHITE, (24, 8))
        parts.append((tab, tab.rect(midright=(body.right - margin, kit.px(4)))))
    return layered(body, parts)
