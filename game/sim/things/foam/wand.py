"""The bubble wand. Its holder swells a bubble, aims it and lets it go. The bubbles' own rules are beside this file."""

import math

from msgspec import field

from game.core.command import TICK, Button, ticks
from game.core.events import KnockedOut, Placed, ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import along, apart, bearing
from game.core.i18n import phrase
from game.core.moves import UPRIGHT
from game.core.verbs import KnownVerb
from game.kinds.foam.wand import (
    BUBBLE,
    BURSTS_AT,
    SWELLING_TIME,
    WAND,
    BubbleEvent,
    BubbleState,
    BubbleView,
    WandEvent,
    WandProperties,
    WandView,
)
from game.kinds.story.duckling import DucklingState
from game.kinds.toys.tool import ToolState
from game.sim.duck.duck import Duck
from game.sim.things.foam.blown import EMPTY_RADIUS, RIDDEN_RADIUS, SPEED, Blown
from game.sim.things.foam.bubble_physics import MIDDLE, Bubble, is_hot
from game.sim.things.foam.burr import is_stung
from game.sim.things.foam.dryer import draught_at
from game.sim.things.foam.empty_bubble import move_empty, pricked_on_the_way
from game.sim.things.foam.laden_bubble import duckling_in, move_laden
from game.sim.things.foam.ridden_bubble import move_ridden, steer
from game.sim.things.foam.wand_aim import can_reach, pointed_at, seat_of
from game.sim.things.toys.tool import Tool

_BREATH, _SPLUTTER = 0.25, 0.5  # s before the next bubble begins, after one has left and after one has popped
_MUZZLE = 40.0  # px ahead of the duck
_SHORTEST = 0.5  # share of the range that the smallest bubble flies
_LEAST_AIR = 0.04
_PURSUIT = 1.5  # times its reach, for which a bubble follows what it was aimed at
_COAST = 120.0  # px that a bubble takes to stop
_DRIFT_TIME = 2.2  # s that an empty bubble lasts
_SHY_TIME = 1.2  # s on the ground before a duck that burst out is caught again
_TOSS_TIME = 0.5  # s
_SPARED_EVERY = 2  # of so many ticks, one costs no air while both ducks fly
_FALL_TIME = 0.8  # s for which a fall is seen, before the pair is put back


