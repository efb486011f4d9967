"""Draws a race track: its starting line, arrows that run the way round, and each duck's next flag."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.gfx import shapes, sprites
from game.kinds.games.race_track import RACE_TRACK, RaceTrackEvent, RaceTrackView, lap_of, next_flag
from game.view.actors.badges import DUCK_SHAPES
from game.view.effects.particle_sprites import bead, emblem
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.games.goal_net import COLOURS

_ARROW_EVERY, _ARROW_SPEED, _MOST_ARROWS = 190.0, 130.0, 120  # px, and px/s
_TURNS = 32  # pictures of an arrow


def _race_track(scene: Scene, track: RaceTrackView, level: Level) -> None:
    lap, flags = lap_of(level.objects[track.id]), RACE_TRACK.properties_in(level, track.id).flags
    count = min(_MOST_ARROWS, math.ceil(lap.length / _ARROW_EVERY))
    for number in range(count):
        distance = (number * lap.length / count + scene.seconds * _ARROW_SPEED) % lap.length
        turn = round((lap.heading(distance) / math.tau + 0.25) * _TURNS) % _TURNS * math.tau / _TURNS
        scene.lay(emblem(shapes.chevron, 19 * scene.scale, "#ffe14a", turn), *lap.at(distance))
    for across in range(-6, 7):
        for row in range(2):
            shade = ("#ffffff", "#cfdcec") if (across + row) % 2 else ("#3a4c80", "#1c2b52")
            scene.lay(bead(12 * scene.scale, *shade), *lap.at(row * 23.0, across * 23.0))
    for player, aside in zip(Player, (-60.0, 60.0), strict=True):
        x, y = lap.at(next_flag(lap, flags, track.passed[player - 1]), aside)
        z = scene.floor_under(x, y, 200)
        scene.lay(emblem(DUCK_SHAPES[player], 34 * scene.scale, COLOURS[player]), x, y, z)
        flag = scene.atlas.sprite(f"games/flag/{player.tag}", int(scene.seconds * 8))
        scene.stand(sprites.resized(flag, 1.6), x, y, z)


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.celebrate(event.x, event.y, event.z, 30 if event.state == RaceTrackEvent.LAPPED else 7)


LOOK = Look(RaceTrackView, _race_track, on_state=_on_state, sheets=("games/flag/",))
