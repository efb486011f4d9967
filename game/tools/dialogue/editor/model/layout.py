"""Places the cards that the writer has not placed: in columns, in the order in which they are said."""

import math
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

from game.tools.dialogue.editor.model.cards import Cards, Spot

WIDTH = 220  # px, of a card
_COLUMN, _GAP = 280, 32


def lay_out(cards: Cards, links: Mapping[str, list[str]], heights: Mapping[str, float]) -> dict[str, Spot]:
    columns: dict[str, int] = {}
    parents: dict[str, str | None] = {}  # in the order of finding
    above = {name: before for before, name in pairwise(cards)}
    led_to = {link for following in links.values() for link in following}
    for root in sorted(cards, key=lambda name: (cards[name].kind != "start", name in led_to)):
        if root not in parents:
            # A branch that has been cut off stays by its neighbour in the file, to be linked again.
            finished = _walk(root, links, parents)
            columns |= dict.fromkeys(finished, columns.get(above.get(root, root), 0))
            for name in reversed(finished):
                for link in links[name]:
                    if finished.get(link, math.inf) < finished[name]:  # any other leads back
                        columns[link] = max(columns[link], columns[name] + 1)

    pinned = {name: spot for name, card in cards.items() if (spot := card.spot)}
    obstacles = defaultdict(list)
    for name, (x, y) in sorted(pinned.items(), key=lambda item: item[1][1]):
        for column in {(x - _GAP - WIDTH) // _COLUMN + 1, (x + WIDTH + _GAP) // _COLUMN}:
            obstacles[column].append((y, y + heights[name] + _GAP))

    # A pinned card keeps its place in the columns, so that moving one does not shuffle the others.
    tops: dict[str, float] = {}
    floors: defaultdict[int, float] = defaultdict(float)
    for name, parent in parents.items():
        column = columns[name]
        tops[name] = max(floors[column], 0 if parent is None else tops[parent])
        for top, bottom in () if name in pinned else obstacles[column]:
            if top - heights[name] < tops[name] < bottom:
                tops[name] = bottom
        floors[column] = tops[name] + heights[name] + _GAP
    return {name: pinned.get(name) or (columns[name] * _COLUMN, tops[name]) for name in cards}


def _walk(root: str, links: Mapping[str, list[str]], parents: dict[str, str | None]) -> dict[str, int]:
    """Walk depth first through the cards with no parent yet, giving each one. Return the order in which they were
    finished.
    """
    finished: dict[str, int] = {}
    parents[root], stack = None, [(root, iter(links[root]))]
    while stack:
        name, following = stack[-1]
        if (link := next((each for each in following if each not in parents), None)) is None:
            finished[stack.pop()[0]] = len(finished)
        else:
            parents[link] = name
            stack.append((link, iter(links[link])))
    return finished
