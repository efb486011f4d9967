"""Lays out everything that is drawn over the tub during play.

What both players share is drawn once, on the line between the halves. Each player has one instruction at a time at
the bottom of their half, and their own signs over the things near their duck.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

import pygame

from game.content.level import Level
from game.content.staging import DUCKS
from game.core.command import TICK, Player
from game.core.frame import Frame
from game.gfx.atlas import index
from game.gfx.cache import cached
from game.gfx.overlay_list import DrawTarget
from game.input.glyphs import Glyphs
from game.ui.fishing.advice import Bite
from game.ui.fishing.catch_card import CatchCard
from game.ui.fishing.pond import Pond
from game.ui.hud.boss_bar import BossBar
from game.ui.hud.choices import Choices
from game.ui.hud.contest_banner import ContestBanner
from game.ui.hud.course_bar import CourseBar
from game.ui.hud.cutscene import Letterbox, Votes
from game.ui.hud.dock import DOCK_WIDTH, FACE, FACE_REACH, alpha_of, dock, height_of, room_taken, sidestep
from game.ui.hud.fight import NoiseMeter
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.goal_marker import GoalMarker
from game.ui.hud.half import Half, across
from game.ui.hud.instructions import Instructions
from game.ui.hud.markers import Bubbles, DuckMarker, Verb, draw_settling
from game.ui.hud.notices import Toast, draw_title
from game.ui.hud.panel import Panel, draw_badge
from game.ui.hud.prompts import Flipbooks
from game.ui.hud.quests import CollectionCounter, QuestLine
from game.ui.hud.scoreboard import GameFound, HelpNews, Scoreboard
from game.ui.hud.subtitles import PORTRAIT, Subtitle, portrait_of
from game.ui.hud.tide_gauge import TideGauge
from game.ui.hud.work_sign import WorkSign
from game.ui.kit import Kit, Piece
from game.ui.kit.kit import DESIGN
from game.ui.kit.palette import DUCK
from game.ui.pictures import ICON, has_art, medal, reel
from game.ui.preload import ahead
from game.view.world_renderer import WorldRenderer

SETTLED_AFTER = 5  # pictures of one size
LOOK_AHEAD_EVERY = 40  # pictures
STRIP = (2560, 720)  # units that fit in a half that is stacked in a wide window
TITLE_HEIGHT = 260  # units above the middle: between the top panels and the ducks

Sign: TypeAlias = FloatingPanel[Any] | Bite | Bubbles | Verb | WorkSign


class SharedHud:
    """The panels that say the same to both players."""

    def __init__(self, level: Level) -> None:
        self.top: list[Panel[Any]] = [
            BossBar(level.tables),
            CourseBar(),
            Scoreboard(level),
            HelpNews(level),
            NoiseMeter(),
            TideGauge(level),
            CollectionCounter(),
            QuestLine(),
            Toast(level),
            GameFound(level),
        ]
        self.bottom: list[Panel[Any]] = [Subtitle(level.tables), Choices(), Votes()]

    @property
    def panels(self) -> list[Panel[Any]]:
        return self.top + self.bottom

    def draw(self, whole: Half, is_stacked: bool) -> None:
        if not is_stacked or whole.frame.cutscene:
            dock(whole, self.top, True, whole.inner.centerx)
            dock(whole, self.bottom, False, whole.inner.centerx)
            return
        panels = self.top + self.bottom[::-1]
        dock(whole, panels, True, whole.inner.centerx + _aside(whole), (whole.inner.h - height_of(whole, panels)) / 2)


class HalfHud:
    """One player's instruction and signs. Each is drawn clear of those before it."""

    def __init__(self, player: Player, level: Level) -> None:
        self.instructions = Instructions(player, level)
        self._verb = Verb(player)
        self.signs: list[Sign] = [
            Pond(player),
            CatchCard(player, level.tables),
            Bite(player),
            Bubbles(player),
            self._verb,
            WorkSign(player),
        ]
        self.own, self.partner, self.goal = DuckMarker(player), DuckMarker(player.partner), GoalMarker(level)

    def feed(self, frame: Frame) -> None:
        self.instructions.feed(frame)
        self._verb.has_words = self.instructions.showing is None
        for sign in self.signs:
            sign.feed(frame)

    def draw_instruction(self, half: Half, middle: float, shared: SharedHud, is_for_both: bool = False) -> None:
        if not (panel := self.instructions.showing):
            return
        sidestep(half, panel, middle)
        dock(half, [panel], False, middle, room_taken(half, panel, middle, shared.panels))
        if half.renderer.is_merged and not is_for_both and panel.rect:  # "You" could be either player
            alpha, reach = alpha_of(panel), half.kit.px(FACE_REACH)
            x = panel.rect.right + reach if half.player is Player.DUSTIN else panel.rect.left - reach
            _face(half.kit, half.player).draw(half.surface, alpha, center=(x, panel.rect.centery))
            draw_badge(half, half.player, panel.rect.topleft, alpha)

    def draw_signs(self, half: Half) -> None:
        draw_settling(half)
        for sign in self.signs:
            sign.draw(half)
        self.own.draw(half)
        self.partner.draw(half)
        self.goal.draw(half)


