"""The bubble wand. Its holder blows bubbles, which carry the other duck or a lost duckling."""

import math

from msgspec import field

from game.core.command import TICK, Button, ticks
from game.core.events import ThingChanged
from game.core.frame import Stream, Subject, ThingView
from game.core.geometry import along, apart, bearing, turn_between, turned
from game.core.i18n import phrase
from game.core.moves import FREE_BEAKED, UPRIGHT, MoveState
from game.core.projection import drawn_apart, meant_bearing
from game.kinds.foam.perch import PERCH
from game.kinds.foam.wand import BUBBLE, WAND, BubbleEvent, BubbleState, BubbleView, WandEvent, WandProperties, WandView
from game.kinds.story.duckling import DucklingState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.duck.steering import leap
from game.sim.things.foam.bubble_physics import MIDDLE, Bubble, is_hot, is_in_sight
from game.sim.things.foam.dryer import draught_at
from game.sim.things.story.duckling import Duckling
from game.sim.things.toys.tool import Tool

_EMPTY, _RIDDEN = 52.0, 72.0  # px of radius
_BREATH = 0.55  # s between bubbles
_MUZZLE = 40.0  # px ahead of the duck
_BLOWN_SPEED = 520.0  # px/s
_DRIFT_TIME, _LADEN_TIME = 2.6, 25.0  # s that an empty bubble lasts, and one with a duckling in it
_CATCH = 76.0  # px
_ASSIST = 0.6  # radians either side
_GRIP, _DRAG, _BRAKE = 620.0, 420.0, 1600.0  # px/s²
_SPRAYED_SPEED = 260.0  # px/s
_HOP = 14.0  # px, on bursting out
_SHY_TIME = 1.2  # s on the ground before a duck that burst out is caught again
_TOSS_TIME = 0.5  # s
_CATCHABLE = FREE_BEAKED | {MoveState.SPIN_JUMPING}


class Blown(Bubble, kw_only=True):
    number: int
    since: int
    until: int
    height: float  # the height that it rises or sinks toward
    state: BubbleState = BubbleState.EMPTY
    seeks: int | None = None  # a duckling's id, or 0 for the other duck
    home: tuple[float, float, float] = (0.0, 0.0, 0.0)  # where its duckling was
    is_stale: bool = False  # it was blown before the other duck had got over bursting out, and will not catch it


