"""The rescue of Dozer from the great drain: untie him with the plug, float him with the wand, tow him with the magnet.

One duck has the stage's tool and the other sprays. The tool changes ducks after each step.
"""

import math

import pymunk

from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK, Player, Vec, ticks
from game.core.events import BossHealth, ThingChanged
from game.core.frame import Mark, Subject
from game.core.geometry import Spot, along, apart, approached, bearing, on_arc
from game.kinds.dog.attacks import FLOP
from game.kinds.rescue.castaway import CASTAWAY, CastawayEvent, CastawayProperties, CastawayState, CastawayView
from game.kinds.rescue.scrubber import SCRUBS_WITHIN
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.physics import Solid
from game.sim.things.foam.wand import Wand
from game.sim.things.harbour.magnet import Magnet
from game.sim.things.rescue.clog import Clog
from game.sim.things.rescue.great_drain import GreatDrain
from game.sim.things.rescue.scrubber import Scrubber
from game.sim.things.thing import Thing
from game.sim.things.water.plug import Plug

_HEALTH_PER_STEP = 10
_WAITS_BEYOND = 1.6  # times his radius: nothing happens while a duck is further off
_TIED_AT = 110.0  # px north of the plughole, so that his ball shows under his nose
_FROM_ABOVE = 110.0  # px over the water from which a jet reaches the top of his head
_BUMP = 60.0  # px from his side at which a bubble sticks
_BOUNCE_TIME, _BOUNCE_RISE = 1.1, 160.0  # s and px
_CREST = 20.0  # px to either side of a wave's crest
_FLOATS_AT, _RISE_SPEED = 70.0, 60.0  # px and px/s
_RESPITE = 1.6  # s after each brush, until the drain muddies his tag again


