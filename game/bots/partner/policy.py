"""The partner's reading of the route: the player sets the pace and has first pick of the halves."""

import itertools
import math
from collections.abc import Iterator

from game.bots.partner.observer import Observer
from game.bots.partner.roles import TRAVEL, Role, RoleSplit, is_help, is_incidental
from game.bots.partner.route_tracker import LOOK_EVERY, RouteTracker
from game.bots.task import NEAR, Task
from game.bots.tasks.basics import Fetch
from game.bots.tasks.foam import Escort
from game.bots.tasks.hauling import Soak
from game.bots.tasks.heights import Boost, Tip
from game.bots.tasks.rim import Leap
from game.bots.tasks.together import Launch, Push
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
_NEEDS_A_TAKER = (Push, Soak, Launch, Boost, Tip)  # help that a player may not begin until the other duck is in place


class PartnerPolicy(RouteTracker):
    is_engaged = False  # the player has come to the puzzle
    _skipped_from: int | None = None
    _recast_at = _offered_until = _strayed = 0

    @property
    def _player(self) -> Observer:
        return self.onlookers[self.me.partner]

    def to_do(self) -> tuple[Task, ...]:
        """What the bot should be doing now. With nothing, it follows."""
        left = self.left_for(self.me)
        owed = [index for index, task in enumerate(left) if self._holds_up(self.me, task)]
        if not (self.halves and owed and (self.is_engaged or not self.halves.has_work)):
            return ()
        if self.halves.helper:
            return tuple(e for e in left if not isinstance(e, Fetch) or self._holds_up(self.me, e) or self._crosses)
        return tuple(itertools.takewhile(self._player_leads, (left[index] for index in owed)))

    def _player_leads(self, task: Task) -> bool:
        """Over a gap that both must cross, the bot goes second."""
        if not isinstance(task, Leap):
            return True
        player = self._player
        start, landing = player.place(task.at), player.place(task.to)
        is_ahead = player.gap_to(landing) < math.dist(start, landing) - 2 * NEAR
        return is_ahead or task not in self.left_for(self.me.partner)

    def change_ducks(self) -> None:
        """Each duck keeps its half."""
        self.me, self.role, self.turn = self.me.partner, self.role.partner, self.turn + 1
        self._recast_at = self.frame.tick

    @property
    def _crosses(self) -> bool:
        return bool(self.halves and self.halves.helper is self.role.partner)

    def _holds_up(self, duck: Player, task: Task) -> bool:
        onlooker, halves = self.onlookers[duck], self.halves
        assert halves
        if not is_incidental(task, onlooker) or halves.helper is self.role_of(duck).partner:
            return True
        if isinstance(task, TRAVEL):
            return onlooker.duck.carrying is not None
        if duck is not self.me or not self.is_parted:
            return False
        if isinstance(task, Fetch):  # one that the player has no way to
            place = onlooker.place(task.at)
            return not onlooker.has_done(task) and onlooker.gap_to(place) < min(_ARRIVING, self._player.gap_to(place))
        return False

    def _may_be_passed(self, duck: Player, task: Task) -> bool:
        is_owed = duck is self.me and isinstance(task, Fetch) and self.is_parted and task in self.to_do()
        return super()._may_be_passed(duck, task) and not is_owed

    def _begin(self, leg: int) -> None:
        self._recast_at, self._offered_until, self._strayed = self.frame.tick, 0, 0
        super()._begin(leg)
        if self._skipped_from is not None and (self.is_parted or not self._floor <= self._skipped_from < self.leg):
            self._skipped_from = None
        self.is_engaged &= self.is_parted and self.halves is not None and self.leg > self.halves.renderer

    def _cast_freely(self, halves: RoleSplit) -> None:
        """The player gets the toy, the ride or the only job there is, and otherwise the nearer post."""
        if halves.load and halves.load.taken_on == self.leg:
            self.cast(self.me.partner, halves.load.holder)
        elif halves.helper:
            self.cast(self.me, halves.helper)
        elif halves.has_work:
            self.cast(self.me.partner, min(Role, key=lambda role: self._players_gap(halves, role)))

    def _reconsider(self, halves: RoleSplit, *, is_settled: bool) -> None:
        self._note_engagement(halves)
        if self.halves is not halves or self._look_further_on(halves):
            return
        if not self.is_engaged:
            self._recast_at = self.frame.tick
        elif self._is_overtaken(halves):
            self._go_on(halves)
        else:
            self.is_parted |= (
                bool(halves.helper or (is_settled and all(halves.work.values()))) and not self._is_together
            )
            if halves.helper and not is_settled:
                self._share_help(halves, halves.helper)
            elif not is_settled:
                self._share_work(halves)

    def _note_engagement(self, halves: RoleSplit) -> None:
        player, mine = self._player, self.onlookers[self.me].duck
        if self.is_engaged:
            is_near = any(player.gap_to(place) < _LEAVING for place in self._site(halves))
            self.is_engaged = is_near or (self.is_parted and apart(mine, player.duck) < _LEAVING)
        if not self.is_engaged and halves.has_work and player.duck.state is not MoveState.TALKING:
            is_mine_alone = halves.load is not None and not halves.work[self.role.partner]
            reach = _LEAVING if is_mine_alone else _ARRIVING
            self.is_engaged = any(player.sees(place, reach) for place in self._site(halves))
        if self._skipped_from is not None and (not self.is_engaged or self._prefers(self._skipped_from, halves)):
            self.is_parted = False
            self._begin(self._skipped_from)
        else:
            self.is_engaged |= any(isinstance(task, Escort) for task in halves.work[self.role])

    def _site(self, halves: RoleSplit) -> Iterator[Vec]:
        is_haulage = any(duck.carrying for duck in self.frame.ducks)
        for role in Role:
            for task in halves.leg.tasks(role) if halves.helper or is_haulage else halves.work[role]:
                yield from self._player.places(task)

    def _look_further_on(self, halves: RoleSplit) -> bool:
        """The player may have left a duckling, a chat or a fishing spot, or be taking some jobs in another order."""
        later = next((number for number in self._legs_to_skip_to(halves) if self._prefers(number, halves)), None)
        is_talking = self._player.duck.state is MoveState.TALKING
        self._strayed = 0 if later is None or is_talking else self._strayed + LOOK_EVERY
        if later is None or self._strayed < _MEANS_IT:
            return False
        left = self.leg if self._skipped_from is None else self._skipped_from
        self.is_parted = False
        self._begin(later)
        self._skipped_from = left
        return True

    def _legs_to_skip_to(self, halves: RoleSplit) -> Iterator[int]:
        """Within a stage there is no skipping a leg in which one duck helps the other along."""
        for number in range(self.leg + 1, min(len(self.route), self.leg + _LEGS_AHEAD)):
            later = self.route[number]
            if self.is_engaged and later.renderer != halves.renderer:
                return
            is_sequel = any(earlier.helper for earlier in self.route[max(later.renderer, self.leg) : number])
            if not is_sequel and later.leg.when.hold(self.frame.variables):
                yield number

    def _prefers(self, leg: int, over: RoleSplit) -> bool:
        player = self._player
        near = [place for place in self._posts(self.route[leg], everything=False) if player.is_at(place, _STRAYING)]
        if not near:
            return False
        gap = min(map(player.gap_to, near)) + _MARGIN
        return not any(player.sees(place, gap) for place in self._posts(over, everything=not over.has_work))

    def _posts(self, halves: RoleSplit, *, everything: bool) -> Iterator[Vec]:
        """Of the work still to be done."""
        for role in Role:
            for task in halves.leg.tasks(role) if everything else halves.work[role][:1]:
                if (post := self._player.post(task)) and not self._player.has_done(task):
                    yield post

    def _go_on(self, halves: RoleSplit) -> None:
        if (
            self._skipped_from is not None
            and self._skipped_from >= halves.renderer
            and all(halves.work.values())
            and not halves.helper
        ):
            self._begin(self._skipped_from)
        else:
            super()._go_on(halves)

    def _is_overtaken(self, halves: RoleSplit) -> bool:
        """The player has missed a landmark or passed a duckling by, and is at work on the next leg."""
        player, duck = self._player, self.me.partner
        if halves.leg.until or self.leg + 1 == len(self.route) or self.role_of(duck) is halves.helper:
            return False
        if not all(is_incidental(task, player) for task in self.left_for(duck)):
            return False
        if not halves.helper and any(self._holds_up(self.me, task) for task in self.left_for(self.me)):
            return False
        for task in self.route[self.leg + 1].work[self.role_of(duck)][:1]:
            if is_help(task) and player.is_helping(task):
                return True
            if (post := player.post(task)) and player.is_at(post, _AT_A_POST):
                return self._has_sat_for(ticks(1))
        return False

    def _share_help(self, halves: RoleSplit, helper: Role) -> None:
        player, tick = self._player, self.frame.tick
        helping, crossing = halves.work[helper][-1], halves.work[helper.partner][:1]
        is_helper = self.role is not helper
        if player.is_helping(helping) and not halves.load:
            self._offer(helper, ticks(2))
        elif tick < self._offered_until or self.onlookers[self.me].duck.riding:
            return
        elif halves.load:
            if halves.load.taken_on == self.leg and tick - self._recast_at > _LINGERING:
                self.cast(self.me, halves.load.holder)
        elif is_helper:
            is_in_place = any(player.is_in_place_for(task) for task in crossing)
            has_left_off = self._met_at is not None and not self.is_parted and tick - self._recast_at > _LINGERING
            if not self._is_pinned and (has_left_off or (is_in_place and self._has_sat_for(ticks(0.5)))):
                self.cast(self.me, helper)
                self._recast_at = tick
        elif isinstance(helping, _NEEDS_A_TAKER) and not self._is_pinned:
            is_waiting = self._has_sat_for(_WAITING) and tick - self._recast_at > _WAITING
            is_in_place = any(player.is_in_place_for(task) for task in crossing)
            if is_waiting and not is_in_place and self._players_gap(halves, helper) < _ARRIVING:
                self._offer(helper, _OFFER)

    def _offer(self, helper: Role, duration: int) -> None:
        self.cast(self.me.partner, helper)
        self._recast_at = self.frame.tick
        self._offered_until = max(self._offered_until, self.frame.tick + duration)

    def _share_work(self, halves: RoleSplit) -> None:
        if (self.is_parted and self._is_pinned) or not (halves.leg.dustin or halves.leg.darlene):
            return
        theirs, mine = (self._players_gap(halves, role) for role in (self.role.partner, self.role))
        takes_mine = mine < _STRAYING and mine + NEAR < theirs and bool(self.to_do())
        is_idle = not self.to_do() or (halves.load is not None and halves.load.holder is not self.role)
        has_lingered = self.frame.tick - self._recast_at > _LINGERING and not self._player.duck.stream
        if (takes_mine and theirs < math.inf and not halves.load) or (is_idle and has_lingered):
            self.cast(self.me, self.role.partner)
            self._recast_at = self.frame.tick

    def _players_gap(self, halves: RoleSplit, role: Role) -> float:
        player = self._player
        posts = (player.post(task) for task in halves.work[role] if not player.has_done(task))
        return next((player.gap_to(post) for post in posts if post), math.inf)

    def _has_sat_for(self, duration: int) -> bool:
        duck = self._player.duck
        return duck.state is MoveState.IDLE and self.frame.tick - duck.since > duration
