"""The panels at the top that go with games: the score and the timer, news of helpers, and a game that was found."""

import math
from typing import NamedTuple

import pygame

from game.content.level import Level
from game.content.tables import GameRow
from game.core.command import TICK, Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.core.i18n import tr
from game.kinds.finds.toy_box import TOY_BOX
from game.kinds.games.contest import CONTEST, IN_PLAY, ContestState, ContestView, contest_in
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import CORAL, CREAM, DUCK, INK, MINT, SAND, SUN, WHITE
from game.ui.names import name_of
from game.ui.pictures import art, burst, icon

HURRY = 10  # seconds left at which the timer turns red
NEWS_SECONDS, FOUND_SECONDS = 2.5, 6.0
MOST_CROWNS = 3  # more wins are written as a number


class Standing(NamedTuple):
    score: int
    wins: int


class Scoreboard(Panel[tuple[Standing, Standing]]):
    """Each duck's score and wins, to either side of the timer."""

    fades = True

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._id = contest_in(level)
        about = CONTEST.properties_in(level, self._id) if self._id else None
        self._target, self._seconds = (about.target, about.seconds) if about else (0, 1.0)
        self._left = 0.0  # seconds

    def wanted(self, frame: Frame) -> tuple[Standing, Standing] | None:
        contest = frame.things.get(self._id)
        if not isinstance(contest, ContestView) or contest.state == ContestState.CARD:
            return None
        if contest.state == ContestState.COUNTDOWN:
            self._left = self._seconds
        elif contest.state in IN_PLAY:
            self._left = (contest.until - frame.tick - 1) * TICK
        his, hers = (Standing(side.score, side.wins) for side in contest.sides)
        return his, hers

    def show(self, wanted: tuple[Standing, Standing] | None) -> None:
        """Only a score that has stood for a while makes it bounce, or it would never be still."""
        if wanted and self.content and self.age < 2 and wanted != self.content:
            self.content, self.age = wanted, 0.0
        super().show(wanted)

    def piece(self, kit: Kit, content: tuple[Standing, Standing]) -> Piece:
        his, hers = (self._side(kit, player, standing) for player, standing in zip(Player, content, strict=True))
        return kit.row(his, kit.pill(104, 104, CREAM), hers, gap=10)

    def _side(self, kit: Kit, player: Player, standing: Standing) -> Piece:
        number = kit.display(str(standing.score), 60, WHITE, INK, 130, 90)
        goal = [kit.text(f"/{self._target}", 24, WHITE, 70)] if self._target else []
        face, figures = icon(kit, f"icon/{player.tag}", 70), kit.row(number, *goal, gap=2)
        line = kit.row(face, figures) if player is Player.DUSTIN else kit.row(figures, face)
        parts = [_crowns(kit, standing.wins), centred(kit.pill(260, 88, DUCK[player], WHITE), line)]
        return kit.row(*(parts if player is Player.DUSTIN else parts[::-1]), gap=6)

    def animate(self, half: Half, content: tuple[Standing, Standing], rect: pygame.Rect, alpha: float) -> None:
        kit, is_late = half.kit, self._left <= HURRY
        kit.ring(92, 10, SAND).draw(half.surface, alpha, center=rect.center)
        share = min(1.0, self._left / self._seconds)
        kit.ring(92, 10, CORAL if is_late else MINT, share).draw(half.surface, alpha, center=rect.center)
        beat = 1 + 0.3 * (self._left % 1) ** 4 * is_late
        figures = kit.text(str(math.ceil(self._left)), 38, CORAL if is_late else INK, 66, 60)
        figures.draw(half.surface, alpha, beat, center=rect.center)


def _crowns(kit: Kit, wins: int) -> Piece:
    """Return a crown for each win, in a room of one size so that the timer stays in the middle."""
    room, crown = Piece.of(pygame.Surface((kit.px(170), 1), pygame.SRCALPHA)), art(kit, "games/crown", 56)
    if wins > MOST_CROWNS:
        return centred(room, kit.row(crown, kit.display(str(wins), 36, SUN, INK, 80, 60), gap=4))
    return centred(room, kit.row(*[crown] * wins, gap=0)) if wins > 0 else room


class HelpNews(Panel[tuple[Player, str]]):
    """Says who has a head start, and whom the first helper has come to."""

    fades = True

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._id = contest_in(level)
        self._helped: Player | None = None
        self._told: dict[Player, int] = {}  # the tick, once in each round

    def wanted(self, frame: Frame) -> tuple[Player, str] | None:
        contest = frame.things.get(self._id)
        if not isinstance(contest, ContestView):
            return None
        for player in Player:
            side = contest.side(player)
            if contest.state not in IN_PLAY:
                self._told.clear()
            if contest.state == ContestState.COUNTDOWN and side.head_start:
                return player, tr("Head start for {duck}: +{points}", duck=name_of(player), points=side.head_start)
            if side.helpers and (frame.tick - self._told.setdefault(player, frame.tick)) * TICK < NEWS_SECONDS:
                return player, tr("Ducklings help {duck}!", duck=name_of(player))
        return None

    def piece(self, kit: Kit, content: tuple[Player, str]) -> Piece:
        line = kit.row(icon(kit, "icon/duckling", 44), kit.text(content[1], 26, INK, 700, 60))
        return kit.panel(line, CREAM, DUCK[content[0]], (22, 6))


class GameFound(Panel[GameRow]):
    """Shows the game that has come out of a toy box."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level = level
        self._found: GameRow | None = None
        self._at = 0

    def wanted(self, frame: Frame) -> GameRow | None:
        for event in frame.events:
            if isinstance(event, ThingChanged) and event.kind == TOY_BOX.name and event.id in frame.things:
                self._found = self._level.tables.games[TOY_BOX.properties_in(self._level, event.id).game]
                self._at = frame.tick
        return self._found if 0 <= (frame.tick - self._at) * TICK < FOUND_SECONDS else None

    def piece(self, kit: Kit, content: GameRow) -> Piece:
        title = kit.display(content.title, 46, SUN, INK, 480, 80)
        words = kit.column(title, kit.text(tr("A new game! It is now on the Shelf."), 26, INK, 480, 70))
        return kit.panel(kit.row(art(kit, content.picture, 140), words, gap=22), CREAM, SUN, (20, 14))

    def animate(self, half: Half, content: GameRow, rect: pygame.Rect, alpha: float) -> None:
        burst(half.surface, half.kit, rect, self.age / 1.2)
