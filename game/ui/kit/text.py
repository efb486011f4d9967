"""Text that wraps, never clips, and carries button glyphs. Sizes are in pixels."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.content.catalogues.languages import Language
from game.core.i18n import set_catalogue
from game.gfx.cache import clear_cache
from game.input.glyphs import Glyphs
from game.ui.kit.fonts import use_font
from game.ui.kit.glyphs import ACTIONS, glyph
from game.ui.kit.letters import font, letters, width_of
from game.ui.kit.line_breaking import letters_and_glyphs, line_units, paragraphs, words
from game.ui.kit.pages import paginated
from game.ui.kit.palette import Colour
from game.ui.kit.piece import Piece, layered

GLYPH_HEIGHT = 1.3  # of the font size
SMALLEST = 6  # px; text that still does not fit is resampled instead
SHRINK = 0.9
WHOLE_WORDS = 0.6  # type shrinks to this share of its size before a word is broken

_GLYPH = re.compile(r"\{(" + "|".join(ACTIONS) + r")\}")


@dataclass(frozen=True)
class Type:
    """A size of type, and the device whose glyphs it shows."""

    size: int
    glyphs: Glyphs
    outline: int = 0

    def resized(self, size: int) -> "Type":
        return Type(size, self.glyphs, round(self.outline * size / self.size))

    def runs(self, line: str) -> Iterator[str | Piece]:
        for index, part in enumerate(_GLYPH.split(line)):
            if index % 2:
                yield glyph(self.glyphs, part, round(self.size * GLYPH_HEIGHT))
            elif part:
                yield part

    def line_height(self, line: str) -> int:
        return round(self.size * (GLYPH_HEIGHT + 0.12 if _GLYPH.search(line) else 1.2)) + self.outline


@functools.lru_cache(maxsize=4096)
def measure(line: str, type_: Type) -> int:
    return sum(width_of(run, type_.size) if isinstance(run, str) else run.width for run in type_.runs(line))


def set_in(language: Language) -> None:
    """Use this language and its font from now on, and clear all cached text."""
    use_font(language.font, language.code)
    set_catalogue(language.translations)
    font.cache_clear()
    forget_text()


def forget_text() -> None:
    measure.cache_clear()
    pages_in.cache_clear()
    clear_cache(keep_long=True)


def wrap(text: str, type_: Type, width: int) -> list[str]:
    """Break where Unicode allows, and inside a word that is longer than a line. Lines come out about equally long."""
    return [line for paragraph in paragraphs(text) for line in _lines(paragraph, type_, width)]


def _lines(paragraph: str, type_: Type, width: int) -> list[str]:
    if measure(paragraph, type_) <= width:
        return [paragraph]
    parts = [part for word in words(paragraph) for part in _broken(word, type_, width)]
    # A pixel a gap covers what kerning and rounding add when the parts are set as one line.
    space = measure(" ", type_)
    sizes = [(measure(_ending(part), type_), 1 + space * part.endswith(" ")) for part in parts]
    starts, narrower, widest = _line_starts(sizes, width), width, max(sizes)[0]
    while len(starts) > 1 and (narrower := narrower - type_.size) >= widest:
        evener = _line_starts(sizes, narrower)
        if len(evener) > len(starts):
            break
        starts = evener
    return [_ending("".join(parts[start:end])) for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _ending(text: str) -> str:
    """Return the text as it shows at the end of a line."""
    return text[:-1] + "-" if text.endswith("\N{SOFT HYPHEN}") else text.rstrip(" ")


def _line_starts(sizes: list[tuple[int, int]], limit: int) -> list[int]:
    starts, used = [0], 0
    for index, (width, gap) in enumerate(sizes):
        if used and used + width > limit:
            starts.append(index)
            used = 0
        used += width + gap
    return starts


def _broken(word: str, type_: Type, width: int) -> list[str]:
    if measure(_ending(word), type_) <= width:
        return [word]
    parts = [""]
    for unit in line_units(word):
        for part in [unit] if measure(_ending(unit), type_) <= width else letters_and_glyphs(unit):
            if parts[-1] and part != " " and measure(_ending(parts[-1] + part), type_) > width:
                parts.append("")
            parts[-1] += part
    return parts


@functools.lru_cache(maxsize=64)
def pages_in(text: str, type_: Type, box: tuple[int, int]) -> tuple[str, ...]:
    """Divide text into pages that each fit the box in this type."""
    return paginated(text, lambda page: _height(wrap(page, type_, box[0]), type_) <= box[1])


def _height(lines: list[str], type_: Type) -> int:
    return sum(map(type_.line_height, lines)) + type_.outline


def typeset(
    text: str, type_: Type, colour: Colour, box: tuple[int, int], align: float, edge: Colour | None = None
) -> Piece:
    """Set text no larger than the box, in smaller type if it must. `align` runs from 0 (left) to 1 (right)."""
    width, height = box
    too_wide = (each for each in paragraphs(text) if measure(each, type_) + 2 * type_.outline > width)
    longest = max((measure(_ending(word), type_) for each in too_wide for word in words(each)), default=0)
    longest += 2 * type_.outline
    if WHOLE_WORDS * longest < width < longest:
        type_ = type_.resized(max(1, int(type_.size * 0.96 * width / longest)))
    while True:
        lines = wrap(text, type_, width - 2 * type_.outline)
        tall = _height(lines, type_)
        if tall <= height or type_.size <= SMALLEST:
            break
        type_ = type_.resized(max(SMALLEST, int(type_.size * min(SHRINK, (2 * height / tall) ** 0.5))))
    wide = max(measure(line, type_) for line in lines)
    under, over = [], []
    y = type_.outline // 2
    for line in lines:
        x = type_.outline + round((wide - measure(line, type_)) * align)
        for run in type_.runs(line):
            piece = letters(run, type_.size, colour) if isinstance(run, str) else run
            at = piece.rect(midleft=(x, y + type_.line_height(line) // 2))
            if edge and isinstance(run, str):
                stroke = letters(run, type_.size, edge, type_.outline)
                under += [(stroke, at.move(0, type_.outline * share)) for share in (0.8, 0.4, 0)]
            over.append((piece, at))
            x += piece.width
        y += type_.line_height(line)
    return layered(pygame.Rect(0, 0, wide + 2 * type_.outline, tall), under + over).within(width, height)
