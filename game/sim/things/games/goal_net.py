"""A goal net scores each float that enters it, and keeps it until both ducks have had time to swim back."""

import math

from msgspec import field

from game.core.command import TICK, ticks
from game.core.geometry import apart, bearing
from game.kinds.games.contest import contest_in
from game.kinds.games.goal_net import GOAL_NET, NET_RADIUS, PULL_REACH, GoalNetEvent, GoalNetProperties, GoalNetView
from game.kinds.kind import Still
from game.sim.things.games.cheering import crowd_cheers
from game.sim.things.games.scoring import GamePiece
from game.sim.things.toys.float import Float

_MOUTH = 70.0  # px in front of its middle. Behind that line, a float that only touches the net counts too
_GRIP = 6.0  # share of its distance from the middle that a caught float makes up each second
_DRAW = 200.0  # px/s² on any float that comes near, so that a near miss goes in
_PULL = 520.0  # px/s², for each whole share of strength that helpers add


class GoalNet(GamePiece[GoalNetProperties, Still]):
    kind = GOAL_NET

    caught: dict[int, int] = field(default_factory=dict)  # the tick at which each float that is in it goes home

    def build(self) -> None:
        level, self.radius = self.world.level, NET_RADIUS
        if contest := level.objects.get(contest_in(level)):
            self.angle = bearing(self, contest)

    def connect(self) -> None:
        """Leave out a float whose home is in the net, as it would score for ever."""
        floats = (thing for thing in self.world.things.values() if isinstance(thing, Float))
        self.floats = [toy for toy in floats if apart(toy.placed, self) > NET_RADIUS + toy.radius]

    @property
    def _pull(self) -> float:
        return _PULL * (self.world.duck(self.properties.player).strength - 1)

    def reset(self) -> None:
        self.caught.clear()

    def tick(self) -> None:
        for toy in self.floats:
            if toy.id in self.caught:
                self._keep(toy)
            if toy.id in self.caught or not (self.is_in_play and toy.present) or (gap := apart(toy, self)) > PULL_REACH:
                continue
            is_past_the_posts = gap * math.cos(bearing(self, toy) - self.angle) < _MOUTH
            if is_past_the_posts and gap < NET_RADIUS + toy.radius:
                self.award(self.properties.player)
                self.since = self.tub.tick
                self.announce(GoalNetEvent.SCORED, self)
                crowd_cheers(self.world, 1.2)
                self.caught[toy.id] = self.tub.tick + ticks(self.tuning.contest.kick_off)
            else:
                way = bearing(toy, self)
                toy.push((math.cos(way), math.sin(way)), (_DRAW + self._pull) * toy.model.mass * TICK)

    def _keep(self, toy: Float) -> None:
        toy.body.velocity = (self.x - toy.x) * _GRIP, (self.y - toy.y) * _GRIP
        if self.tub.tick >= self.caught[toy.id]:
            del self.caught[toy.id]
            toy.reset()

    def view(self) -> GoalNetView:
        return GoalNetView(*self.common(), player=self.properties.player, pulls=self._pull > 0)
