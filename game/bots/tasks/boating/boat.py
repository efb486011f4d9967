"""How a bot boards the boat and takes its post."""

from collections.abc import Iterator
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.grid import WALL, NavGrid, Obstacle, ObstacleRule
from game.bots.nav.gunner import Gunner
from game.bots.nav.helm import glean, steer
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.content.level import Level
from game.core.command import AT_REST
from game.core.frame import ThingView
from game.core.geometry import along, apart
from game.kinds.boating.boat import BOAT, BoatState, BoatView
from game.kinds.boating.cannon import CANNON_RANGE, SightView

_SURVEY_EVERY = 20  # ticks
_AT_SEA = (BoatState.SAILING, BoatState.SPINNING, BoatState.FALLING)


class Sail(TaskAt, frozen=True, tag="sail"):
    """Boards the boat, and takes whichever post falls to it until the next landing."""

    stars: bool = False  # the helm goes out of its way for each star

    expects: ClassVar = {"at": BoatView}

    def play(self, bot: Bot) -> Play:
        pilot, number = bot.pilot, bot.placed(self.at).id
        lanes, near = pilot.grid.lanes(number), list[int]()
        gunner = Gunner(pilot, lanes)
        while pilot.me.riding != number:
            yield from bot.until(lambda: pilot.me.riding == number, bot.use(self.at))
        while pilot.me.riding == number and (boat := bot.thing(self.at, BoatView)):
            if not near or pilot.frame.tick % _SURVEY_EVERY == 0:
                near = [thing.id for thing in pilot.frame.things.values() if apart(pilot.me, thing) < 2 * CANNON_RANGE]
            things = list(filter(None, map(pilot.frame.things.get, near)))
            sights = (it for it in things if isinstance(it, SightView) and it.gunner is pilot.player)
            if boat.state not in _AT_SEA:
                yield AT_REST
            elif sight := next(sights, None):
                yield gunner.command(boat, sight, things)
            else:
                yield (glean if self.stars else steer)(pilot, lanes, boat, things)

    def is_incidental(self, bot: Bot) -> bool:
        return True

    def is_done(self, observer: Observer) -> bool:
        return False  # the story ends its leg


class BoatTactics(Tactics):
    kind = BOAT

    def prepare(self, grid: NavGrid, number: int) -> None:
        grid.lanes(number)

    def task_aboard(self, thing: ThingView) -> Task | None:
        return Sail(f"#{thing.id}")


def _obstacles(boat: BoatView, level: Level) -> Iterator[Obstacle]:
    if boat.state == BoatState.MOORED:
        for ahead in (-84, 0, 84):
            yield Obstacle(WALL, along(boat, boat.angle, ahead), 76)


OBSTACLES = ObstacleRule(BoatView, _obstacles)
