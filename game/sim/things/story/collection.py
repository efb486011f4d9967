"""The panel that counts something toward a total. Ducklings get one automatically."""

from collections.abc import Iterable

from msgspec import Struct, field

from game.core.frame import CollectionView
from game.kinds.kind import Still
from game.kinds.story.collection import COLLECTION, CollectionProperties
from game.sim.things.thing import Thing


class Collection(Thing[CollectionProperties, Still]):
    kind = COLLECTION


class CollectionPanel(Struct):
    """Shows the count that changed last. A full one lingers, and then makes way for any that is not full."""

    counts: dict[str, CollectionView] = field(default_factory=dict)  # newest last
    changed_at: dict[str, int] = field(default_factory=dict)

    def recount(self, current: Iterable[CollectionView], tick: int) -> None:
        fresh = {count.label: count for count in current}
        self.counts = {label: count for label, count in self.counts.items() if fresh.get(label) == count}
        for label, count in fresh.items():
            if label not in self.counts:
                self.counts[label], self.changed_at[label] = count, tick

    def showing(self, tick: int, linger: int) -> CollectionView | None:
        for label, count in reversed(self.counts.items()):
            if count.count < count.total or tick - self.changed_at[label] < linger:
                return count
        return None
