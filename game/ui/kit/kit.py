"""Makes text, cards and rows to scale. Every length given to it is in design units: pixels at 1920x1080."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.i18n import tr
from game.gfx.cache import cached
from game.input.glyphs import Glyphs, GlyphSet
from game.ui.kit import shapes
from game.ui.kit.glyphs import control, glyph
from game.ui.kit.pages import turned_to
from game.ui.kit.palette import CREAM, INK, SOFT_INK, WHITE, Colour
from game.ui.kit.piece import Piece, centred, column, row
from game.ui.kit.text import Type, pages_in, typeset

DESIGN = (1920, 1080)
DEPTH = 5
LARGE_TYPE = 48  # no text size enlarges type beyond this
LEAST_SHRUNK = 0.75  # of its size, before text is shown in pages instead
COUNTER_WIDTH = 64  # for the number of a page

LEFT, CENTRE = 0.0, 0.5


class Kit(Struct, frozen=True, cache_hash=True):
    """Makes Pieces at one scale, with one device's glyphs. Asking again for the same piece costs a look-up."""

    scale: float
    glyphs: Glyphs = GlyphSet.XBOX
    text_size: float = 1.0  # it enlarges small type, which then wraps sooner and may be that much taller
    has_fixed_boxes: bool = False  # enlarged type may be no taller than its box, as in a menu's rows

    @classmethod
    def for_window(cls, size: tuple[int, int], glyphs: Glyphs = GlyphSet.XBOX, text_size: float = 1.0) -> Self:
        """Return a kit for menus, under which 1920x1080 units always fit in the window."""
        return cls(min(size[0] / DESIGN[0], size[1] / DESIGN[1]), glyphs, text_size, has_fixed_boxes=True)

    def using(self, glyphs: Glyphs) -> Self:
        return replace(self, glyphs=glyphs)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def thick(self, units: float) -> int:
        """Return the length in pixels, but at least 1, so that nothing vanishes in a small window."""
        return max(1, self.px(units))

    @cached
    def text(
        self,
        text: str,
        size: float = 32,
        colour: Colour = INK,
        width: float = 1800,
        height: float = 1000,
        align: float = CENTRE,
    ) -> Piece:
        """Translate text and wrap it to `width`, in smaller type if it would pass `height`. {jump} becomes a glyph."""
        type_, box = self._type_and_box(size, width, height)
        return typeset(tr(text), type_, colour, box, align)

    def pages(self, text: str, size: float, width: float, height: float) -> tuple[str, ...]:
        """Divide text that is already translated into pages, which the method `text` then sets without shrinking."""
        return pages_in(text, *self._type_and_box(size, width, height))

    def paged(self, text: str, seconds: float, size: float, colour: Colour, width: float, height: float) -> Piece:
        """Return left-aligned text as it shows after `seconds`. Long text shrinks a little, and then turns pages."""
        pages = self.pages(tr(text), size, width / LEAST_SHRUNK, height / LEAST_SHRUNK)
        if len(pages) == 1:
            return self.text(text, size, colour, width, height, LEFT)
        pages = self.pages(tr(text), size, width - COUNTER_WIDTH, height)
        page = turned_to(pages, seconds)
        words = self.text(pages[page], size, colour, width - COUNTER_WIDTH, height, LEFT)
        return self.row(words, self.text(f"{page + 1}/{len(pages)}", 20, SOFT_INK, COUNTER_WIDTH - 10), gap=10, align=1)

    @cached
    def display(
        self,
        text: str,
        size: float = 72,
        colour: Colour = WHITE,
        edge: Colour = INK,
        width: float = 1800,
        height: float = 1000,
    ) -> Piece:
        """Return outlined lettering that needs no card behind it."""
        type_ = Type(self.thick(size), self.glyphs, self.thick(1 + size * 0.085))
        return typeset(tr(text), type_, colour, self._box(width, height), CENTRE, edge)

    def glyph(self, action: str, height: float = 48) -> Piece:
        return glyph(self.glyphs, action, self.px(height))

    def key(self, name: str, height: float = 48) -> Piece:
        """Return the picture of the keyboard key with this label."""
        return control(GlyphSet.KEYBOARD, name, self.px(height))

    def control(self, name: str, height: float = 48) -> Piece:
        """Return the picture of the key or button with this label on this kit's device."""
        return control(self.glyphs.make, name, self.px(height))

    @cached
    def card(
        self, width: float, height: float, fill: Colour = CREAM, rim: Colour | None = None, radius: float = 32
    ) -> Piece:
        return shapes.card(self.px(width), self.px(height), self.px(radius), fill, rim, self.thick(DEPTH))

    def pill(self, width: float, height: float, fill: Colour = CREAM, rim: Colour | None = None) -> Piece:
        """Return a card with round ends. It is a disc if it is as tall as it is wide."""
        return self.card(width, height, fill, rim, height)

    @cached
    def flat(self, width: float, height: float, fill: Colour, radius: float = 1000) -> Piece:
        """Return a rounded shape with no lip or shadow, for use on a card."""
        return shapes.flat(self.px(width), self.px(height), self.px(radius), fill)

    def ring(self, diameter: float, thickness: float, colour: Colour, share: float = 1.0) -> Piece:
        """Return a ring filled to `share`, which is rounded so that a filling ring needs few pictures."""
        return shapes.ring(self.thick(diameter), self.thick(thickness), colour, round(share * 48) / 48)

    @cached
    def panel(
        self,
        content: Piece,
        fill: Colour = CREAM,
        rim: Colour | None = None,
        pad: tuple[float, float] = (28, 14),
        radius: float = 36,
    ) -> Piece:
        """Return the content on a card that fits it. Around one line of text it is a pill."""
        width, height = content.width + 2 * self.px(pad[0]), content.height + 2 * self.px(pad[1])
        return centred(shapes.card(width, height, self.px(radius), fill, rim, self.thick(DEPTH)), content)

    @cached
    def row(self, *pieces: Piece, gap: float = 14, align: float = CENTRE) -> Piece:
        return row(pieces, self.px(gap), align)

    @cached
    def column(self, *pieces: Piece, gap: float = 8, align: float = CENTRE) -> Piece:
        return column(pieces, self.px(gap), align)

    def _type_and_box(self, size: float, width: float, height: float) -> tuple[Type, tuple[int, int]]:
        grown = max(size, min(size * self.text_size, LARGE_TYPE))
        box = self._box(width, height if self.has_fixed_boxes else height * grown / size)
        return Type(self.thick(grown), self.glyphs), box

    def _box(self, width: float, height: float) -> tuple[int, int]:
        return self.thick(width), self.thick(height)
