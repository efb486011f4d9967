"""How bots dig a heap out from under the watchdog's nose."""

from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.bots.tasks.dog.dog import footwork
from game.core.command import AT_REST, Button, Command
from game.core.geometry import along, apart, bearing
from game.kinds.dog.watchdog import WATCHDOG, WatchdogView
from game.kinds.toys.mud import MudState, MudView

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
            if frame.chased is None:
                yield from bot.until(lambda: pilot.frame.chased is not None, pilot.go((yard.x, yard.y), reach / 2))
                yield AT_REST
            elif frame.chased is pilot.player:
                lure = along(yard, bearing(yard, pilot.me) + 0.6, reach * 0.6)
                yield Command.of(footwork(pilot, dog, lure), hold=Button.QUACK * (frame.tick % _QUACK_EVERY == 0))
            else:
                heap = min(heaps, key=lambda heap: (heap.share_left, apart(heap, pilot.me)))
                yield pilot.spray_at(heap, footwork(pilot, dog, along(heap, bearing(heap, pilot.me), 3 * heap.radius)))
