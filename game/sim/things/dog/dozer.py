"""A fight. Dozer is after one duck and only the other can wash him; after each patch of mud he turns on the washer."""

import math

from msgspec import field

from game.content.tables.tuning import Phase
from game.core.command import TICK, Vec, ticks
from game.core.events import BossHealth
from game.core.frame import Mark
from game.core.geometry import along, apart, bearing, turn_between, turned
from game.core.moves import MoveState
from game.kinds.dog.attacks import ATTACKS, SLAM, Attack
from game.kinds.dog.dog import DogState
from game.kinds.dog.dozer import DOZER, DozerProperties, DozerView, Need, Setback
from game.sim.duck.duck import Duck
from game.sim.things.dog.attacks import ATTACK_RULES
from game.sim.things.dog.dog import TRACKING, TURN_RATE, Dog
from game.sim.things.dog.games import GAMES
from game.sim.things.toys.cargo import Cargo

_HEALTH_PER_PATCH = 10
_PATIENCE = 2.0  # s of extra chasing before he strikes from too far
_SHAKE_TIME, _BREATH_TIME, _SKID_TIME = 1.5, 0.9, 0.6  # s
_SETTLING_TIME, _SETTLING_SPEED = 2.5, 300.0  # s and px/s
_TOGETHER = 2  # ticks between two jets that count as one
_LAUNCH_BONUS = 5.0  # a launch is soon over, so its jet washes this much faster
_FRONT = 1.4  # radians either side of his nose that do not count as behind him
_RUB, _DOLLOP = 60.0, 100.0  # px past his body from which soap gets on his back, and on his head
_LONG_BEG = 12.0  # s for which he sits up while the soap is fetched
_BREATHER = 3.5  # s for which the HUD explains a setback, and he leaves a restarted pair alone
_MERCY, _MOST_MERCY = 0.15, 1.45  # each restart of a phase lengthens its wind-ups by a share, up to a limit


