"""The bot that plays one duck beside a person. It follows, and does its half when the person comes to a puzzle."""

import math
from collections.abc import Iterable

from game.bots.nav.following import Follower
from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Pilot, Play
from game.bots.pair import GRID_EVERY
from game.bots.partner.policy import PartnerPolicy
from game.bots.partner.roles import is_help, is_seat
from game.bots.route import Leg, has_route, load_route, object_ids
from game.bots.task import NEAR, Bot, Task
from game.bots.tasks.basics import Go, Pound, Use
from game.bots.tasks.boating import Sail
from game.bots.tasks.fighting import fight
from game.content.files import ContentError
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player, ticks
from game.core.events import Placed, Quacked
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import apart
from game.core.moves import FISHING, MoveState

_LEAVES_BY = {"plug": Button.QUACK, "crane": Button.INTERACT, "cannon": Button.JUMP}
_KEPT = Button.SPRAY | Button.CROUCH
_STUCK_AFTER = ticks(6)  # of pushing the stick and getting nowhere
_PIPE_IN_SIGHT, _SHORT_CUT = 900.0, 600.0  # px; px that it has to save


class Partner:
    def __init__(self, level: Level, duck: Player, seed: int = 0, *, answers: bool = False) -> None:
        """Only if it `answers` does it ever make a choice: otherwise see `with_the_talk_handed_over`."""
        self.level, self.duck, self._seed, self._answers = level, duck, seed, answers
        self.route_error: ContentError | None = None
        self._route: tuple[Leg, ...] = ()
        try:
            self._route = load_route(level) if has_route(level) else ()
        except ContentError as error:
            self.route_error = error
        self._grid, self._charted = NavGrid(level), -1
        for boat in (placed.id for placed in level.objects.values() if placed.kind == "boat"):
            self._grid.lanes(boat)  # now, rather than as it casts off
        self._rivals = [placed.id for placed in level.objects.values() if placed.kind == "dozer"]
        pipes = (placed for placed in level.objects.values() if placed.kind == "pipe")
        ends = {pipe.id: pipe.properties.role(level.tables).to for pipe in pipes}
        self._pipes = {number: level.objects[end] for number, end in ends.items() if end}
        self._job: object = None
        self._answering: Play | None = None
        self._left_with: Command | None = None

    def _wake(self, frame: Frame) -> None:
        self._pilot = Follower(self.duck, self.level, self._grid, frame, self._seed)
        self._bot = Bot(self._pilot, object_ids(self.level), lambda: False)
        self.reading = PartnerPolicy(self.level, self._route, self._grid, frame, self.duck)
        self._play = self._pilot.follow()
        self._anchor, self._pushed = self._pilot.me, 0

    def change_ducks(self, last: Command) -> None:
        """Take over the player's duck. If that was at work, by its `last` Command, it carries on until called."""
        self.duck, self._job = self.duck.partner, None
        if self._charted < 0:
            return
        self._pilot.player = self.duck
        self.reading.change_ducks()
        kept = Command(0, 0, last.aim_x, last.aim_y, last.buttons & _KEPT)
        self._left_with = kept if kept.buttons or self._is_posted(self._pilot.me) else None

    def command(self, frame: Frame) -> Command:
        if self._charted < 0:
            self._wake(frame)
        if self._charted < 0 or abs(frame.tick - self._charted) >= GRID_EVERY:
            self._grid.look(frame)
            self._charted = frame.tick
        pilot, reading = self._pilot, self.reading
        pilot.frame = frame
        reading.see(frame)
        is_put_back = any(isinstance(event, Placed) and event.player is self.duck for event in frame.events)
        if is_put_back or Quacked(self.duck.partner) in frame.events:
            self._left_with = None
        if frame.talk and frame.talk.choices and frame.talk.player is self.duck:
            self._answering = self._answering or pilot.answer()
            return next(self._answering, AT_REST) if self._answers else AT_REST
        self._answering = None
        if pilot.me.state is MoveState.TALKING:
            return AT_REST
        if dozer := self._foe():
            self._job = self._left_with = None
            return fight(pilot, dozer)
        if self._left_with:
            return self._left_with
        if is_put_back or self._is_stuck():
            self._job = None
        self._choose_job()
        command = next(self._play, None)
        if command is None:
            self._job, command = None, AT_REST
        self._pushed += command.is_moving
        return self._politely(command)

    def _foe(self) -> ThingView | None:
        frame = self._pilot.frame
        dozers = filter(None, map(frame.things.get, self._rivals)) if frame.chased else ()
        return next((dozer for dozer in dozers if dozer.state not in ("asleep", "waiting", "clean")), None)

    def _choose_job(self) -> None:
        pilot, reading = self._pilot, self.reading
        rides = (pilot.frame.things.get(duck.riding or 0) for duck in pilot.frame.ducks)
        if boat := next((ride for ride in rides if ride and ride.kind == "boat"), None):
            if self._job != boat.id:
                self._job, self._play = boat.id, Sail(f"#{boat.id}").play(self._bot)
            return
        tasks = reading.to_do()
        if not tasks and (pipe := self._pipe_to_the_player()):
            if self._job != pipe.id:
                self._job, self._play = pipe.id, Use(f"#{pipe.id}").play(self._bot)
            return
        job = (reading.turn, "work") if tasks else "follow"
        is_in_mid_air = not pilot.is_grounded and not pilot.me.riding and pilot.me.state not in FISHING
        if job != self._job and not (is_in_mid_air and self._job and not tasks):
            self._job, self._play = job, self._work(tasks)

    def _pipe_to_the_player(self) -> ThingView | None:
        """One in sight that makes the way much shorter."""
        pilot = self._pilot
        for number, far_end in self._pipes.items():
            if pipe := pilot.frame.things.get(number):
                way = apart(pilot.me, pipe) + apart(far_end, pilot.partner)
                is_shorter = way + _SHORT_CUT < apart(pilot.me, pilot.partner)
                if is_shorter and self.reading.onlookers[self.duck].is_at((pipe.x, pipe.y), _PIPE_IN_SIGHT):
                    return pipe
        return None

    def _work(self, tasks: tuple[Task, ...]) -> Play:
        pilot, reading = self._pilot, self.reading
        yield from leave_seat(self._bot, tasks)
        if not tasks:
            while pilot.me.state in FISHING:
                yield from pilot.tap(Button.QUACK)
            yield from pilot.follow()
        for task in with_approach(tasks, reading.halves.leg.tasks(reading.role) if reading.halves else ()):
            if isinstance(task, Pound):
                yield from self._wait_for_the_other_button(task)
            yield from task.play(self._bot)
            reading.has_finished(task)

    def _wait_for_the_other_button(self, mine: Pound) -> Play:
        pilot, bot = self._pilot, self._bot
        for theirs in self.reading.left_for(self.duck.partner):
            while isinstance(theirs, Pound) and not bot.is_in_state(theirs.at, "on"):
                yield from pilot.settle_at(bot.place(mine.at), 40)
                player = pilot.partner
                if player.z > player.floor and math.dist((player.x, player.y), bot.place(theirs.at)) < 2 * NEAR:
                    return
                yield AT_REST

    def _politely(self, command: Command) -> Command:
        """A press meant for something else must not begin a chat or skip a line."""
        me, frame = self._pilot.me, self._pilot.frame
        target = frame.things.get(me.target or 0)
        would_talk = target.kind == "npc" if target else frame.talk is not None and frame.talk.player is self.duck
        if command.holds(Button.INTERACT) and would_talk:
            return Command.of(command.move)
        return command

    def _is_stuck(self) -> bool:
        me = self._pilot.me
        if apart(me, self._anchor) > 2 * NEAR or me.riding:
            self._anchor, self._pushed = me, 0
        if self._pushed < _STUCK_AFTER or not self._pilot.is_grounded:
            return False
        self._pushed = 0
        return True

    def _is_posted(self, duck: DuckView) -> bool:
        """In a seat or on something, where the player has put it."""
        things = self._pilot.frame.things.values()
        if self.reading.to_do() or any(thing.id == duck.riding and thing.kind == "boat" for thing in things):
            return False
        underfoot = ("plate", "float", "sponge", "tug", "pallet", "seesaw")
        return bool(duck.riding) or any(
            thing.kind in underfoot and (apart(duck, thing) < thing.radius or duck.ground == thing.kind)
            for thing in things
        )


