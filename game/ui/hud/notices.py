"""Passing news: the chapter's title, toasts, and who is waiting at the goal."""

from collections import deque
from typing import Literal, TypeAlias

import pygame
from shapely import Point

from game.content.level import Level
from game.core.command import TICK, Player
from game.core.events import PrizeWon, ThingChanged
from game.core.frame import Frame
from game.core.i18n import tr
from game.core.maths import clamp
from game.gfx.overlay_list import DrawTarget
from game.kinds.registry import KINDS
from game.kinds.story.goal import GOAL, GoalState, GoalView
from game.ui.hud.panel import Panel, PlayerPanel
from game.ui.kit import LEFT, Kit, Piece
from game.ui.kit.motion import back_out, quad_out
from game.ui.kit.palette import CORAL, CREAM, DUCK, INK, SUN, WHITE
from game.ui.pictures import flag, icon
from game.ui.prizes import prize_picture

TITLE_SECONDS = 4.0
TOAST_SECONDS = 1.7
PRIZE_SECONDS = 4.5

News: TypeAlias = tuple[Literal["flag", "chest", "prize"], str]  # an icon and a text, or "prize" and its key


def draw_title(surface: DrawTarget, kit: Kit, title: str, seconds: float, height: float) -> pygame.Rect | None:
    """Draw the title across both halves, `height` units above the middle, and return where it went."""
    if seconds >= TITLE_SECONDS or not title:
        return None
    leaving = clamp((seconds - TITLE_SECONDS) / 0.5 + 1)
    lift = 60 * (1 - back_out(seconds / 0.6)) + 40 * leaving**2
    centre = surface.width / 2, surface.height / 2 - kit.px(height + lift)
    lettering = kit.display(title, 124, SUN, INK, min(1500, surface.width / kit.scale - 80), 190)
    return lettering.draw(surface, quad_out(seconds / 0.3) - leaving, center=centre)


class Toast(Panel[News]):
    """Shows each piece of news for a moment, in turn. None shows in a fight."""

    fades = True

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._prizes = level.tables.prizes
        self._queue: deque[News] = deque(maxlen=4)
        self._shown_for = 0.0

    def wanted(self, frame: Frame) -> News | None:
        for event in frame.events:
            if isinstance(event, ThingChanged) and (kind := KINDS.get(event.kind)):
                notice = kind.notices.get(event.state)
                if notice and (notice.is_news_at_the_start or frame.tick * TICK > TITLE_SECONDS):
                    self._queue.append((notice.icon, notice.text(frame)))
            elif isinstance(event, PrizeWon) and event.name in self._prizes and not frame.complete:
                self._queue.append(("prize", event.name))
        self._shown_for += TICK if self._queue else 0
        if self._queue and self._shown_for > (PRIZE_SECONDS if self._queue[0][0] == "prize" else TOAST_SECONDS):
            self._queue.popleft()
            self._shown_for = 0.0
        return self._queue[0] if self._queue and not frame.chased else None

    def piece(self, kit: Kit, content: News) -> Piece:
        picture, text = content
        if picture == "prize":
            row = self._prizes[text]
            lines = kit.text(row.name, 30, SUN, 560, 42, LEFT), kit.text(row.blurb, 24, WHITE, 560, 36, LEFT)
            words = kit.column(*lines, gap=0, align=LEFT)
            return kit.panel(kit.row(prize_picture(kit, text, 68), words), INK, SUN, (26, 8))
        if picture == "chest":
            return kit.panel(kit.row(icon(kit, "icon/chest", 48), kit.text(text, 30, WHITE)), INK, SUN, (26, 10))
        return kit.panel(kit.row(flag(kit, 34, CORAL), kit.text(text, 26), gap=8), pad=(22, 9))


class Waiting(PlayerPanel[str]):
    """Tells each player who is waiting, while only one duck is in an open goal."""

    def __init__(self, player: Player, level: Level) -> None:
        super().__init__(player)
        self._goals = [placed for placed in level.objects.values() if placed.kind == GOAL.name]
        self._partner = level.tables.character(player.partner.tag).name

    def wanted(self, frame: Frame) -> str | None:
        for placed in self._goals:
            goal = frame.things.get(placed.id)
            if isinstance(goal, GoalView) and goal.state == GoalState.ON and 0 < goal.share_inside < 1:
                inside = min(frame.ducks, key=lambda duck: placed.outline.distance(Point(duck.x, duck.y)))
                if inside.player == self.player:
                    return tr("Waiting for {duck}…", duck=tr(self._partner))
                return tr("{duck} is waiting at the finish!", duck=tr(self._partner))
        return None

    def piece(self, kit: Kit, content: str) -> Piece:
        partner = self.player.partner
        line = kit.row(icon(kit, f"icon/{partner.tag}", 52), kit.text(content, 30, INK, 700, 80))
        return kit.panel(line, CREAM, DUCK[partner], (26, 10), 40)
