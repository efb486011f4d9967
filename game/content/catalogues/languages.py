"""Finds and loads the gettext catalogues: those that come with the game, and any in the player's own folder.

Babel takes a while to import, so it is only fetched for a language other than English.
"""

import io
import re
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations, c2py
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content.catalogues.po_syntax import checked_lines
from game.content.files import ContentError, decoded, read_bytes
from game.content.problems import Code
from game.core.i18n import FIELD, phrase
from game.core.paths import ASSETS, user_folder

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LANGUAGES = ASSETS / "languages"
TEMPLATE = LANGUAGES / "duckies.pot"
ENGLISH, PSEUDO = "en", "en_XA"
SYSTEM = "system"  # stands for the computer's own language
LARGEST = 8 * 2**20  # bytes
STRETCH = 0.4  # how much longer the pseudo-language is

_ACCENTED = str.maketrans("aeiouycnAEIOUYCN", "àéîöüýçñÅÉÎÖÜÝÇÑ")
_VOWELS = "aeiouy"


class Language(NamedTuple):
    translations: NullTranslations
    font: Path | None = None  # tried before the game's own
    code: str = ENGLISH


def catalogues() -> dict[str, Path]:
    """Return the path of each catalogue by its language code. A player's own replaces the game's."""
    folders = [folder for folder in (LANGUAGES, user_folder() / "languages") if folder.is_dir()]
    return {tidy_code(path.stem): path for folder in folders for path in sorted(folder.glob("*.[pP][oO]"))}


def tidy_code(code: str) -> str:
    language, *rest = code.strip().replace("-", "_").split("_")
    return "_".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def best_for(preferred: Iterable[tuple[str, str | None]]) -> str:
    """Return the code that best serves a list of languages, each with its country, or else English."""
    return next((code for code in codes_for(preferred) if code == ENGLISH or code in catalogues()), ENGLISH)


def codes_for(preferred: Iterable[tuple[str, str | None]]) -> list[str]:
    return [tidy_code(code) for language, country in preferred for code in (f"{language}_{country}", language)]


def language_names() -> dict[str, str]:
    """Return each language's name in that language, by its code."""
    others = {code: _own_name(code) for code in (*catalogues(), *_codes_in_packs()) if code not in (ENGLISH, PSEUDO)}
    return {SYSTEM: phrase("As the computer"), ENGLISH: "English", **others, PSEUDO: stretched("Stretched")}


def open_language(code: str) -> Language:
    if (code := tidy_code(code)) == ENGLISH:
        return Language(NullTranslations())
    if code == PSEUDO:
        catalogue = read_catalogue(TEMPLATE)
        for message in filter(lambda message: message.id, catalogue):
            message.string = stretched(str(message.id))
        return Language(_compiled(catalogue))
    if not (path := catalogues().get(code)):
        if code in _codes_in_packs():  # the game's own text stays in English
            return Language(NullTranslations(), code=code)
        raise ContentError(user_folder() / "languages", "", f"has no {code}.po.")
    catalogue = read_catalogue(path)
    for message in misfits(catalogue):
        del catalogue[message.id]
    fonts = (file for file in sorted(path.parent.iterdir(), reverse=True) if file.suffix.lower() in (".ttf", ".otf"))
    return Language(_compiled(catalogue), next((font for font in fonts if tidy_code(font.stem) == code), None), code)


def _codes_in_packs() -> list[str]:
    from game.content.packs.archive import installed_catalogues  # imported late, as the splash has no need of it

    return sorted({tidy_code(path.stem) for path in installed_catalogues()})


def read_catalogue(path: Path) -> "Catalog":
    if len(data := read_bytes(path)) > LARGEST:
        raise ContentError(path, "", f"is larger than {LARGEST // 2**20} MiB. Split it up.", Code.OVER_LIMIT)
    return parse_catalogue(path, decoded(path, data))


def parse_catalogue(path: Path, text: str) -> "Catalog":
    """Parse a catalogue. Raise ContentError, with the line, for whatever would be misread."""
    from babel.messages.pofile import PoFileError, read_po

    lines = checked_lines(path, text)
    try:
        catalogue = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        message = f"{str(error).rsplit(' on ', 1)[0]}. Mend the line, or remove it."
        raise ContentError(path, f"line {error.lineno + 1}", message, Code.BAD_SYNTAX) from None
    except (ValueError, LookupError) as error:
        where = _line_with(lines, 'msgid ""')
        raise ContentError(path, where, f"the header cannot be read: {error}. Mend it.", Code.BAD_SYNTAX) from None
    try:
        c2py(catalogue.plural_expr)
    except ValueError as error:
        message = f"Plural-Forms cannot be read: {error}. Remove it, as the game has no use for it."
        raise ContentError(path, _line_with(lines, "Plural-Forms"), message, Code.BAD_SYNTAX) from None
    catalogue.charset = "utf-8"
    return catalogue


def _line_with(lines: list[str], words: str) -> str:
    return next((f"line {number}" for number, line in enumerate(lines, 1) if words.lower() in line.lower()), "")


def misfits(catalogue: "Catalog") -> list["Message"]:
    """Return the translations whose {value} and {glyph} fields differ from the English. They are not shown."""

    def fields(text: object) -> set[str]:
        return set(FIELD.findall(str(text)))

    return [message for message in catalogue if is_translated(message) and fields(message.id) != fields(message.string)]


def is_translated(message: "Message") -> bool:
    return bool(message.id and message.string) and not message.fuzzy


def stretched(text: str) -> str:
    """Return the text accented, longer and in brackets, so that text which was missed or cut short stands out."""
    parts = re.split(r"(\{\w+\}|\{\s*\$[^{}]+\})", text)
    letters = "".join(parts[::2])
    vowels = sum(letter in _VOWELS for letter in letters.lower())
    owed, each = 0.0, STRETCH * len(letters) / max(1, vowels)
    for index in range(0, len(parts), 2):
        longer = ""
        for letter in parts[index]:
            owed += each * (letter.lower() in _VOWELS)
            longer += letter + letter.lower() * int(owed)
            owed %= 1
        parts[index] = longer.translate(_ACCENTED)
    return f"[{''.join(parts)}]"


def _compiled(catalogue: "Catalog") -> GNUTranslations:
    from babel.messages.mofile import write_mo

    write_mo(packed := io.BytesIO(), catalogue)
    packed.seek(0)
    return GNUTranslations(packed)


def _own_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).display_name or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[0].upper() + name[1:]