class Hud:
    """Feed it every tick. Draw it once the renderer has aimed its cameras, as often or as seldom as needed."""

    def __init__(self, level: Level, renderer: WorldRenderer) -> None:
        self._level = level
        self._steady = 0.0, 0  # a scale, and how many pictures in a row have had it
        self._renderer, self._flipbooks = renderer, Flipbooks(level)
        self._frame: Frame | None = None
        self._undrawn_ticks = 0
        self._letterbox, self._banner = Letterbox(), ContestBanner(level)
        self._title_ticks: int | None = None
        self.shared = SharedHud(level)
        self.halves = {player: HalfHud(player, level) for player in Player}
        self.taken: list[pygame.Rect] = []  # by all panels and signs in the last picture, but not by the title

    def feed(self, frame: Frame) -> None:
        self._frame = frame
        self._undrawn_ticks += 1
        self._letterbox.feed(frame)
        if frame.cutscene and frame.tick <= 2:
            self._title_ticks = 0
        elif self._title_ticks is None:
            self._title_ticks = frame.tick
        else:  # the title waits for an opening scene to end
            self._title_ticks += not frame.cutscene or self._title_ticks > 0
        for panel in self.shared.top:
            panel.leave(frame) if frame.cutscene else panel.feed(frame)
        for panel in self.shared.bottom:
            panel.feed(frame)
        for half in self.halves.values():
            half.feed(frame)

    def draw(self, surface: DrawTarget, dt: float, glyphs: Mapping[Player, Glyphs]) -> None:
        if not (frame := self._frame):
            return
        elapsed = max(dt, (self._undrawn_ticks - 1) * TICK)
        self._undrawn_ticks = 0
        renderer, clip = self._renderer, surface.get_clip()
        kit = self._kit()
        self._look_ahead(kit, frame)
        self._letterbox.draw_bars(surface, kit)
        words = self._level.title if self._title_ticks and not (frame.cutscene or self._banner.id) else ""
        title_age = (self._title_ticks or 0) * TICK
        title = draw_title(surface, kit, words, title_age, 0 if renderer.has_strips else TITLE_HEIGHT)
        taken = [title] if title else []
        halves = {p: Half(surface, renderer, kit.using(glyphs[p]), p, frame, elapsed, taken) for p in renderer.watchers}
        reader = frame.talk.player if frame.talk else next(iter(halves))  # whose buttons the shared panels show
        whole = across(list(halves.values()), reader, kit.using(glyphs[reader]))
        is_stacked = len({renderer.own_half(player).top for player in Player}) > 1 and not renderer.is_merged
        self.shared.draw(whole, is_stacked)
        if frame.cutscene:
            self._letterbox.draw_skip(whole, {player: kit.using(glyphs[player]) for player in Player})
            self.taken = taken
            return
        if len(halves) > 1 and not is_stacked and self._is_one_instruction(glyphs):
            self.halves[reader].draw_instruction(whole, whole.inner.centerx, self.shared, is_for_both=True)
        else:
            for player, half in halves.items():
                self.halves[player].draw_instruction(
                    half, renderer.own_half(player).centerx - _aside(half), self.shared
                )
        for player, half in halves.items():
            surface.set_clip(half.rect)
            self.halves[player].draw_signs(half)
        surface.set_clip(clip)
        self._banner.draw(whole, {player: kit.using(glyphs[player]) for player in Player})
        self.taken = taken[1:] if title else taken

    def _is_one_instruction(self, glyphs: Mapping[Player, Glyphs]) -> bool:
        """Say whether both players are being told the same, so that it can be drawn once."""
        first, second = (half.instructions.showing for half in self.halves.values())
        if not (first and second and type(first) is type(second) and first.content == second.content):
            return False
        same_buttons = glyphs[Player.DUSTIN] == glyphs[Player.DARLENE]
        return first.repeats(second, same_buttons=same_buttons, one_view=self._renderer.is_merged)

    def prepare(self) -> None:
        """Start to load the level's pictures now, before the first draw."""
        if self._frame:
            self._flipbooks.look_ahead(self._kit(), self._frame)
        self._load_reels(self._kit())

    def _kit(self) -> Kit:
        renderer = self._renderer
        pane, units = renderer.own_half(Player.DUSTIN), STRIP if renderer.has_strips else (DESIGN[0] / 2, DESIGN[1])
        return Kit(min(pane.width / units[0], pane.height / units[1]), text_size=renderer.viewing.text_size / 100)

    def _look_ahead(self, kit: Kit, frame: Frame) -> None:
        """Load the level's pictures once the window has kept one size for a while. A single still skips that cost."""
        scale, pictures = self._steady
        self._steady = kit.scale, pictures + 1 if scale == kit.scale else 1
        if self._steady[1] % LOOK_AHEAD_EVERY == SETTLED_AFTER:
            self._flipbooks.look_ahead(kit, frame)
        if self._steady[1] == SETTLED_AFTER:
            self._load_reels(kit)

    def _load_reels(self, kit: Kit) -> None:
        tables = self._level.tables
        nodes = (node for graph in self._level.graphs.values() for node in graph.nodes.values())
        faces = {(node.speaker, node.animation) for node in nodes if node.kind == "line"}
        faces |= {(duck.tag, mood) for speaker, mood in faces if speaker in DUCKS for duck in Player}
        heights = {portrait_of(tables.character(speaker), mood): PORTRAIT for speaker, mood in sorted(faces)}
        heights |= {name: ICON for name in index() if name.startswith("icon/")}
        for name in filter(has_art, heights):
            ahead(reel, name, kit.thick(heights[name]))


def _aside(half: Half) -> float:
    """Return how far from the middle the docks are. In wide, stacked halves they keep to the sides."""
    return (half.inner.width - half.kit.px(DOCK_WIDTH)) / 2 if half.renderer.has_strips else 0


@cached
def _face(kit: Kit, player: Player) -> Piece:
    return medal(kit, reel(f"icon/{player.tag}", kit.thick(ICON))[0], FACE, DUCK[player])
