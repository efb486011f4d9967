"""Translates text for players into the language they chose. docs/translating.md says how to use it."""

import re
from gettext import NullTranslations

FIELD = re.compile(r"\{(\w+|\s*\$[^{}]+)\}")  # a value, a glyph or a variable of the story

_catalogue = NullTranslations()


def set_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def phrase(text: str) -> str:
    """Mark fixed text for the catalogues, and return it unchanged. The UI kit translates it when it is drawn."""
    return text


def tr(text: str, /, **values: object) -> str:
    """Translate the text now, and fill in each {name}. Other braces, such as the glyph {jump}, are left alone."""
    text = _catalogue.gettext(text) if text else text
    return FIELD.sub(lambda field: str(values.get(field[1], field[0])), text) if values else text
