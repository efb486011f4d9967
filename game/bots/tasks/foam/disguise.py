"""How a bot traps a disguise between itself and its partner."""

import itertools
import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.core.command import AT_REST, ticks
from game.core.geometry import apart
from game.kinds.foam.disguise import DisguiseState, DisguiseView, Lap

_STRIDE = 320.0  # px along the lap to the next place that it makes for
_GLANCE = ticks(0.5)  # between looks at where the bush has got to
_SPRAYING_DISTANCE = 260.0  # px


class Corner(TaskAt, frozen=True, tag="corner"):
    """Closes in on the disguise from the side that the partner is not on, and sprays it once it is cornered."""

    expects: ClassVar = {"at": DisguiseView}
    begins_at_once = True

    def play(self, bot: Bot) -> Play:
        pilot, lap = bot.pilot, Lap(bot.placed(self.at))
        while (bush := bot.thing(self.at)) and bush.state != DisguiseState.GONE:
            if bush.state == DisguiseState.CORNERED and apart(bush, pilot.me) < _SPRAYING_DISTANCE:
                yield pilot.spray_at(bush)
            elif bush.state == DisguiseState.LEAPING:
                yield AT_REST
            else:
                here = lap.place_of(pilot.me)
                to_bush, to_partner = (lap.onward(here, lap.place_of(it)) for it in (bush, pilot.partner))
                way = to_bush if to_bush < to_partner else to_bush - lap.length
                goal = lap.spot_at(here + math.copysign(min(abs(way), _STRIDE), way))
                yield from itertools.islice(itertools.chain(pilot.go(goal, NEAR), [AT_REST]), _GLANCE)
