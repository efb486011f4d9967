"""The great hoop, which makes one bubble for both ducks and all their ducklings."""

import math

from msgspec import field

from game.core.command import TICK, Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import Subject, ThingView
from game.core.geometry import apart, approached, turned
from game.core.i18n import phrase
from game.core.moves import FREE_BEAKED
from game.kinds.foam.hoop import (
    GREAT_BUBBLE,
    HOOP,
    PATCHES,
    RADIUS,
    GreatBubbleEvent,
    GreatBubbleState,
    GreatBubbleView,
    HoopProperties,
    HoopState,
    swollen_size,
)
from game.kinds.foam.wand import BubbleState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.foam.bubble_physics import Bubble
from game.sim.things.foam.burr import burrs_at_large, is_stung
from game.sim.things.foam.loose_bubble import LooseBubble
from game.sim.things.foam.thicket import Thicket
from game.sim.things.foam.wand import Wand
from game.sim.things.thing import Thing

_SEATS = {Player.DUSTIN: (-48.0, -10.0), Player.DARLENE: (48.0, 10.0)}
_SEATING_SPEED = 520.0  # px/s
_GRIP = 380.0  # px/s²
_REFILL = 0.45  # share of its air that a full bubble gives it in flight
_STING = 2  # bubbles that a burr lets out of it while it swells
_LEAK = 0.3  # bubbles a second that it loses outside the hoop
_FALL_TIME = 1.0  # s for which a burst is seen, before the pair is put back
_MENDING_TIME = 2.0  # s after a prick in which nothing pricks it
_REBOUND = -0.8  # share of its speed, after a prick
_BRUSH = 0.7 * RADIUS  # px: a little past where a tuft would stop it
_LANDING = 240.0  # px from its landmark, within which it comes down by itself
_HALVES_APART = 2.4  # times as far as the seats are


