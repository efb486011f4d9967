"""A bed for one duck and its ducklings. Nobody sleeps until both ducks are in one."""

import math

from game.command import Button, Player, ticks
from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.moves import UPRIGHT
from game.plane import apart, turned
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.duckling import Duckling
from game.sim.things.thing import Tag, Thing
from game.words import phrase

_RADIUS, _QUILT = 96.0, 54.0  # px across and up
_HOP, _HOP_HEIGHT = 0.45, 70.0  # s and px
_TURN = 0.12  # radians a tick, toward the partner's side of the bed's foot
_LOOKS_UP = 270.0  # px above the bed, at whoever says goodnight
_GETS_UP = (Button.INTERACT, Button.JUMP, Button.QUACK)


class BedProperties(Properties, frozen=True, kw_only=True):
    """A duck hops in. Once both ducks are in a bed they fall asleep, and sleep for as long as `needs` holds."""

    needs: Conditions = Conditions()
    do: Effects = Effects()  # when they first fall asleep

    def role(self, tables: Tables) -> Role:
        reach = _RADIUS + tables.tuning.talk.reach
        return Role(worked_by="standing", reach=reach, needs=self.needs, radius=_RADIUS, top=_QUILT, repeats=False)


class Bed(Thing[BedProperties]):
    """It is bare, made (its `needs` hold), boarded, taken or asleep."""

    declaration = BedProperties
    tag = Tag.WORK
    verb = phrase("Hop in")
    lets_riders_skip = True

    state: str = "bare"
    sleeper: Player | None = None
    restless: Player | None = None  # it has got up, and is not tucked in again until it has been off the bed
    hopped_from: tuple[float, float, float] = (0.0, 0.0, 0.0)
    dreamer: Player | None = None  # it has fallen asleep here, and going back to a checkpoint does not wake it
    was_slept_in: bool = False

    def build(self) -> None:
        self.stand(_RADIUS, _QUILT)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state == "made"

    def work(self, duck: Duck) -> None:
        self.sleeper, self.hopped_from = duck.player, (duck.x, duck.y, duck.z)
        self.world.mount(duck, self)
        self.become("boarded", _HOP)

    def unseat(self, duck: Duck) -> None:
        self.sleeper, self.restless = None, duck.player
        duck.vx = duck.vy = duck.vz = 0.0
        self.become("made")

    def reset(self) -> None:
        if self.dreamer:
            duck, self.sleeper = self.world.duck(self.dreamer), self.dreamer
            self.world.mount(duck, self)
            duck.x, duck.y, duck.z = self.x, self.y, self.z + _QUILT
            self.become("asleep")

    def tick(self) -> None:
        is_bedtime = self.story.holds(self.properties.needs)
        self.dreamer = self.dreamer if is_bedtime else None
        if self.sleeper:
            duck = self.world.duck(self.sleeper)
            if is_bedtime:
                self._hold(duck)
            else:
                self.world.dismount(duck)
        elif is_bedtime != (self.state == "made"):
            self.become("made" if is_bedtime else "bare")
        elif is_bedtime:
            self._take_whoever_has_jumped_on()

    def _take_whoever_has_jumped_on(self) -> None:
        for duck in self.world.ducks:
            is_over = apart(self, duck) <= _RADIUS and duck.z >= self.z + _QUILT - 1
            if duck.player is self.restless:
                self.restless = duck.player if is_over else None
            elif is_over and duck.state in UPRIGHT:
                self.world.use(duck, self)

    def _hold(self, duck: Duck) -> None:
        share = min(1.0, (self.tub.tick - self.since) / ticks(_HOP)) if self.state == "boarded" else 1.0
        ends = zip(self.hopped_from, (self.x, self.y, self.z + _QUILT), strict=True)
        x, y, z = (start + (end - start) * share for start, end in ends)
        carry(duck, self.tub, x, y, z + 4 * _HOP_HEIGHT * share * (1 - share), "bed" if share == 1 else "")
        self.world.signs.focus[duck.player] = self.x, self.y - (self.z - self.tub.water) - _LOOKS_UP
        is_east = self.world.duck(duck.player.partner).x > self.x
        duck.facing = turned(duck.facing, math.pi * (0.25 if is_east else 0.75), _TURN)
        if self.state == "boarded" and self.is_due:
            self.become("taken")
        elif self.state == "taken":
            self._wait_for_the_partner(duck)

    def _wait_for_the_partner(self, duck: Duck) -> None:
        other = self.world.things.get(self.world.duck(duck.player.partner).riding)
        if isinstance(other, Bed) and other.state in ("taken", "asleep"):
            self.dreamer = duck.player
            self.become("asleep")
            self._share_the_ducklings(duck)
            if not self.was_slept_in:
                self.was_slept_in = True
                self.story.run(self.properties.do)
        elif not self.world.conversation:  # or a press that skips a line would get it up
            self.world.signs.verbs[duck.player] = phrase("Get up")
            if any(map(duck.pressed, _GETS_UP)):
                self.world.dismount(duck)

    def _share_the_ducklings(self, duck: Duck) -> None:
        partner = self.world.duck(duck.player.partner)
        while len(duck.flock) > len(partner.flock) + 1:
            duckling = self.world.things[duck.flock[-1]]
            assert isinstance(duckling, Duckling)
            duckling.join(partner)


KINDS = {"bed": Bed}
