from typing import Annotated, Literal

from msgspec import Meta

from game.content.properties import Properties
from game.kinds.kind import Kind, Still


class CollectionProperties(Properties, frozen=True, kw_only=True):
    """A panel that counts a variable toward a total. Ducklings have such a panel without one."""

    variable: str  # the story variable that it shows
    total: Annotated[int, Meta(ge=1)]  # what it counts toward
    label: str = ""  # the words on the panel
    icon: Literal["duckling", "fish", "star", "bin", "paw"] = "star"  # the picture on the panel


COLLECTION = Kind("collection", Still, properties=CollectionProperties)
