"""Coaching near Dozer: which role this duck has, and the answer to the attack that is coming."""

import math

import pygame

from game.core.command import Player
from game.core.frame import Frame, Mark, ThingView
from game.core.geometry import apart, bearing, turn_between
from game.core.i18n import phrase
from game.kinds.dog.dozer import DozerView
from game.ui.hud.floating_panel import FloatingPanel
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import BLUE, CORAL, INK, MINT, SOFT_INK, SUN, WHITE

NEAR_MARK = 90  # map px outside a mark at which its cue already shows
NEAR_WEDGE = 0.3  # and radians beside a wedge
METER = (220, 24)

ANSWERS = {
    "slam": phrase("{move} Swim clear, or roll {crouch}"),
    "flop": phrase("{jump} Jump the wave!"),
    "lick": phrase("Hold {crouch} to duck under!"),
    "sniff": phrase("Hold {crouch} while he sniffs!"),
    "pounce": phrase("{move} Keep running, or roll {crouch}"),
    "charge": phrase("{move} Step out of his way!"),
    "sweep": phrase("{jump} Skip over the mud!"),
    "rain": phrase("{move} Get in close to him!"),
    "slurp": phrase("{spray} Spray into his mouth!"),
    "cannonball": phrase("Swim clear, then hold {crouch}"),
    "surge": phrase("Hold {crouch} to duck under!"),
    "zoomies": phrase("{move} Get off his track!"),
}
FOR_BOTH = frozenset({"flop", "sweep", "rain", "cannonball", "surge", "zoomies"})  # these cross the whole pool

_WASH = phrase("{spray} Spray him clean!")
_BOTH_JETS = phrase("When he begs, {spray} spray together!")
# For the duck he is after and for the other, by a fight's opening or else by the part he is playing.
ROLES = {
    "distracted": (phrase("He's after you! Keep him busy"), _WASH),
    "sprawled": (phrase("He's after you! Get behind a spill"), phrase("{spray} Tip a bottle over in his way")),
    "spluttering": (phrase("He's after you! Wait for a slurp"), phrase("Get ready to wash him")),
    "crown": (_BOTH_JETS, _BOTH_JETS),
    "chaser": (phrase("He's after you! Run!"), phrase("Run! Keep ahead of Dozer")),
    "watchdog": (phrase("{quack} Quack, and lead him away"), phrase("{spray} Wash a duckling free")),
}
# The same, by his state, while he lies open.
OPEN_ROLES = {
    "sprawled": (phrase("He's down! {spray} Tip the next bottle"), _WASH),
    "spluttering": (phrase("Well done! Your partner washes"), _WASH),
    "begging": (phrase("{spray} Both jets at once, or launch your partner!"),) * 2,
}


def threat_to(player: Player, frame: Frame) -> str | None:
    """The attack this duck should answer."""
    duck = frame.duck(player)
    for mark in frame.marks:
        near = apart(mark, duck) < mark.radius + NEAR_MARK
        if mark.spread:
            near = near and abs(turn_between(mark.angle, bearing(mark, duck))) < mark.spread + NEAR_WEDGE
        elif mark.length:
            off = turn_between(mark.angle, bearing(mark, duck))
            near = abs(off) < math.pi / 2 and apart(mark, duck) * abs(math.sin(off)) < mark.width / 2 + NEAR_MARK
        near = near and mark.attack != "slurp"  # only the duck he is after can fill his mouth
        if mark.attack in ANSWERS and (mark.attack in FOR_BOTH or near or frame.chased == player):
            return mark.attack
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
        hush = next((m for m in frame.marks if m.attack == "hush" and apart(m, duck) < m.radius + NEAR_MARK), None)
        if frame.chased is None:
            self._hush, self._dog = hush or self._hush, 0
            return False if hush else None
        roles = ROLES["distracted"]
        if dog := self._find_dog(frame):
            roles = OPEN_ROLES.get(dog.state, ROLES[dog.opening]) if isinstance(dog, DozerView) else ROLES[dog.kind]
        self._hush, self.advice = None, roles[frame.chased != self.player]
        return frame.chased == self.player

    def _find_dog(self, frame: Frame) -> ThingView | None:
        if self._dog not in frame.things:
            dogs = (thing for thing in frame.things.values() if isinstance(thing, DozerView) or thing.kind in ROLES)
            nearest = min(dogs, key=lambda dog: apart(dog, frame.duck(self.player)), default=None)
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
        return attack

    def piece(self, kit: Kit, content: str) -> Piece:
        return kit.panel(kit.text(ANSWERS[content], 36, INK, 820, 120), SUN, WHITE, (34, 14), 44)
