"""Coaching near Dozer: which role this duck has, and the answer to the attack that is coming."""

import math

import pygame

from game.core.command import Player
from game.core.frame import Frame, Mark, ThingView
from game.core.geometry import apart, bearing, turn_between
from game.core.i18n import phrase
from game.kinds.dog.attacks import ATTACKS, HUSH, Attack, Concerns
from game.kinds.dog.dozer import PLAIN_ADVICE
from game.kinds.registry import FOES, nearest_foe
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import BLUE, CORAL, INK, MINT, SOFT_INK, SUN, WHITE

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
        near = near and attack.concerns is Concerns.CHASED_OR_NEAR
        if attack.answer and (attack.concerns is Concerns.BOTH or near or frame.chased == player):
            return attack
    return None


class RoleTag(Panel[bool]):
    """Its content is whether this duck is the one being chased. Near a sleeping Dozer it is a meter of the noise."""

    fades = True

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.advice = ""
        self._hush: Mark | None = None
        self._dog = 0

    def wanted(self, frame: Frame) -> bool | None:
        duck = frame.duck(self.player)
        hush = next((m for m in frame.marks if m.attack == HUSH.name and apart(m, duck) < m.radius + NEAR_MARK), None)
        if frame.chased is None:
            self._hush, self._dog = hush or self._hush, 0
            return False if hush else None
        roles = PLAIN_ADVICE
        if dog := self._find_dog(frame):
            roles = FOES[dog.kind].advice(dog)
        self._hush, self.advice = None, roles[frame.chased != self.player]
        return frame.chased == self.player

    def _find_dog(self, frame: Frame) -> ThingView | None:
        if self._dog not in frame.things:
            nearest = nearest_foe(frame.duck(self.player), frame)
            self._dog = nearest.id if nearest else 0
        return frame.things.get(self._dog)

    def piece(self, kit: Kit, content: bool) -> Piece:
        if self._hush:
            return kit.panel(
                kit.row(kit.text(phrase("Shh!"), 30, WHITE, 800, 80), kit.flat(*METER, INK)), SOFT_INK, WHITE, (28, 12)
            )
        return kit.panel(kit.text(self.advice, 30, WHITE, 800, 80), CORAL if content else BLUE, WHITE, (28, 12))

    def animate(self, half: Half, content: bool, rect: pygame.Rect, alpha: float) -> None:
        if self._hush:
            kit, (width, height), noise = half.kit, METER, round(self._hush.warning * 20) / 20
            level = kit.flat(height + (width - height) * noise, height, (MINT, SUN, CORAL)[int(noise * 2.99)])
            level.draw(half.surface, alpha, midleft=(rect.right - kit.px(28 + width), rect.centery))


class AttackCue(FloatingPanel[str]):
    places = ((0, 290), (0, 440), (0, 130), (0, -250))  # near enough to the duck to be seen in a hurry

    def wanted(self, frame: Frame) -> str | None:
        attack = threat_to(self.player, frame)
        if attack:
            # A warning has no time to fade in.
            self.presence.snap(1.0)
        return attack.name if attack else None

    def piece(self, kit: Kit, content: str) -> Piece:
        return kit.panel(kit.text(ATTACKS[content].answer, 36, INK, 820, 120), SUN, WHITE, (34, 14), 44)
