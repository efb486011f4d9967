"""A whole world as plain data. `msgspec.json.encode` writes one, and `World(level, saved=...)` rebuilds it."""

from typing import Any, Self

from msgspec import Struct, field, json

from game.core.deeds import Deeds
from game.core.frame import Belongings
from game.sim.duck.duck import Duck
from game.sim.guide import Guide
from game.sim.hud_requests import HudRequests
from game.sim.reactions.state import Reactions
from game.sim.story.conversation import Conversation
from game.sim.story.state import Story
from game.sim.things.story.collection import CollectionPanel


class SinceCheckpoint(Struct):
    """What has happened since the last checkpoint that going back to it must allow for. The numbers are object ids."""

    shut: dict[int, list[tuple[float, float]]] = field(default_factory=dict)  # gates, and where the ducks were then
    taken: list[int] = field(default_factory=list)  # tools that the story has taken away
    lent: list[int] = field(default_factory=list)  # those of `taken` that have been brought back
    brought: list[int] = field(default_factory=list)  # cargo that came to the checkpoint with the ducks
    is_talk_outdated: bool = False  # the running conversation began before the pair went back


class LevelProgress(Struct):
    """How far the pair has come in this level."""

    start: tuple[tuple[float, float], tuple[float, float]]  # where each duck began
    checkpoint: int = 0
    knock_outs: int = 0
    announced_quest: str | None = None
    panel: CollectionPanel = field(default_factory=CollectionPanel)
    complete: bool = False
    sent_back_in: int = 0  # ticks until the pair returns to the checkpoint
    stretch: SinceCheckpoint = field(default_factory=SinceCheckpoint)
    guides: tuple[Guide, Guide] = field(default_factory=lambda: (Guide(), Guide()))
    pointed_out: list[int] = field(default_factory=list)  # the objects whose opening has been shown
    reactions: Reactions = field(default_factory=Reactions)
    deeds: tuple[Deeds, Deeds] = field(default_factory=lambda: ({}, {}))  # each player's counts


class Snapshot(Struct):
    tick: int
    dice: tuple[int, tuple[int, ...], float | None]
    story: Story
    progress: LevelProgress
    ducks: tuple[Duck, Duck]
    conversation: Conversation | None
    things: dict[int, dict[str, Any]]
    water: float = 0.0
    hud: HudRequests = field(default_factory=HudRequests)
    # The world as it was at the checkpoint before the last, and at the last. Each is a Snapshot with no history of its
    # own, as JSON, which costs nothing to copy. A level's start counts as a checkpoint.
    history: tuple[str, ...] = ()

    def as_json(self) -> str:
        return json.encode(self).decode()

    @classmethod
    def from_json(cls, text: str) -> Self:
        return json.decode(text, type=cls)


class Origin(Struct, frozen=True):
    """What a World was made from. A rebuilt Space may drift from the first by a hair, and one made anew does not."""

    seed: int
    at: str | None
    variables: dict[str, int]
    saved: Snapshot | None
    ducklings: int
    album: dict[str, int]
    belongings: Belongings | None = None
