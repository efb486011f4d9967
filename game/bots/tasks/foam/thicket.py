"""How a bot gets through foam with a partner who cannot spray."""

import itertools
import math
from collections.abc import Iterator

from game.bots.bot import NEAR, Bot
from game.bots.nav.bubble_flight import tuft_toward
from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.content.level import Level
from game.core.command import Button, Command, Vec, ticks
from game.core.geometry import apart
from game.kinds.foam.thicket import TuftState, TuftView
from game.kinds.story.duckling import DucklingState

_LEASH = 210.0  # px
_BERTH = 20.0  # px either side of the line between the ducks, kept free of foam
_GLANCE = ticks(0.4)  # between looks at where the partner has got to


class Escort(TaskAt, frozen=True, tag="escort"):
    """Gets there with the partner. The bot that can spray clears the way, and the one with a tool keeps behind."""

    begins_at_once = True

    def play(self, bot: Bot) -> Play:
        pilot, goal = bot.pilot, bot.place(self.at)

        def both_are_there() -> bool:
            return all(math.dist((duck.x, duck.y), goal) <= _LEASH for duck in pilot.frame.ducks)

        # Asked on every tick, so that neither stops while the other still waits for it.
        yield from bot.until(both_are_there, self._keep_together(pilot, goal))

    def _keep_together(self, pilot: Pilot, goal: Vec) -> Play:
        while True:
            partner, is_near = (pilot.partner.x, pilot.partner.y), apart(pilot.me, pilot.partner) < _LEASH
            if not pilot.me.tool and is_near and (tuft := tuft_toward(pilot, pilot.me, partner, _BERTH)):
                yield pilot.spray_at(tuft)
                continue
            leads = not pilot.me.tool and is_near
            for command in itertools.islice(pilot.go(goal if leads else partner, NEAR * 1.2), _GLANCE):
                yield Command.of(pilot.way_to(partner)) if pilot.me.tool and command.holds(Button.SPRAY) else command
            yield Command.of(pilot.stick_to_stop_at((pilot.me.x + pilot.me.vx, pilot.me.y + pilot.me.vy)))


class Clear(TaskAt, frozen=True, tag="clear"):
    """Keeps the foam melted between the partner and the duckling, from `post`, until the duckling is saved."""

    post: str

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (duckling := bot.thing(self.at)) and duckling.state != DucklingState.FOLLOWING:
            if math.dist((pilot.partner.x, pilot.partner.y), post) > _LEASH + NEAR:  # perhaps walled in, round a bend
                yield from Escort(self.post).play(bot)
            yield from pilot.go(post, 2 * NEAR)
            is_behind = math.dist((pilot.partner.x, pilot.partner.y), post) > 1.5 * NEAR  # and cannot melt its own way
            tuft = tuft_toward(pilot, pilot.partner, post, NEAR) if is_behind else None
            tuft = tuft or tuft_toward(pilot, pilot.partner, (duckling.x, duckling.y), NEAR)
            yield pilot.spray_at(tuft or duckling, pilot.stick_to_stop_at(post))

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


def _obstacles(tuft: TuftView, level: Level) -> Iterator[Obstacle]:
    if tuft.state != TuftState.GONE and not tuft.is_cloud:
        yield Obstacle(Ground(tuft.z, mud=(tuft.x, tuft.y)), (tuft.x, tuft.y), tuft.radius)


OBSTACLES = ObstacleRule(TuftView, _obstacles)
