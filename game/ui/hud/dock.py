"""Stacks panels along an edge of the picture, clear of the ducks, their goals and the panels drawn before them."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.core.maths import clamp
from game.core.moves import MoveState
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel

DOCK_WIDTH = 900
GAP = 10
FACE = 62  # units across the duck's face that is beside its instruction in one view
FACE_REACH = 20  # units from the side of the instruction to the middle of that face
GHOST = 0.3  # the opacity of a fading panel while a duck is behind it
VEIL = 0.6  # and while the boss or a goal is, since it must still be read
LEGIBLE = 0.9
READ_IN = 2.5  # s, after which a panel gives way to a goal as it does to a duck
SIDES = (0.0, 0.5, 1.0)  # where an instruction may be across its dock
LONGEST_DODGE = 320  # units that a panel which never fades will move to show a duck


def dock(half: Half, panels: Sequence[Panel[Any]], from_top: bool, middle: float, used: float = 0.0) -> None:
    """Stack panels inward from the top or bottom edge, starting `used` pixels from it.

    A panel that arrives slides the later ones along, and they slide back when it leaves.
    """
    kit = half.kit
    for panel in panels:
        if panel.content is None:
            continue
        piece, presence = panel.piece(kit, panel.content), panel.presence.value
        used += (piece.height + kit.px(GAP)) * presence
        inset = used - kit.px(GAP)
        top = half.inner.top + inset - piece.height if from_top else half.inner.bottom - inset
        x = middle + _across(half, piece.width, panel.align + panel.shift)
        rect = piece.rect(midtop=(x, top + kit.px(panel.bounce.value)))
        if panel.fades:
            panel.opacity = half.toward(panel.opacity, _opacity_at(half, rect, panel.age))
        else:
            panel.dodge = half.toward(panel.dodge, _way_past_the_ducks(half, rect, from_top))
            rect.y += round(panel.dodge if from_top else -panel.dodge)
            used += panel.dodge * presence
        alpha = alpha_of(panel)
        panel.rect = piece.draw(half.surface, alpha, topleft=rect.topleft)
        panel.animate(half, panel.content, rect, alpha)
        half.taken.append(rect)


def alpha_of(panel: Panel[Any]) -> float:
    """Return a docked panel's opacity. One that arrives shows only once most of its room is clear."""
    return clamp(panel.presence.value * 2.5 - 1.5) * panel.opacity


def height_of(half: Half, panels: Sequence[Panel[Any]]) -> float:
    """Return the pixels that these panels take when stacked, with a gap after each."""
    shown = [(panel.piece(half.kit, panel.content), panel) for panel in panels if panel.content is not None]
    return sum((piece.height + half.kit.px(GAP)) * panel.presence.value for piece, panel in shown)


def room_taken(half: Half, panel: Panel[Any], middle: float, others: Sequence[Panel[Any]]) -> float:
    """Return how far from the bottom edge a panel must start, to be above those of `others` that are in its way."""
    kit, used = half.kit, 0.0
    home = _at_the_bottom(half, panel, middle, panel.align + panel.shift)
    home.inflate_ip(kit.px(2 * FACE_REACH + FACE) * half.renderer.is_merged, 0)
    drawn = [(other.rect, other.presence.value) for other in others if other.rect]
    for rect, presence in sorted(drawn, key=lambda each: -each[0].bottom):
        if home.move(0, -used).inflate(kit.px(GAP), kit.px(GAP)).colliderect(rect):
            used += (half.inner.bottom - rect.top + kit.px(GAP) - used) * presence
    return used


def sidestep(half: Half, panel: Panel[Any], middle: float) -> None:
    """Slide an instruction along the bottom edge when it covers a goal. It stays there, so that it can be read."""
    if panel.rect and panel.rect.collidelist(half.goals) >= 0:
        places = {side: _at_the_bottom(half, panel, middle, side).move_to(top=panel.rect.top) for side in SIDES}
        clear = [side for side, place in places.items() if place.collidelist(half.goals + half.ducks) < 0]
        if clear and panel.aside not in clear:
            panel.aside = min(clear, key=lambda side: abs(side - panel.align))
    if panel.aside is not None:
        panel.shift = half.toward(panel.shift, panel.aside - panel.align)


def _at_the_bottom(half: Half, panel: Panel[Any], middle: float, align: float) -> pygame.Rect:
    body = panel.piece(half.kit, panel.content).body
    return body.move_to(midbottom=(middle + _across(half, body.width, align), half.inner.bottom))


def _across(half: Half, width: float, align: float) -> float:
    """Return the pixels from the middle of a dock to the middle of a panel."""
    return (min(half.inner.width, half.kit.px(DOCK_WIDTH)) - width) * (align - 0.5)


def _opacity_at(half: Half, rect: pygame.Rect, age: float) -> float:
    is_veiled = rect.collidelist(half.bosses + half.goals) >= 0
    is_in_the_way = rect.collidelist(half.ducks + half.goals * (age > READ_IN)) >= 0
    opacity = GHOST if is_in_the_way else VEIL if is_veiled else 1.0
    # Larger panels are over a duck more often, and their reader needs them clear.
    return max(opacity, LEGIBLE) if half.kit.text_size > 1 else opacity


def _way_past_the_ducks(half: Half, rect: pygame.Rect, from_top: bool) -> float:
    """Return the pixels that a panel must move to uncover the ducks. It holds still for a player who is talking."""
    if half.duck.state is MoveState.TALKING:
        return 0.0
    hidden = [duck for duck in half.ducks if rect.colliderect(duck)]
    way = max((duck.bottom - rect.top if from_top else rect.bottom - duck.top for duck in hidden), default=0)
    return way if way <= half.kit.px(LONGEST_DODGE) else 0.0
