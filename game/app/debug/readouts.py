"""Draws the debug overlay's words and figures: the ducks, the story, frame times and the keys."""

import statistics
from collections.abc import Sequence

import pygame

from game.app.canvas import Canvas
from game.app.debug.debug_draw import NIGHT, DebugDraw, lettering, slate
from game.app.debug.outlines import TOP, WALL
from game.core.command import TICK, ticks
from game.core.moves import MoveSet
from game.gfx.cache import cached
from game.sim.world import World
from game.ui.kit import LEFT, Kit, Piece, centred
from game.ui.kit.palette import DUCK, MIST, SUN, WHITE, mix

PANEL_TOP = 190  # under the quest line
MOST_VARIABLES = 16
FRESH_FOR = ticks(3)
GRAPH = (240, 64)
GRAPH_TOP = 2 * TICK  # seconds


def draw_duck(pen: DebugDraw, world: World) -> None:
    duck = world.duck(pen.player)
    colour = mix(DUCK[duck.player], WHITE, 0.6)
    pen.keep_clear((duck.x, duck.y), duck.z + 20, 44)
    state = f"{duck.state.name}{' (limited)' * (duck.move_set is MoveSet.LIMITED)} on {duck.ground}"
    pen.label(state, (duck.x, duck.y - 160), duck.z, colour)
    place = f"{duck.x:.0f}, {duck.y:.0f}   z {duck.z:.0f}   {duck.speed:.0f} px/s"
    pen.label(place, (duck.x, duck.y - 112), duck.z, colour)


class StoryPanel:
    """Shows the quest stack, and the variables with the latest to change on top."""

    def __init__(self) -> None:
        self._changes: dict[str, tuple[int, int]] = {}  # by name, its value and the tick since which it has had it

    def draw(self, canvas: Canvas, world: World) -> pygame.Rect:
        kit, tick, story = canvas.kit, world.frame.tick, world.story
        since = tick if self._changes else -FRESH_FOR
        for name, value in story.variables.items():
            if self._changes.get(name, (None,))[0] != value:
                self._changes[name] = value, since
        order = sorted(self._changes.items(), key=lambda each: (-each[1][1], each[1][0] == 0, each[0]))
        shown = [each for each in order if each[1][0] or each[1][1] >= 0][:MOST_VARIABLES]
        rest = [value for _, (value, _) in order[len(shown) :]]
        lines = [lettering(kit, "Quests, top first" if story.quests else "No quest", MIST)]
        lines += [lettering(kit, _cut(f"{quest.id}: {quest.text}"), WHITE) for quest in reversed(story.quests[-6:])]
        lines += [kit.flat(200, 2, mix(MIST, NIGHT, 0.6)), lettering(kit, "Variables, latest first", MIST)]
        lines += [
            lettering(kit, _cut(f"{name} = {value}"), SUN if tick - at < FRESH_FOR else WHITE)
            for name, (value, at) in shown
        ]
        if rest:
            lines.append(lettering(kit, f"and {len(rest)} more" if any(rest) else f"{len(rest)} others are 0", MIST))
        panel = _on_slate(kit, kit.column(*lines, gap=3, align=LEFT))
        return panel.draw(canvas.surface, topleft=(kit.px(12), kit.px(PANEL_TOP)))


def draw_frame_times(canvas: Canvas, seconds: Sequence[float], tick: int) -> pygame.Rect:
    """Draws a bar chart.

    Each bar is the work of one frame, this overlay's included. The line is a sixtieth of a second.
    """
    kit, surface = canvas.kit, canvas.surface
    typical, worst = (statistics.median(seconds), max(seconds)) if seconds else (0.0, 0.0)
    words = lettering(kit, f"frame {typical * 1000:.1f} ms, worst {worst * 1000:.0f}", WHITE)
    width, height, pad = max(kit.px(GRAPH[0]), words.height * 11), kit.px(GRAPH[1]), kit.px(14)
    backing = slate(width + 2 * pad, height + 2 * words.height + 3 * pad, pad)
    panel = backing.draw(surface, topright=(surface.width - kit.px(12), kit.px(PANEL_TOP)))
    line = words.draw(surface, topleft=(panel.x + pad, panel.y + pad))
    lettering(kit, f"tick {tick}", MIST).draw(surface, topleft=line.bottomleft)
    graph = pygame.Rect(panel.x + pad, panel.bottom - pad - height, width, height)
    for index, spent in enumerate(seconds):
        tall = max(1, round(height * min(1.0, spent / GRAPH_TOP)))
        left = graph.x + index * width // len(seconds)
        surface.fill(WALL if spent > TICK else TOP, (left, graph.bottom - tall, max(1, width // len(seconds)), tall))
    pygame.draw.line(surface, MIST, graph.midleft, graph.midright)
    return panel


def draw_legend(canvas: Canvas, entries: tuple[tuple[str, str, bool], ...]) -> None:
    surface = canvas.surface
    _legend(canvas.kit, entries, surface.width).draw(surface, midbottom=(surface.width / 2, surface.height))


@cached
def _legend(kit: Kit, entries: tuple[tuple[str, str, bool], ...], widest: int) -> Piece:
    pairs = [
        kit.row(lettering(kit, key, SUN), lettering(kit, text, TOP if is_on else WHITE), gap=7)
        for key, text, is_on in entries
    ]
    row = kit.row(*pairs, gap=26)
    return centred(slate(row.width + kit.px(40), row.height + kit.px(8), kit.px(10)), row).within(widest, widest)


@cached
def _on_slate(kit: Kit, content: Piece) -> Piece:
    return centred(slate(content.width + kit.px(28), content.height + kit.px(24), kit.px(14)), content)


def _cut(text: str) -> str:
    return text if len(text) <= 30 else text[:29] + "…"