class Castaway(Thing[CastawayProperties, CastawayState]):
    kind = CASTAWAY

    state: CastawayState = CastawayState.TIED
    vx: float = 0.0
    vy: float = 0.0
    rise: float = 0.0  # px above the water
    splat: float = 1.0  # what is left of the mud on his head or, once he floats, on the tag of his collar
    bubbles: int = 0
    steps: int = 0  # clogs, bubbles and brushes that are done
    worker: Player = Player.DUSTIN  # who has the tool, or should take it
    plug: int = 0  # the one that the worker last held
    flops_at: int = 0
    eased_at: int = 0
    muddied_at: int = 0  # the tick on which mud next lands on his tag
    announced: int = -1  # his health, as the bar last heard it
    bounce: tuple[Spot, Spot] | None = None  # of the duck that has just stuck its bubble on him

    def build(self) -> None:
        self.rules, self.radius = self.tuning.rescue, self.tuning.dozer.radius
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), self.radius, Solid(TUB_FLOOR, SKY, "dozer", self.id, self.body))

    def connect(self) -> None:
        near = [it for it in self.world.things.values() if apart(it.placed, self.placed) < self.properties.radius * 1.3]
        self._clogs = [it for it in near if isinstance(it, Clog)]
        self._brushes = [it for it in near if isinstance(it, Scrubber)]
        self._plugs = [it for it in near if isinstance(it, Plug)]
        self._drains = [it for it in near if isinstance(it, GreatDrain)]
        self._tools = [it for it in near if isinstance(it, Wand | Magnet)]

    def appear(self) -> None:
        self.reset()
        if self.state == CastawayState.TIED:
            self.body.position = self.x, self.y = self.placed.x, self.placed.y - _TIED_AT

    def reset(self) -> None:
        """Keep all that is done, and give the pair a moment before the next wave."""
        self.announced, self.flops_at = -1, self.tub.tick + ticks(self.rules.flop_every)
        stretch, own = self.world.progress.stretch, {tool.id for tool in self._tools}
        stretch.taken = [tool for tool in stretch.taken if tool not in own]  # an earlier stage's must not be lent

    def settle(self) -> None:
        self.z = self.tub.water + self.rise

    @property
    def is_busy(self) -> bool:
        return self.state != CastawayState.CLEAN

    @property
    def is_tin(self) -> bool:
        return self.state == CastawayState.ALOFT and not self.splat

    @property
    def _brush(self) -> Scrubber | None:
        return next((brush for brush in self._brushes if brush.present and brush.share_left), None)

    def aim_priority(self, duck: Duck) -> float:
        return 4.0 if self.splat and self.state in (CastawayState.CIRCLING, CastawayState.ALOFT) else 0.0

    def tick(self) -> None:
        self.body.velocity = 0, 0
        if self.state == CastawayState.CLEAN:
            return
        if any(apart(self.placed, duck) > self.properties.radius * _WAITS_BEYOND for duck in self.world.ducks):
            self.flops_at = self.tub.tick + ticks(self.rules.flop_every)
            return
        self._bounce_the_rider()
        self._hand_out_the_tool()
        if self.state == CastawayState.TIED:
            self._be_tied()
        elif self.state == CastawayState.CIRCLING:
            self._circle()
        else:
            self._float()
        self.settle()
        self._announce_health()
        if self.is_busy:
            self.world.hud.chased = self.worker
            for player in Player:
                self.world.hud.keep_in_view(player, Subject(self.placed.x, self.placed.y, self.tub.water, 500.0, 80.0))

    def _be_tied(self) -> None:
        self._choose_who_holds_the_plug()
        self._count_steps(sum(not clog.share_left for clog in self._clogs))
        if self.steps:
            self._flop()
        if self.steps == len(self._clogs):
            self.worker = self.worker.partner
            self.become(CastawayState.CIRCLING)
            self.story.run(self.properties.untied)

    def _choose_who_holds_the_plug(self) -> None:
        """The first plug is for the nearer duck, and each later one for whoever did not hold the last."""
        if not (plug := next((plug for plug in self._plugs if plug.present), None)):
            return
        if plug.holder:
            self.worker, self.plug = plug.holder, plug.id
        elif not self.plug:
            if apart(plug, self.world.duck(self.worker.partner)) + 150 < apart(plug, self.world.duck(self.worker)):
                self.worker = self.worker.partner
        elif self.plug != plug.id:
            self.worker, self.plug = self.worker.partner, plug.id

    def _hand_out_the_tool(self) -> None:
        for tool in self._tools:
            if tool.present and tool.holder:
                self.worker = tool.holder
            elif tool.present and not self.world.duck(self.worker).tool:
                tool.work(self.world.duck(self.worker))

    def _swap_jobs(self) -> None:
        self.worker = self.worker.partner
        for tool in self._tools:
            if tool.holder:
                self.world.duck(tool.holder).tool = 0
                tool.pass_to(self.world.duck(self.worker))

    def _circle(self) -> None:
        rules = self.rules
        speed = rules.circling_speed * (1 + rules.circling_haste * self.bubbles)
        onward = bearing(self.placed, self) + speed * TICK / rules.circling_radius
        self._move_to(approached((self.x, self.y), along(self.placed, onward, rules.circling_radius), speed * TICK))
        self.angle = onward + math.pi / 2
        if self.bubbles % 2:
            self._flop()
        else:
            self.flops_at = max(self.flops_at, self.tub.tick + ticks(rules.flop_every / 2))
        rider = self.world.duck(self.worker.partner)
        is_in_a_bubble = isinstance(self.world.things.get(rider.riding), Wand)
        if is_in_a_bubble and not self.splat and apart(self, rider) < self.radius + _BUMP:
            self._take_the_bubble(rider)

    def _take_the_bubble(self, rider: Duck) -> None:
        self.bubbles, self.splat = self.bubbles + 1, 1.0
        self._count_steps(self.steps + 1)
        self._tell(CastawayEvent.BUBBLED)
        shore = along(self.placed, bearing(self.placed, self.world.duck(self.worker)) + 0.45, self.properties.radius)
        self.world.mount(rider, self)
        self.bounce = (rider.x, rider.y, rider.z), (*shore, self.tub.water + 20)
        self._swap_jobs()
        if self.bubbles == self.properties.bubbles:
            self.become(CastawayState.ALOFT)
            self.story.run(self.properties.lifted)

    def _bounce_the_rider(self) -> None:
        for duck in self.world.ducks:
            if self.bounce and duck.riding == self.id:
                share = min(1.0, (self.tub.tick - self.eased_at) / ticks(_BOUNCE_TIME))
                carry(duck, self.tub, *on_arc(*self.bounce, _BOUNCE_RISE, share))
                if share == 1:
                    duck.vx = duck.vy = 0.0
                    self.world.dismount(duck)

    def unseat(self, duck: Duck) -> None:
        self.bounce = None

    def _flop(self) -> None:
        """Now and then he loses his footing, and sends out a wave that a duck must jump."""
        dog, age = self.tuning.dozer, (self.tub.tick - self.flops_at) * TICK
        if self.tub.tick == self.flops_at - ticks(dog.windup_time):
            self._tell(CastawayEvent.FLOP_WINDUP)
        elif not age:
            self._tell(CastawayEvent.FLOP)
        crest = self.radius + dog.wave_speed * age
        if crest > dog.wave_reach:
            self.flops_at = self.tub.tick + ticks(self.rules.flop_every)
        elif age >= 0:
            self.world.hud.marks.append(Mark(FLOP.name, self.x, self.y, crest, 1.0, True, z=self.tub.water))
            for duck in self.world.ducks:
                if abs(apart(self, duck) - crest) < _CREST and duck.z - self.tub.water < dog.wave_height:
                    self.world.hit(duck, FLOP.name)
        elif -age <= dog.windup_time:
            warning = 1 + age / dog.windup_time
            self.world.hud.marks.append(Mark(FLOP.name, self.x, self.y, 2 * self.radius, warning, False, z=self.z))

    def _float(self) -> None:
        self.rise = min(_FLOATS_AT, self.rise + _RISE_SPEED * TICK)
        self._drift()
        scrubbed = sum(not brush.share_left for brush in self._brushes)
        if self._count_steps(len(self._clogs) + self.bubbles + scrubbed) and scrubbed < len(self._brushes):
            self._swap_jobs()
            self.muddied_at = min(self.muddied_at, self.tub.tick + ticks(_RESPITE))
        if scrubbed == len(self._brushes):
            self.splat = 0.0
            self.become(CastawayState.CLEAN)
            self.story.run(self.properties.do)
            return
        if brush := self._brush:
            brush.go_round(self.placed)
            if self._is_at_brush:
                brush.touched_at = self.tub.tick
            for player in Player:
                self.world.hud.keep_in_view(player, Subject(brush.x, brush.y, brush.z, above=80.0))
        self._be_spat_at()

    @property
    def _is_at_brush(self) -> bool:
        return (brush := self._brush) is not None and apart(self, brush) <= SCRUBS_WITHIN

    def _drift(self) -> None:
        """The drain draws him back to his ball, and round it."""
        rules, inward = self.rules, bearing(self, self.placed)
        suck = rules.suck * min(1.0, apart(self, self.placed) / self.radius)
        self.vx += (math.cos(inward - 0.5) * suck - self.vx * rules.drag) * TICK
        self.vy += (math.sin(inward - 0.5) * suck - self.vy * rules.drag) * TICK
        self.angle = inward
        goal = self.x + self.vx * TICK, self.y + self.vy * TICK
        self._move_to(approached((self.placed.x, self.placed.y), goal, self.properties.radius - SCRUBS_WITHIN))

    def _be_spat_at(self) -> None:
        drain = next((drain for drain in self._drains if drain.present), None)
        if self.splat or not drain:
            return
        if self.tub.tick == self.muddied_at - ticks(drain.properties.warning):
            drain.spit((self.x, self.y), is_for_dozer=True)
        for lump in drain.lumps:
            if lump.is_for_dozer:
                lump.x, lump.y = self.x, self.y
        if self.tub.tick >= self.muddied_at:
            self.splat = 1.0
            self._tell(CastawayEvent.TAG_MUDDIED)

    def push(self, way: Vec, impulse: float) -> None:
        self.vx, self.vy = self.vx + way[0] * impulse / self.rules.mass, self.vy + way[1] * impulse / self.rules.mass

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        is_aloft = self.state == CastawayState.ALOFT
        is_from_above = self.state == CastawayState.CIRCLING and duck.riding and duck.z - self.z > _FROM_ABOVE
        if not (self.splat and (is_aloft or is_from_above)):
            return False
        self.splat = max(0.0, self.splat - TICK / (self.rules.tag_time if is_aloft else self.rules.head_time))
        if not self.splat:
            self.muddied_at = self.tub.tick + ticks(self.rules.tag_stays_clean)
            self._tell(CastawayEvent.TAG_WASHED if is_aloft else CastawayEvent.HEAD_WASHED)
        return True

    def _move_to(self, spot: Vec) -> None:
        # The Space carries the body there on its next step, and so shoves the floats aside.
        self.body.position = self.x, self.y
        self.body.velocity = (spot[0] - self.x) / TICK, (spot[1] - self.y) / TICK
        self.x, self.y = spot

    def _count_steps(self, steps: int) -> bool:
        """Note how many steps are done. Return whether that is more than before."""
        is_news = steps > self.steps
        if is_news:
            self.steps, self.eased_at = steps, self.tub.tick
            self.flops_at = self.tub.tick + ticks(self.rules.flop_every / 2)
        return is_news

    @property
    def _most_health(self) -> int:
        return (len(self._clogs) + self.properties.bubbles + len(self._brushes)) * _HEALTH_PER_STEP

    def _announce_health(self) -> None:
        left = sum(clog.share_left for clog in self._clogs) + sum(brush.share_left for brush in self._brushes)
        left += self.properties.bubbles - self.bubbles - 0.8 * (1 - self.splat) * (self.state == CastawayState.CIRCLING)
        if (health := math.ceil(left * _HEALTH_PER_STEP)) != self.announced:
            self.announced = health
            self.tub.events.append(BossHealth(health, self._most_health))

    def _tell(self, event: CastawayEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, event, self.x, self.y, self.z))

    def view(self) -> CastawayView:
        return CastawayView(
            *self.common(),
            mud=1.0 if self.announced < 0 else self.announced / self._most_health,
            splat=self.splat if self.state != CastawayState.TIED else 0.0,
            bubbles=self.bubbles,
            flops_at=self.flops_at,
            eased_at=self.eased_at,
            is_at_brush=self._is_at_brush,
        )
