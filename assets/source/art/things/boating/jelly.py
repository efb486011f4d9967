"""Models the larger jellyfish. The smallest is one look of a target."""

from collections.abc import Iterator

from assets.source.art.modelling import finish
from assets.source.art.recipe import Recipe
from assets.source.art.things.switches.target import jelly


def recipes() -> Iterator[Recipe]:
    moods = [jelly(finish("#a58cf0"), 0.25, 0), *(jelly(finish("#ff9ae0"), 0.8, pulse) for pulse in (-1, 1))]
    yield Recipe("river/jelly/springy", [mood.scaled(2, 2, 1.4) for mood in moods], waterline=0)
    yield Recipe("river/jelly/giant", [mood.scaled(3) for mood in moods], waterline=0)
