"""Coaching near Dozer: which role this duck has, and the answer to the attack that is coming."""

import math
from typing import NamedTuple

import pygame

from game.core.command import Player
from game.core.frame import Frame, ThingView
from game.core.geometry import apart, bearing, turn_between
from game.core.i18n import phrase
from game.kinds.dog.attacks import ATTACKS, FLOP, HUSH, Attack, Concerns
from game.kinds.dog.dozer import PLAIN_ADVICE
from game.kinds.registry import FOES, nearest_foe
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel, PlayerPanel
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import CORAL, CREAM, INK, MINT, SOFT_INK, SUN, WHITE

NEAR_MARK = 90  # map px outside a mark at which its cue already shows
NEAR_WEDGE = 0.3  # and radians beside a wedge
METER = (220, 24)


def threat_to(player: Player, frame: Frame) -> Attack | None:
    """Returns the attack that this duck should answer."""
    duck = frame.duck(player)
    for mark in frame.marks:
        near = apart(mark, duck) < mark.radius + NEAR_MARK
        if mark.spread:
            near = near and abs(turn_between(mark.angle, bearing(mark, duck))) < mark.spread + NEAR_WEDGE
        elif mark.length:
            off = turn_between(mark.angle, bearing(mark, duck))
            near = abs(off) < math.pi / 2 and apart(mark, duck) * abs(math.sin(off)) < mark.width / 2 + NEAR_MARK
        attack = ATTACKS[mark.attack]
        if attack is FLOP and duck.riding:  # the wave passes it by, and a jump would take it off its seat
            continue
        near = near and attack.concerns is Concerns.CHASED_OR_NEAR
        if attack.answer and (attack.concerns is Concerns.BOTH or near or frame.chased == player):
            return attack
    return None


class Role(NamedTuple):
    advice: str
    is_chased: bool


class RoleTag(PlayerPanel[Role]):
    """Tells a duck its part in the fight: to keep Dozer busy, or to wash him."""

    fades = True

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._dog = 0

    def wanted(self, frame: Frame) -> Role | None:
        if frame.chased is None:
            self._dog = 0
            return None
        dog, is_chased = self._find_dog(frame), frame.chased == self.player
        to_chased, to_free = FOES[dog.kind].advice(dog) if dog else PLAIN_ADVICE
        return Role(
            to_chased if is_chased else to_free,
            is_chased and to_chased != to_free and (not dog or FOES[dog.kind].hunts),
        )

    def _find_dog(self, frame: Frame) -> ThingView | None:
        if self._dog not in frame.things:
            nearest = nearest_foe(frame.duck(self.player), frame)
            self._dog = nearest.id if nearest else 0
        return frame.things.get(self._dog)

    def repeats(self, other: PlayerPanel[Role], *, same_buttons: bool, one_view: bool) -> bool:
        return same_buttons and one_view

    def piece(self, kit: Kit, content: Role) -> Piece:
        fill, ink, rim = (CORAL, WHITE, WHITE) if content.is_chased else (CREAM, INK, None)
        return kit.panel(kit.text(content.advice, 30, ink, 800, 80 / kit.text_size), fill, rim, (26, 10))


class AttackCue(PlayerPanel[str]):
    """Gives the answer to the attack that is coming. Its content is the attack's name."""

    def wanted(self, frame: Frame) -> str | None:
        attack = threat_to(self.player, frame)
        if attack:
            # A warning has no time to fade in.
            self.presence.snap(1.0)
        return attack.name if attack else None

    def repeats(self, other: PlayerPanel[str], *, same_buttons: bool, one_view: bool) -> bool:
        return same_buttons and one_view

    def piece(self, kit: Kit, content: str) -> Piece:
        return kit.panel(kit.text(ATTACKS[content].answer, 38, INK, 820, 70), SUN, WHITE, (32, 12), 44)


class NoiseMeter(Panel[str]):
    """Shows how near a sleeping Dozer is to waking, while a duck is within his hearing."""

    fades = True

    def __init__(self) -> None:
        super().__init__()
        self._noise = 0.0

    def wanted(self, frame: Frame) -> str | None:
        for mark in frame.marks:
            if mark.attack == HUSH.name and any(apart(mark, duck) < mark.radius + NEAR_MARK for duck in frame.ducks):
                self._noise = mark.warning
                return None if frame.chased else phrase("Shh!")
        return None

    def piece(self, kit: Kit, content: str) -> Piece:
        return kit.panel(
            kit.row(kit.text(content, 30, WHITE, 300, 40), kit.flat(*METER, INK)), SOFT_INK, WHITE, (24, 8)
        )

    def animate(self, half: Half, content: str, rect: pygame.Rect, alpha: float) -> None:
        kit, (width, height), noise = half.kit, METER, round(self._noise * 20) / 20
        level = kit.flat(height + (width - height) * noise, height, (MINT, SUN, CORAL)[int(noise * 2.99)])
        level.draw(half.surface, alpha, midleft=(rect.right - kit.px(24 + width), rect.centery))
