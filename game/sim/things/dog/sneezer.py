"""Dozer sneezes in his sleep. One duck sets how far with its tickle, and the other which way by where it stands."""

import math

from msgspec import Struct, field

from game.content.level import SKY
from game.core.command import Player, Vec, ticks
from game.core.events import Launched
from game.core.frame import Subject
from game.core.geometry import Spot, along, apart, bearing, on_arc
from game.core.i18n import phrase
from game.core.moves import LOW, UPRIGHT
from game.kinds.dog.dog import DogState
from game.kinds.dog.sneezer import BLAST, RISE, SNEEZER, SneezerProperties, SneezerView, is_before_his_nose
from game.kinds.story.duckling import DucklingState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.dog.earshot import LightSleeper
from game.sim.things.story.duckling import Duckling

_LEAST = BLAST + 80  # px that the shortest tickle blows a duck
_SWEEP_TIME = 2.8  # s of tickling from the shortest sneeze to the longest, after which it shortens again
_OVERSHOOT = 1.15  # times as far as `to` that the great sneeze can reach
_LAPSE = ticks(0.2)  # without a tickle, after which he sneezes
_WINDUP_TIME, _FLIGHT_TIME, _HANG_TIME, _BREATH_TIME = 1.0, 1.1, 0.6, 0.9  # s
_ABREAST = 45.0  # px to either side at which two ducks come down
_SAFE_MARGIN = 30.0  # px
_TOUCH_DOWN = -300.0  # px/s, which is too soft a landing for him to hear
_EXPLAINED_FOR = ticks(3.5)
_FRAMED_WITHIN = 600.0  # px

_ADVICE = {
    "nobody": phrase("Stand in front of his nose to fly!"),
    "turn": phrase("Take turns! The duck in his dream sprays him."),
    "both": phrase("Both spray him at the same time!"),
    "short": phrase("Too short! Spray him for longer."),
    "long": phrase("Too far! Stop spraying sooner."),
    "wide": phrase("Missed! Move round his nose to aim."),
}


class SneezeFlight(Struct):
    duck: Player
    start: Spot
    end: Spot


