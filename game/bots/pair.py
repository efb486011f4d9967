"""Two bots that play a level together, leg by leg."""

from game.bots.bot import Bot, object_ids
from game.bots.cutscenes import Audience
from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot, Play
from game.bots.route import Leg, load_route, route_from, with_crossings
from game.bots.sloppiness import Sloppiness
from game.bots.take_up import Attempt, TakeUp
from game.bots.task import Task, leave_seat
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player
from game.core.events import Placed
from game.core.frame import Frame
from game.core.moves import FISHING, MoveState

GRID_EVERY = 5  # ticks


class BotPair:
    def __init__(
        self,
        level: Level,
        seed: int = 0,
        *,
        sloppy: bool = False,
        absent: Player | None = None,
        grid: NavGrid | None = None,
        route: tuple[Leg, ...] | None = None,
    ) -> None:
        """An `absent` player's pad stays at rest, and the other bot does not wait for it.

        A `grid` that earlier bots have used saves surveying the level again. A `route` replaces the level's own.
        """
        self._absent = absent
        self._level, self._seed, self._sloppy = level, seed, sloppy
        self._route = self._whole_route = load_route(level) if route is None else route
        self._grid = grid or NavGrid(level)
        self._seats: dict[Player, Seat] = {}
        self.leg = -1
        self._may_improvise = route is None and absent is None
        self._take_up: TakeUp | None = None  # while it is finding its way into a game that others have played
        self._is_swapped, self._flag = False, 0

    @property
    def is_done(self) -> bool:
        return self.leg >= len(self._route)

    @property
    def headway(self) -> int:
        """A number that rises with each leg that it has not begun before."""
        return self.leg

    def commands(self, frame: Frame) -> tuple[Command, Command]:
        if not self._seats or frame.tick % GRID_EVERY == 0:
            self._grid.look(frame)
        if not self._seats:
            self._seats = {player: self._seat(player, frame) for player in Player}
            if frame.tick and self._may_improvise:
                self._take_up = TakeUp(self._level, self._whole_route, self._grid, frame)
            self._take_up_the_route(frame)
        elif self.leg < 0 or Placed(Player.DUSTIN, "checkpoint") in frame.events:
            self._take_up_the_route(frame)
        elif self._has_finished_a_leg(frame):
            if (until := self._route[self.leg].until) and not until.hold(frame.variables):
                self.leg -= 1
            elif until:
                self._is_swapped = False
            self._next_leg(frame)
        if self._take_up and self.leg >= 0 and not self.is_done:
            self._get_unstuck(self._take_up, frame)
        return self._seats[Player.DUSTIN].command(frame), self._seats[Player.DARLENE].command(frame)

    def _get_unstuck(self, take_up: TakeUp, frame: Frame) -> None:
        if attempt := take_up.next_attempt(frame, Attempt(self.leg, self._is_swapped, self._flag)):
            self.leg, self._is_swapped, self._flag = attempt
            self._route = with_crossings(self._whole_route, frame, {attempt.flag})
            self._begin_leg(afresh=True)
        elif take_up.is_over:
            self._take_up = None

    def _has_finished_a_leg(self, frame: Frame) -> bool:
        is_under_way = self.leg >= 0 and not (self.is_done or frame.cutscene)
        return is_under_way and all(seat.is_done for seat in self._seats.values())

    def _seat(self, player: Player, frame: Frame) -> "Seat":
        pilot = Pilot(player, self._level, self._grid, frame, self._seed)
        bot = Bot(pilot, object_ids(self._level), lambda: self._seats[player.partner].is_done)
        return Seat(bot, Sloppiness(player, self._seed) if self._sloppy else None)

    def _take_up_the_route(self, frame: Frame) -> None:
        """A conversation that holds a duck is heard out first, as it may end a leg."""
        self._route, self.leg = route_from(self._whole_route, self._level, frame), -1
        self._is_swapped, self._flag = False, 0
        if not frame.cutscene and all(duck.state is not MoveState.TALKING for duck in frame.ducks):
            self._find_next_leg(frame)
            self._is_swapped = bool(self._take_up and self._take_up.is_swapped_on(self.leg, frame))
            self._begin_leg(afresh=self._take_up is not None)
        else:
            for seat in self._seats.values():
                seat.begin(Leg())

    def _next_leg(self, frame: Frame) -> None:
        self._find_next_leg(frame)
        self._begin_leg(afresh=False)

    def _find_next_leg(self, frame: Frame) -> None:
        """Takes up the route after the last leg whose aim is already met."""
        self.leg += 1
        for number, leg in enumerate(self._route):
            if number >= self.leg and leg.until and leg.until.hold(frame.variables):
                self.leg = number + 1
        while not self.is_done and not self._route[self.leg].when.hold(frame.variables):
            self.leg += 1
        if self.is_done or not self._route[self.leg].again_from:
            self._flag = 0

    def _begin_leg(self, *, afresh: bool) -> None:
        if not self.is_done:
            leg = self._route[self.leg].swapped() if self._is_swapped else self._route[self.leg]
            for player, seat in self._seats.items():
                seat.begin(Leg() if player is self._absent else leg, afresh=afresh)


class Seat:
    def __init__(self, bot: Bot, sloppiness: Sloppiness | None) -> None:
        self._pilot, self._bot, self._sloppiness = bot.pilot, bot, sloppiness
        self._play: Play | None = None
        self._answering: Play | None = None
        self._audience = Audience(bot.pilot)

    @property
    def is_done(self) -> bool:
        return self._play is None

    def begin(self, leg: Leg, *, afresh: bool = False) -> None:
        """A duck that begins `afresh` was doing something else, and may have to put a rod away or leave a seat."""
        self._play = self._work(leg.tasks(self._pilot.player), afresh)

    def _work(self, tasks: tuple[Task, ...], afresh: bool) -> Play:
        while afresh and self._pilot.me.state in FISHING:
            yield from self._pilot.find_feet()
        if afresh and tasks:
            yield from leave_seat(self._bot, tasks)
        for task in tasks:
            yield from task.play(self._bot)

    def command(self, frame: Frame) -> Command:
        self._pilot.frame = self._sloppiness.perceive(frame) if self._sloppiness else frame
        if command := self._audience.command(frame):
            return command
        if frame.talk and frame.talk.choices and frame.talk.player is self._pilot.player:
            self._answering = self._answering or self._pilot.answer()
            command = next(self._answering, None)
        elif frame.talk and frame.talk.waits and frame.talk.player is self._pilot.player:
            command = Command(buttons=Button.INTERACT * (frame.tick % 2))  # it minds a duck whose lines wait
        if command is None:
            self._answering = None
            command = next(self._play, None) if self._play else None
        if command is None:
            self._play, command = None, AT_REST
        return self._sloppiness.fumble(command) if self._sloppiness else command
