"""How one bot aims a see-saw at the skittles while the other pounds it."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.bots.tasks.harbour.seesaw import pedal_of, pound_hard
from game.bots.tasks.switches.button import is_pounding_near
from game.core.command import AT_REST, Button, Command, Vec
from game.kinds.harbour.seesaw import SEESAW, SeesawState, SeesawView
from game.kinds.harbour.skittle import SKITTLE, SkittleState, SkittleView, place_after
from game.kinds.harbour.spyglass import SpyglassView

_REACTION = 0.3  # s by which the cross-hair trails where the bot wants it


class Spot(HelpTask, frozen=True, tag="spot"):
    """Looks through the spyglass, and keeps it where the nearest skittle will be when the see-saw `by` hits."""

    by: str

    expects: ClassVar = {"at": SpyglassView, "by": SeesawView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from bot.meanwhile(self._spot(bot))
        while pilot.me.riding:
            yield from pilot.tap(Button.INTERACT)
            yield from pilot.rest(0.1)

    def _spot(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while glass := bot.thing(self.at, SpyglassView):
            if not pilot.me.riding:
                yield from bot.use(self.at)
            elif shot := _best_shot(pilot, glass, bot.placed(self.by).id):
                x, y = shot[1]
                yield Command.of(((x - glass.sight[0]) / (2 * NEAR), (y - glass.sight[1]) / (2 * NEAR)))
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at


class Bowl(TaskAt, frozen=True, tag="bowl"):
    """Pounds the see-saw whenever its spyglass is on a skittle, and hard for a tough one."""

    until: str

    expects: ClassVar = {"at": SeesawView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._bowl(bot), self.until)

    def _bowl(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while seesaw := bot.thing(self.at, SeesawView):
            glass = pilot.frame.things.get(SEESAW.properties_in(pilot.level, seesaw.id).to)
            if seesaw.state == SeesawState.READY and isinstance(glass, SpyglassView):
                yield from pilot.settle_at(pedal_of(seesaw))
                shot = _best_shot(pilot, glass, seesaw.id)
                if glass.spotter and shot and math.dist(shot[1], glass.sight) < 1.5 * NEAR and not seesaw.tilt:
                    yield from (
                        pound_hard(pilot) if SKITTLE.properties_in(pilot.level, shot[0].id).tough else pilot.pound()
                    )
                    yield from pilot.rest(0.3)
            yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        seesaw = observer.thing(self.at, SeesawView)
        return pedal_of(seesaw) if seesaw else observer.place(self.at)

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()

    def is_being_given(self, observer: Observer) -> bool:
        return is_pounding_near(observer, self.find_post(observer), 2 * NEAR)


def _best_shot(pilot: Pilot, glass: SpyglassView, seesaw: int) -> tuple[SkittleView, Vec] | None:
    """Returns the skittle that will be nearest to the cross-hair when a weight thrown now lands, and that place."""
    seconds, level = SEESAW.properties_in(pilot.level, seesaw).seconds + _REACTION, pilot.level
    shots = []
    for skittle in pilot.every(SkittleView):
        if skittle.state != SkittleState.FALLEN:
            speed = SKITTLE.properties_in(level, skittle.id).speed * (skittle.state == SkittleState.SAILING)
            shots.append((skittle, place_after(level.objects[skittle.id], skittle.sailed + speed * seconds)))
    return min(shots, key=lambda shot: math.dist(shot[1], glass.sight), default=None)
