"""Draws the row of notes that a player taps through, in their own half, while play goes on."""

from collections.abc import Iterable

from game.core.command import Player
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import BLUE, CORAL, CREAM, DUCK, INK, MINT, ORANGE, SAND, SOFT_INK, WHITE, Colour, mix

NOTE_COLOURS: dict[str, Colour] = {
    phrase("Confusing"): BLUE,
    phrase("Too hard"): ORANGE,
    phrase("Bug"): CORAL,
    phrase("Fun"): MINT,
}


def note_picker(kit: Kit, player: Player, labels: Iterable[str], chosen: str, share_left: float) -> Piece:
    chips = kit.row(*(note_chip(kit, label, label == chosen) for label in labels), gap=8)
    advice = kit.row(
        kit.ring(26, 6, DUCK[player], round(share_left * 16) / 16),
        kit.text(phrase("{note} Tap for the next. Hold to save the last 30 seconds"), 23, SOFT_INK, 800),
    )
    return kit.panel(kit.column(chips, advice, gap=10), CREAM, DUCK[player], (20, 16)).within(kit.px(920), kit.px(400))


@cached
def note_chip(kit: Kit, label: str, is_lit: bool = True) -> Piece:
    text = kit.text(label, 27, WHITE if is_lit else INK)
    fill = NOTE_COLOURS.get(label, SOFT_INK) if is_lit else mix(CREAM, SAND, 0.7)
    return centred(kit.flat(text.width / kit.scale + 44, 52, fill), text)
