"""One look for every screen: lettering, glyphs, cards and eased motion."""

from game.ui.kit.kit import CENTRE, LEFT, Kit
from game.ui.kit.piece import Piece, centred, layered

__all__ = ["CENTRE", "LEFT", "Kit", "Piece", "centred", "layered"]
