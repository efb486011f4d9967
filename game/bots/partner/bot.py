"""The bot that plays one duck beside a person. It follows, and does its half when the person comes to a puzzle."""

from collections.abc import Iterator

from game.bots.bot import NEAR, Bot, object_ids
from game.bots.cutscenes import Audience
from game.bots.nav.following import Follower
from game.bots.nav.grid import NavGrid
from game.bots.nav.pilot import Play
from game.bots.pair import GRID_EVERY
from game.bots.partner.policy import PartnerPolicy
from game.bots.route import Leg, has_route, load_route
from game.bots.tactics import LEFT_BEHIND, Tactics, special_tactics, tactics_for
from game.bots.task import Task, leave_seat
from game.content.files import ContentError
from game.content.level import Level
from game.core.command import AT_REST, Button, Command, Player, ticks
from game.core.events import Placed, Quacked
from game.core.frame import DuckView, Frame, ThingView
from game.core.geometry import apart
from game.core.moves import FISHING, MoveState
from game.kinds.registry import KINDS

_KEPT = Button.SPRAY | Button.CROUCH
_STUCK_AFTER = ticks(6)  # of pushing the stick and getting nowhere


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
        self._grid, self._looked_at = NavGrid(level), -1
        special = special_tactics()
        self._tactics = {it.id: special[it.kind] for it in level.objects.values() if it.kind in special}
        for number, tactics in self._tactics.items():
            tactics.prepare(self._grid, number)
        self._job: object = None
        self._answering: Play | None = None
        self._left_with: Command | None = None

    def _start(self, frame: Frame) -> None:
        self._pilot = Follower(self.duck, self.level, self._grid, frame, self._seed)
        self._bot = Bot(self._pilot, object_ids(self.level), lambda: False)
        self._audience = Audience(self._pilot)
        self.policy = PartnerPolicy(self.level, self._route, self._grid, frame, self.duck)
        self._play = self._pilot.follow()
        self._anchor, self._pushed = self._pilot.me, 0

    def change_ducks(self, last: Command) -> None:
        """Takes over the player's duck. If that was at work, by its `last` Command, it carries on until called."""
        self.duck, self._job = self.duck.partner, None
        if self._looked_at < 0:
            return
        self._pilot.player = self.duck
        self.policy.change_ducks()
        kept = Command(0, 0, last.aim_x, last.aim_y, last.buttons & _KEPT)
        self._left_with = kept if kept.buttons or self._is_posted(self._pilot.me) else None

    def command(self, frame: Frame) -> Command:
        if self._looked_at < 0:
            self._start(frame)
        if self._looked_at < 0 or abs(frame.tick - self._looked_at) >= GRID_EVERY:
            self._grid.look(frame)
            self._looked_at = frame.tick
        pilot, policy = self._pilot, self.policy
        pilot.frame = frame
        policy.see(frame)
        is_put_back = any(isinstance(event, Placed) and event.player is self.duck for event in frame.events)
        if is_put_back or Quacked(self.duck.partner) in frame.events:
            self._left_with = None
        if command := self._audience.command(frame):
            self._left_with = None
            return command if self._answers else AT_REST
        if frame.talk and frame.talk.choices and frame.talk.player is self.duck:
            self._answering = self._answering or pilot.answer()
            return next(self._answering, AT_REST) if self._answers else AT_REST
        self._answering = None
        if pilot.me.state is MoveState.TALKING:
            return AT_REST
        if urgent := self._urgent_command():
            self._job = self._left_with = None
            return urgent
        if self._left_with:
            return self._left_with
        if is_put_back or self._is_stuck():
            self._job = None
        self._choose_job()
        command = next(self._play, None)
        if command is None:
            self._job, command = None, AT_REST
        self._pushed += command.is_moving
        return self._without_talking(command)

    def _things_with_tactics(self) -> Iterator[tuple[ThingView, Tactics]]:
        things = self._pilot.frame.things
        return ((things[number], tactics) for number, tactics in self._tactics.items() if number in things)

    def _urgent_command(self) -> Command | None:
        commands = (tactics.urgent_command(self._pilot, thing) for thing, tactics in self._things_with_tactics())
        return next(filter(None, commands), None)

    def _task_aboard(self, duck: DuckView) -> Task | None:
        ride = self._pilot.frame.things.get(duck.riding or 0)
        return tactics_for(ride.kind).task_aboard(ride) if ride else None

    def _short_cut(self) -> Task | None:
        observer = self.policy.observers[self.duck]
        return next(
            filter(None, (tactics.short_cut(observer, it) for it, tactics in self._things_with_tactics())), None
        )

    def _choose_job(self) -> None:
        pilot, policy = self._pilot, self.policy
        aboard = next(filter(None, map(self._task_aboard, pilot.frame.ducks)), None)
        must_catch_up = apart(pilot.me, pilot.partner) > LEFT_BEHIND and self._short_cut()
        tasks = () if aboard or must_catch_up else policy.to_do()
        if not tasks and (own_task := aboard or self._short_cut()):
            if self._job != own_task:
                self._job, self._play = own_task, own_task.play(self._bot)
            return
        job = (policy.turn, "work") if tasks else "follow"
        is_in_mid_air = not pilot.is_grounded and not pilot.me.riding and pilot.me.state not in FISHING
        if job != self._job and not (is_in_mid_air and self._job and not tasks):
            self._job, self._play = job, self._work(tasks)

    def _work(self, tasks: tuple[Task, ...]) -> Play:
        pilot, policy = self._pilot, self.policy
        yield from leave_seat(self._bot, tasks)
        if not tasks:
            while pilot.me.state in FISHING:
                yield from pilot.tap(Button.QUACK)
            yield from pilot.follow()
        for task in with_approach(tasks, policy.split.leg.tasks(policy.role) if policy.split else ()):
            yield from task.keep_time(self._bot, policy.left_for(self.duck.partner))
            yield from task.play(self._bot)
            policy.has_finished(task)

    def _without_talking(self, command: Command) -> Command:
        """A press meant for something else must not begin a chat or skip a line."""
        me, frame = self._pilot.me, self._pilot.frame
        target = frame.things.get(me.target or 0)
        is_own_talk = frame.talk is not None and frame.talk.player is self.duck
        would_talk = tactics_for(target.kind).begins_a_talk if target else is_own_talk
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
        """Tells whether the duck is in a seat or on something, where the player has put it."""
        things = self._pilot.frame.things.values()
        if self.policy.to_do() or self._task_aboard(duck):
            return False
        return bool(duck.riding) or any(
            KINDS[thing.kind].can_be_stood_on and (apart(duck, thing) < thing.radius or duck.ground == thing.kind)
            for thing in things
        )


