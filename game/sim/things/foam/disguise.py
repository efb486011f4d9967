"""A disguise keeps as far from both ducks as its lap allows, so one that chases it alone never gets near."""

import math

from game.core.command import TICK, Vec, ticks
from game.core.frame import Stream, Subject
from game.core.geometry import apart, bearing, on_arc, turn_between
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.foam.disguise import DISGUISE, DisguiseProperties, DisguiseState, DisguiseView, Lap
from game.sim.duck.duck import Duck
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_RADIUS, _HEIGHT = 60.0, 130.0  # px
_ON_THE_LAP = 260.0  # px from the line, within which it minds a duck
_SHY, _CORNERED = 380.0, 340.0  # px along the lap to a duck: at which it runs, and at which it gives up
_TOUCH = 90.0  # px
_WASHING_TIME = 0.7  # s of spray that take one bush off
_LEAP_TIME, _LEAP_HEIGHT = 1.3, 420.0  # s and px
_LANDINGS = 24  # places round the lap that it chooses among
_VAIN_CHASE = ticks(3.5)  # of running, before the pair is told why it gets away
_ADVICE_TIME = ticks(5)


class Disguise(Thing[DisguiseProperties, DisguiseState]):
    kind = DISGUISE
    is_buoyant = True

    state: DisguiseState = DisguiseState.WAITING
    place: float = 0.0  # on its lap: where it is, or where it will land
    took_off: Vec = (0.0, 0.0)
    washed: float = 0.0  # share of its outer bush
    shed: int = 0
    chased: int = 0  # ticks of running since the pair was last advised
    advised_until: int = 0

    def build(self) -> None:
        self.radius, self.lap = _RADIUS, Lap(self.placed)

    @property
    def is_busy(self) -> bool:
        return self.state in (DisguiseState.WAITING, DisguiseState.LEAPING, DisguiseState.RUNNING)

    @property
    def _duckling(self) -> Duckling | None:
        thing = self.world.things.get(self.properties.hides)
        return thing if isinstance(thing, Duckling) else None

    def appear(self) -> None:
        self._take_the_duckling()

    def _take_the_duckling(self) -> None:
        """Done on appearing too, before a duck that is passing can find the duckling bare."""
        if (duckling := self._duckling) and not duckling.is_found:
            duckling.be_carried()

    def tick(self) -> None:
        duckling = self._duckling
        if self.state == DisguiseState.GONE:
            return
        if duckling and duckling.is_found:
            self.become(DisguiseState.GONE)
            return
        if self.state == DisguiseState.WAITING:
            self._take_the_duckling()
            self._leap(self.lap.place_of(duckling.placed) if duckling else 0.0)
        elif self.state == DisguiseState.LEAPING:
            self._fly()
        else:
            self._dodge()
        if duckling and not duckling.is_found:
            duckling.seat_at(self.x, self.y, self.z)
        if self.tub.tick < self.advised_until:
            self.world.hud.hint = phrase("Too fast for one duck! Go round opposite ways, and trap it.")

    def _room_at(self, place: float) -> tuple[float, float]:
        """Return how far it could run from there before it met a duck: onward, and back."""
        places = ((duck, self.lap.place_of(duck)) for duck in self.world.ducks)
        near = [at for duck, at in places if math.dist(self.lap.spot_at(at), (duck.x, duck.y)) < _ON_THE_LAP]
        return (
            min((self.lap.onward(place, at) for at in near), default=math.inf),
            min((self.lap.onward(at, place) for at in near), default=math.inf),
        )

    def _leap(self, place: float) -> None:
        """Leap to that place or, if a duck is near it, to the one that is furthest from both."""
        if min(self._room_at(place)) < _SHY:
            landings = (self.lap.length * number / _LANDINGS for number in range(_LANDINGS))
            place = max(landings, key=lambda landing: min(self._room_at(landing)))
        self.place, self.took_off = place, (self.x, self.y)
        self.become(DisguiseState.LEAPING, _LEAP_TIME)

    def _fly(self) -> None:
        landing, share = self.lap.spot_at(self.place), clamp((self.tub.tick - self.since) / ticks(_LEAP_TIME))
        floor = self.tub.floor_at(*landing)
        self.x, self.y, self.z = on_arc((*self.took_off, floor), (*landing, floor), _LEAP_HEIGHT, share)
        if self.is_due:
            self.become(DisguiseState.HIDING)

    def _dodge(self) -> None:
        ahead, behind = self._room_at(self.place)
        is_cornered, is_scared = max(ahead, behind) < _CORNERED, min(ahead, behind) < _SHY
        # It runs a little further than it must, or it would start and stop at every tick of a chase.
        is_scared |= self.state == DisguiseState.RUNNING and min(ahead, behind) < _SHY + 2 * _RADIUS
        state = DisguiseState.CORNERED if is_cornered else DisguiseState.RUNNING if is_scared else DisguiseState.HIDING
        if state != self.state:
            self.become(state)
        if is_scared:
            self._run(clamp((ahead - behind) / 2, -self.properties.speed * TICK, self.properties.speed * TICK))
        if is_cornered:
            self.chased = self.advised_until = 0
            self._be_washed()

    def _run(self, step: float) -> None:
        self.place += step
        self.x, self.y = self.lap.spot_at(self.place)
        self.z, self.angle = self.tub.floor_at(self.x, self.y), bearing(self, self.world.nearest_duck(self))
        self.chased += 1
        if self.chased > _VAIN_CHASE:
            self.chased, self.advised_until = -_ADVICE_TIME, self.tub.tick + _ADVICE_TIME
        for duck in self.world.ducks:
            if apart(duck, self) < 2 * _SHY:
                self.world.hud.keep_in_view(duck.player, Subject(self.x, self.y, self.z, _RADIUS, _HEIGHT))

    def _be_washed(self) -> None:
        for duck in self.world.ducks:
            if apart(duck, self) < _TOUCH:
                self.washed = 1.0
            elif self._is_sprayed_by(duck):
                self.washed += TICK / _WASHING_TIME
                duck.stream = Stream(self.x, self.y + 1, self.z + _HEIGHT / 2, DISGUISE.name)
        if self.washed < 1:
            return
        self.washed, self.shed = 0.0, self.shed + 1
        if self.shed < self.properties.coats:
            self._leap(self.place)
            self.story.run(self.properties.shed)
            return
        self.become(DisguiseState.GONE)
        if duckling := self._duckling:
            duckling.join(self.world.nearest_duck(self))

    def _is_sprayed_by(self, duck: Duck) -> bool:
        """It is no solid, so as to run through hedges. A jet that gets as far as it is drawn to it here."""
        distance = apart(duck, self)
        slack = self.tuning.spray.assist_ahead + math.atan2(_RADIUS, distance)
        return (
            duck.stream is not None
            and apart(duck, duck.stream) > distance - 2 * _RADIUS
            and abs(turn_between(duck.aim, bearing(duck, self))) < slack
        )

    def view(self) -> DisguiseView:
        return DisguiseView(*self.common(), shed=self.shed)
