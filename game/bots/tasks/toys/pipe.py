"""How a bot slides through a pipe, and when the partner follows the player through one."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.tactics import LEFT_BEHIND, Tactics
from game.bots.task import Task
from game.bots.tasks.use import Use
from game.content.level import Level
from game.core.frame import ThingView
from game.core.geometry import Located, apart
from game.kinds.toys.pipe import PIPE

_IN_SIGHT = 900.0  # px
_JUST_OUT = 800.0  # px from the far end to the player
_LEAST_SAVING = 600.0  # px


class PipeTactics(Tactics):
    kind = PIPE
    is_incidental = True

    def use(self, bot: Bot, name: str) -> Play:
        # A pipe takes one duck at a time, so a press may come to nothing.
        while bot.thing(name) and not _is_through(bot, name):
            yield from bot.until(lambda: _is_through(bot, name), bot.use(name))

    def is_used(self, observer: Observer, name: str) -> bool:
        return _is_through(observer, name)

    def short_cut(self, observer: Observer, thing: ThingView) -> Task | None:
        pilot = observer.pilot
        if not (far_end := _far_end(pilot.level, thing.id)):
            return None
        if apart(far_end, pilot.partner) < _JUST_OUT and apart(pilot.me, pilot.partner) > LEFT_BEHIND:
            return Use(f"#{thing.id}")  # the player has taken it, and there may be no other way
        way = apart(pilot.me, thing) + apart(far_end, pilot.partner)
        is_shorter = way + _LEAST_SAVING < apart(pilot.me, pilot.partner)
        return Use(f"#{thing.id}") if is_shorter and observer.is_at((thing.x, thing.y), _IN_SIGHT) else None


def _far_end(level: Level, pipe: int) -> Located | None:
    """Returns where the pipe sets a duck down, or None if it is not for ducks."""
    return level.objects.get(level.objects[pipe].properties.role(level.tables).to)


def _is_through(bot: Bot, name: str) -> bool:
    mouth, me = bot.placed(name), bot.pilot.me
    far_end = _far_end(bot.pilot.level, mouth.id)
    return far_end is None or apart(me, far_end) < apart(me, mouth)
