"""Declares the class `collection`."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.properties import Properties
from game.kinds.kind import Kind, Still


class CollectionProperties(Properties, frozen=True, kw_only=True):
    """A panel that counts a variable toward a total."""

    variable: str
    total: Annotated[int, Meta(ge=1)]
    label: str = ""
    icon: Literal["duckling", "fish", "star", "bin", "paw"] = "star"


COLLECTION = Kind("collection", Still, properties=CollectionProperties)