class Hoop(Thing[HoopProperties, HoopState]):
    kind = HOOP
    is_buoyant = True
    has_parts = True
    lets_riders_spray = True
    plays_in_scenes = True  # only so that a scene can split its bubble
    rider_reach = 60.0

    state: HoopState = HoopState.DRY
    air: float = 0.0  # in its bubble, from 0 to 1
    flight: Bubble | None = None
    patches: int = 0  # pricks since it set off or passed a checkpoint
    mended_at: int = 0  # the tick from which it can be pricked again
    is_under_way: bool = False  # it has been full, and has not arrived since
    checkpoint: int = 0  # the pair's, as last seen in flight
    flags: list[int] = field(default_factory=list)  # the checkpoints that were reached in flight
    berth: Vec | None = None  # where it waits, if not in the hoop
    loose: LooseBubble = field(default_factory=LooseBubble)

    def build(self) -> None:
        self.radius = RADIUS

    @property
    def is_busy(self) -> bool:
        return self.flight is not None or self.berth is not None

    @property
    def _waiting(self) -> Bubble:
        x, y = self.berth or (self.x + self.loose.x, self.y + self.loose.y)
        return Bubble(x, y, self.tub.floor_at(x, y), RADIUS)

    def tick(self) -> None:
        if self.flight and not self.story.holds(self.properties.whole):
            self._split(self.flight)
        elif self.world.stage:
            return
        elif self.flight:
            self._fly(self.flight)
        elif self.state != HoopState.FULL:
            self._fill()
        else:
            self._wait_for_both()

    def _wait_for_both(self) -> None:
        self.loose.go_home()
        if all(apart(self._waiting, duck) < RADIUS - 20 and duck.state in FREE_BEAKED for duck in self.world.ducks):
            self.flight, self.patches, self.checkpoint = self._waiting, 0, self.world.progress.checkpoint
            self.loose = LooseBubble()
            for duck in self.world.ducks:
                self.world.mount(duck, self)
            self.become(HoopState.FLYING)

    def _fill(self) -> None:
        if (state := HoopState.SOAPY if self.story.holds(self.properties.soapy) else HoopState.DRY) != self.state:
            self.become(state)
        one = 1.001 / self.properties.bubbles
        self._roll()
        if self.loose.is_out and self.air:
            self.air = max(0.0, self.air - _LEAK * one * TICK)
            self.world.hud.hint = phrase("It is getting away! Spray the bubble back into the hoop.")
        elif state == HoopState.SOAPY:
            before = self.air
            self._take_air(self._waiting, one)
            self.loose.breaths += self.air > before
        if self.air:
            self._take_air(self._waiting, 0.0)  # or those that are wasted would fly on, and lift the duck behind it
        if self.air and is_stung(self.world, swelling := self._waiting):
            self.air = max(0.0, self.air - _STING * one)
            self._announce(GreatBubbleEvent.PRICKED, swelling)
        if self.air == 1:
            self.is_under_way = True
            self.become(HoopState.FULL)
            self.story.run(self.properties.filled)

    def _roll(self) -> None:
        if not (self.air and self.properties.rolls):
            self.loose.go_home()
            return
        bubble, was_out = self._waiting, self.loose.is_out
        bubble.radius *= swollen_size(self.air)
        self.loose.roll(self.world, bubble, self.properties.rolls * swollen_size(self.air))
        if self.loose.is_out and not was_out:
            self._announce(GreatBubbleEvent.ESCAPED, bubble)

    def _take_air(self, bubble: Bubble, share: float) -> None:
        """Take in the empty bubbles that are within it, unless they were aimed at a thing."""
        for wand in (thing for thing in self.world.things.awake if isinstance(thing, Wand)):
            for blown in wand.bubbles.copy():
                if blown.state == BubbleState.EMPTY and not blown.seeks and apart(bubble, blown) < RADIUS:
                    wand.swallow(blown)
                    self.air, self.since = min(1.0, self.air + share * blown.air), self.tub.tick

    def _fly(self, bubble: Bubble) -> None:
        hoop, ducks = self.properties, self.world.ducks
        self._note_flag()
        for thing in self.world.things.awake:
            if isinstance(thing, Thicket):
                thing.brush_off_scraps(bubble.x, bubble.y, _BRUSH)
        landing = self.world.level.objects.get(hoop.to)
        if landing and apart(bubble, landing) < _LANDING:
            floor = self.tub.floor_at(landing.x, landing.y)
            bubble.steer((landing.x - bubble.x, landing.y - bubble.y), _GRIP)
            bubble.drift(self.world, floor - 30)
            if bubble.z <= floor + 16:
                self._arrive(GreatBubbleEvent.LANDED)
                self.story.run(hoop.do)
                return
        else:
            x, y = (sum(duck.command.move[axis] for duck in ducks) / 2 * hoop.speed for axis in (0, 1))
            bubble.steer((x, y), _GRIP)
            bubble.drift(self.world, self.z + hoop.lift)
            self.air -= TICK / hoop.seconds
            self._take_air(bubble, _REFILL)
        self._feel_prickles(bubble)
        if self.air <= 0 or self.patches > PATCHES:
            self._let_out(GreatBubbleEvent.BURST)
            self.world.progress.sent_back_in = ticks(_FALL_TIME)
            return
        for duck in ducks:
            self._seat(duck, bubble)
            self.world.hud.keep_in_view(
                duck.player, Subject(bubble.x, bubble.y, self.z, RADIUS, bubble.z - self.z + RADIUS)
            )

    def _note_flag(self) -> None:
        if self.checkpoint != self.world.progress.checkpoint:
            self.checkpoint, self.patches = self.world.progress.checkpoint, 0
            self.flags.append(self.checkpoint)

    def _feel_prickles(self, bubble: Bubble) -> None:
        if (is_stung(self.world, bubble) or bubble.is_pricked(self.world)) and self.tub.tick >= self.mended_at:
            self.patches, self.mended_at = self.patches + 1, self.tub.tick + ticks(_MENDING_TIME)
            bubble.vx, bubble.vy = bubble.vx * _REBOUND, bubble.vy * _REBOUND
            self._announce(GreatBubbleEvent.PRICKED, bubble)

    def _split(self, bubble: Bubble) -> None:
        """Its shreds catch the burrs that were after it, which would pop a half before its rider could move."""
        self._arrive(GreatBubbleEvent.SPLIT)
        for burr in burrs_at_large(self.world):
            if burr.is_busy:
                burr.be_caught()
        held = (self.world.things.get(duck.tool) for duck in self.world.ducks)
        if wand := next((tool for tool in held if isinstance(tool, Wand)), None):
            for duck in self.world.ducks:
                across, down = _SEATS[duck.player]
                carry(duck, self.tub, bubble.x + across * _HALVES_APART, bubble.y + down * _HALVES_APART, bubble.z)
                duck.vx = duck.vy = 0.0
                wand.take_up(duck)
            self.world.mark_changed(wand)

    def _seat(self, duck: Duck, bubble: Bubble) -> None:
        across, down = _SEATS[duck.player]
        x, y = approached((duck.x, duck.y), (bubble.x + across, bubble.y + down), _SEATING_SPEED * TICK)
        carry(duck, self.tub, x, y, bubble.z)
        duck.facing = turned(duck.facing, duck.aim if duck.command.is_aiming else duck.heading, math.tau * 2 * TICK)

    def _arrive(self, event: GreatBubbleEvent) -> None:
        self._let_out(event)
        self.is_under_way, self.flags = False, []

    def _let_out(self, event: GreatBubbleEvent) -> None:
        bubble, self.flight, self.air, self.berth = self.flight, None, 0.0, None
        if bubble:
            self._note_flag()
            self.state = HoopState.DRY
            self.world.mark_changed(self)
            self._announce(event, bubble)
            for duck in self.world.ducks:
                if duck.riding == self.id:
                    self.world.dismount(duck)

    def _announce(self, event: GreatBubbleEvent, bubble: Bubble) -> None:
        self.tub.events.append(ThingChanged(self.part_id(1), GREAT_BUBBLE.name, event, bubble.x, bubble.y, bubble.z))

    def unseat(self, duck: Duck) -> None:
        self._let_out(GreatBubbleEvent.BURST)

    def reset(self) -> None:
        """A bubble that was once full is full again: at the pair's checkpoint if it flew there, or else in the hoop."""
        if self.is_under_way:
            flag = self.world.things.get(self.world.progress.checkpoint)
            self.berth = (flag.x, flag.y) if flag and flag.id in self.flags else None
            self.state, self.air, self.patches = HoopState.FULL, 1.0, 0

    def parts(self) -> list[ThingView]:
        if not self.air:
            return []
        at = self.flight or self._waiting
        state = GreatBubbleState.WAITING if self.state == HoopState.FULL else GreatBubbleState.SWELLING
        if state == GreatBubbleState.SWELLING and self.loose.is_out:
            state = GreatBubbleState.LEAKING
        if self.flight:
            state = GreatBubbleState.BLOWN if self.tub.tick - self.since < ticks(0.4) else GreatBubbleState.FLYING
        return [
            GreatBubbleView(
                *(self.part_id(1), at.x, at.y, at.z, state, self.since),
                radius=RADIUS,
                air=self.air,
                patches=self.patches,
            )
        ]
