"""Describes one player's half of the window while it is drawn, and finds free room in it."""

import copy
import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame

from game.core.command import Player, Vec
from game.core.frame import DuckView, Frame, Pointer, ThingView
from game.gfx.overlay_list import DrawTarget
from game.kinds.registry import BOSSES, KINDS
from game.ui.kit import Kit, Piece
from game.view.look import USUAL_HEIGHT, drawn_height
from game.view.world_renderer import WorldRenderer

MARGIN = 20
DUCK_SIZE = (108, 116)  # map px, with a little air
DUCK_MIDDLE = 34  # map px above its base
GOAL_WIDTH, GOAL_FOOT = 90, 15  # map px across a switch or a find, and that it reaches below its place
GLIDE = 14.0  # share of the way left that is covered each second, as an exponent


@dataclass
class Half:
    surface: DrawTarget
    renderer: WorldRenderer
    kit: Kit
    player: Player
    frame: Frame
    elapsed: float  # seconds since the last picture
    taken: list[pygame.Rect] = field(default_factory=list)  # by the pieces drawn so far

    def __post_init__(self) -> None:
        self.rect = self.renderer.half(self.player)
        self.scale = self.renderer.scale_in(self.player)
        self.inner = self.rect.inflate(-2 * self.kit.px(MARGIN), -2 * self.kit.px(MARGIN))
        self.duck = self.frame.duck(self.player)
        self.duck_rect = self.around(self.duck)
        self.ducks = (
            list(map(self.around, self.frame.ducks)) if self.renderer.is_merged else [self.duck_rect]
        )  # to spare
        bosses = [self.frame.things.get(it.id) for it in self.renderer.nearby if it.kind in BOSSES]
        self.bosses = [self._box(it, it.radius, (2.4 * it.radius,) * 2) for it in bosses if it and self.frame.chased]
        self.parts: Sequence[Half] = ()  # if it stands for the whole picture

    @functools.cached_property
    def goals(self) -> list[pygame.Rect]:
        """The room of whatever the pair has yet to work or to fetch, and of the place that is pointed out."""
        if self.parts or self.bosses:
            return [goal for half in self.parts for goal in half.goals]
        wanted = [it for it in self.renderer.nearby if (done := KINDS[it.kind].done_in) and it.state not in done]
        things = filter(None, (self.frame.things.get(it.id) for it in wanted))
        places: list[tuple[ThingView | Pointer, float]] = [(thing, drawn_height(thing)) for thing in things]
        places += [(pointer, USUAL_HEIGHT) for pointer in [self.duck.pointer] if pointer]
        boxes = (self._box(place, height / 2 - GOAL_FOOT, (GOAL_WIDTH, height)) for place, height in places)
        return [box.clip(self.rect) for box in boxes if self.rect.colliderect(box)]

    def project(self, x: float, y: float, z: float = 0.0) -> Vec:
        return self.renderer.to_screen(self.player, x, y, z)

    def around(self, duck: DuckView) -> pygame.Rect:
        return self._box(duck, DUCK_MIDDLE, DUCK_SIZE)

    def _box(self, body: DuckView | ThingView | Pointer, middle: float, size: Vec) -> pygame.Rect:
        rect = pygame.Rect(0, 0, size[0] * self.scale, size[1] * self.scale)
        return rect.move_to(center=self.project(body.x, body.y, body.z + middle))

    def toward(self, value: float, target: float) -> float:
        """Ease something that depends on the camera, and so cannot be driven by ticks."""
        left = (value - target) * math.exp(-GLIDE * self.elapsed)
        return target + left if abs(left) > 0.01 else target


def across(halves: Sequence[Half], player: Player, kit: Kit) -> Half:
    """Return the whole picture as one Half, with the ducks of all its halves, for panels that are drawn once."""
    whole = copy.copy(halves[0])
    whole.player, whole.kit, whole.duck = player, kit, whole.frame.duck(player)
    whole.rect = whole.rect.unionall([half.rect for half in halves])
    whole.inner = whole.inner.unionall([half.inner for half in halves])
    whole.ducks = [duck.clip(half.rect) for half in halves for duck in half.ducks]
    whole.bosses = [boss.clip(half.rect) for half in halves for boss in half.bosses]
    whole.parts = halves
    return whole


class Placer:
    """Keeps a floating piece on the first of some places where it covers nothing, and glides when it must move."""

    def __init__(self, loyal: bool = False) -> None:
        self._loyal = loyal  # it stays put until it is in the way, rather than going back to a better place
        self._choice: int | None = None
        self._offset: Vec = (0, 0)

    def forget(self) -> None:
        self._choice = None

    def place(
        self, half: Half, piece: Piece, origin: Vec, offsets: Sequence[Vec], spare: Sequence[pygame.Rect] = ()
    ) -> pygame.Rect:
        """Return where the piece goes. `offsets` are pixels from the origin to its centre.

        If it must cover something, it covers `spare` first, then other pieces, and a duck last.
        """

        def at(offset: Vec) -> pygame.Rect:
            return piece.rect(center=(origin[0] + offset[0], origin[1] + offset[1])).clamp(half.inner)

        def cost(index: int) -> float:
            # A new place must have air around it, or the piece would flit between two.
            air = 0 if index == self._choice else half.kit.px(16)
            rect = at(offsets[index]).inflate(air, air)
            return _covered(rect, half.ducks) * 40 + _covered(rect, half.taken) * 10 + _covered(rect, spare)

        # The air around the duck is slack for a drifting camera, so that a panel in use holds still.
        blockers = [*(duck.scale_by(0.7) for duck in half.ducks), *half.taken]
        best = self._choice if self._loyal and self._choice is not None else 0
        stays = self._loyal and self._choice is not None and at(offsets[best]).collidelist(blockers) < 0
        if not stays and cost(best) > 0:
            best = min(range(len(offsets)), key=cost)
        x, y = offsets[best]
        if self._choice is not None:
            x, y = half.toward(self._offset[0], x), half.toward(self._offset[1], y)
        self._choice, self._offset = best, (x, y)
        half.taken.append(at(self._offset))
        return half.taken[-1]


def _covered(rect: pygame.Rect, others: Sequence[pygame.Rect]) -> int:
    return sum(math.prod(rect.clip(other).size) for other in others)
