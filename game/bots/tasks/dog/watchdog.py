"""How bots dig a heap out from under the watchdog's nose."""

from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.bots.tasks.dog.dog import footwork
from game.core.command import AT_REST, Button, Command
from game.core.geometry import along, apart, bearing
from game.kinds.dog.watchdog import WATCHDOG, WatchdogView
from game.kinds.toys.clutter import ClutterState, ClutterView
from game.kinds.toys.mud import MudState, MudView

_WALLED_IN = 200.0  # px from a heap within which clutter has to be smashed first
_QUACK_EVERY = 90  # ticks


class Rescue(TaskAt, frozen=True, tag="rescue"):
    """Quacks and keeps the watchdog running when it is the marked duck, and washes a heap when it is not."""

    expects: ClassVar = {"at": WatchdogView}

    def play(self, bot: Bot) -> Play:
        pilot, yard = bot.pilot, bot.placed(self.at)
        reach = WATCHDOG.properties_in(pilot.level, yard.id).radius
        while dog := bot.thing(self.at):
            frame = pilot.frame
            mud = (it for it in pilot.every(MudView) if it.state == MudState.DIRTY)
            heaps = [heap for heap in mud if apart(yard, heap) < reach]
            if not heaps:
                return
            walls = [
                it for it in pilot.every(ClutterView) if it.state == ClutterState.WHOLE and apart(yard, it) < reach
            ]
            open_heaps = [heap for heap in heaps if all(apart(heap, wall) > _WALLED_IN for wall in walls)]
            if frame.chased is None:
                yield from bot.until(lambda: pilot.frame.chased is not None, pilot.go((yard.x, yard.y), reach / 2))
                yield AT_REST
            elif frame.chased is pilot.player:
                lure = along(yard, bearing(yard, pilot.me) + 0.6, reach * 0.6)
                if not open_heaps:
                    lure = along(heaps[0], bearing(heaps[0], pilot.me), _WALLED_IN + 40)
                yield Command.of(footwork(pilot, dog, lure), hold=Button.QUACK * (frame.tick % _QUACK_EVERY == 0))
            else:
                heap = min(open_heaps or heaps, key=lambda heap: (heap.share_left, apart(heap, pilot.me)))
                post = along(heap, bearing(heap, pilot.me), (3 if open_heaps else 6) * heap.radius)
                yield pilot.spray_at(heap, footwork(pilot, dog, post))