class Sneezer(LightSleeper[SneezerProperties]):
    kind = SNEEZER

    dreams_of: Player | None = Player.DUSTIN
    tickled: int = 0  # ticks of this tickle
    tickled_at: dict[Player, int] = field(default_factory=dict)
    flights: list[SneezeFlight] = field(default_factory=list)
    advice: str = ""  # a key of _ADVICE
    advised_at: int = 0

    def connect(self) -> None:
        super().connect()
        self.ducklings = [thing for thing in self.world.things.values() if isinstance(thing, Duckling)]

    @property
    def notice_radius(self) -> float:
        return max(self.properties.radius, _FRAMED_WITHIN)

    @property
    def is_busy(self) -> bool:
        return self.state != DogState.ASLEEP

    @property
    def _lost(self) -> list[Duckling]:
        lost = (it for it in self.ducklings if it.present and it.state == DucklingState.LOST)
        return [it for it in lost if is_before_his_nose(self, it, self.properties.reach)]

    @property
    def _goals(self) -> list[Spot]:
        if self.dreams_of:
            return [(it.x, it.y, it.z) for it in self._lost]
        to = self.world.level.objects.get(self.properties.to)
        return [(to.x, to.y, self.tub.floor_at(to.x, to.y))] if to else []

    @property
    def _power(self) -> float:
        to = None if self.dreams_of else self.world.level.objects.get(self.properties.to)
        most = apart(self, to) * _OVERSHOOT if to else self.properties.reach
        return _LEAST + (most - _LEAST) * (1 - abs(1 - self.tickled / ticks(_SWEEP_TIME) % 2))

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 * (self.dreams_of in (None, duck.player))

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.dreams_of is duck.player.partner:
            self._advise("turn")
        else:
            self.tickled_at[duck.player] = self.tub.tick
        return False

    def noise_of(self, duck: Duck) -> float:
        return 0.0 if self._is_tickling(duck.player, _LAPSE) else super().noise_of(duck)

    def _is_tickling(self, player: Player, within: int) -> bool:
        return player in self.tickled_at and self.tub.tick - self.tickled_at[player] <= within

    def _is_tickled(self, within: int) -> bool:
        return all(self._is_tickling(player, within) for player in ([self.dreams_of] if self.dreams_of else Player))

    def act(self) -> None:
        match self.state:
            case DogState.ASLEEP:
                self._dream()
            case DogState.STIRRING if self._is_tickled(_LAPSE):
                self.tickled += self._is_tickled(1)
            case DogState.STIRRING:
                self.become(DogState.BARK_WINDUP, _WINDUP_TIME)
            case DogState.BARK_WINDUP if self.is_due:
                self._sneeze()
            case DogState.SHAKING:
                self._blow()
            case DogState.SNORE:
                self._breathe_in()
        if self.state in (DogState.ASLEEP, DogState.STIRRING):
            self.hear(sum(map(self.noise_of, self.ducks_in_earshot)))
        if self.noise:
            self.show_earshot()
        if self.advice and self.tub.tick - self.advised_at < _EXPLAINED_FOR:
            self.world.hud.hint = _ADVICE[self.advice]
        for duck in self.world.ducks:
            if duck.riding == self.id or apart(self, duck) < _FRAMED_WITHIN:
                dream = Subject(self.x, self.y, self.z, self.radius, 300.0)
                self.world.hud.keep_in_view(duck.player, dream, *(Subject(*goal) for goal in self._goals))

    def _dream(self) -> None:
        if self.dreams_of and not self._lost:
            self.dreams_of, self.advice = None, ""
            self.story.run(self.properties.cleared)
        if self._is_tickled(1):
            self.advice = ""
            self.become(DogState.STIRRING)
        elif any(self._is_tickling(player, 1) for player in Player):
            self._advise("both")

    def _arcs(self) -> list[SneezeFlight]:
        """Return the flights that a sneeze would begin now. Two ducks fly only together, the way between them."""
        flyers = [duck for duck in self.world.ducks if duck.player is not self.dreams_of]
        if not all(duck.state in UPRIGHT | LOW and is_before_his_nose(self, duck) for duck in flyers):
            return []
        flyers.sort(key=lambda duck: bearing(self, duck))
        way, power = sum(bearing(self, duck) for duck in flyers) / len(flyers), self._power
        sides = (-_ABREAST, _ABREAST) if len(flyers) > 1 else (0.0,)
        return [
            SneezeFlight(duck.player, (duck.x, duck.y, duck.z), self._end_of(duck, way + side / power, power))
            for duck, side in zip(flyers, sides, strict=True)
        ]

    def _end_of(self, duck: Duck, way: float, power: float) -> Spot:
        """A flight ends short of a wall."""
        x, y = along(self, way, power)
        share = self.tub.clear_share((duck.x, duck.y), (x, y), self.z + 2 * RISE)
        if share < 1:
            share = max(0.0, share - 2 * self.tuning.duck.radius / math.dist((duck.x, duck.y), (x, y)))
            x, y = duck.x + (x - duck.x) * share, duck.y + (y - duck.y) * share
        floor = self.tub.footing(x, y, SKY - 1)
        return x, y, self.tub.water if floor is None else floor

    def _sneeze(self) -> None:
        self.flights, self.tickled = self._arcs(), 0
        self.become(DogState.SHAKING, _FLIGHT_TIME + _HANG_TIME if self.flights else _HANG_TIME)
        if not self.flights:
            self._advise("nobody")
        for flight in self.flights:
            self.world.mount(self.world.duck(flight.duck), self)
            self.tub.events.append(Launched(flight.duck))

    def _blow(self) -> None:
        share = min(1.0, self.age / _FLIGHT_TIME)
        for flight in self.flights:
            carry(self.world.duck(flight.duck), self.tub, *on_arc(flight.start, flight.end, RISE, share))
        if share == 1 and self.flights and not self.dreams_of and all(map(self._ends_safely, self.flights)):
            self._set_down()
            self.story.run(self.properties.arrives)
        if self.is_due and self.flights:
            self._explain_a_miss(self.flights[0])
            self.become(DogState.SNORE, _BREATH_TIME)
        elif self.is_due:
            self.become(DogState.ASLEEP)

    def _ends_safely(self, flight: SneezeFlight) -> bool:
        x, y, z = flight.end
        is_there = any(math.dist((x, y), goal[:2]) <= self.properties.lands_within for goal in self._goals)
        return is_there and self.tub.footing(x, y, z + self.tuning.duck.step, _SAFE_MARGIN) is not None

    def _explain_a_miss(self, flight: SneezeFlight) -> None:
        found = (it for it in self.ducklings if it.state == DucklingState.FOLLOWING and it.since >= self.since)
        if any(found) or not (goals := self._goals):
            return
        here, end = (self.x, self.y), flight.end[:2]
        goal = min((spot[:2] for spot in goals), key=lambda spot: math.dist(spot, end))
        beyond = math.dist(here, end) - math.dist(here, goal)
        is_wide = abs(beyond) < math.dist(goal, end) / math.sqrt(2)
        self._advise("wide" if is_wide else "long" if beyond > 0 else "short")

    def _breathe_in(self) -> None:
        for flight in self.flights:
            carry(self.world.duck(flight.duck), self.tub, *on_arc(flight.end, flight.start, RISE, self.progress))
        if self.is_due:
            self._set_down()
            self.dreams_of = self.dreams_of and self.dreams_of.partner
            self.become(DogState.ASLEEP)

    def _set_down(self) -> None:
        for flight in self.flights.copy():
            duck = self.world.duck(flight.duck)
            duck.vx, duck.vy, duck.vz = 0.0, 0.0, _TOUCH_DOWN
            self.world.dismount(duck)

    def _advise(self, advice: str) -> None:
        self.advice, self.advised_at = advice, self.tub.tick

    def unseat(self, duck: Duck) -> None:
        self.flights = [flight for flight in self.flights if flight.duck is not duck.player]

    def reset(self) -> None:
        self._set_down()
        self.noise, self.tickled = 0.0, 0
        self.become(DogState.ASLEEP)

    def view(self) -> SneezerView:
        is_aiming = self.state in (DogState.ASLEEP, DogState.STIRRING, DogState.BARK_WINDUP)
        arcs = tuple((flight.duck, flight.end) for flight in self._arcs()) if is_aiming else ()
        return SneezerView(*self.common(), mud=self.mud, dreams_of=self.dreams_of, power=self._power, arcs=arcs)
