"""The reactions that are playing, and how often each thing has been poked."""

from typing import NamedTuple

from msgspec import Struct, field

from game.content.tables.reactions import Act
from game.core.command import Player
from game.core.frame import PerformerView, TalkView


class Responder(NamedTuple):
    """How a duck or a thing takes part."""

    who: str  # its name in the log, and its speaker tag
    row: str  # of the reactions table


class Reaction(Struct):
    act: Act
    then: Act | None
    by: Player
    since: int
    until: int
    way: float  # the angle from the duck to it

    def view(self) -> PerformerView:
        act = self.act
        return PerformerView(
            pose=act.pose,
            posed_at=self.since if act.pose else 0,
            emote=act.emote and f"emote/{act.emote}",
            emoted_at=self.since,
            gesture=act.gesture,
            span=(self.since, self.until),
            way=self.way,
        )


class Reactions(Struct):
    playing: dict[int, Reaction] = field(default_factory=dict)  # by a thing's id, or a duck's `performer_id`
    turns: dict[str, int] = field(default_factory=dict)  # answers given, by id and poke
    remark: TalkView | None = None  # the last that was said, until the next may be
    sang_at: int = -999  # the last bar of a duet
    quacked_at: tuple[int, int] = (-999, -999)  # each duck's last quack