def with_approach(tasks: tuple[Task, ...], half: tuple[Task, ...]) -> tuple[Task, ...]:
    """Help is given from where the errand before it leads, however long ago the duck was there."""
    if len(tasks) == 1 and is_help(tasks[0]) and len(half) > 1 and isinstance(half[-2], Go):
        return half[-2], *tasks
    return tasks


def leave_seat(bot: Bot, tasks: Iterable[Task]) -> Play:
    """Unless one of these errands is done from it."""
    pilot: Pilot = bot.pilot
    seats = {bot.placed(getattr(task, "at")).id for task in tasks if is_seat(task)}  # noqa: B009
    while (seat := pilot.frame.things.get(pilot.me.riding or 0)) and seat.kind in _LEAVES_BY and seat.id not in seats:
        yield from pilot.tap(_LEAVES_BY[seat.kind])
        yield from pilot.rest(0.1)


def with_the_talk_handed_over(frame: Frame, bot: Player, pads: tuple[Command, Command]) -> tuple[Command, Command]:
    """A scene may begin on the bot's duck. The player's pad then skips its lines and makes its choices."""
    talk = frame.talk
    if not (talk and talk.player is bot and (talk.choices or talk.waits or frame.duck(bot).state is MoveState.TALKING)):
        return pads
    pad, own = pads[bot.partner - 1], pads[bot - 1]
    is_held = bool(talk.choices) or frame.duck(bot).state is MoveState.TALKING
    steering = pad if talk.choices else own
    buttons = Button.INTERACT | (Button.JUMP if frame.duck(bot).state is MoveState.TALKING else 0)
    relayed = Command(steering.move_x, steering.move_y, 0, 0, pad.buttons & buttons)
    kept = AT_REST if is_held else pad
    return (relayed, kept) if bot is Player.DUSTIN else (kept, relayed)