class Wand(Tool[WandProperties]):
    kind = WAND
    verb = phrase("Take the wand")
    has_parts = True
    sways = True
    lets_riders_spray = True
    plays_in_scenes = True  # only to keep its bubbles from running out

    toss: float = 0.0  # falls from 1 to 0 as it flies from one duck to the other
    bubbles: list[Blown] = field(default_factory=list)
    blown: int = 0
    next_breath: int = 0
    shy: int = 0  # ticks
    swell: float = 0.0  # of the bubble on the wand: 1 is full, and at BURSTS_AT it pops
    seeks: int | None = None  # what that bubble is aimed at: a thing's id, or 0 for the other duck
    aim: float = 0.0  # the angle at which it leaves
    mark: tuple[float, float, float] | None = None  # where it would go
    is_blocked: bool = False  # the mark is where a thistle would pop it
    ticked: int = 0  # the tick of its last turn. A scene that is being skipped gives it many turns a tick
    flew_together: bool = False  # both ducks have been in the air, and have not yet both come down safely

    def can_be_used_by(self, duck: Duck) -> bool:
        return super().can_be_used_by(duck) or self._blows_in_flight(duck)

    def _blows_in_flight(self, duck: Duck) -> bool:
        if duck.riding == self.id:
            return not self.story.holds(self.properties.grounded)
        return bool(duck.riding) and self.world.things[duck.riding].lets_riders_spray

    @property
    def _reach(self) -> float:
        return self.properties.range * (_SHORTEST + (1 - _SHORTEST) * min(1.0, self.swell))

    def wield(self, duck: Duck) -> None:
        if self.tub.tick < self.next_breath or self.toss:
            return
        if not self.swell:
            self._tell(WandEvent.SWELLING)
        was, self.swell = self.swell, self.swell + TICK / SWELLING_TIME
        self._take_aim(duck)
        if was < 1 <= self.swell:
            self._tell(WandEvent.FULL)
        if self.swell >= BURSTS_AT and duck.assists.aim_help:
            self._let_go(duck)
        elif self.swell >= BURSTS_AT:
            self.swell, self.mark, self.next_breath = 0.0, None, self.tub.tick + ticks(_SPLUTTER)
            self._tell(WandEvent.OVERBLOWN)

    def _take_aim(self, duck: Duck) -> None:
        """Note the aim while the button is down, as a player often lets go of the stick and the button together."""
        if quarry := pointed_at(self.world, duck, self._reach):
            self.seeks = 0 if isinstance(quarry, Duck) else quarry.id
            self.aim = bearing(duck, quarry)
            pop = pricked_on_the_way(self.world, Bubble(*self._muzzle(duck), EMPTY_RADIUS), quarry)
            self.mark, self.is_blocked = pop or seat_of(quarry), pop is not None
        else:
            self.seeks, self.aim, self.mark = None, duck.aim, (*along(duck, duck.aim, self._reach), duck.z)
            self.is_blocked = False

    def _muzzle(self, duck: Duck) -> tuple[float, float, float]:
        room = self.tub.clear_share((duck.x, duck.y), along(duck, self.aim, _MUZZLE + EMPTY_RADIUS), duck.z + 20)
        return *along(duck, self.aim, _MUZZLE if room == 1 else 0), duck.z + 10

    def _let_go(self, duck: Duck) -> None:
        now, angle = self.tub.tick, self.aim
        bubble = self._new_bubble(*self._muzzle(duck))
        bubble.vx, bubble.vy = math.cos(angle) * SPEED, math.sin(angle) * SPEED
        bubble.seeks, bubble.is_stale = self.seeks, self.shy > 0
        bubble.air = max(_LEAST_AIR, min(1.0, self.swell) ** 3)  # cubed, so that tapping fast does not pay
        bubble.flight = self._reach - _COAST if self.seeks is None else self._reach * _PURSUIT
        self.swell, self.mark, self.next_breath = 0.0, None, now + ticks(_BREATH)
        self.announce(bubble, BubbleState.EMPTY)

    def _new_bubble(self, x: float, y: float, z: float) -> Blown:
        self.blown, now = self.blown + 1, self.tub.tick
        bubble = Blown(
            x, y, z, EMPTY_RADIUS, number=self.blown, since=now, until=now + ticks(_DRIFT_TIME), height=z + 30
        )
        self.bubbles.append(bubble)
        return bubble

    def tick(self) -> None:
        is_new_tick, self.ticked = self.ticked != self.tub.tick, self.tub.tick
        if self.world.stage:
            self.swell, self.mark = 0.0, None  # or a half-blown bubble and its cross-hair would hang in the scene
            for bubble in self.bubbles:
                bubble.until += is_new_tick
            return
        super().tick()
        if not self.holder:
            return
        holder, partner = self.world.duck(self.holder), self.world.duck(self.holder.partner)
        if self.swell and self.state != ToolState.WORKING:
            if self.can_be_used_by(holder):
                self._let_go(holder)
            self.swell, self.mark = 0.0, None
        self.toss = max(0.0, self.toss - TICK / _TOSS_TIME)
        self.shy = max(0, self.shy - partner.grounded)
        for bubble in self.bubbles.copy():
            self._move(bubble, partner)
        self._keep_the_pair_together()
        self._offer_toss(holder, partner)
        self._frame_the_passengers(holder)

    def _move(self, bubble: Blown, partner: Duck) -> None:
        is_loaded = bubble.state != BubbleState.EMPTY
        if (
            self.tub.tick >= bubble.until
            or bubble.is_pricked(self.world)
            or (is_loaded and is_stung(self.world, bubble))
        ):
            self.burst(bubble)
        elif bubble.rider:
            move_ridden(self, bubble, self.world.duck(bubble.rider))
        elif bubble.state == BubbleState.LADEN:
            move_laden(self, bubble, partner)
        elif bubble.state == BubbleState.EMPTY:
            move_empty(self, bubble, partner)

    def _keep_the_pair_together(self) -> None:
        """While both fly, their bubbles last longer. If one then falls in, both go back, as neither could go on."""
        rides = [bubble for bubble in self.bubbles if bubble.rider]
        if len(rides) == len(self.world.ducks):
            self.flew_together = True
            for ride in rides:
                ride.until += self.tub.tick % _SPARED_EVERY == 0
        elif self.flew_together:
            has_fallen = any(
                isinstance(event, KnockedOut) or (isinstance(event, Placed) and event.why == "recovered")
                for event in self.tub.events
            )
            if has_fallen:
                self.world.progress.sent_back_in = ticks(_FALL_TIME)
            self.flew_together = not has_fallen and not all(duck.grounded for duck in self.world.ducks)

    def _frame_the_passengers(self, holder: Duck) -> None:
        """Keep whoever is in a bubble in the holder's picture, and the spot beneath a rider in its own."""
        for bubble in self.bubbles:
            if bubble.state != BubbleState.EMPTY:
                self.world.hud.keep_in_view(holder.player, Subject(bubble.x, bubble.y, bubble.z + bubble.radius / 2))
            if bubble.rider:
                self.world.hud.keep_in_view(
                    bubble.rider, Subject(bubble.x, bubble.y, self.world.duck(bubble.rider).floor)
                )

    def sway(self, duck: Duck) -> None:
        if duck.riding == self.id:
            dx, dy = draught_at(self.world, duck.x, duck.y, duck.z + MIDDLE, RIDDEN_RADIUS)
            steer(self, Bubble(duck.x, duck.y, duck.z, RIDDEN_RADIUS, duck.vx - dx, duck.vy - dy), duck, duck.z)

    def ride_of(self, duck: Duck) -> Blown | None:
        return next((bubble for bubble in self.bubbles if bubble.rider is duck.player), None)

    def take_up(self, duck: Duck, bubble: Blown | None = None) -> Blown:
        """Put a duck in that bubble, or in a new one."""
        bubble = bubble or self._new_bubble(duck.x, duck.y, duck.z)
        load, duck.using = duck.using, None  # so that it keeps hold of its cargo
        self.world.mount(duck, self)
        duck.using = load
        bubble.x, bubble.y, bubble.z, bubble.vx, bubble.vy = duck.x, duck.y, duck.z, duck.vx / 2, duck.vy / 2
        bubble.state, bubble.radius, bubble.rider = BubbleState.RIDDEN, RIDDEN_RADIUS, duck.player
        bubble.since, bubble.until = self.tub.tick, self.tub.tick + ticks(self.properties.seconds)
        bubble.height = duck.floor + self.properties.lift
        self.announce(bubble, BubbleState.RIDDEN)
        return bubble

    def let_out(self, ride: Blown) -> None:
        """Burst a bubble at its rider's wish. None that is already on its way will catch that duck again."""
        self.burst(ride)
        if ride.rider is not self.holder:
            self.shy = ticks(_SHY_TIME)
            for other in self.bubbles:
                other.is_stale = True

    def _offer_toss(self, holder: Duck, partner: Duck) -> None:
        """Let the holder toss the wand to the partner, where the ducks cannot simply swim together and swap."""
        talk, pair = self.world.conversation, (holder, partner)
        is_flying = [duck.riding == self.id and self._blows_in_flight(duck) for duck in pair]
        is_talking = talk and talk.player is holder.player and not any(is_flying)
        if is_talking or holder.target is not None or partner.tool or self.since == self.tub.tick or self.toss:
            return
        if not all(flies or duck.state in UPRIGHT for duck, flies in zip(pair, is_flying, strict=True)):
            return
        between = (along(holder, bearing(holder, partner), apart(holder, partner) * share) for share in (0.3, 0.7))
        is_parted = any(is_flying) or abs(holder.z - partner.z) > 100 or any(is_hot(self.tub, *at) for at in between)
        if is_parted and can_reach(self.world, holder, partner, self.properties.range):
            self.world.hud.verbs[holder.player] = KnownVerb.THROW_THE_WAND
            if holder.pressed(Button.INTERACT):
                holder.tool, holder.settling = 0, 0
                self.pass_to(partner)

    def pass_to(self, duck: Duck) -> None:
        self.toss, self.shy, self.swell, self.mark = float(self.holder is not None), 0, 0.0, None
        for bubble in [bubble for bubble in self.bubbles if bubble.state == BubbleState.EMPTY]:
            self.burst(bubble)
        super().pass_to(duck)
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, WandEvent.PASSED, duck.x, duck.y, duck.z))

    def burst(self, bubble: Blown) -> None:
        self.bubbles.remove(bubble)
        self.announce(bubble, BubbleEvent.BURST)
        if bubble.rider and (duck := self.world.duck(bubble.rider)).riding == self.id:
            self.world.dismount(duck)
        elif (
            bubble.state == BubbleState.LADEN and (duckling := duckling_in(self, bubble)).state == DucklingState.CARRIED
        ):
            duckling.x, duckling.y, duckling.z = bubble.home
            duckling.become(DucklingState.LOST)

    def unseat(self, duck: Duck) -> None:
        if ride := self.ride_of(duck):
            self.burst(ride)

    def reset(self) -> None:
        self.swell, self.mark, self.flew_together = 0.0, None, False
        while self.bubbles:
            self.burst(self.bubbles[0])

    def vanish(self) -> None:
        self.reset()
        super().vanish()

    def swallow(self, bubble: Blown) -> None:
        """Remove a bubble that another thing has taken."""
        self.bubbles.remove(bubble)
        self.announce(bubble, BubbleEvent.SWALLOWED)

    def announce(self, bubble: Blown, state: BubbleState | BubbleEvent) -> None:
        self.tub.events.append(
            ThingChanged(self.part_id(bubble.number), BUBBLE.name, state, bubble.x, bubble.y, bubble.z)
        )

    def _tell(self, event: WandEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, WAND.name, event, self.x, self.y, self.z))

    def parts(self) -> list[ThingView]:
        full = ticks(self.properties.seconds)
        return [
            BubbleView(
                *(self.part_id(b.number), b.x, b.y, b.z, b.state, b.since, b.until),
                radius=b.radius,
                air=(b.until - self.tub.tick) / full if b.rider else b.air,
                may_land=bool(b.rider) and not is_hot(self.tub, b.x, b.y),
            )
            for b in self.bubbles
        ]

    def view(self) -> WandView:
        return WandView(
            *self.common(),
            toss=self.toss,
            swell=self.swell,
            mark=self.mark,
            seeks=self.seeks,
            is_blocked=self.is_blocked,
        )