class Wand(Tool[WandProperties]):
    kind = WAND
    verb = phrase("Take the wand")
    has_parts = True
    sways = True
    lets_riders_spray = True

    toss: float = 0.0  # falls from 1 to 0 as it flies from one duck to the other
    bubbles: list[Blown] = field(default_factory=list)
    blown: int = 0
    next_breath: int = 0
    shy: int = 0  # ticks

    def wield(self, duck: Duck) -> None:
        if self.tub.tick < self.next_breath:
            return
        now, target = self.tub.tick, self._target(duck)
        angle = bearing(duck, target) if target else duck.aim
        room = self.tub.clear_share((duck.x, duck.y), along(duck, angle, _MUZZLE + _EMPTY), duck.z + 20)
        self.blown, self.next_breath = self.blown + 1, now + ticks(_BREATH)
        bubble = Blown(
            *along(duck, angle, _MUZZLE if room == 1 else 0),
            duck.z + 10,
            _EMPTY,
            math.cos(angle) * _BLOWN_SPEED,
            math.sin(angle) * _BLOWN_SPEED,
            number=self.blown,
            since=now,
            until=now + ticks(_DRIFT_TIME),
            height=duck.z + 40,
            seeks=target.id if isinstance(target, Duckling) else 0 if target else None,
            is_stale=self.shy > 0,
        )
        self.bubbles.append(bubble)
        self._announce(bubble, BubbleState.EMPTY)

    def _target(self, duck: Duck) -> Duck | Duckling | None:
        """Return whoever is nearest to the line of the blow. A rider is topped up wherever the wand points.

        A partner who is spraying is busy, and is left alone.
        """
        partner = self.world.duck(duck.player.partner)
        riders: list[Duck | Duckling] = [partner] if partner.riding or not partner.stream else []
        riders += [
            thing
            for thing in self.world.things.awake
            if isinstance(thing, Duckling) and thing.state == DucklingState.LOST
        ]
        misses: list[tuple[float, Duck | Duckling]] = []
        for one in riders:
            miss = abs(turn_between(duck.aim, meant_bearing(duck.aim, duck, one, one.z - duck.z)))
            if one is partner and partner.riding == self.id:
                miss = 0.0
            if miss < _ASSIST and self._can_reach(duck, one):
                misses.append((miss + apart(duck, one) / self.properties.range / 2, one))
        return min(misses, key=lambda pair: pair[0])[1] if misses else None

    def _can_reach(self, duck: Duck, one: Duck | Duckling) -> bool:
        return apart(duck, one) <= self.properties.range and is_in_sight(
            self.tub, (duck.x, duck.y), (one.x, one.y), max(duck.z, one.z)
        )

    def tick(self) -> None:
        super().tick()
        if not self.holder:
            return
        holder, partner = self.world.duck(self.holder), self.world.duck(self.holder.partner)
        self.toss = max(0.0, self.toss - TICK / _TOSS_TIME)
        self.shy = max(0, self.shy - partner.grounded)
        for bubble in self.bubbles.copy():
            if self.tub.tick >= bubble.until or bubble.is_pricked(self.world):
                self._burst(bubble)
            elif bubble.state == BubbleState.RIDDEN:
                self._carry_duck(bubble, partner)
            elif bubble.state == BubbleState.LADEN:
                self._carry_duckling(bubble, partner)
            else:
                self._seek(bubble, partner)
        self._offer_toss(holder, partner)
        self._frame_the_passengers(holder, partner)

    def _frame_the_passengers(self, holder: Duck, partner: Duck) -> None:
        """Keep whoever is in a bubble in the holder's picture, and the spot beneath a rider in its own."""
        for bubble in self.bubbles:
            if bubble.state != BubbleState.EMPTY:
                self.world.hud.keep_in_view(holder.player, Subject(bubble.x, bubble.y, bubble.z + bubble.radius / 2))
        if partner.riding == self.id:
            self.world.hud.keep_in_view(partner.player, Subject(partner.x, partner.y, partner.floor))

    def _seek(self, bubble: Blown, partner: Duck) -> None:
        quarry = None if bubble.seeks is None else self.world.things[bubble.seeks] if bubble.seeks else partner
        has_breath = (self.tub.tick - bubble.since) * TICK * _BLOWN_SPEED < self.properties.range * 1.4
        if quarry and has_breath:
            toward = bearing(bubble, quarry)
            bubble.vx, bubble.vy = math.cos(toward) * _BLOWN_SPEED, math.sin(toward) * _BLOWN_SPEED
            # It climbs faster than a bubble floats, to get there in time.
            bubble.z += max(0.0, quarry.z - bubble.z) * 4 * TICK
            bubble.height = quarry.z
        else:
            bubble.steer((0.0, 0.0), _DRAG)
            self._feel_spray(bubble, partner, _SPRAYED_SPEED)
        bubble.drift(self.world, bubble.height, is_empty=True)
        if isinstance(quarry, Duckling):
            if quarry.state == DucklingState.LOST and bubble.gap_to(quarry.x, quarry.y, quarry.z) < _CATCH:
                self._lift_duckling(bubble, quarry)
        elif bubble.gap_to(partner.x, partner.y, partner.z) < _CATCH:
            self._meet(bubble, partner)

    def _meet(self, bubble: Blown, duck: Duck) -> None:
        until = self.tub.tick + ticks(self.properties.seconds)
        if ride := next((other for other in self.bubbles if other.state == BubbleState.RIDDEN), None):
            ride.since, ride.until = self.tub.tick, until
            self.bubbles.remove(bubble)
            self._announce(ride, BubbleEvent.TOPPED_UP)
        elif (
            duck.state in _CATCHABLE
            and not (bubble.is_stale or self.shy or duck.stream)
            and self._is_beside(bubble, duck)
        ):
            load, duck.using = duck.using, None  # so that it keeps hold of its cargo
            self.world.mount(duck, self)
            duck.using = load
            bubble.x, bubble.y, bubble.z, bubble.vx, bubble.vy = duck.x, duck.y, duck.z, duck.vx / 2, duck.vy / 2
            bubble.state, bubble.radius, bubble.since, bubble.until = BubbleState.RIDDEN, _RIDDEN, self.tub.tick, until
            bubble.height = duck.floor + self.properties.lift
            self._announce(bubble, BubbleState.RIDDEN)

    def _is_beside(self, bubble: Blown, duck: Duck) -> bool:
        return is_in_sight(self.tub, (bubble.x, bubble.y), (duck.x, duck.y), max(bubble.z, duck.z))

    def _carry_duck(self, bubble: Blown, duck: Duck) -> None:
        if duck.pressed(Button.JUMP) or duck.pressed(Button.CROUCH):
            self._burst(bubble)
            self.shy = ticks(_SHY_TIME)
            for other in self.bubbles:
                other.is_stale = True
            leap(duck, _HOP, self.tuning.air.gravity)
            return
        self._fly(bubble, duck, max(bubble.height, self.tub.water + self.properties.lift))

    def sway(self, duck: Duck) -> None:
        if duck.riding == self.id:
            dx, dy = draught_at(self.world, duck.x, duck.y, duck.z + MIDDLE, _RIDDEN)
            self._fly(Bubble(duck.x, duck.y, duck.z, _RIDDEN, duck.vx - dx, duck.vy - dy), duck, duck.z)

    def _fly(self, bubble: Bubble, duck: Duck, height: float) -> None:
        (x, y), speed = duck.command.move, self.properties.speed
        bubble.steer((x * speed, y * speed), _GRIP)
        bubble.drift(self.world, height)
        carry(duck, self.tub, bubble.x, bubble.y, bubble.z)
        duck.facing = turned(duck.facing, duck.aim if duck.command.is_aiming else duck.heading, 10 * TICK)

    def _lift_duckling(self, bubble: Blown, duckling: Duckling) -> None:
        duckling.be_carried()
        bubble.home = bubble.x, bubble.y, bubble.z = duckling.x, duckling.y, duckling.z
        bubble.state, bubble.vx, bubble.vy = BubbleState.LADEN, 0.0, 0.0
        bubble.since, bubble.until = self.tub.tick, self.tub.tick + ticks(_LADEN_TIME)
        bubble.height = max(duckling.z + 50, self.tub.water + self.properties.lift)
        self._announce(bubble, BubbleState.LADEN)

    def _carry_duckling(self, bubble: Blown, partner: Duck) -> None:
        """Move a bubble with a duckling in it. Over hot water it stays up; anywhere safe it sinks and lets the duckling
        out.
        """
        duckling, floor = self._duckling_in(bubble), self.tub.floor_at(bubble.x, bubble.y)
        is_cool = not is_hot(self.tub, bubble.x, bubble.y, duckling.radius)
        is_safe = is_cool and self.tub.tick > bubble.since + ticks(1)
        # It stops short over cool water, or a keen sprayer would send it on into the next hot pool.
        bubble.steer((0.0, 0.0), _BRAKE if is_cool else _DRAG)
        self._feel_spray(bubble, partner, 0.0 if is_cool else _SPRAYED_SPEED)
        bubble.drift(self.world, floor - 60 if is_safe else bubble.height)
        duckling.x, duckling.y, duckling.z = bubble.x, bubble.y, bubble.z + 10
        if is_safe and bubble.z <= floor + 20:
            duckling.join(self.world.nearest_duck(bubble))
            self._burst(bubble)

    def _duckling_in(self, bubble: Blown) -> Duckling:
        duckling = self.world.things[bubble.seeks or 0]
        assert isinstance(duckling, Duckling)
        return duckling

    def _feel_spray(self, bubble: Blown, duck: Duck, speed: float) -> None:
        """Let a jet that is aimed at the bubble's picture, or at the spot beneath it, push it that way.

        A bubble is no solid, so the jet is drawn to it here. Only one with a duckling in it takes the jet off a thing.
        """
        if not (jet := duck.stream) or duck.riding:
            return
        rules = self.tuning.spray
        rise = bubble.z + MIDDLE - duck.z - rules.beak_height
        toward, seen = meant_bearing(duck.aim, duck, bubble, rise), drawn_apart(duck, bubble, rise)
        miss = abs(turn_between(duck.aim, toward))
        is_crossed = bubble.state == BubbleState.LADEN and miss < math.atan2(bubble.radius, seen)
        if (
            (is_crossed or (jet.hits in ("water", "wall", PERCH.name) and miss < rules.assist_ahead))
            and min(apart(duck, bubble), seen) <= rules.range + bubble.radius
            and self._is_beside(bubble, duck)
        ):
            if speed:
                bubble.steer((math.cos(toward) * speed, math.sin(toward) * speed), _DRAG + _GRIP)
            duck.stream = Stream(*along(bubble, toward, -bubble.radius / 2), bubble.z + 20, "bubble")

    def _offer_toss(self, holder: Duck, partner: Duck) -> None:
        """Let the holder toss the wand to the partner, where the ducks cannot simply swim together and swap."""
        talk = self.world.conversation
        is_free = holder.state in UPRIGHT and holder.target is None and not (talk and talk.player is holder.player)
        if not is_free or partner.state not in UPRIGHT or partner.tool or self.since == self.tub.tick:
            return
        between = (along(holder, bearing(holder, partner), apart(holder, partner) * share) for share in (0.3, 0.7))
        is_parted = abs(holder.z - partner.z) > 100 or any(is_hot(self.tub, *spot) for spot in between)
        if is_parted and self._can_reach(holder, partner):
            self.world.hud.verbs[holder.player] = phrase("Throw the wand")
            if holder.pressed(Button.INTERACT):
                holder.tool, holder.settling = 0, 0
                self.pass_to(partner)

    def pass_to(self, duck: Duck) -> None:
        self.toss, self.shy = float(self.holder is not None), 0
        for bubble in [bubble for bubble in self.bubbles if bubble.state != BubbleState.LADEN]:
            self._burst(bubble)
        super().pass_to(duck)
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, WandEvent.PASSED, duck.x, duck.y, duck.z))

    def _burst(self, bubble: Blown) -> None:
        self.bubbles.remove(bubble)
        self._announce(bubble, BubbleEvent.BURST)
        if bubble.state == BubbleState.RIDDEN:
            for duck in self.world.ducks:
                if duck.riding == self.id:
                    self.world.dismount(duck)
        elif (
            bubble.state == BubbleState.LADEN and (duckling := self._duckling_in(bubble)).state == DucklingState.CARRIED
        ):
            duckling.x, duckling.y, duckling.z = bubble.home
            duckling.become(DucklingState.LOST)

    def unseat(self, duck: Duck) -> None:
        for bubble in [bubble for bubble in self.bubbles if bubble.state == BubbleState.RIDDEN]:
            self._burst(bubble)

    def reset(self) -> None:
        while self.bubbles:
            self._burst(self.bubbles[0])

    def vanish(self) -> None:
        self.reset()
        super().vanish()

    def swallow(self, bubble: Blown) -> None:
        """Remove a bubble whose air a hoop has taken."""
        self.bubbles.remove(bubble)
        self._announce(bubble, BubbleEvent.SWALLOWED)

    def _announce(self, bubble: Blown, state: BubbleState | BubbleEvent) -> None:
        self.tub.events.append(
            ThingChanged(self.part_id(bubble.number), BUBBLE.name, state, bubble.x, bubble.y, bubble.z)
        )

    def parts(self) -> list[ThingView]:
        return [
            BubbleView(self.part_id(b.number), b.x, b.y, b.z, b.state, b.since, b.until, radius=b.radius)
            for b in self.bubbles
        ]

    def view(self) -> WandView:
        return WandView(*self.common(), toss=self.toss)
