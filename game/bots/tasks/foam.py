"""Getting through foam with a partner who cannot spray."""

import itertools
import math

from game.bots.nav.bubble_flight import tuft_toward
from game.bots.nav.grid import WALL, Ground, Obstacle, Survey, a_post
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.content.level import Level
from game.core.command import Button, Command, Vec, ticks
from game.core.frame import ThingView
from game.core.geometry import apart

_LEASH = 210.0  # px
_BERTH = 20.0  # px either side of the line between the ducks, kept free of foam
_GLANCE = ticks(0.4)  # between looks at where the partner has got to


class Escort(Task, frozen=True, tag="escort"):
    """Get there together: the bot that can spray clears the way, and the one with a tool keeps close behind."""

    at: str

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


class Clear(Task, frozen=True, tag="clear"):
    """From `post`, keep the foam melted between the partner and a duckling, until that is saved."""

    at: str
    post: str

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (duckling := bot.thing(self.at)) and duckling.state != "following":
            if math.dist((pilot.partner.x, pilot.partner.y), post) > _LEASH + NEAR:  # perhaps walled in, round a bend
                yield from Escort(self.post).play(bot)
            yield from pilot.go(post, 2 * NEAR)
            is_behind = math.dist((pilot.partner.x, pilot.partner.y), post) > 1.5 * NEAR  # and cannot melt its own way
            tuft = tuft_toward(pilot, pilot.partner, post, NEAR) if is_behind else None
            tuft = tuft or tuft_toward(pilot, pilot.partner, (duckling.x, duckling.y), NEAR)
            yield pilot.spray_at(tuft or duckling, pilot.stick_to_stop_at(post))


def _tuft(tuft: ThingView, level: Level) -> list[Obstacle]:
    if tuft.state == "gone" or tuft.is_cloud:
        return []
    return [Obstacle(Ground(tuft.z, mud=(tuft.x, tuft.y)), (tuft.x, tuft.y), tuft.radius)]


TASKS = listed(Escort, Clear)
OBSTACLES: dict[str, Survey] = {
    "tuft": _tuft,
    "sculpture": a_post("whole"),
    "perch": a_post(),
    "reeds": lambda reeds, level: [Obstacle(WALL, radius=14, outline_of=reeds.id)],
}
