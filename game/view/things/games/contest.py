"""Draws what a contest shows round the ducks: helpers, a soaking, and the winner's crown."""

import math

from game.content.level import Level
from game.core.command import Player
from game.core.events import ThingChanged
from game.core.frame import DuckView, Frame
from game.core.geometry import along
from game.gfx import sprites
from game.kinds.games.contest import DECIDED, ContestEvent, ContestView
from game.view.effects.particle_sprites import Mote, bead, mote
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.games.crown import wear_crown

_ESCORT = ((2.2, 76), (-2.2, 76), (2.75, 124), (-2.75, 124))  # radians off its facing, and px from the duck
_DROPS = 5


def _contest(scene: Scene, contest: ContestView, level: Level) -> None:
    for player in Player:
        duck, side = scene.moment.duck(player), contest.side(player)
        for number in range(side.helpers):
            _add_helper(scene, duck, number)
        if side.soaked:
            _add_drops(scene, duck, side.soaked / 10)
        if side.has_won and contest.state in DECIDED:
            wear_crown(scene, duck)


def _add_helper(scene: Scene, duck: DuckView, number: int) -> None:
    turn, gap = _ESCORT[number % len(_ESCORT)]
    x, y = along(duck, duck.facing + turn, gap + 80 * (number // len(_ESCORT)))
    z = duck.z + 7 * abs(math.sin(scene.seconds * 7 + number * 2))
    pose = "hop" if duck.z >= 1 else "paddle"
    sprite = scene.atlas.sprite(f"duckling/{pose}", int(scene.seconds * 12) + number, duck.facing)
    scene.stand(sprites.resized(sprite, 1.15), x, y, z)
    scene.hang(mote(Mote.SPARKLE, 1, (scene.seconds * 1.4 + number * 0.37) % 1, scene.scale), x + 14, y, z + 44)


def _add_drops(scene: Scene, duck: DuckView, soaked: float) -> None:
    """A row of drops fills up, and trembles once it is nearly full."""
    for number in range(_DROPS):
        colours = ("#ffe14a", "#ff7a1c") if soaked * _DROPS > number else ("#ffffff", "#b9d4e8")
        tremble = 3 * math.sin(scene.seconds * 40 + number) * (soaked > 0.6)
        scene.hang(bead(10 * scene.scale, *colours), duck.x + 23 * (number - 2), duck.y + 50, duck.z + tremble)


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    if event.state == ContestEvent.SOAKED:
        splashes.plunge(event.x, event.y, 2.0)
    elif event.state in (ContestEvent.HELPED, ContestEvent.READY):
        splashes.particles.ring(event.x, event.y, event.z, 130, colour="#fff3a0")


LOOK = Look(ContestView, _contest, on_state=_on_state, sheets=("games/crown", "dustin/joy", "darlene/joy"))