def with_approach(tasks: tuple[Task, ...], half: tuple[Task, ...]) -> tuple[Task, ...]:
    """Help is given from where the task before it leads, however long ago the duck was there."""
    if len(tasks) == 1 and tasks[0].is_help and len(half) > 1 and half[-2].is_approach:
        return half[-2], *tasks
    return tasks


def with_the_talk_handed_over(frame: Frame, bot: Player, pads: tuple[Command, Command]) -> tuple[Command, Command]:
    """A conversation may begin on the bot's duck. The player's pad then skips its lines and makes its choices."""
    talk = frame.talk
    if frame.cutscene:  # the player holds and votes for both
        return pads[bot.partner - 1], pads[bot.partner - 1]
    if not (talk and talk.player is bot and (talk.choices or talk.waits or frame.duck(bot).state is MoveState.TALKING)):
        return pads
    pad, own = pads[bot.partner - 1], pads[bot - 1]
    is_held = bool(talk.choices) or frame.duck(bot).state is MoveState.TALKING
    steering = pad if talk.choices else own
    buttons = Button.INTERACT | (Button.JUMP if frame.duck(bot).state is MoveState.TALKING else 0)
    relayed = Command(steering.move_x, steering.move_y, 0, 0, pad.buttons & buttons)
    kept = AT_REST if is_held else pad
    return (relayed, kept) if bot is Player.DUSTIN else (kept, relayed)
