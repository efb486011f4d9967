"""How bots fill the hoop, and fly its great bubble."""

import math
from typing import Annotated, ClassVar

from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.blowing import blow_at, fend_off
from game.bots.nav.bubble_flight import Flight, tuft_toward, way_on
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.kinds.foam.hoop import HOOP, GreatBubbleView, HoopState, HoopView
from game.kinds.foam.net import NetView
from game.kinds.switches.switch import SwitchState, SwitchView
from game.kinds.switches.target import TargetView

_NET_IN_VIEW, _BLOWING_DISTANCE = 540.0, 360.0  # px
_OFF_CENTRE, _BEHIND = 55.0, 50.0  # px: at which a loose bubble needs herding, and from which it is sprayed
_GLADE = 700.0  # px round the hoop
_GASPING = 0.3  # share of the bubble's air at which it comes before any burr


class Balloon(TaskAt, frozen=True, tag="balloon"):
    """Fills the hoop, with the wand or by spraying `pump` and the bubble, and steers by way of `via` to its landing.

    On the way the one with the wand refills the bubble, catches burrs and fills nets. The other sprays clouds and
    targets.
    """

    pump: str
    via: Annotated[tuple[str, ...], Meta(min_length=1)]

    expects: ClassVar = {"at": HoopView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (hoop := bot.thing(self.at)) and pilot.me.riding != hoop.id:
            if pilot.me.riding:
                if apart(pilot.me, hoop) > _GLADE:
                    return
                yield from pilot.tap(Button.JUMP)  # a bubble that was meant for the hoop has caught it
            elif hoop.state in (HoopState.FULL, HoopState.FLYING):
                bubble = _great_bubble(pilot) or hoop
                yield from bot.until(lambda: bool(pilot.me.riding), pilot.go((bubble.x, bubble.y), 2 * NEAR))
                yield Command.of(pilot.stick_to_stop_at((bubble.x, bubble.y)))
            elif pilot.me.tool:
                yield from pilot.go((hoop.x, hoop.y), hoop.radius + 2 * NEAR)
                swelling = _great_bubble(pilot) or hoop
                yield fend_off(pilot, swelling) or blow_at(pilot, swelling)
            else:
                yield from self._tend(bot, hoop)
        flight = Flight(pilot, way_on(pilot.place, [bot.place(name) for name in self.via]))
        while pilot.me.riding == bot.placed(self.at).id:
            yield _crew(pilot, flight, great) if (great := _great_bubble(pilot)) else AT_REST

    def _tend(self, bot: Bot, hoop: ThingView) -> Play:
        """Works the pump while the hoop is dry or its bubble lies still, and otherwise herds that to the middle."""
        pilot, bubble = bot.pilot, _great_bubble(bot.pilot)
        if hoop.state == HoopState.DRY or not HOOP.properties_in(pilot.level, hoop.id).rolls:
            yield from bot.until(lambda: not bot.is_in_state(self.at, HoopState(hoop.state)), bot.spray(self.pump))
            yield AT_REST
        elif apart(pilot.me, hoop) > 3 * hoop.radius:
            yield from pilot.go((hoop.x, hoop.y), 2 * hoop.radius)
        elif bubble and apart(bubble, hoop) > _OFF_CENTRE:
            stick = pilot.stick_to_stop_at(along(bubble, bearing(hoop, bubble), _BEHIND))
            is_behind = math.cos(bearing(pilot.me, bubble) - bearing(bubble, hoop)) > 0.6
            yield pilot.spray_at(hoop, stick) if is_behind else Command.of(stick)
        else:
            yield AT_REST

    @property
    def onward(self) -> tuple[str, ...]:
        return self.via

    def is_done(self, observer: Observer) -> bool:
        return False  # the story ends its leg


def _great_bubble(pilot: Pilot) -> GreatBubbleView | None:
    return min(pilot.every(GreatBubbleView), key=lambda bubble: apart(bubble, pilot.me), default=None)


def _crew(pilot: Pilot, flight: Flight, bubble: GreatBubbleView) -> Command:
    holder = pilot.me if pilot.me.tool else pilot.partner
    net = _nearest_off(pilot, NetView, _NET_IN_VIEW)
    screen = tuft_toward(pilot, holder, (net.x, net.y), NEAR / 2) if net else None
    if net and apart(net, bubble) > _BLOWING_DISTANCE:
        command = Command.of(flight.stick_toward((bubble.x, bubble.y), (net.x, net.y), 0.66 * bubble.radius))
    else:
        command = flight.command(bubble, 0.66 * bubble.radius)
    if not pilot.me.tool:
        target = screen or _nearest_off(pilot, TargetView, pilot.tuning.spray.range)
        return pilot.spray_at(target, command.move) if target else command
    if bubble.air < _GASPING:
        return blow_at(pilot, bubble, command.move)
    return fend_off(pilot, bubble, command.move) or blow_at(pilot, net if net and not screen else bubble, command.move)


def _nearest_off(pilot: Pilot, view: type[SwitchView], reach: float) -> ThingView | None:
    off = (it for it in pilot.every(view) if it.state == SwitchState.OFF and apart(it, pilot.me) < reach)
    return min(off, key=lambda it: apart(it, pilot.me), default=None)