class Dozer(Dog[DozerProperties]):
    kind = DOZER

    state: DogState = DogState.ASLEEP
    patches_washed: int = 0
    soaked: float = 0.0  # share of the present patch
    mouthful: float = 0.0  # share of the water that makes him splutter
    attack: str = SLAM.name
    attacks_made: int = 0
    last_jets: list[int] = field(default_factory=lambda: [0, 0])  # the tick on which each duck last hit him
    is_lathered: bool = False
    restarts: int = 0  # of the present phase
    setback: Setback | None = None
    setback_until: int = 0
    halves: list[float] = field(default_factory=lambda: [0.0, 0.0])  # of the patch that each duck has earned in a game
    thrown_at: int = 0  # the tick on which the squeaker was last thrown

    def build(self) -> None:
        super().build()
        self.fight = self.tuning.fights[self.properties.fight - 1]

    def connect(self) -> None:
        super().connect()
        soap = self.world.things.get(self.properties.soap)
        self.soap = soap if isinstance(soap, Cargo) else None

    def appear(self) -> None:
        self.angle = math.pi * 0.6
        if self.state == DogState.ASLEEP:
            self.state = DogState(self.fight.rest)

    @property
    def phase(self) -> Phase:
        return self.fight.phases[min(self.patches_washed, len(self.fight.phases) - 1)]

    @property
    def needs(self) -> Need:
        if self.is_lathered:
            return "rinse"
        if self.phase.soap and self.soap and self.soap.present:
            return "soap"
        return "water from behind" if self.phase.behind else "water"

    @property
    def notice_radius(self) -> float:
        return self.properties.radius

    @property
    def is_solid(self) -> bool:
        """Whether he is solid. At speed he is not, so that he passes over a duck that rolls and does not sweep it
        along.
        """
        return self.state not in (DogState.CHARGE, DogState.ZOOMIES, DogState.CANNONBALL, DogState.BOUNDING)

    def aim_priority(self, duck: Duck) -> float:
        """Return 0 while it takes a spill to floor him, so that aim assist picks the bottles."""
        is_too_quick = self.phase.opening == "sprawled" and self.state != DogState.SPRAWLED
        return 4.0 if self.chased and not is_too_quick else 0.0

    def act(self) -> None:
        if self.chased is None:
            self._rest()
        elif self.world.conversation:
            self.since, self.until = self.since + 1, self.until + 1
        else:
            self._fight(self.world.duck(self.chased))
            self._heed_knock_outs()
            self._take_soap()

    def _rest(self) -> None:
        if self.state == DogState.CLEAN:
            self.angle = turned(self.angle, math.pi / 2, TURN_RATE * TICK)
            if self.age < _SETTLING_TIME:  # back to the middle, where he sits on nothing and all can see him
                self.wade((self.placed.x, self.placed.y), _SETTLING_SPEED, self.properties.radius)
        elif self._is_disturbed():
            self.chased = self.world.nearest_duck(self).player
            self._announce_health()
            self._begin_phase()

    def _is_disturbed(self) -> bool:
        both_near = all(apart(self.placed, duck) <= self.properties.radius for duck in self.world.ducks)
        return both_near and self.story.holds(self.properties.wakes) and not self.world.conversation

    def _fight(self, duck: Duck) -> None:
        attack, rules = ATTACKS[self.attack], ATTACK_RULES[self.attack]
        if (game := GAMES.get(self.phase.opening)) and game.tick(self):
            return
        if self.state == DogState.CHASING:
            self._chase(duck)
        elif self.state == attack.windup:
            if self.progress < TRACKING:
                rules.take_aim(self, duck)
            rules.wind_up(self, duck)
            if self.is_due:
                self.strike(attack)
        elif self.state == attack.strike:
            for bystander in self.world.ducks:  # one that has popped back stays safe until this blow is over
                bystander.shield += bool(bystander.shield)
            rules.play(self, duck)
        elif self.state == DogState.SPRAWLED and self.age < _SKID_TIME:
            speed = self.rules.charge_speed / 2 * (1 - self.age / _SKID_TIME)
            self.wade(self.aim, speed, self.leash)
        elif self.state == DogState.SHAKING and self.is_due:
            self._begin_phase()
        elif self.state == DogState.BARK_WINDUP and self.is_due:
            self.bark()
        elif self.is_due:
            self.give_chase()

    def _heed_knock_outs(self) -> None:
        """Once he has caught his duck nothing distracts him, so the patch is lost and he turns on the other."""
        if self.tub.tick >= self.setback_until:
            self.setback = None
        if self.chased and self.phase.opening == "distracted" and self.needs != "soap":
            caught, other = self.world.duck(self.chased), self.world.duck(self.chased.partner)
            if caught.state is MoveState.KNOCKED_OUT and other.state is not MoveState.KNOCKED_OUT:
                self.chased = other.player
                self._set_back("caught")

    def _set_back(self, setback: Setback) -> None:
        self.setback, self.setback_until = setback, self.tub.tick + ticks(_BREATHER)
        if self.soaked != sum(self.halves):  # what was earned in a game is kept
            self.soaked = sum(self.halves)
            self._announce_health()

    def _take_soap(self) -> None:
        """Lather him if the soap has reached its spot. It tickles, so he turns on the duck that brought it."""
        if self.needs != "soap" or not (self.soap and self.soap.carrier) or self.state == DogState.SHAKING:
            return
        duck = self.world.duck(self.soap.carrier)
        gap = apart(self, duck) - self.radius
        if self.phase.opening == "crown":
            is_there = gap <= _DOLLOP and duck.z - self.z >= self.rules.crown_height
        else:
            is_there = gap <= _RUB and duck.player is not self.chased and self._is_behind(duck)
        if is_there:
            self.is_lathered, self.chased = True, duck.player
            self.soap.slip_from(duck)
            self.become(DogState.SHAKING, _SHAKE_TIME)

    def _is_behind(self, duck: Duck) -> bool:
        return abs(turn_between(self.angle, bearing(self, duck))) > _FRONT

    @property
    def leash(self) -> float:
        """How far from his place he may run and still be wholly inside his radius."""
        return max(0.0, self.properties.radius - self.radius)

    def _begin_phase(self) -> None:
        if self.phase.bark and not self.is_lathered:
            self.become(DogState.BARK_WINDUP, _BREATH_TIME)
        elif self.phase.opening == "crown":
            self._beg()
        else:
            self.give_chase()

    def _beg(self) -> None:
        self.become(DogState.BEGGING, _LONG_BEG if self.needs == "soap" else self.rules.open_time)

    def give_chase(self) -> None:
        if not ((game := GAMES.get(self.phase.opening)) and game.take_turn(self)):
            self.become(DogState.CHASING, self.rules.chase_time * self.phase.haste)

    @property
    def mercy(self) -> float:
        """How many times longer than usual his wind-ups are."""
        return min(_MOST_MERCY, 1 + _MERCY * self.restarts)

    def _chase(self, duck: Duck) -> None:
        self.face(duck)
        if any(each.state is MoveState.KNOCKED_OUT for each in self.world.ducks):
            self.until += 1  # so that nobody pops back into a warning that is half over
            return
        if apart(self, duck) > self.fight.gap:
            self.wade(along(self, self.angle, self.radius), self.fight.speed, self.properties.radius)
        name = self.phase.attacks[self.attacks_made % len(self.phase.attacks)]
        windup, rules = ATTACKS[name].windup, ATTACK_RULES[name]
        assert windup
        out_of_patience = (self.tub.tick - self.until) * TICK > _PATIENCE
        if out_of_patience or (self.is_due and apart(self, duck) < rules.reach(self.rules)):
            self.attack, self.attacks_made, self.mouthful = name, self.attacks_made + 1, 0.0
            rules.take_aim(self, duck)
            self.become(windup, rules.warning_time(self.rules) * self.phase.haste * self.mercy)

    def strike(self, attack: Attack) -> None:
        assert attack.strike
        self.attack = attack.name
        self.become(attack.strike, ATTACK_RULES[attack.name].seconds(self))

    def recover(self) -> None:
        """Rest after an attack. With only his crown left there is no washer to turn on, so he changes ducks each
        time.
        """
        if self.phase.opening == "crown" and self.chased:
            self.chased = self.chased.partner
            self._beg()
        else:
            self.become(DogState.PANTING, self.rules.pant_time)

    def marks(self) -> list[Mark]:
        attack = ATTACKS[self.attack]
        if self.state not in (attack.windup, attack.strike):
            return []
        live = self.state == attack.strike
        return ATTACK_RULES[self.attack].marks(self, 1.0 if live else self.progress, live)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.chased is None or self.world.conversation:
            return False
        self.last_jets[duck.player - 1] = self.tub.tick
        if self.state == DogState.SLURP and duck.player is self.chased:
            self.mouthful += TICK / self.rules.mouthful_time
        is_alone = apart(self.placed, self.world.duck(duck.player.partner)) > self.properties.radius * 1.5
        if game := GAMES.get(self.phase.opening):
            return not is_alone and game.washes(self, duck) and self.earn(duck, TICK / self.phase.seconds)
        if is_alone or not (rate := self._washing_rate(duck)):
            return False
        before = self._health
        self.soaked += rate * TICK / self.phase.seconds
        if self.soaked >= 1:
            self._lose_a_patch(duck)
        if self._health != before:
            self._announce_health()
        return True

    def quacked_at(self, duck: Duck) -> None:
        if self.chased and not self.world.conversation and (game := GAMES.get(self.phase.opening)):
            game.quacked(self, duck)

    def earn(self, duck: Duck, share: float) -> bool:
        """Add a share of the patch to a duck's half of it, in a game. Return whether that changed anything."""
        before, was = self._health, self.halves[duck.player - 1]
        self.halves[duck.player - 1] = now = 0.5 if was + share > 0.499 else max(0.0, was + share)
        self.soaked = sum(self.halves)
        if self.soaked >= 1:
            self._lose_a_patch(duck)
        elif now == 0.5 and self.phase.opening != "piggy":
            self.chased = duck.player.partner
        if self._health != before:
            self._announce_health()
        return now != was

    def _washing_rate(self, duck: Duck) -> float:
        if self.setback == "both out" or self.state in (DogState.SHAKING, DogState.BARK_WINDUP, DogState.BARK):
            return 0.0
        if self.needs == "soap" or (self.needs == "water from behind" and not self._is_behind(duck)):
            return 0.0
        if self.phase.opening != "crown":
            return float(duck.player is not self.chased and self.phase.opening in ("distracted", self.state))
        if self.state != DogState.BEGGING:
            return 0.0
        if duck.z - self.z >= self.rules.crown_height:
            return _LAUNCH_BONUS
        return 0.5 if self.tub.tick - min(self.last_jets) < _TOGETHER else 0.0

    def _lose_a_patch(self, washer: Duck) -> None:
        self.soaked, self.patches_washed, self.attacks_made = 0.0, self.patches_washed + 1, 0
        self.halves = [0.0, 0.0]
        has_swapped, self.is_lathered, self.restarts = self.is_lathered, False, 0
        if self.patches_washed < len(self.fight.phases):
            self.chased = self.chased if has_swapped and self.phase.soap else washer.player
            self.become(DogState.SHAKING, _SHAKE_TIME)
        else:
            self.chased = None
            self.become(DogState.CLEAN)
            self.story.run(self.properties.do)

    @property
    def _health(self) -> int:
        return math.ceil((len(self.fight.phases) - self.patches_washed - self.soaked) * _HEALTH_PER_PATCH)

    def _announce_health(self) -> None:
        most = len(self.fight.phases) * _HEALTH_PER_PATCH
        self.mud = self._health / most
        self.tub.events.append(BossHealth(self._health, most))

    def reset(self) -> None:
        """Restart the phase, after a breather and with its next attack. The patches already washed stay washed, any
        lather stays on, and he is after the same duck.
        """
        if self.chased:
            self.put_at(self.placed.x, self.placed.y)
            self.soaked, self.restarts = sum(self.halves), self.restarts + 1
            self._set_back("both out")
            self._announce_health()
            self.become(DogState.PANTING, _BREATHER)

    def view(self) -> DozerView:
        return DozerView(
            *self.common(),
            mud=self.mud,
            opening=self.phase.opening,
            needs=self.needs,
            setback=self.setback,
            thrown_at=self.thrown_at,
            waits_for_one=bool(
                self.chased and self.halves[self.chased.partner - 1] == 0.5 and self.phase.opening != "piggy"
            ),
        )
