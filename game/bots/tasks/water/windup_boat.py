"""How one bot lets the water out from under a wind-up boat, and how the other slows it and catches it."""

from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import Command, Vec
from game.core.geometry import apart
from game.kinds.water.plug import PlugView
from game.kinds.water.windup_boat import WINDUP_BOAT, WindupBoatState, WindupBoatView

_SPRAYING_DISTANCE = 400.0  # px


class Catch(TaskAt, frozen=True, tag="catch"):
    """Slows the wind-up boat with spray from `post`, and catches it once it is beached."""

    post: str

    expects: ClassVar = {"at": WindupBoatView}

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (boat := bot.thing(self.at)) and boat.state != WindupBoatState.CAUGHT:
            if boat.state == WindupBoatState.BEACHED:
                going = pilot.go((boat.x, boat.y), NEAR + 40)
                yield from bot.until(lambda: not bot.is_in_state(self.at, WindupBoatState.BEACHED), going)
                yield Command.of(pilot.way_to((boat.x, boat.y)))
                continue
            yield from pilot.go(post, NEAR)
            stick = pilot.stick_to_stop_at(post)
            yield pilot.spray_at(boat, stick) if apart(pilot.me, boat) < _SPRAYING_DISTANCE else Command.of(stick)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


class Beach(HelpTask, frozen=True, tag="beach"):
    """Holds the plug, or the nearest to it, and lets the water out whenever that would beach a wind-up boat."""

    expects: ClassVar = {"at": PlugView}

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._beach(bot))
        yield from bot.pilot.quack_to_let_go()

    def _beach(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while plugs := pilot.every(PlugView):
            plug = bot.thing(self.at) or min(plugs, key=lambda it: apart(it, bot.placed(self.at)))
            if pilot.me.riding != plug.id:
                yield from bot.use(f"#{plug.id}")
                continue
            boats = [boat for boat in pilot.every(WindupBoatView) if boat.state != WindupBoatState.CAUGHT]
            boat = min(boats, key=lambda it: (self._skips(bot, it), apart(it, pilot.partner)), default=None)
            is_ripe = (
                boat and boat.bed is not None and not (self._skips(bot, boat) and boat.state == WindupBoatState.RACING)
            )
            level = boat.bed - 8 if boat and boat.bed is not None and is_ripe else -12
            gap = level - pilot.frame.water
            yield Command.of((0, 0 if abs(gap) < 3 else -1 if gap > 0 else 1))

    def _skips(self, bot: Bot, boat: WindupBoatView) -> bool:
        return WINDUP_BOAT.properties_in(bot.pilot.level, boat.id).skips

    @property
    def seat(self) -> str:
        return self.at
