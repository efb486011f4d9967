"""Chooses the font for each letter: the language's own, Fredoka One, the fallback font, or one of the system's."""

import functools
import itertools
import string
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import pygame
import pygame.freetype

from game.content.files import ContentError
from game.core.paths import ASSETS
from game.ui.kit.line_breaking import graphemes

GAME_FONT = Path(font_fredoka_one.font_files["FredokaOne"])
FALLBACK_FONT = ASSETS / "fonts" / "DuckiesFallback.ttf"
BOX = "\N{WHITE SQUARE}"  # stands for a letter that no font has

# Families as pygame names them. A fixed list bounds the search, as a computer may have thousands of fonts.
_JAPANESE = ("notosanscjkjp", "notosansjp", "yugothic", "meiryo", "msgothic")
_CHINESE = ("notosanscjksc", "notosanssc", "microsoftyahei", "microsoftjhenghei", "pingfang", "hiraginosansgb")
_KOREAN = ("malgungothic", "applesdgothicneo", "nanumgothic")
_BROAD = ("segoeui", "nirmalaui", "leelawadeeui", "ebrima", "arialunicode", "notosans", "dejavusans", "freesans")
_LAST = ("wenquanyimicrohei", "droidsansfallback", "segoeuisymbol", "segoeuiemoji", "applesymbols", "notoemoji")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Run(NamedTuple):
    text: str
    font: Path


_own: tuple[Path, ...] = ()
_families = (*_JAPANESE, *_CHINESE, *_KOREAN, *_BROAD, *_LAST)


def use_font(file: Path | None, language: str) -> None:
    """Put a language's own font, if it has one, before the others."""
    global _own, _families
    _face.cache_clear()
    if file:
        check_font(file)
    _own = (file,) if file else ()
    # Chinese and Japanese share letters, and shape them differently.
    han = (*_CHINESE, *_JAPANESE) if language.startswith("zh") else (*_JAPANESE, *_CHINESE)
    _families = (*han, *_KOREAN, *_BROAD, *_LAST)
    runs_of.cache_clear()
    _font_with.cache_clear()


def check_font(file: Path) -> None:
    if _face(file) is None:
        raise ContentError(file, "", "is no TrueType or OpenType font. Replace it, or remove it.")


@functools.lru_cache(maxsize=4096)
def runs_of(text: str) -> tuple[Run, ...]:
    """Split text where its font changes. A letter stays in one font with its accents."""
    if not _own and text.isascii() and text.isprintable():
        return (Run(text, GAME_FONT),)
    text, first = drawable(text), (*_own, GAME_FONT)[0]
    if _has_all(first, text):
        return (Run(text, first),)
    letters = (run for grapheme in graphemes(text) for run in _runs_of_one(grapheme))
    groups = itertools.groupby(letters, lambda run: run.font)
    return tuple(Run("".join(run.text for run in group), font) for font, group in groups)


def not_shipped(text: str) -> list[str]:
    """Return the letters that neither of the game's fonts has."""
    letters = dict.fromkeys(drawable(text))
    return [letter for letter in letters if not (_has(GAME_FONT, letter) or _has(FALLBACK_FONT, letter))]


def one_font_for(text: str) -> Path:
    """Return the font that has English and most of these letters, for a toolkit that cannot mix fonts."""
    letters = set(drawable(text))
    lacking = sorted(letter for letter in letters if not _has(FALLBACK_FONT, letter))
    fonts = dict.fromkeys([FALLBACK_FONT, *filter(None, map(_font_with, lacking))])
    with_english = (font for font in fonts if _has_all(font, string.ascii_letters))
    return max(with_english, key=lambda font: sum(_has(font, letter) for letter in letters))


def drawable(text: str) -> str:
    """Compose accents, make every space a plain one, and drop the characters that have no shape."""
    return "".join(map(_shape_of, unicodedata.normalize("NFC", text)))


def _shape_of(letter: str) -> str:
    if letter.isspace():
        return " "
    is_unseen = unicodedata.category(letter) in ("Cc", "Cf") or "VARIATION SELECTOR" in unicodedata.name(letter, "")
    return "" if is_unseen and letter not in _JOINERS else letter


def _runs_of_one(grapheme: str) -> list[Run]:
    if font := _font_with(grapheme):
        return [Run(grapheme, font)]
    return [Run(part, font) if (font := _font_with(part)) else Run(BOX, FALLBACK_FONT) for part in grapheme]


@functools.lru_cache(maxsize=8192)
def _font_with(grapheme: str) -> Path | None:
    fonts = itertools.chain(_own, (GAME_FONT, FALLBACK_FONT), system_fonts(grapheme[0]))
    return next((font for font in fonts if _has_all(font, grapheme)), None)


def system_fonts(letter: str) -> Iterator[Path]:
    """Yield the fonts that are worth trying. The system is not asked for its fonts until the first is needed."""
    script = unicodedata.name(letter, "").partition(" ")[0].lower()  # such as "thai", for Noto Sans Thai
    installed = set(pygame.font.get_fonts())
    for family in (*_families, f"notosans{script}"):
        if family in installed and (file := pygame.font.match_font(family, bold=True)):
            yield Path(file)


def _has_all(font: Path, letters: Iterable[str]) -> bool:
    return all(_has(font, letter) for letter in letters)


def _has(font: Path, letter: str) -> bool:
    if (face := _face(font)) is None or unicodedata.category(letter) == "Cs":
        return False
    if letter in _JOINERS:
        return True
    # Some fonts map letters that they lack to empty shapes.
    metrics = face.get_metrics(letter)[0]
    return metrics is not None and (letter == " " or metrics[0] != metrics[1])


@functools.cache
def _face(file: Path) -> pygame.freetype.Font | None:
    """Return a Font used only for checks, since `play --watch` checks in one thread while another draws text."""
    pygame.freetype.init()
    pygame.register_quit(_face.cache_clear)
    try:
        face = pygame.freetype.Font(file, 32, ucs4=True)
    except (OSError, ValueError, pygame.error):
        return None
    return face if face.scalable else None
