"""The answers on offer in a conversation. They are drawn on the chooser's side, with the chooser's buttons."""

from typing import NamedTuple

from game.core.command import Player
from game.core.frame import Frame
from game.core.i18n import tr
from game.gfx.cache import cached
from game.ui.hud.dock import DOCK_WIDTH
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.glyphs import arrow
from game.ui.kit.palette import CREAM, DUCK, INK, SOFT_INK, SUN
from game.ui.names import name_of

MOST_CHOICES = 4
TEXT = 28, INK, 540, 70  # size, colour, width and height


class ChoiceOffer(NamedTuple):
    chooser: Player
    choices: tuple[str, ...]


class Choices(Panel[ChoiceOffer]):
    def __init__(self) -> None:
        super().__init__()
        self._selected = 0
        self._selected_at = 0.0  # the panel's age then, from which a long answer turns its pages

    def wanted(self, frame: Frame) -> ChoiceOffer | None:
        if frame.talk is None or not frame.talk.choices or frame.cutscene:
            return None
        if frame.talk.selected != self._selected or self.age < self._selected_at:
            self._selected, self._selected_at = frame.talk.selected, self.age
        self.align = float(frame.talk.player is Player.DARLENE)
        return ChoiceOffer(frame.talk.player, frame.talk.choices)

    def piece(self, kit: Kit, content: ChoiceOffer) -> Piece:
        lit = kit.paged(content.choices[self._selected], max(0, self.age - self._selected_at), *TEXT)
        return _offer(kit, content, self._selected, lit)


@cached
def _offer(kit: Kit, offer: ChoiceOffer, selected: int, lit: Piece) -> Piece:
    """Return the list of answers. A long one scrolls, with an arrow at each end that has more."""
    first = max(0, min(selected - MOST_CHOICES // 2, len(offer.choices) - MOST_CHOICES))
    listed = enumerate(offer.choices[first : first + MOST_CHOICES], first)
    texts = [lit if index == selected else kit.paged(choice, 0, *TEXT) for index, choice in listed]
    pointer = kit.glyph("interact", 38)
    width = max(text.width for text in texts) / kit.scale + 96
    rows = []
    for index, text in enumerate(texts, first):
        height = max(50, text.height / kit.scale + 10)
        bar = kit.flat(width, height, SUN if index == selected else CREAM, 25)
        layers = [(bar, bar.body), (text, text.rect(midleft=(kit.px(60), bar.height / 2)))]
        if index == selected:
            layers.append((pointer, pointer.rect(center=(kit.px(29), bar.height / 2))))
        elif index == first > 0 or index == first + MOST_CHOICES - 1 < len(offer.choices) - 1:
            more = arrow(kit.px(20), 0 if index == first else 2, SOFT_INK)
            layers.append((more, more.rect(center=(kit.px(29), bar.height / 2))))
        rows.append(layered(bar.body, layers))
    card = kit.panel(kit.column(*rows, gap=0), CREAM, DUCK[offer.chooser], (13, 13), 38)
    caption = kit.display(tr("{move} {duck} picks", duck=name_of(offer.chooser)), 27, width=200)
    parts = (caption, card) if offer.chooser is Player.DARLENE else (card, caption)
    return kit.row(*parts, align=0.85).within(kit.px(DOCK_WIDTH), card.height)
