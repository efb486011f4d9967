"""A bed for one duck and its ducklings. Nobody sleeps until both ducks are in one."""

import math

from game.core.command import Button, Player, ticks
from game.core.geometry import apart, turned
from game.core.i18n import phrase
from game.core.maths import hop
from game.core.moves import UPRIGHT
from game.kinds.story.bed import BED, QUILT, RADIUS, BedProperties, BedState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Tag, Thing

_HOP, _HOP_HEIGHT = 0.45, 70.0  # s and px
_TURN = 0.12  # radians a tick, toward the partner's side of the bed's foot
_LOOKS_UP = 270.0  # px above the bed, at whoever says goodnight
_GETS_UP = (Button.INTERACT, Button.JUMP, Button.QUACK)


class Bed(Thing[BedProperties, BedState]):
    kind = BED
    tag = Tag.WORK
    verb = phrase("Hop in")
    lets_riders_skip = True

    state: BedState = BedState.BARE
    sleeper: Player | None = None
    restless: Player | None = None  # it has got up, and is not tucked in again until it has been off the bed
    hopped_from: tuple[float, float, float] = (0.0, 0.0, 0.0)
    dreamer: Player | None = None  # it has fallen asleep here, and going back to a checkpoint does not wake it
    was_slept_in: bool = False

    def build(self) -> None:
        self.stand(RADIUS, QUILT)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state == BedState.MADE

    def work(self, duck: Duck) -> None:
        self.sleeper, self.hopped_from = duck.player, (duck.x, duck.y, duck.z)
        self.world.mount(duck, self)
        self.become(BedState.BOARDED, _HOP)

    def unseat(self, duck: Duck) -> None:
        self.sleeper, self.restless = None, duck.player
        duck.vx = duck.vy = duck.vz = 0.0
        self.become(BedState.MADE)

    def reset(self) -> None:
        if self.dreamer:
            duck, self.sleeper = self.world.duck(self.dreamer), self.dreamer
            self.world.mount(duck, self)
            duck.x, duck.y, duck.z = self.x, self.y, self.z + QUILT
            self.become(BedState.ASLEEP)

    def tick(self) -> None:
        is_bedtime = self.story.holds(self.properties.needs)
        self.dreamer = self.dreamer if is_bedtime else None
        if self.sleeper:
            duck = self.world.duck(self.sleeper)
            if is_bedtime:
                self._hold(duck)
            else:
                self.world.dismount(duck)
        elif is_bedtime != (self.state == BedState.MADE):
            self.become(BedState.MADE if is_bedtime else BedState.BARE)
        elif is_bedtime:
            self._take_whoever_has_jumped_on()

    def _take_whoever_has_jumped_on(self) -> None:
        for duck in self.world.ducks:
            is_over = apart(self, duck) <= RADIUS and duck.z >= self.z + QUILT - 1
            if duck.player is self.restless:
                self.restless = duck.player if is_over else None
            elif is_over and duck.state in UPRIGHT:
                self.world.use(duck, self)

    def _hold(self, duck: Duck) -> None:
        share = min(1.0, (self.tub.tick - self.since) / ticks(_HOP)) if self.state == BedState.BOARDED else 1.0
        ends = zip(self.hopped_from, (self.x, self.y, self.z + QUILT), strict=True)
        x, y, z = (start + (end - start) * share for start, end in ends)
        carry(duck, self.tub, x, y, z + hop(_HOP_HEIGHT, share), "bed" if share == 1 else "")
        self.world.hud.focus[duck.player] = self.x, self.y - (self.z - self.tub.water) - _LOOKS_UP
        is_east = self.world.duck(duck.player.partner).x > self.x
        duck.facing = turned(duck.facing, math.pi * (0.25 if is_east else 0.75), _TURN)
        if self.state == BedState.BOARDED and self.is_due:
            self.become(BedState.TAKEN)
        elif self.state == BedState.TAKEN:
            self._wait_for_the_partner(duck)

    def _wait_for_the_partner(self, duck: Duck) -> None:
        other = self.world.things.get(self.world.duck(duck.player.partner).riding)
        if isinstance(other, Bed) and other.state in (BedState.TAKEN, BedState.ASLEEP):
            self.dreamer = duck.player
            self.become(BedState.ASLEEP)
            self._share_the_ducklings(duck)
            if not self.was_slept_in:
                self.was_slept_in = True
                self.story.run(self.properties.do)
        elif not self.world.conversation:  # or a press that skips a line would get it up
            self.world.hud.verbs[duck.player] = phrase("Get up")
            if any(map(duck.pressed, _GETS_UP)):
                self.world.dismount(duck)

    def _share_the_ducklings(self, duck: Duck) -> None:
        partner = self.world.duck(duck.player.partner)
        while len(duck.flock) > len(partner.flock) + 1:
            duckling = self.world.things[duck.flock[-1]]
            assert isinstance(duckling, Duckling)
            duckling.join(partner)
