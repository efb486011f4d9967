"""A pet sits and watches the ducks until he is petted, or his ball is thrown."""

import math

from game.core.command import TICK, Vec
from game.core.geometry import apart, approached, bearing, turned
from game.core.i18n import phrase
from game.kinds.home.fetch_ball import FetchBallState
from game.kinds.home.pet import PET, PET_RADIUS, PetProperties, PetState, PetView
from game.sim.duck.duck import Duck
from game.sim.reactions.state import Responder
from game.sim.things.home.fetch_ball import FetchBall
from game.sim.things.thing import Tag, Thing

_SPEED, _TURN_RATE = 520.0, 9.0  # px/s and radians/s
_JAWS, _JAW_HEIGHT = 130.0, 60.0  # px ahead of his middle, and above his feet
_STOPS_SHORT, _ROLLS_SHORT = 240.0, 60.0  # px from the thrower, for him and for the ball
_GLAD = 1.6  # s
_RUNNING = (PetState.FETCHING, PetState.RETURNING)


class Pet(Thing[PetProperties, PetState]):
    kind = PET
    tag = Tag.WORK
    verb = phrase("Pet")
    is_buoyant = True
    is_responsive = True

    state: PetState = PetState.SITTING

    def build(self) -> None:
        self.radius = PET_RADIUS

    def appear(self) -> None:
        self.angle = math.pi / 2

    def vanish(self) -> None:
        if self.state == PetState.RETURNING and (ball := self._ball):
            ball.reset()
        self.state = PetState.SITTING

    @property
    def _ball(self) -> FetchBall | None:
        ball = self.world.things.get(self.properties.ball)
        return ball if isinstance(ball, FetchBall) and ball.present else None

    @property
    def is_busy(self) -> bool:
        ball = self._ball
        return self.state != PetState.SITTING or bool(ball and ball.state != FetchBallState.RESTING)

    @property
    def responder(self) -> Responder | None:
        return None if self.state in _RUNNING else self.character("dozer")

    def can_be_worked(self, duck: Duck) -> bool:
        return self.state not in _RUNNING

    def work(self, duck: Duck) -> None:
        self.become(PetState.PETTED, _GLAD)
        self.story.run(self.properties.do)

    def tick(self) -> None:
        ball = self._ball
        if ball and ball.state == FetchBallState.CARRIED:
            self._bring_back(ball)
        elif ball and ball.state != FetchBallState.RESTING:
            self._chase(ball)
        elif self.state != PetState.SITTING and self.is_due:
            self.become(PetState.SITTING)
        else:
            self.angle = turned(self.angle, bearing(self, self.world.nearest_duck(self)), _TURN_RATE * TICK / 3)

    def reset(self) -> None:
        self.x, self.y, self.state = self.placed.x, self.placed.y, PetState.SITTING
        self.settle()

    def _chase(self, ball: FetchBall) -> None:
        if self.state != PetState.FETCHING:
            self.become(PetState.FETCHING)
        if self._run_to(ball.end, _JAWS) and ball.state == FetchBallState.LANDED:
            ball.become(FetchBallState.CARRIED)
            self.become(PetState.RETURNING)

    def _bring_back(self, ball: FetchBall) -> None:
        duck = self.world.duck(ball.thrower)
        ball.x, ball.y = self.x + _JAWS * math.cos(self.angle), self.y + _JAWS * math.sin(self.angle)
        ball.z = self.z + _JAW_HEIGHT
        goal = ball.within_bounds((duck.x, duck.y))
        if self._run_to(goal, _STOPS_SHORT):
            # It rolls out from the duck's side, so that it never ends inside something that he has bounded over.
            is_near = apart(self, duck) <= _STOPS_SHORT + 1
            start = (duck.x, duck.y) if is_near else ball.end
            ball.drop_toward(approached(goal, (self.x, self.y), _ROLLS_SHORT), start)
            self.become(PetState.PROUD, _GLAD)

    def _run_to(self, spot: Vec, near: float) -> bool:
        """Take a stride, unless he is that near already. Return whether he is."""
        if math.dist((self.x, self.y), spot) <= near:
            return True
        self.angle = turned(self.angle, math.atan2(spot[1] - self.y, spot[0] - self.x), _TURN_RATE * TICK)
        self.x, self.y = approached((self.x, self.y), spot, _SPEED * TICK)
        self.settle()
        return False

    def view(self) -> PetView:
        return PetView(*self.common())
