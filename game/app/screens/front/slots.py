"""Shows the three saved games."""

from collections.abc import Callable

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.saves.chapters import ChapterInfo, campaign_tables, chapter_list
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import Slot
from game.app.screens.cards import Cards
from game.app.screens.screen import Act
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.app.widgets.menu_icons import clock_time, face, figure
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.input.bindings import Control
from game.input.device import Press
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.palette import CREAM, INK, MINT, MIST, ORANGE, SAND, SOFT_INK, SUN, WATER, WHITE, mix
from game.ui.pictures import art, icon, medal, silhouette

CARD = (500, 660)
FACE = 220


class Slots(Cards):
    state = AppState.SLOTS

    def __init__(
        self,
        context: AppContext,
        backdrop: MenuBackdrop,
        slots: list[Slot],
        selected: Slot,
        take: Callable[[Slot], None],
        erase: Callable[[Slot], None],
        leave: Act,
    ) -> None:
        super().__init__(context, backdrop, len(slots), slots.index(selected), leave)
        self._slots = slots
        self._take = take
        self._erase = erase

    def press(self, press: Press) -> None:
        if press.control is Control.INTERACT:
            self._ask_to_erase()
        else:
            super().press(press)

    def choose(self) -> None:
        if (slot := self._slots[self.selected]).obstacle and not slot.is_in_use:  # the other copy may have left since
            self.refuse()
        else:
            self.context.sound.menu("confirm")
            self._take(slot)

    def card(self, kit: Kit, index: int, is_selected: bool) -> Piece:
        slot = self._slots[index]
        content = _summary(kit, slot.saved_game) if slot.saved_game else _vacancy(kit, slot.obstacle)
        return _card(kit, slot.number, content, is_selected)

    def draw(self, canvas: Canvas) -> None:
        self.draw_cards(canvas, phrase("Saved games"), (560, 0))
        slot = self._slots[self.selected]
        if slot.saved_game:
            self.draw_offers(
                canvas, [(phrase("{jump} Chapters"), self.choose), (phrase("{interact} Erase"), self._ask_to_erase)]
            )
        elif not slot.obstacle:
            self.draw_offers(canvas, [(phrase("{jump} Start"), self.choose)])

    def _ask_to_erase(self) -> None:
        if (slot := self._slots[self.selected]).saved_game:
            self.context.sound.menu("confirm")
            self._erase(slot)


@cached
def _card(kit: Kit, number: int, content: Piece, is_selected: bool) -> Piece:
    card = centred(kit.card(*CARD, CREAM if is_selected else mix(CREAM, WATER, 0.12), _rim(is_selected), 52), content)
    tab = kit.panel(kit.text(tr("Slot {number}", number=number), 34), SUN if is_selected else CREAM, WHITE, (34, 8))
    return layered(card.body, [(card, card.body), (tab, tab.rect(center=card.body.midtop))])


def _rim(is_selected: bool) -> tuple[int, int, int]:
    return SUN if is_selected else WHITE


def _summary(kit: Kit, saved_game: SaveGame) -> Piece:
    stops, tables = chapter_list(), campaign_tables()
    reached = saved_game.reached(list(stops))
    here: ChapterInfo | None = next((stops[name] for name, chapter in reached.items() if not chapter.is_finished), None)
    beads = [
        kit.flat(44, 16, SAND if name not in reached else MINT if reached[name].is_finished else ORANGE)
        for name in stops
    ]
    finds = [chapter.finds for chapter in reached.values()]
    caught = sum(saved_game.album.get(kind, 0) > 0 for kind in tables.fish)
    return kit.column(
        face(kit, here.host if here else tables.character("dozer"), FACE),
        kit.column(
            kit.text(
                tr("Chapter {number} of {last}", number=here.number, last=len(stops))
                if here
                else phrase("Every chapter done"),
                28,
                SOFT_INK,
            ),
            kit.text(here.title if here else phrase("Home at last"), 48, INK, CARD[0] - 70, 62),
            gap=0,
        ),
        kit.row(*beads, gap=8).within(kit.px(CARD[0] - 70), kit.px(40)),
        kit.row(
            figure(kit, "duckling", str(sum(each.ducklings for each in finds))),
            figure(kit, "chest", str(sum(each.secrets for each in finds))),
            figure(kit, "fish", f"{caught}/{len(tables.fish)}"),
            gap=30,
        ),
        figure(kit, "time", clock_time(saved_game.ticks), 28),
        gap=24,
    )


@cached
def _vacancy(kit: Kit, obstacle: str | None) -> Piece:
    duckling = art(kit, "portrait/duckling", FACE).image
    if obstacle:
        badge, heading, text = (
            medal(kit, silhouette(duckling, SOFT_INK).image, FACE, MIST),
            phrase("Out of reach"),
            obstacle,
        )
    else:
        badge, heading, text = (
            icon(kit, "icon/duckling", FACE * 0.8),
            phrase("New journey"),
            phrase("The water is lovely"),
        )
    return kit.column(badge, kit.text(heading, 48), kit.text(text, 28, SOFT_INK, CARD[0] - 90), gap=16)
