"""Works out from Frames which leg of the route a pair is on, and which duck has which half."""

from typing import NamedTuple

from game.bots.nav.grid import NavGrid
from game.bots.observer import Observer
from game.bots.partner.roles import Role, RoleSplit, split_route
from game.bots.route import Leg, route_from
from game.bots.task import Task
from game.content.level import Level
from game.core.command import Player, Vec, ticks
from game.core.events import Launched, Placed
from game.core.frame import Frame
from game.core.geometry import apart

LOOK_EVERY = 6  # ticks
_TOGETHER = 420.0  # px
_REUNION = ticks(1.5)  # side by side, before a door that one of them holds no longer counts as parting them
_BACK_AT = 280.0  # px from a helper's post


class _Crossing(NamedTuple):
    """A way that one duck has swum while the other held it open."""

    leg: int
    duck: Player
    role: Role
    start: Vec
    end: Vec


class RouteTracker:
    """Subclasses say what holds a leg up, and who takes which half while the tub leaves that open."""

    def __init__(self, level: Level, route: tuple[Leg, ...], grid: NavGrid, frame: Frame, me: Player) -> None:
        self.me, self.frame = me, frame
        self.observers = {player: Observer(player, level, grid, frame) for player in Player}
        self.route = tuple(split_route(route, self.observers[me]))
        self._level, self._whole_route = level, route
        self.role: Role = me
        self.is_parted = False  # by teamwork, so that the ducks cannot change halves
        self.turn = 0  # rises whenever what is asked of `me` begins afresh
        self._met_at: int | None = None
        self._reach: dict[tuple[Player, Role], int] = {}  # how many tasks of a half a duck has behind it
        self._floor = self.leg = 0
        self._outset = frame  # of this leg
        self._crossings: dict[int, _Crossing] = {}  # by leg
        self._is_due = False  # the halves follow from who has crossed, or who has the load
        self._came_parted = self._has_begun = False

    @property
    def split(self) -> RoleSplit | None:
        return self.route[self.leg] if self.leg < len(self.route) else None

    @property
    def _is_pinned(self) -> bool:
        return self._is_due or self._came_parted

    def role_of(self, duck: Player) -> Role:
        return self.role if duck is self.me else self.role.partner

    def cast(self, duck: Player, role: Role) -> None:
        if self.role_of(duck) is not role:
            self.role, self.turn = self.role.partner, self.turn + 1

    def left_for(self, duck: Player, role: Role | None = None) -> tuple[Task, ...]:
        role = role or self.role_of(duck)
        return self.split.leg.tasks(role)[self._reach.get((duck, role), 0) :] if self.split else ()

    def has_finished(self, task: Task) -> None:
        """Notes a task that the bot has played to its end."""
        if task in (left := self.left_for(self.me)) and not self._is_repeated(task):
            self._pass(self.me, self.role, left.index(task) + 1)

    def see(self, frame: Frame) -> None:
        self.frame = frame
        for observer in self.observers.values():
            observer.pilot.frame = frame
        if not self._has_begun or Placed(Player.DUSTIN, "checkpoint") in frame.events:
            self._has_begun, self.is_parted, self._floor = True, False, 0
            self.route = tuple(split_route(route_from(self._whole_route, self._level, frame), self.observers[self.me]))
            self._begin(0)
        for event in frame.events:
            if isinstance(event, Launched) and self.split and self.split.helper and not self.split.load:
                self.cast(event.player.partner, self.split.helper)
        if frame.tick % LOOK_EVERY == 0:
            self._look()

    def _holds_up(self, duck: Player, task: Task) -> bool:
        raise NotImplementedError

    def _cast_freely(self, split: RoleSplit) -> None:
        """Shares out the halves at the start of a leg, when the ducks are side by side."""
        raise NotImplementedError

    def _reconsider(self, split: RoleSplit, *, is_settled: bool) -> None:
        """Is called at each look. Who has which half `is_settled` if one of the ducks holds something."""
        raise NotImplementedError

    def _look(self) -> None:
        self._note_reunion()
        if self._raise_floor() or (self.split and not self.split.leg.when.hold(self.frame.variables)):
            self._begin(self.leg)
        if not (split := self.split):
            return
        if crossing := next(filter(self._is_lost, self._crossings.values()), None):
            self._begin(crossing.leg)
            self.cast(crossing.duck, crossing.role)
            return
        if (earlier := self._undone(split)) is not None:
            self._begin(earlier)
            return
        is_settled = self._cast_by_what_is_held(split)
        self._note_progress(split)
        if split.helper and not (is_settled or self._is_pinned or split.load):
            for duck in Player:
                if not self.left_for(duck, split.helper.partner) and self.left_for(duck.partner, split.helper.partner):
                    self.cast(duck.partner, split.helper)
        if self._is_over(split):
            self._go_on(split)
        else:
            self._reconsider(split, is_settled=is_settled)

    def _go_on(self, split: RoleSplit) -> None:
        if crossing := self._crossing_made(split):
            self._crossings[self.leg] = crossing
        if split.helper or (all(split.work.values()) and not self._is_together):
            self.is_parted, self._met_at = True, None
        self._begin(self.leg + 1)

    def _begin(self, leg: int) -> None:
        self._raise_floor()
        self.leg = max(leg, self._floor)
        while self.split and not self.split.leg.when.hold(self.frame.variables):
            self.leg += 1
        self.turn, self._reach, self._outset = self.turn + 1, {}, self.frame
        self._crossings = {made: crossing for made, crossing in self._crossings.items() if made < self.leg}
        if not (split := self.split):
            return
        is_sequel = any(earlier.has_work for earlier in self.route[split.stage_start : self.leg])
        self._is_due, self._came_parted = (
            False,
            self.is_parted and is_sequel and not (split.load and split.load.taken_on == self.leg),
        )
        self._note_progress(split)
        if not self._is_pinned:
            self._cast_freely(split)
        if split.helper and is_sequel and self.route[self.leg - 1].helper:
            across = [duck for duck in Player if not self.left_for(duck, split.helper.partner)]
            if len(across) == 1:  # it is the other's turn
                self._is_due = True
                self.cast(across[0], split.helper)
        self._cast_by_what_is_held(split)

    def _raise_floor(self) -> bool:
        """Rules out the legs up to the last whose aim is met, and tells whether the present leg is among them."""
        for number in range(self._floor, len(self.route)):
            if (until := self.route[number].leg.until) and until.hold(self.frame.variables):
                self._floor = number + 1
        return self._floor > self.leg

    @property
    def _is_together(self) -> bool:
        mine, (dustin, darlene) = self.observers[self.me], self.frame.ducks
        other = self.observers[self.me.partner]
        return (
            apart(dustin, darlene) < _TOGETHER
            and other.pilot.is_grounded
            and mine.is_at((other.duck.x, other.duck.y), _TOGETHER)
        )

    def _note_reunion(self) -> None:
        if not self._is_together:
            self._met_at = None
        elif self._met_at is None:
            self._met_at = self.frame.tick
        elif self.frame.tick - self._met_at > _REUNION:
            self.is_parted = self._came_parted = False

    def _note_progress(self, split: RoleSplit) -> None:
        for duck, observer in self.observers.items():
            for role in Role:
                passed = 0
                for count, task in enumerate(self.left_for(duck, role), 1):
                    if not self._is_repeated(task) and task.is_done(observer):
                        passed = count
                    elif not self._may_be_passed(duck, task):
                        break
                self._pass(duck, role, passed)

    def _may_be_passed(self, duck: Player, task: Task) -> bool:
        return task.is_incidental(self.observers[duck])

    def _is_repeated(self, task: Task) -> bool:
        """Buttons that must be down together spring back."""
        return task.springs_back and bool(self.split and self.split.leg.until)

    def _pass(self, duck: Player, role: Role, count: int) -> None:
        self._reach[duck, role] = self._reach.get((duck, role), 0) + count

    def _is_over(self, split: RoleSplit) -> bool:
        """A leg with an `until` ends only by that."""
        ducks = [duck for duck in Player if self.role_of(duck) is not split.helper]
        return not split.leg.until and not any(
            self._holds_up(duck, task) for duck in ducks for task in self.left_for(duck)
        )

    def _cast_by_what_is_held(self, split: RoleSplit) -> bool:
        for duck in self.frame.ducks:
            observer = self.observers[duck.player]
            if split.load and observer.placed(split.load.name).id in (duck.tool, duck.carrying):
                if not (self.is_parted and (duck.tool and self._has_changed_hands(duck.player, split))):
                    self.cast(duck.player, split.load.holder)
                self._is_due = True
                return True
            for role in Role:
                if any(duck.riding and task.seat and task.is_being_given(observer) for task in split.work[role]):
                    self.cast(duck.player, role)
                    return True
        return split.load is not None and self._is_pinned and self.is_parted

    def _has_changed_hands(self, holder: Player, split: RoleSplit) -> bool:
        """Tells whether the load was handed over in the course of this leg, as the leg meant it to be."""
        assert split.load
        return self.role_of(holder) is not split.load.holder and self.frame.tick > self._outset.tick

    def _crossing_made(self, split: RoleSplit) -> _Crossing | None:
        if not split.helper or split.work[role := split.helper.partner]:
            return None
        duck = self.me if self.role is role else self.me.partner
        observer, was = self.observers[duck], self._outset.duck(duck)
        marks = [observer.place(task.destination) for task in split.leg.tasks(role) if task.destination]
        start = marks[0] if len(marks) > 1 and not self._came_parted else (was.x, was.y)
        return _Crossing(self.leg, duck, role, start, marks[-1]) if marks else None

    def _is_lost(self, crossing: _Crossing) -> bool:
        """Tells whether the duck is back at the start, swept by a torrent, say, while the other has gone on."""
        if not (self.is_parted and self._floor <= crossing.leg < self.leg):
            return False
        observer = self.observers[crossing.duck]
        is_nearer = observer.gap_to(crossing.start) + _BACK_AT < observer.gap_to(crossing.end)
        # Close by, a wheel or a post in between does not count.
        is_close = observer.pilot.is_grounded and observer.gap_to(crossing.start) < _BACK_AT * 2 / 3
        return is_nearer and (is_close or observer.is_at(crossing.start, _BACK_AT))

    def _undone(self, split: RoleSplit) -> int | None:
        """Returns an earlier leg to go back to, if its load lies about or both ducks are on its near side again."""
        if self.is_parted:
            return None
        mine, load = self.observers[self.me], split.load
        if load and load.taken_on < self.leg and mine.is_lying(load.name):
            return load.taken_on
        for number in range(max(split.stage_start, self._floor), self.leg):
            earlier = self.route[number]
            if earlier.helper and earlier.leg.when.hold(self.frame.variables) and self._is_before(earlier):
                return number
        return None

    def _is_before(self, split: RoleSplit) -> bool:
        assert split.helper
        crossing = split.work[split.helper.partner] or split.leg.tasks(split.helper.partner)
        start = split.work[split.helper][0] if crossing[-1].destination else crossing[-1]
        return all(
            (post := start.find_post(observer))
            and observer.is_at(post, _BACK_AT)
            and not crossing[-1].is_done(observer)
            for observer in self.observers.values()
        )
