"""Decides what the partner does of the route. The player sets the pace, and has first pick of the halves."""

import itertools
import math
from collections.abc import Iterator

from game.bots.bot import NEAR
from game.bots.observer import Observer
from game.bots.partner.roles import Role, RoleSplit
from game.bots.partner.route_tracker import LOOK_EVERY, RouteTracker
from game.bots.task import Task
from game.core.command import Player, Vec, ticks
from game.core.geometry import apart
from game.core.moves import MoveState

_ARRIVING, _LEAVING = 480.0, 1100.0  # px from a puzzle
_STRAYING = 330.0  # px from a puzzle further on, to which the player has skipped
_MEANS_IT = ticks(1.5)  # spent there
_MARGIN = 220.0  # px by which it is the nearer
_LEGS_AHEAD = 12  # that a player may skip
_AT_A_POST = 130.0  # px
_LINGERING = ticks(7)  # for which the player leaves something, before the bot sees to it
_WAITING = ticks(4)  # for which the player sits at the helper's post, before the bot offers to be helped
_OFFER = ticks(8)


class PartnerPolicy(RouteTracker):
    is_engaged = False  # the player has come to the puzzle
    _skipped_from: int | None = None
    _recast_at = _offered_until = _strayed = 0

    @property
    def _player(self) -> Observer:
        return self.observers[self.me.partner]

    def to_do(self) -> tuple[Task, ...]:
        """Returns what the bot should be doing now. With nothing, it follows."""
        left = self.left_for(self.me)
        owed = [index for index, task in enumerate(left) if self._holds_up(self.me, task)]
        if not (self.split and owed and (self.is_engaged or not self.split.has_work)):
            return ()
        if self.split.helper:
            return tuple(task for task in left if not task.rescues or self._holds_up(self.me, task) or self._crosses)
        player, theirs = self._player, self.left_for(self.me.partner)
        return tuple(itertools.takewhile(lambda task: task.may_begin(player, theirs), (left[index] for index in owed)))

    def change_ducks(self) -> None:
        """Each duck keeps its half."""
        self.me, self.role, self.turn = self.me.partner, self.role.partner, self.turn + 1
        self._recast_at = self.frame.tick

    @property
    def _crosses(self) -> bool:
        return bool(self.split and self.split.helper is self.role.partner)

    def _holds_up(self, duck: Player, task: Task) -> bool:
        observer, split = self.observers[duck], self.split
        assert split
        if not task.is_incidental(observer) or split.helper is self.role_of(duck).partner:
            return True
        if task.destination:
            return observer.duck.carrying is not None
        if duck is not self.me or not self.is_parted:
            return False
        if task.rescues:
            place = observer.place(task.rescues)
            return not task.is_done(observer) and observer.gap_to(place) < min(_ARRIVING, self._player.gap_to(place))
        return False

    def _may_be_passed(self, duck: Player, task: Task) -> bool:
        is_owed = duck is self.me and task.rescues and self.is_parted and task in self.to_do()
        return super()._may_be_passed(duck, task) and not is_owed

    def _begin(self, leg: int) -> None:
        self._recast_at, self._offered_until, self._strayed = self.frame.tick, 0, 0
        super()._begin(leg)
        if self._skipped_from is not None and (self.is_parted or not self._floor <= self._skipped_from < self.leg):
            self._skipped_from = None
        self.is_engaged &= self.is_parted and self.split is not None and self.leg > self.split.stage_start

    def _cast_freely(self, split: RoleSplit) -> None:
        """The player gets the toy, the ride or the only job there is, and otherwise the nearer post."""
        if split.load and split.load.taken_on == self.leg:
            self.cast(self.me.partner, split.load.holder)
        elif split.helper:
            self.cast(self.me, split.helper)
        elif split.has_work:
            self.cast(self.me.partner, min(Role, key=lambda role: self._players_gap(split, role)))

    def _reconsider(self, split: RoleSplit, *, is_settled: bool) -> None:
        self._note_engagement(split)
        if self.split is not split or self._look_further_on(split):
            return
        if not self.is_engaged:
            self._recast_at = self.frame.tick
        elif self._is_overtaken(split):
            self._go_on(split)
        else:
            self.is_parted |= bool(split.helper or (is_settled and all(split.work.values()))) and not self._is_together
            if split.helper and not is_settled:
                self._share_help(split, split.helper)
            elif not is_settled:
                self._share_work(split)

    def _note_engagement(self, split: RoleSplit) -> None:
        player, mine = self._player, self.observers[self.me].duck
        if self.is_engaged:
            is_near = any(player.gap_to(place) < _LEAVING for place in self._site(split))
            self.is_engaged = is_near or (self.is_parted and apart(mine, player.duck) < _LEAVING)
        if not self.is_engaged and split.has_work and player.duck.state is not MoveState.TALKING:
            reach = _LEAVING if self._is_mine_alone(split) else _ARRIVING
            self.is_engaged = any(player.sees(place, reach) for place in self._site(split))
        if self._skipped_from is not None and (not self.is_engaged or self._prefers(self._skipped_from, split)):
            self.is_parted = False
            self._begin(self._skipped_from)
        else:
            self.is_engaged |= any(task.begins_at_once for task in split.work[self.role])

    def _is_mine_alone(self, split: RoleSplit) -> bool:
        return split.load is not None and not split.work[self.role.partner]

    def _site(self, split: RoleSplit) -> Iterator[Vec]:
        is_haulage = any(duck.carrying for duck in self.frame.ducks)
        for role in Role:
            for task in split.leg.tasks(role) if split.helper or is_haulage else split.work[role]:
                yield from task.places(self._player)

    def _look_further_on(self, split: RoleSplit) -> bool:
        """The player may have left a duckling, a chat or a fishing spot, or be taking some jobs in another order."""
        if self.is_engaged and self._is_mine_alone(split):  # the player is only waiting, wherever that is
            return False
        later = next((number for number in self._legs_to_skip_to(split) if self._prefers(number, split)), None)
        is_talking = self._player.duck.state is MoveState.TALKING
        self._strayed = 0 if later is None or is_talking else self._strayed + LOOK_EVERY
        if later is None or self._strayed < _MEANS_IT:
            return False
        left = self.leg if self._skipped_from is None else self._skipped_from
        self.is_parted = False
        self._begin(later)
        self._skipped_from = left
        return True

    def _legs_to_skip_to(self, split: RoleSplit) -> Iterator[int]:
        """Within a stage there is no skipping a leg in which one duck helps the other along."""
        for number in range(self.leg + 1, min(len(self.route), self.leg + _LEGS_AHEAD)):
            later = self.route[number]
            if self.is_engaged and later.stage_start != split.stage_start:
                return
            is_sequel = any(earlier.helper for earlier in self.route[max(later.stage_start, self.leg) : number])
            if not is_sequel and later.leg.when.hold(self.frame.variables):
                yield number

    def _prefers(self, leg: int, over: RoleSplit) -> bool:
        player = self._player
        near = [place for place in self._posts(self.route[leg], everything=False) if player.is_at(place, _STRAYING)]
        if not near:
            return False
        gap = min(map(player.gap_to, near)) + _MARGIN
        return not any(player.sees(place, gap) for place in self._posts(over, everything=not over.has_work))

    def _posts(self, split: RoleSplit, *, everything: bool) -> Iterator[Vec]:
        """Yields the posts of the work that is still to be done."""
        for role in Role:
            for task in split.leg.tasks(role) if everything else split.work[role][:1]:
                if (post := task.find_post(self._player)) and not task.is_done(self._player):
                    yield post

    def _go_on(self, split: RoleSplit) -> None:
        if (
            self._skipped_from is not None
            and self._skipped_from >= split.stage_start
            and all(split.work.values())
            and not split.helper
        ):
            self._begin(self._skipped_from)
        else:
            super()._go_on(split)

    def _is_overtaken(self, split: RoleSplit) -> bool:
        """The player has missed a landmark or passed a duckling by, and is at work on the next leg."""
        player, duck = self._player, self.me.partner
        if split.leg.until or self.leg + 1 == len(self.route) or self.role_of(duck) is split.helper:
            return False
        if not all(task.is_incidental(player) for task in self.left_for(duck)):
            return False
        if not split.helper and any(self._holds_up(self.me, task) for task in self.left_for(self.me)):
            return False
        for task in self.route[self.leg + 1].work[self.role_of(duck)][:1]:
            if task.is_help and task.is_being_given(player):
                return True
            if (post := task.find_post(player)) and player.is_at(post, _AT_A_POST):
                return self._has_sat_for(ticks(1))
        return False

    def _share_help(self, split: RoleSplit, helper: Role) -> None:
        player, tick = self._player, self.frame.tick
        helping, crossing = split.work[helper][-1], split.work[helper.partner][:1]
        is_helper = self.role is not helper
        if helping.is_being_given(player) and not split.load:
            self._offer(helper, ticks(2))
        elif tick < self._offered_until or self.observers[self.me].duck.riding:
            return
        elif split.load:
            if split.load.taken_on == self.leg and tick - self._recast_at > _LINGERING:
                self.cast(self.me, split.load.holder)
        elif is_helper:
            is_in_place = any(task.is_in_place(player) for task in crossing)
            has_left_off = self._met_at is not None and not self.is_parted and tick - self._recast_at > _LINGERING
            if not self._is_pinned and (has_left_off or (is_in_place and self._has_sat_for(ticks(0.5)))):
                self.cast(self.me, helper)
                self._recast_at = tick
        elif helping.needs_a_taker and not self._is_pinned:
            is_waiting = self._has_sat_for(_WAITING) and tick - self._recast_at > _WAITING
            is_in_place = any(task.is_in_place(player) for task in crossing)
            if is_waiting and not is_in_place and self._players_gap(split, helper) < _ARRIVING:
                self._offer(helper, _OFFER)

    def _offer(self, helper: Role, duration: int) -> None:
        self.cast(self.me.partner, helper)
        self._recast_at = self.frame.tick
        self._offered_until = max(self._offered_until, self.frame.tick + duration)

    def _share_work(self, split: RoleSplit) -> None:
        if (self.is_parted and self._is_pinned) or not (split.leg.dustin or split.leg.darlene):
            return
        theirs, mine = (self._players_gap(split, role) for role in (self.role.partner, self.role))
        takes_mine = mine < _STRAYING and mine + NEAR < theirs and bool(self.to_do())
        is_idle = not self.to_do() or (split.load is not None and split.load.holder is not self.role)
        has_lingered = self.frame.tick - self._recast_at > _LINGERING and not self._player.duck.stream
        if (takes_mine and theirs < math.inf and not split.load) or (is_idle and has_lingered):
            self.cast(self.me, self.role.partner)
            self._recast_at = self.frame.tick

    def _players_gap(self, split: RoleSplit, role: Role) -> float:
        player = self._player
        posts = (task.find_post(player) for task in split.work[role] if not task.is_done(player))
        return next((player.gap_to(post) for post in posts if post), math.inf)

    def _has_sat_for(self, duration: int) -> bool:
        duck = self._player.duck
        return duck.state is MoveState.IDLE and self.frame.tick - duck.since > duration
