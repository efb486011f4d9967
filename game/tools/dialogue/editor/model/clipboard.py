"""Turns cards into text for the clipboard, and that text into cards that fit a conversation."""

import re
from collections.abc import Collection
from itertools import count
from pathlib import Path

from game.content.dialogue import written_nodes
from game.content.files import parse_toml
from game.content.rules import folded
from game.tools.dialogue.editor.model.cards import Card, Cards
from game.tools.dialogue.editor.model.toml_document import section_of

_SOURCE = Path("the clipboard")


def copied(cards: Cards, names: Collection[str]) -> str:
    """Return the cards as a dialogue file has them, so that a text editor can take them too."""
    return "\n".join(section_of(name, card.having("at", None)) for name, card in cards.items() if name in names)


def pasted(text: str, into: Cards) -> Cards:
    """Return the cards in the text, with names that are free. Links between them follow those names.

    A link that leads out of them is kept if its node is there, and a second start node is left out.
    """
    written = written_nodes(_SOURCE, parse_toml(_SOURCE, text))
    has_a_start = any(card.kind == "start" for card in into.values())
    cards = {name: Card(Card.written(name, fields).fields) for name, fields in written.items()}
    cards = {name: card for name, card in cards.items() if not (has_a_start and card.kind == "start")}
    there = {folded(name) for name in into}
    taken, names = there | {folded(name) for name in cards}, dict[str, str]()
    numbers: dict[str, count[int]] = {}
    for name in cards:
        stem, new = re.sub(r"_\d+$", "", name), name
        if folded(name) in there:
            new = next(new for n in numbers.setdefault(stem, count(2)) if folded(new := f"{stem}_{n}") not in taken)
            taken.add(folded(new))
        names[folded(name)] = new

    def relinked(card: Card) -> Card:
        links = [names.get(key, link) for link in card.items("next") if (key := folded(link)) in names or key in there]
        return card.having("next", links).having("at", None)

    return {names[folded(name)]: relinked(card) for name, card in cards.items()}
