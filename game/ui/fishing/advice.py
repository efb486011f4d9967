"""Coaching while someone fishes: the angler's controls, the bite, and how the partner can help."""

from typing import NamedTuple

from game.content.tables import Tables
from game.core.command import TICK, Player
from game.core.events import FishingCue
from game.core.frame import DuckView, Frame
from game.core.i18n import phrase, tr
from game.core.moves import MoveState
from game.gfx.cache import cached
from game.ui.hud.half import Half, Placer
from game.ui.hud.panel import PlayerPanel
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import CORAL, CREAM, DUCK, INK, MINT, SUN, WHITE, Colour, mix

MISHAP_SECONDS = 1.6


class Advice(NamedTuple):
    phrases: tuple[str, ...]
    fill: Colour = CREAM
    size: int = 28


HOOK = Advice((phrase("{jump} Hook it!"),), SUN, 40)
BY_STATE = {
    MoveState.FISH_AIMING: Advice((phrase("{move} Aim"), phrase("{jump} Throw"), phrase("{quack} Stand up"))),
    MoveState.FISH_WAITING: Advice((phrase("Wait for the bite, then {jump}"), phrase("{quack} Pull it back"))),
    MoveState.FISH_CATCHING: Advice((phrase("{move} Stay on the fish"), phrase("{spray} Slow it down"))),
}
MISHAPS = {
    "scared": Advice((phrase("Too soon! Wait for the big bite"),)),
    "missed": Advice((phrase("Too slow! Another will come"),)),
}


def has_bite(duck: DuckView) -> bool:
    waiting = duck.state is MoveState.FISH_WAITING
    return waiting and duck.fishing is not None and any(fish.state == "biting" for fish in duck.fishing.fish)


class FishingAdvice(PlayerPanel[Advice]):
    def __init__(self, player: Player, tables: Tables) -> None:
        super().__init__(player)
        self._partner = tables.character(player.partner.tag).name
        self._mishap: Advice | None = None
        self._mishap_age = 0.0

    def wanted(self, frame: Frame) -> Advice | None:
        self._mishap_age += TICK
        for event in frame.events:
            if isinstance(event, FishingCue) and event.player == self.player and event.cue in MISHAPS:
                self._mishap, self._mishap_age = MISHAPS[event.cue], 0.0
        duck, partners = frame.duck(self.player), frame.duck(self.player.partner).fishing
        if has_bite(duck):
            return HOOK
        if self._mishap and self._mishap_age < MISHAP_SECONDS and duck.state is MoveState.FISH_WAITING:
            return self._mishap
        if duck.fishing is None and duck.state is not MoveState.TALKING and partners and partners.catch:
            if partners.catch.helped:
                return Advice((phrase("{spray} That's it, keep spraying!"),), mix(MINT, CREAM, 0.65))
            return Advice((tr("{spray} Spray by {duck}'s fish to help!", duck=tr(self._partner)),))
        return BY_STATE.get(duck.state)

    def piece(self, kit: Kit, content: Advice) -> Piece:
        width = 880 / len(content.phrases) - 34
        phrases = kit.row(*(kit.text(text, content.size, INK, width, 80) for text in content.phrases), gap=34)
        return kit.panel(phrases, content.fill, WHITE if content is HOOK else DUCK[self.player], (28, 13), 44)


class Bite:
    """The "!" over the bobber."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._age: float | None = None
        self._perch = Placer()

    def feed(self, frame: Frame) -> None:
        self._age = (self._age or 0) + TICK if has_bite(frame.duck(self._player)) else None
        if self._age is None:
            self._perch.forget()

    def draw(self, half: Half) -> None:
        kit, fishing = half.kit, half.duck.fishing
        if self._age is not None and fishing:
            sign, reach = _sign(kit), kit.px(96)
            offsets = [(0, -reach), (reach, 0), (-reach, 0), (0, reach)]
            rect = self._perch.place(half, sign, half.project(fishing.x, fishing.y), offsets)
            zoom = back_out(0.25 + self._age / 0.16) + 0.06 * wave(self._age, 0.22)
            sign.draw(half.surface, zoom=zoom, center=rect.center)


@cached
def _sign(kit: Kit) -> Piece:
    return centred(kit.pill(92, 92, CORAL, WHITE), kit.text("!", 76, WHITE))
