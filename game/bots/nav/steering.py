"""Steers a bot in a game, where what it is after moves too quickly for a planned path."""

import math

from game.bots.nav.grid import cell_at
from game.bots.nav.pilot import Pilot
from game.core.command import Button, Command, Vec
from game.core.geometry import along

_FEELER = 75.0  # px
_SWERVES = (0.0, 0.6, -0.6, 1.2, -1.2, 1.9, -1.9)  # radians, in the order that they are tried


def head_for(pilot: Pilot, place: Vec, spray_at: Vec | None = None, *, climbs: bool = False) -> Command:
    """Swim toward the place, round walls and over what is low. If it `climbs`, it jumps in any case."""
    me, stick = pilot.me, pilot.stick_to_stop_at(place)
    tilt, way = min(1.0, math.hypot(*stick)), math.atan2(stick[1], stick[0])
    for swerve in _SWERVES:
        rise = pilot.grid[cell_at(*along(me, way + swerve, _FEELER))].height - me.floor
        if rise <= pilot.limits.jump:
            way, climbs = way + swerve, climbs or (rise > pilot.tuning.duck.step and tilt > 0.5)
            break
    jumps = me.vz > 0 if me.z > me.floor else climbs and pilot.frame.tick % 2 == 0
    aim = pilot.way_to(spray_at) if spray_at else (0.0, 0.0)
    buttons = Button.JUMP * jumps | Button.SPRAY * bool(spray_at)
    return Command.of((math.cos(way) * tilt, math.sin(way) * tilt), aim, buttons)
