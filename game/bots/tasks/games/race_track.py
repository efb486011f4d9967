"""A bot swims along the track's line, and sprays a rival that is just ahead."""

from game.bots.nav.pilot import Pilot
from game.bots.nav.steering import head_for
from game.bots.tactics import Tactics
from game.core.command import Command, Player
from game.core.frame import ThingView
from game.core.geometry import apart
from game.kinds.games.race_track import RACE_TRACK, lap_of

_AHEAD, _LANE = 210.0, 30.0  # px


class RaceTrackTactics(Tactics):
    kind = RACE_TRACK

    def compete(self, pilot: Pilot, thing: ThingView) -> Command:
        lap, me, rival = lap_of(pilot.level.objects[thing.id]), pilot.me, pilot.partner
        here, reach = lap.nearest(me.x, me.y), pilot.tuning.spray.range
        is_ahead = apart(me, rival) < reach and 0 < (lap.nearest(rival.x, rival.y) - here) % lap.length < reach
        place = lap.at((here + _AHEAD) % lap.length, _LANE if pilot.player is Player.DUSTIN else -_LANE)
        return head_for(pilot, place, (rival.x, rival.y) if is_ahead else None)
