"""What the pair is meant to be doing: the quest line, the collection above it and the hint below."""

from typing import NamedTuple

import pygame

from game.core.command import TICKS_PER_SECOND, Player
from game.core.events import QuestDone
from game.core.frame import CollectionView, Frame
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import LEFT, Kit, Piece, centred
from game.ui.kit.pages import reading_seconds
from game.ui.kit.palette import CREAM, INK, MINT, ORANGE, SAND, SUN, WHITE, mix
from game.ui.pictures import burst, has_art, icon, star, tick_mark

FLOURISH_TICKS = round(1.6 * TICKS_PER_SECOND)
NEWS_TICKS = 4 * TICKS_PER_SECOND
BURST_SECONDS = 0.8
MOST_PIPS = 12


class QuestStatus(NamedTuple):
    text: str
    done: bool


class _News:
    """On a course a panel would hide what is coming, so it stays only while it is news."""

    def __init__(self) -> None:
        self._content: object = None
        self._until = NEWS_TICKS

    def is_shown(self, content: object, frame: Frame) -> bool:
        if content != self._content:
            reading = reading_seconds(tr(content.text)) if isinstance(content, QuestStatus) else 0
            self._content, self._until = content, frame.tick + max(NEWS_TICKS, round(reading * TICKS_PER_SECOND))
        return not frame.course or frame.tick < self._until


class QuestLine(Panel[QuestStatus]):
    """A finished quest stays a moment, ticked off, before the next one shows."""

    fades = True
    is_shared = True

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._last: str | None = None
        self._finished = ""
        self._flourish_ends = 0
        self._news = _News()

    def wanted(self, frame: Frame) -> QuestStatus | None:
        last, self._last = self._last, frame.quest
        if last and last != frame.quest and any(isinstance(event, QuestDone) for event in frame.events):
            self._finished, self._flourish_ends = last, frame.tick + FLOURISH_TICKS
        if frame.tick < self._flourish_ends:
            return QuestStatus(self._finished, done=True)
        # In a fight the role tag says what to do.
        quest = QuestStatus(frame.quest, done=False) if frame.quest and frame.chased is None else None
        return quest if self._news.is_shown(quest, frame) else None

    def piece(self, kit: Kit, content: QuestStatus) -> Piece:
        sign = tick_mark(kit, 36, MINT) if content.done else star(kit, 36)
        text = kit.paged(content.text, self.age, 28, WHITE if content.done else INK, 760, 80)
        return kit.panel(kit.row(sign, text, gap=12), MINT if content.done else CREAM, pad=(20, 9))

    def animate(self, half: Half, content: QuestStatus, rect: pygame.Rect, alpha: float) -> None:
        if content.done:
            burst(half.surface, half.kit, rect, self.age / BURST_SECONDS)


class CollectionCounter(Panel[CollectionView]):
    fades = True
    is_shared = True

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._news = _News()

    def wanted(self, frame: Frame) -> CollectionView | None:
        return frame.collection if self._news.is_shown(frame.collection, frame) else None

    def piece(self, kit: Kit, content: CollectionView) -> Piece:
        return _collection(kit, content)

    def animate(self, half: Half, content: CollectionView, rect: pygame.Rect, alpha: float) -> None:
        if content.count >= content.total:
            burst(half.surface, half.kit, rect, self.age / BURST_SECONDS)


@cached
def _collection(kit: Kit, collection: CollectionView) -> Piece:
    name = f"icon/{collection.icon}"
    found = icon(kit, name, 36) if has_art(name) else star(kit, 32)
    missing = centred(Piece.of(pygame.Surface(found.body.size, pygame.SRCALPHA)), kit.flat(15, 15, SAND))
    pips = [found]
    if 0 < collection.total <= MOST_PIPS:
        pips = [found if index < collection.count else missing for index in range(collection.total)]
    done = collection.count >= collection.total
    label = kit.text(collection.label, 23, INK, 220, 60, LEFT)
    count = kit.text(f"{collection.count}/{collection.total}", 26, MINT if done else ORANGE, 150, 60)
    return kit.panel(kit.row(label, kit.row(*pips, gap=-8), count), CREAM, MINT if done else None, (20, 4))


class HintPanel(Panel[str]):
    is_shared = True

    def wanted(self, frame: Frame) -> str | None:
        return frame.hint if frame.talk is None else None

    def piece(self, kit: Kit, content: str) -> Piece:
        tag = kit.display(phrase("Psst!"), 28, SUN)
        text = kit.paged(content, self.age, 26, INK, 680, 110)
        return kit.panel(kit.row(tag, text), mix(SUN, CREAM, 0.7), SUN, (24, 12))
