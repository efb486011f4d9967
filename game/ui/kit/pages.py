"""Divides text that is too long for its box into pages."""

import functools
import itertools
import math
import re
from collections.abc import Callable, Sequence

from game.content.reading_time import reading_length
from game.ui.kit.line_breaking import letters_and_glyphs, words

REACH = 0.3  # of a page: how far its end may move to find the end of a sentence
CONTEXT = 20  # letters on either side that may bear on a break
PAGE_SECONDS, LETTERS_A_SECOND = 1.5, 14  # for pages that turn by themselves

_SENTENCE_END = re.compile(r"[.!?\n\u2026\u3002\uff01\uff1f]\W*$")  # with those of Chinese and Japanese
_CLAUSE_END = re.compile(r"[,;:\u3001\uff0c]\W*$")


@functools.lru_cache(maxsize=64)
def page_of(text: str, page: int, pages: int) -> str:
    """Return one page of the text, divided into `pages` of about equal length. It costs no more for a longer text."""
    return text[_start(text, page, pages) : _start(text, page + 1, pages)].strip()


def paginated(text: str, fits: Callable[[str], bool]) -> tuple[str, ...]:
    """Divide text into a few pages that each fit, unless the box has no room for a letter."""
    count = 1
    pages: tuple[str, ...] = (text,)
    while count < len(text) and not all(map(fits, pages)):
        count = math.ceil(count * 1.2)
        pages = tuple(filter(None, (page_of(text, page, count) for page in range(count)))) or ("",)
    return pages


def turned_to(pages: Sequence[str], seconds: float) -> int:
    """Return the page that shows after `seconds`. Each stays for its reading time, and the first follows the last."""
    if len(pages) == 1:
        return 0
    ends = list(itertools.accumulate(map(reading_seconds, pages)))
    return sum(end <= seconds % ends[-1] for end in ends)


@functools.lru_cache(maxsize=64)
def reading_seconds(text: str) -> float:
    return PAGE_SECONDS + reading_length(text) / LETTERS_A_SECOND


def _start(text: str, page: int, pages: int) -> int:
    """Return where a page starts: after a sentence if one ends nearby, or else after a clause, a word or a letter."""
    ideal, reach = len(text) * page / pages, REACH * len(text) / pages
    if page in (0, pages):
        return round(ideal)
    first = max(0, int(ideal - reach) - CONTEXT)
    around = text[first : int(ideal + reach) + CONTEXT]

    def cost(place: int) -> float:
        before = text[max(0, place - 4) : place]
        rank = 0 if _SENTENCE_END.search(before) else 0.6 if _CLAUSE_END.search(before) else 1.2
        return rank * reach + abs(place - ideal)

    for split in (words, letters_and_glyphs):
        places = list(itertools.accumulate(map(len, split(around)), initial=first))
        if near := [place for place in places if abs(place - ideal) <= reach]:
            return min(near, key=cost)
    return max(place for place in places if place <= ideal)
