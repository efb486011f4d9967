"""The quest line and the collection panel above it. Both make way when nothing has changed."""

from typing import NamedTuple

import pygame

from game.core.command import TICK
from game.core.events import QuestDone
from game.core.frame import CollectionView, Frame
from game.core.i18n import tr
from game.core.moves import MoveState
from game.gfx.cache import cached
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import LEFT, Kit, Piece, centred
from game.ui.kit.pages import reading_seconds
from game.ui.kit.palette import CREAM, INK, MINT, ORANGE, SAND, WHITE
from game.ui.pictures import burst, has_art, icon, star, tick_mark

FLOURISH_SECONDS = 1.6
NEWS_SECONDS = 4.0  # for which a new count shows in full, and a new quest stays beyond its reading time
IDLE_SECONDS = 3.0  # for which both ducks must rest before their quest shows again
REMINDER_SECONDS = 2.0  # for which it then stays once they move
BURST_SECONDS = 0.8
MOST_PIPS = 12


class QuestStatus(NamedTuple):
    text: str
    done: bool


class Count(NamedTuple):
    collection: CollectionView
    is_news: bool


class QuestLine(Panel[QuestStatus]):
    """Shows a quest while it is new, and again when the pair rests. A finished one is ticked off first."""

    fades = True

    def __init__(self) -> None:
        super().__init__()
        self._last: str | None = None
        self._finished = ""
        self._flourish_left = self._showing_left = self._idle_for = 0.0  # seconds

    def wanted(self, frame: Frame) -> QuestStatus | None:
        last, self._last = self._last, frame.quest
        if last != frame.quest:
            self._showing_left = NEWS_SECONDS + reading_seconds(tr(frame.quest)) if frame.quest else 0.0
            if last and any(isinstance(event, QuestDone) for event in frame.events):
                self._finished, self._flourish_left = last, FLOURISH_SECONDS
        self._flourish_left -= TICK
        if frame.chased:  # each player's coaching says what to do, and the top of the picture is Dozer's
            return None
        if self._flourish_left > 0:
            return QuestStatus(self._finished, done=True)
        if not frame.quest or _has_enough_to_read(frame):
            return None
        is_idle = all(duck.state is MoveState.IDLE and not duck.stream for duck in frame.ducks)
        self._idle_for = self._idle_for + TICK if is_idle else 0.0
        self._showing_left -= TICK
        is_pointed_out = any(duck.pointer and duck.pointer.reason == "goal" for duck in frame.ducks)
        if self._idle_for >= IDLE_SECONDS or is_pointed_out:
            self._showing_left = max(self._showing_left, REMINDER_SECONDS)
        return QuestStatus(frame.quest, done=False) if self._showing_left > 0 else None

    def piece(self, kit: Kit, content: QuestStatus) -> Piece:
        sign = tick_mark(kit, 36, MINT) if content.done else star(kit, 36)
        text = kit.paged(content.text, self.age, 28, WHITE if content.done else INK, 800, 72)
        return kit.panel(kit.row(sign, text, gap=12), MINT if content.done else CREAM, pad=(18, 7))

    def animate(self, half: Half, content: QuestStatus, rect: pygame.Rect, alpha: float) -> None:
        if content.done:
            burst(half.surface, half.kit, rect, self.age / BURST_SECONDS)


def _has_enough_to_read(frame: Frame) -> bool:
    """Say whether a quest should wait: during a hint, a talk that holds a duck, or a line read with a prompt."""
    if not frame.talk:
        return frame.hint is not None
    return any(duck.state is MoveState.TALKING or duck.prompt for duck in frame.ducks)


class CollectionCounter(Panel[Count]):
    """Shows a count in full when it changes, and then only its icon and number. A fight or a course hides that too."""

    fades = True

    def __init__(self) -> None:
        super().__init__()
        self._last: CollectionView | None = None
        self._unchanged_for = 0.0  # seconds

    def wanted(self, frame: Frame) -> Count | None:
        last, self._last = self._last, (collection := frame.collection)
        self._unchanged_for = self._unchanged_for + TICK if last == collection else 0.0
        if collection is None:
            return None
        is_news = self._unchanged_for < NEWS_SECONDS or collection.count >= collection.total
        if not is_news and (frame.chased or frame.course):
            return None
        return Count(collection, is_news and not _has_enough_to_read(frame))

    def piece(self, kit: Kit, content: Count) -> Piece:
        return _collection(kit, *content)

    def animate(self, half: Half, content: Count, rect: pygame.Rect, alpha: float) -> None:
        if content.collection.count >= content.collection.total:
            burst(half.surface, half.kit, rect, self._unchanged_for / BURST_SECONDS)


@cached
def _collection(kit: Kit, collection: CollectionView, in_full: bool) -> Piece:
    name, done = f"icon/{collection.icon}", collection.count >= collection.total
    found = icon(kit, name, 36) if has_art(name) else star(kit, 32)
    count = kit.text(f"{collection.count}/{collection.total}", 28, MINT if done else ORANGE, 150, 60)
    if not in_full:
        return kit.panel(kit.row(found, count, gap=6), CREAM, MINT if done else None, (14, 4))
    missing = centred(Piece.of(pygame.Surface(found.body.size, pygame.SRCALPHA)), kit.flat(15, 15, SAND))
    pips = [found]
    if 0 < collection.total <= MOST_PIPS:
        pips = [found if index < collection.count else missing for index in range(collection.total)]
    label = kit.text(collection.label, 26, INK, 240, 36, LEFT)
    return kit.panel(kit.row(label, kit.row(*pips, gap=-8), count), CREAM, MINT if done else None, (20, 4))
