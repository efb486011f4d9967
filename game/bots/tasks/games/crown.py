"""A bot makes for the crown's place, and sprays its rival whenever that is in range."""

from game.bots.nav.pilot import Pilot
from game.bots.nav.steering import head_for
from game.bots.tactics import Tactics
from game.core.command import Command
from game.core.frame import ThingView
from game.core.geometry import apart
from game.kinds.games.crown import CROWN

_TAKE_OFF = 110.0  # px from its edge


class CrownTactics(Tactics):
    kind = CROWN

    def compete(self, pilot: Pilot, thing: ThingView) -> Command:
        me, rival = pilot.me, pilot.partner
        climbs = me.floor < thing.z - pilot.tuning.duck.step and apart(me, thing) < thing.radius + _TAKE_OFF
        target = (rival.x, rival.y) if apart(me, rival) < pilot.tuning.spray.range else None
        return head_for(pilot, (thing.x, thing.y), target, climbs=climbs)
