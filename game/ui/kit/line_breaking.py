"""Where text may be broken, by Unicode's rules for lines (UAX 14) and for graphemes (UAX 29).

uniseg takes 20 ms to import and 0.1 ms a letter, so plain ASCII, which may break at its spaces, does without it.
"""

import functools
import re

_BREAKING_SPACES = re.compile(r"[^\S\N{NO-BREAK SPACE}\N{FIGURE SPACE}\N{NARROW NO-BREAK SPACE}]+")
_NOT_PLAIN = re.compile(r"[^ -~]| [!?:;,./)\]}]|[(\[{] ")
_WORD = re.compile(r"[^ ]+ *| +")
_FIELD = re.compile(r"(\{\w{1,12}\})")


def paragraphs(text: str) -> list[str]:
    """Return the paragraphs, each with single spaces between its words."""
    return [_BREAKING_SPACES.sub(" ", part).strip(" ") for part in text.replace("\0", "").splitlines() or [""]]


def words(paragraph: str) -> tuple[str, ...]:
    """Return the parts that a line may end after, each with the space that follows it."""
    return line_units(paragraph) if _NOT_PLAIN.search(paragraph) else tuple(_WORD.findall(paragraph))


@functools.lru_cache(maxsize=256)
def line_units(text: str) -> tuple[str, ...]:
    """Split text as `words` does, but also split plain ASCII after its hyphens and slashes."""
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(text))


def letters_and_glyphs(text: str) -> list[str]:
    """Return the smallest parts, for a word that is longer than a line. A glyph such as {jump} is one."""
    parts = _FIELD.split(text)
    return [unit for index, part in enumerate(parts) for unit in ([part] if index % 2 else graphemes(part))]


def graphemes(text: str) -> list[str]:
    """Return the letters as a reader counts them, each with its accents."""
    if text.isascii():
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))
