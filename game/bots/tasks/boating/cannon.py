"""How a bot works a cannon on the shore."""

from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.tasks.ongoing import LastingTask
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.core.geometry import apart
from game.kinds.boating.cannon import CANNON, CannonView
from game.kinds.boating.clam import CLAM, ClamView
from game.kinds.switches.target import TARGET, TargetView
from game.kinds.switches.wheel import WHEEL, WheelView

_SWITCHES = (TARGET.name, WHEEL.name, CLAM.name)
_YAWN = (0.3, 0.85)  # shares of a yawn that are left, between which the gun has swung round and a ball arrives in time


class Cover(LastingTask, frozen=True, tag="cover"):
    """Works the cannon, and keeps up the targets, clams and wheels nearest to the partner."""

    expects: ClassVar = {"at": CannonView}

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._cover(bot), self.until)
        while bot.pilot.me.riding:
            yield from bot.pilot.tap(Button.JUMP)

    def _cover(self, bot: Bot) -> Play:
        pilot, cannon = bot.pilot, bot.placed(self.at)
        reach = CANNON.properties_in(pilot.level, cannon.id).range
        switches = [placed for placed in pilot.level.objects.values() if placed.kind in _SWITCHES]
        targets = [switch.id for switch in switches if apart(cannon, switch) < reach]
        while True:
            if pilot.me.riding != cannon.id:
                yield from bot.use(self.at)
            elif seen := list(filter(None, map(pilot.frame.things.get, targets))):
                target = min(seen, key=lambda target: _share_left(target) + apart(pilot.partner, target) / 2000)
                is_ripe = not isinstance(target, ClamView) or _YAWN[0] < target.gape < _YAWN[1]
                yield Command.of(aim=(target.x - cannon.x, target.y - cannon.y), hold=Button.SPRAY * is_ripe)
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at


def _share_left(switch: ThingView) -> float:
    """Returns how far a switch is from needing water, from 0 to 1."""
    if isinstance(switch, ClamView):
        return 0.0 if switch.gape else 1.0
    if isinstance(switch, WheelView):
        return switch.speed
    return switch.time_left if isinstance(switch, TargetView) else 0.0
