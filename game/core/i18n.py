"""Translates text for players into the language they chose. docs/translating.md says how to use it."""

import re
from collections.abc import Iterable, Mapping
from gettext import NullTranslations

FIELD = re.compile(r"\{(\w+|\s*\$[^{}]+)\}")  # a value, a glyph or a variable of the story

_catalogue = NullTranslations()
_languages: tuple[str, ...] = ()
_own_words: Mapping[str, Mapping[str, str]] = {}


def set_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def prefer_languages(codes: Iterable[str]) -> None:
    """Say which of a designer's translations to use, the best first. Those after English are never wanted."""
    global _languages
    _languages = (ordered := (*codes, "en"))[: ordered.index("en") + 1]


def set_own_words(words: Mapping[str, Mapping[str, str]]) -> bool:
    """Lay a designer's translations, by language, over the game's. Return whether that changed anything."""
    global _own_words
    before, _own_words = _own_words, words
    return before != words


def phrase(text: str) -> str:
    """Mark fixed text for the catalogues, and return it unchanged. The UI kit translates it when it is drawn."""
    return text


def tr(text: str, /, **values: object) -> str:
    """Translate the text now, and fill in each {name}. Other braces, such as the glyph {jump}, are left alone."""
    own = [_own_words[code][text] for code in _languages if text in _own_words.get(code, ())]
    text = own[0] if own else _catalogue.gettext(text) if text else text
    return FIELD.sub(lambda field: str(values.get(field[1], field[0])), text) if values else text
