"""A crane. One duck drives it from the seat, and steers a pallet on which the other rides."""

import math
from typing import TypeVar

import pymunk

from game.content.level import SKY
from game.core.command import TICK, Button, Player, Vec, ticks
from game.core.frame import ThingView
from game.core.geometry import Spot, approached, on_arc
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.harbour.crane import CRANE, CRANE_SIZE, SWING, CraneProperties, CraneState, CraneView, PalletView
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.physics import Solid
from game.sim.things.thing import Tag, Thing

_DECK = 16.0  # px: how thick the pallet is, which is low enough to step onto
_HOIST, _LOWER = 280.0, 240.0  # px/s
_LOOK_AHEAD = 40.0  # px
_CLIMB_TIME = 0.45  # s to or from the seat
_PATIENCE = 3.0  # s with no driver before the pallet goes home
_LEARNT_AFTER = ticks(1.5)
_CLEARANCE = 150.0  # px between the jib and the highest that the pallet goes
_STRANDED = 60.0  # px above the other duck from which an empty pallet that is not steered goes home
_RECOIL = 0.8  # share of its speed that the rider's spray gives the pallet
P = TypeVar("P", bound=CraneProperties)


class Hoist(Thing[P, CraneState]):
    """What a crane and a stamp crane have in common."""

    tag = Tag.WORK
    verb = phrase("Drive")
    has_parts = True

    state: CraneState = CraneState.IDLE
    speed: float = 0.0  # of its pallet, from 0 to 1
    driver: Player | None = None
    boarded_from: Spot = (0.0, 0.0, 0.0)
    pallet: Spot | None = None  # the middle of its underside
    velocity: Vec = (0.0, 0.0)
    briefing: int = 0  # ticks of steering until the driver's prompt leaves
    is_at_full_stretch: bool = False

    def build(self) -> None:
        self.stand(CRANE_SIZE.foot)
        home = self.world.level.objects.get(self.properties.pallet)
        self.home = (home.x, home.y) if home else (self.x, self.y + CRANE_SIZE.foot + 2 * CRANE_SIZE.pallet)
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.deck = Solid(0, 0, "pallet", self.id, self.body)
        self.deck.shapes.append(pymunk.Poly.create_box(self.body, (2 * CRANE_SIZE.pallet,) * 2))
        self._put_pallet(self.pallet or (*self.home, self._highest_under(*self.home)))

    def _put_pallet(self, spot: Spot) -> None:
        self.pallet, self.body.position, self.body.velocity = spot, spot[:2], self.velocity
        self.deck.bottom, self.deck.top = spot[2], spot[2] + _DECK

    def update_solid(self) -> None:
        super().update_solid()
        (self.tub.add if self.present else self.tub.remove)(self.deck)

    @property
    def notice_radius(self) -> float:
        return self.properties.reach

    @property
    def is_busy(self) -> bool:
        return self.driver is not None or self.body.position.get_distance(self.home) > 1

    def can_be_worked(self, duck: Duck) -> bool:
        return self.driver is None

    def work(self, duck: Duck) -> None:
        self.driver, self.boarded_from = duck.player, (duck.x, duck.y, duck.z)
        self.world.mount(duck, self)
        self.become(CraneState.BOARDING, _CLIMB_TIME)
        self.briefing = _LEARNT_AFTER
        duck.prompts.enter("steer_crane")

    def unseat(self, duck: Duck) -> None:
        if self.briefing:
            duck.prompts.leave("steer_crane")
        self.driver, self.briefing = None, 0
        self.become(CraneState.IDLE, _PATIENCE)

    def tick(self) -> None:
        x, y = self.body.position
        goal = self.home if self.state == CraneState.IDLE and self.is_due else (x, y)
        reach = self.properties.reach
        if self.driver:
            duck = self.world.duck(self.driver)
            if self.state == CraneState.DRIVEN:
                (dx, dy), reach = self.steering(duck)
                goal = x + dx * self._stride, y + dy * self._stride
                if self.briefing and duck.command.is_moving:
                    self.briefing -= 1
                    if not self.briefing:
                        duck.prompts.leave("steer_crane")
            self._seat(duck)
        allowed = approached((self.x, self.y), goal, reach)
        self.is_at_full_stretch = self.driver is not None and math.dist(allowed, goal) > self._stride / 4
        self._swing(approached((x, y), allowed, self._stride))

    @property
    def rider(self) -> Duck | None:
        """The duck that is on the pallet, or in the air above it."""
        (x, y), half = self.body.position, CRANE_SIZE.pallet + self.tuning.duck.radius
        above = (duck for duck in self.world.ducks if not duck.riding and duck.z >= self.deck.top - _DECK / 2)
        return next((duck for duck in above if max(abs(duck.x - x), abs(duck.y - y)) < half), None)

    def steering(self, driver: Duck) -> tuple[Vec, float]:
        """Return the way that the pallet is to move, and how far from the crane it may go."""
        return driver.command.move, self.properties.reach

    def height_over(self, top: float) -> float:
        """Return the height at which the pallet is carried over a top."""
        return top

    @property
    def _stride(self) -> float:
        return self.properties.speed * TICK

    def _seat(self, duck: Duck) -> None:
        share = min(1.0, (self.tub.tick - self.since) / ticks(_CLIMB_TIME))
        share = {CraneState.BOARDING: share, CraneState.DRIVEN: 1.0, CraneState.LEAVING: 1 - share}[self.state]
        seat = self.x, self.y + 22, self.z + CRANE_SIZE.seat
        carry(duck, self.tub, *on_arc(self.boarded_from, seat, 50, share), deck="crane" * (share == 1))
        x, y = self.body.position
        duck.facing = math.atan2(y - duck.y, x - duck.x)
        if self.state == CraneState.DRIVEN:
            self.world.hud.verbs[duck.player] = phrase("Get down")
            self.world.hud.focus[duck.player] = x, y - self.deck.top
            if duck.pressed(Button.INTERACT) or duck.pressed(Button.JUMP):
                self.become(CraneState.LEAVING, _CLIMB_TIME)
        elif self.is_due and self.state == CraneState.BOARDING:
            self.become(CraneState.DRIVEN)
        elif self.is_due:
            duck.vx = duck.vy = duck.vz = 0.0
            self.world.dismount(duck)

    def _swing(self, goal: Vec) -> None:
        """Move the pallet toward `goal`. It is hoisted before it moves over anything, and settles on whatever is
        below.
        """
        (x, y), z = self.body.position, self.deck.bottom
        gx, gy = goal
        gx, gy = next((spot for spot in ((gx, gy), (gx, y), (x, gy)) if self._highest_under(*spot) <= z), (x, y))
        ahead = _LOOK_AHEAD / self._stride if self._stride else 0.0
        tops = self._highest_under(x, y), self._highest_under(x + (goal[0] - x) * ahead, y + (goal[1] - y) * ahead)
        wanted = max((self.height_over(top) for top in tops if top <= self.z + self.properties.lift), default=z)
        self.velocity = (gx - x) / TICK, (gy - y) / TICK
        self._put_pallet((x, y, z + clamp(wanted - z, -_LOWER * TICK, _HOIST * TICK)))
        self.speed = min(1.0, math.dist((x, y, z), (gx, gy, self.deck.bottom)) / (_LOWER * TICK))

    def _highest_under(self, x: float, y: float) -> float:
        """Return the highest top under a pallet at this place. The rim, walls and posts count as sky high."""
        touches = self.tub.touching(x, y, CRANE_SIZE.pallet + 8) if self.tub.is_inside(x, y) else None
        return SKY if touches is None else max([self.tub.water, *(t.solid.top for t in touches if not t.solid.body)])

    def reset(self) -> None:
        self.velocity = 0.0, 0.0
        self._put_pallet((*self.home, self._highest_under(*self.home)))

    def parts(self) -> list[ThingView]:
        return [self.pallet_view()]

    def pallet_view(self) -> PalletView:
        x, y = self.body.position
        mast, reach = max(CRANE_SIZE.mast, self.properties.lift + _CLEARANCE), self.properties.reach
        where = x, y, self.deck.top
        return PalletView(
            self.part_id(0),
            *where,
            Still.STILL,
            radius=reach,
            mast=mast,
            crane=self.id,
            is_at_full_stretch=self.is_at_full_stretch,
        )


class Crane(Hoist[CraneProperties]):
    kind = CRANE

    def steering(self, driver: Duck) -> tuple[Vec, float]:
        (x, y), reach = super().steering(driver)
        if (rider := self.rider) and rider.stream:
            return (x - math.cos(rider.aim) * _RECOIL, y - math.sin(rider.aim) * _RECOIL), reach + SWING
        if not rider and not driver.command.is_moving and self._is_out_of_reach_of(driver.player.partner):
            way = self.home - self.body.position
            return way / max(way.length, self._stride), reach
        return (x, y), reach

    def _is_out_of_reach_of(self, player: Player) -> bool:
        """A corner over a ledge keeps the pallet up, though from above it seems to hang over the duck who fell."""
        duck = self.world.duck(player)
        return not duck.riding and self.deck.bottom - duck.z > _STRANDED

    def view(self) -> CraneView:
        return CraneView(*self.common(), speed=self.speed)
