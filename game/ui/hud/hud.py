"""Everything drawn over the two halves during play."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import pygame

from game.content.level import Level
from game.core.command import TICK, Player
from game.core.frame import Frame
from game.gfx.overlay_list import DrawTarget
from game.input.glyphs import Glyphs
from game.ui.fishing.advice import Bite, FishingAdvice
from game.ui.fishing.catch_card import CatchCard
from game.ui.fishing.pond import Pond
from game.ui.hud.boss_bar import BossBar
from game.ui.hud.choices import Choices
from game.ui.hud.course_bar import CourseBar
from game.ui.hud.fight import AttackCue, RoleTag
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.goal_marker import GoalMarker
from game.ui.hud.half import Half
from game.ui.hud.lift import LiftOffer
from game.ui.hud.markers import Bubbles, PartnerMarker, Verb, draw_settling
from game.ui.hud.notices import Toast, Waiting, draw_title
from game.ui.hud.panel import DOCK_WIDTH, Panel, dock
from game.ui.hud.prompts import Flipbooks, LooseVerb, TutorialPanel
from game.ui.hud.quests import CollectionCounter, HintPanel, QuestLine
from game.ui.hud.subtitles import PORTRAIT, Subtitle, portrait_of
from game.ui.kit import Kit
from game.ui.kit.kit import DESIGN
from game.ui.pictures import ICON, has_art, reel
from game.ui.preload import ahead
from game.view.world_renderer import WorldRenderer

SETTLED_AFTER = 5  # pictures of one size
LOOK_AHEAD_EVERY = 40  # pictures
STRIP = (2560, 720)  # units that fit in a half that is stacked in a wide window
TITLE_HEIGHT = 260  # units above the middle: between the top docks and the ducks

Sign: TypeAlias = FloatingPanel[Any] | Bite | Bubbles | Verb


class HalfHud:
    """One player's panels and signs. Each is drawn clear of those before it."""

    def __init__(self, player: Player, level: Level) -> None:
        tables = level.tables
        self.top: list[Panel[Any]] = [
            BossBar(player, tables.character("dozer").name),
            CourseBar(player),
            RoleTag(player),
            CollectionCounter(player),
            QuestLine(player),
            HintPanel(player),
        ]
        self.bottom: list[Panel[Any]] = [
            Subtitle(player, tables),
            Choices(player),
            FishingAdvice(player, tables),
            Waiting(player, level),
            TutorialPanel(player, tables),
            LooseVerb(player),
            LiftOffer(player, tables),
        ]
        self.floating: list[Sign] = [
            AttackCue(player),
            Pond(player),
            CatchCard(player, tables),
            Bite(player),
            Bubbles(player),
            Verb(player),
            Toast(player),
        ]
        self.partner, self.goal = PartnerMarker(), GoalMarker()
        self.taken: list[pygame.Rect] = []  # by the last picture

    def feed(self, frame: Frame) -> None:
        for panel in self.top + self.bottom:
            panel.feed(frame)
        for sign in self.floating:
            sign.feed(frame)

    def draw(self, half: Half) -> None:
        aside = (half.inner.width - half.kit.px(DOCK_WIDTH)) / 2 if half.renderer.has_strips else 0
        dock(half, self.top, True, half.inner.centerx - aside)
        dock(half, self.bottom, False, half.inner.centerx + aside)
        self.draw_signs(half, self.floating)

    def draw_signs(self, half: Half, signs: Sequence[Sign]) -> None:
        draw_settling(half)
        for sign in signs:
            sign.draw(half)
        self.partner.draw(half)
        self.goal.draw(half)
        self.taken = half.taken


class Hud:
    """Feed it every tick. Draw it once the renderer has aimed its cameras, as often or as seldom as needed."""

    def __init__(self, level: Level, renderer: WorldRenderer) -> None:
        self._level = level
        self._steady = 0.0, 0  # a scale, and how many pictures in a row have had it
        self._renderer, self._flipbooks = renderer, Flipbooks(level)
        self._frame: Frame | None = None
        self._undrawn_ticks = 0
        self.halves = {player: HalfHud(player, level) for player in Player}

    def feed(self, frame: Frame) -> None:
        self._frame = frame
        self._undrawn_ticks += 1
        for half in self.halves.values():
            half.feed(frame)

    def draw(self, surface: DrawTarget, dt: float, glyphs: Mapping[Player, Glyphs]) -> None:
        if self._frame is None:
            return
        elapsed = max(dt, (self._undrawn_ticks - 1) * TICK)
        self._undrawn_ticks = 0
        renderer, clip = self._renderer, surface.get_clip()
        pane, units = renderer.own_half(Player.DUSTIN), STRIP if renderer.has_strips else (DESIGN[0] / 2, DESIGN[1])
        kit = Kit(min(pane.width / units[0], pane.height / units[1]), text_size=renderer.viewing.text_size / 100)
        self._look_ahead(kit, self._frame)
        title = draw_title(
            surface, kit, self._level.title, self._frame.tick * TICK, 0 if renderer.has_strips else TITLE_HEIGHT
        )
        if renderer.is_merged:
            taken = [title] if title else []
            self._draw_as_one(
                {p: Half(surface, renderer, kit.using(glyphs[p]), p, self._frame, elapsed, taken) for p in Player}
            )
            return
        for player in self._renderer.watchers:
            taken = [title] if title else []
            half = Half(surface, self._renderer, kit.using(glyphs[player]), player, self._frame, elapsed, taken)
            surface.set_clip(half.rect)
            self.halves[player].draw(half)
        surface.set_clip(clip)

    def _draw_as_one(self, halves: dict[Player, Half]) -> None:
        """What both players are told goes once in the middle, and each one's own panels keep to their side."""
        frame = halves[Player.DUSTIN].frame
        first = frame.talk.player if frame.talk else Player.DUSTIN
        for from_top in (True, False):
            docks = {player: hud.top if from_top else hud.bottom for player, hud in self.halves.items()}
            shared = [panel for panel in docks[first] if panel.is_shared]
            used = dock(halves[first], shared, from_top, halves[first].inner.centerx)
            for player, panels in docks.items():
                own = [panel for panel in panels if not panel.is_shared]
                dock(halves[player], own, from_top, self._renderer.own_half(player).centerx, used)
        for player, hud in self.halves.items():
            signs = [
                sign for sign in hud.floating if player is first or not (isinstance(sign, Panel) and sign.is_shared)
            ]
            hud.draw_signs(halves[player], signs)

    def _look_ahead(self, kit: Kit, frame: Frame) -> None:
        """Cut the level's pictures once the window has settled. A single still never pays for that."""
        scale, pictures = self._steady
        self._steady = kit.scale, pictures + 1 if scale == kit.scale else 1
        if self._steady[1] % LOOK_AHEAD_EVERY == SETTLED_AFTER:
            self._flipbooks.look_ahead(kit, frame)
        if self._steady[1] != SETTLED_AFTER:
            return
        tables = self._level.tables
        speakers = {speaker for graph in self._level.graphs.values() for speaker in graph.speakers}
        heights = {portrait_of(tables.character(speaker)): PORTRAIT for speaker in sorted(speakers)}
        heights |= {f"icon/{name}": ICON for name in ("dustin", "darlene", "duckling", "paw", "star")}
        for name in filter(has_art, heights):
            ahead(reel, name, kit.thick(heights[name]))
