"""Declares what one slot remembers of a pair's way through the chapters."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Raw, Struct, field
from msgspec.structs import replace

from game.content.tables import load_tables
from game.core.frame import Frame
from game.sim.story.state import for_the_next_level

FORMAT = 2
NO_BOOKMARK = Raw(b"null")

Count = Annotated[int, Meta(ge=0, le=2**40)]


class Finds(Struct, frozen=True):
    """Holds the most that any one run of a chapter has found."""

    ducklings: Count = 0
    ducklings_total: Count = 0
    secrets: Count = 0
    secrets_total: Count = 0

    @property
    def is_everything(self) -> bool:
        return self.ducklings >= self.ducklings_total and self.secrets >= self.secrets_total


class Chapter(Struct, frozen=True):
    began_with: dict[str, int] = field(default_factory=dict)  # the story's variables; every replay starts from them
    ended_with: dict[str, int] | None = None  # when it was first finished
    best_ticks: Count | None = None
    finds: Finds = Finds()
    bookmark: Raw = NO_BOOKMARK  # a SaveDelta, decoded with its level, so one that no longer fits costs nothing else

    @property
    def is_finished(self) -> bool:
        return self.ended_with is not None

    @property
    def has_bookmark(self) -> bool:
        return self.bookmark != NO_BOOKMARK


class SaveGame(Struct, frozen=True):
    """Holds one saved game. It is never changed in place, so that it can be written out while play goes on."""

    format: Annotated[int, Meta(ge=1)] = FORMAT
    latest: str = ""  # the chapter last played
    ticks: Count = 0  # of play, in all
    album: dict[str, Count] = field(default_factory=dict)
    chapters: dict[str, Chapter] = field(default_factory=dict)
    games: tuple[str, ...] = ()  # the rows of the games table that any run of a chapter has found

    def reached(self, order: Sequence[str]) -> dict[str, Chapter]:
        """Returns the chapters that may be played. One that a later release has put in opens with the one before it."""
        reached: dict[str, Chapter] = {}
        story: dict[str, int] | None = {}
        for name in order:
            if name in self.chapters or story is not None:
                reached[name] = self.chapters.get(name) or Chapter(story or {})
            story = reached[name].ended_with if name in reached else None
        return reached

    def next_up(self, order: Sequence[str]) -> str | None:
        """Returns where Continue leads: the first unfinished chapter, or else a replay that was left half-way."""
        reached = self.reached(order)
        replay = self.latest if self.latest in reached and reached[self.latest].has_bookmark else None
        return next((name for name, chapter in reached.items() if not chapter.is_finished), replay)

    def after(self, name: str, chapter: Chapter, frame: Frame, ticks_played: int) -> Self:
        """Returns a copy with all that `frame` shows of a chapter.

        Only its first finish decides how the story goes on.
        """
        tally, finds = frame.tally, chapter.finds
        ducklings = min(tally.ducklings_total, max(finds.ducklings, tally.ducklings))
        secrets = min(tally.secrets_total, max(finds.secrets, tally.secrets))
        chapter = replace(chapter, finds=Finds(ducklings, tally.ducklings_total, secrets, tally.secrets_total))
        if frame.complete:
            chapter = replace(
                chapter,
                ended_with=for_the_next_level(frame.variables) if chapter.ended_with is None else chapter.ended_with,
                best_ticks=min(frame.tick, chapter.best_ticks or frame.tick),
            )
        saved_game = replace(self, latest=name, ticks=self.ticks + ticks_played, album=self.album | tally.album)
        games = tuple(dict.fromkeys((*self.games, *games_found(frame))))
        return replace(saved_game, chapters=self.chapters | {name: chapter}, games=games)


def games_found(frame: Frame) -> tuple[str, ...]:
    return tuple(key for key, game in load_tables().games.items() if frame.variables.get(game.variable))
