"""Declares what one slot remembers of a pair's way through the chapters."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, Raw, Struct, field
from msgspec.structs import replace

from game.content.tables import load_tables
from game.core.frame import Belongings, Frame, Tally
from game.sim.story.state import for_the_next_level

FORMAT = 3
NO_BOOKMARK = Raw(b"null")

Count = Annotated[int, Meta(ge=0, le=2**40)]


class Finds(Struct, frozen=True):
    """Holds the most ducklings and secrets that any one run of a chapter has found, and the stars of all runs."""

    ducklings: Count = 0
    ducklings_total: Count = 0
    secrets: Count = 0
    secrets_total: Count = 0
    stars_at: dict[int, Count] = {}  # the most taken, by the id of each object that has stars
    stars_total: Count | None = None  # unknown until the chapter is played in a version that counts them

    @property
    def stars(self) -> int:
        return min(sum(self.stars_at.values()), self.stars_total or 0)

    @property
    def shares(self) -> list[tuple[str, int, int]]:
        """The icon, the count and the total of each sort of find that the chapter has."""
        sorts = (
            ("duckling", self.ducklings, self.ducklings_total),
            ("chest", self.secrets, self.secrets_total),
            ("star", self.stars, self.stars_total or 0),
        )
        return [sort for sort in sorts if sort[2]]

    @property
    def is_everything(self) -> bool:
        return self.stars_total is not None and all(count >= total for _, count, total in self.shares)

    def with_run(self, tally: Tally) -> "Finds":
        """Adds a run, and takes the totals of the level as it is now. A river's stars may take several runs."""
        return Finds(
            min(tally.ducklings_total, max(self.ducklings, tally.ducklings)),
            tally.ducklings_total,
            min(tally.secrets_total, max(self.secrets, tally.secrets)),
            tally.secrets_total,
            {number: max(taken, self.stars_at.get(number, 0)) for number, taken in tally.stars_at.items()},
            tally.stars_total,
        )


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
    belongings: Belongings = field(default_factory=Belongings)
    shelf: dict[str, int] = field(default_factory=dict)  # the variables that the Shelf keeps between visits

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
        tally = frame.tally
        chapter = replace(chapter, finds=chapter.finds.with_run(tally))
        if frame.complete:
            chapter = replace(
                chapter,
                ended_with=for_the_next_level(frame.variables) if chapter.ended_with is None else chapter.ended_with,
                best_ticks=min(frame.tick, chapter.best_ticks or frame.tick),
            )
        saved_game = replace(self, latest=name, ticks=self.ticks + ticks_played, album=self.album | tally.album)
        games = tuple(dict.fromkeys((*self.games, *games_found(frame))))
        return replace(saved_game, chapters=self.chapters | {name: chapter}, games=games, belongings=frame.belongings)


def games_found(frame: Frame) -> tuple[str, ...]:
    return tuple(key for key, game in load_tables().games.items() if frame.variables.get(game.variable))
