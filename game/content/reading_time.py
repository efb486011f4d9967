"""Measures how long a text is to read. It uses no fonts, so that the result is the same on every computer."""

import math
import unicodedata

PAGE_LETTERS = 150  # the most that a page of a spoken line holds


def reading_length(text: str) -> int:
    """Return the number of letters. One of Chinese, Japanese or Korean counts as two, in width as in time."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in ("W", "F") for letter in text)


def page_count(text: str) -> int:
    return max(1, math.ceil(reading_length(text) / PAGE_LETTERS))
