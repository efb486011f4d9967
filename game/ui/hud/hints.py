"""The hint for a pair that is stuck."""

from game.core.frame import Frame
from game.core.i18n import phrase
from game.ui.hud.panel import PlayerPanel
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import CREAM, INK, SUN, mix


class HintPanel(PlayerPanel[str]):
    def wanted(self, frame: Frame) -> str | None:
        return frame.hint if frame.talk is None else None

    def repeats(self, other: PlayerPanel[str], *, same_buttons: bool, one_view: bool) -> bool:
        return same_buttons or "{" not in (self.content or "")

    def piece(self, kit: Kit, content: str) -> Piece:
        tag = kit.display(phrase("Psst!"), 28, SUN, width=110)
        text = kit.paged(content, self.age, 28, INK, 720, 116 / kit.text_size**0.8)
        return kit.panel(kit.row(tag, text), mix(SUN, CREAM, 0.7), SUN, (22, 10))
