"""A tug of war with the drain. The pair swings the chain onto a mark, counts to three, and heaves."""

import math

from msgspec import field

from game.core.command import TICK, Button, Player, ticks
from game.core.events import ThingChanged
from game.core.frame import Subject
from game.core.geometry import along, apart, approached, bearing
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.rescue.tug_of_war import (
    ON_THE_MARK,
    TUG_OF_WAR,
    TugOfWarEvent,
    TugOfWarProperties,
    TugOfWarState,
    TugOfWarView,
)
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.things.thing import Tag, Thing

_MARKS = (0.0, -0.5, 0.45, -0.25, 0.3)  # radians from the chain's first line, by turns
_WIDEST = 0.6  # radians
_SEATS = {Player.DUSTIN: -100.0, Player.DARLENE: 0.0}  # px along the chain from the handle
_GAINED = 50.0  # px of chain, by the last heave
_PAUSE, _SLIP_TIME = 0.9, 1.6  # s


class TugOfWar(Thing[TugOfWarProperties, TugOfWarState]):
    kind = TUG_OF_WAR
    tag = Tag.WORK
    verb = phrase("Grab the chain")
    is_buoyant = True

    state: TugOfWarState = TugOfWarState.SLACK
    swing: float = 0.0  # radians from the chain's first line
    heaves: int = 0
    pulling: list[Player] = field(default_factory=list)  # who has pressed Jump on this count
    was_early: bool = False

    def build(self) -> None:
        self.rules, self.radius = self.tuning.rescue, 110.0
        self._ball = self.world.level.objects[self.properties.ball]
        self._line = bearing(self._ball, self.placed)
        self.angle = self._line + self.swing

    @property
    def _mark(self) -> float:
        return _MARKS[self.heaves % len(_MARKS)]

    @property
    def _loose(self) -> float:
        return self.heaves / self.properties.heaves

    @property
    def _beat(self) -> float:
        """The seconds between two counts, which get fewer as the ball comes loose."""
        return self.rules.beat_time * (1 - 0.3 * self._loose)

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state != TugOfWarState.WON

    def work(self, duck: Duck) -> None:
        self.world.mount(duck, self)

    def unseat(self, duck: Duck) -> None:
        duck.vx = duck.vy = duck.vz = 0.0
        if self.state != TugOfWarState.WON:
            self.become(TugOfWarState.SLACK)

    def tick(self) -> None:
        if self.state == TugOfWarState.WON:
            return
        crew = [duck for duck in self.world.ducks if duck.riding == self.id]
        if len(crew) == len(Player):
            self.world.hud.chased = Player.DUSTIN
            self._play(crew)
        self.angle = self._line + self.swing
        self.x, self.y = along(self._ball, self.angle, apart(self._ball, self.placed) + _GAINED * self._loose)
        for duck in crew:
            if duck.riding == self.id:
                self._seat(duck)

    def _seat(self, duck: Duck) -> None:
        seat = along(self, self.angle, _SEATS[duck.player])
        carry(duck, self.tub, *approached((duck.x, duck.y), seat, 600 * TICK), self.z)
        duck.facing = self.angle + math.pi
        self.world.hud.keep_in_view(duck.player, Subject(self._ball.x, self._ball.y, self.z, 160.0))
        self.world.hud.keep_in_view(duck.player, Subject(*along(self, self.angle, 240), self.z, 150.0, 150.0))
        if duck.pressed(Button.QUACK):
            self.world.dismount(duck)

    def _play(self, crew: list[Duck]) -> None:
        pressing = [duck.player for duck in crew if duck.pressed(Button.JUMP) and duck.player not in self.pulling]
        if self.state == TugOfWarState.SWINGING:
            self._swing(crew)
        elif self.state == TugOfWarState.COUNTING:
            self._count(pressing)
        elif self.state == TugOfWarState.HEAVING:
            self.pulling += pressing
            if len(self.pulling) == len(crew):
                self._heave()
            elif self.is_due:
                self._slip(was_early=False)
        elif self.is_due:
            self.become(TugOfWarState.SWINGING)

    def _swing(self, crew: list[Duck]) -> None:
        across = -math.sin(self.angle), math.cos(self.angle)
        push = sum(duck.command.move[0] * across[0] + duck.command.move[1] * across[1] for duck in crew) / len(crew)
        self.swing = clamp(self.swing + push * self.rules.swing_speed * TICK, -_WIDEST, _WIDEST)
        if abs(self.swing - self._mark) <= ON_THE_MARK:
            self.pulling = []
            self.become(TugOfWarState.COUNTING, 3 * self._beat)

    def _count(self, pressing: list[Player]) -> None:
        self.swing += (self._mark - self.swing) * 6 * TICK
        left = self.until - self.tub.tick
        if left in (ticks(self._beat), ticks(2 * self._beat)):
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, TugOfWarEvent.COUNTED, *self.common()[1:4]))
        if left <= ticks(self.rules.early_heave):
            self.pulling += pressing
        elif pressing and left < ticks(2 * self._beat):
            self._slip(was_early=True)
            return
        if self.is_due:
            self.become(TugOfWarState.HEAVING, self.rules.late_heave)

    def _slip(self, *, was_early: bool) -> None:
        self.was_early = was_early
        self.become(TugOfWarState.SLIPPED, _SLIP_TIME)

    def _heave(self) -> None:
        self.heaves += 1
        if self.heaves < self.properties.heaves:
            self.become(TugOfWarState.HEAVED, _PAUSE)
            return
        self.become(TugOfWarState.WON)
        for duck in self.world.ducks:
            self.world.dismount(duck)
        self.story.run(self.properties.do)

    def view(self) -> TugOfWarView:
        return TugOfWarView(*self.common(), mark=self._line + self._mark, loose=self._loose, was_early=self.was_early)
