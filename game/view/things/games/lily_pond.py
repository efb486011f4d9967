"""Draws a pond's lilies, each as a bud or in a duck's colour."""

import math

from game.content.level import Level
from game.core.events import ThingChanged
from game.core.frame import Frame
from game.kinds.games.lily_pond import LilyPondView, LilyState, LilyView
from game.view.effects.splashes import Splashes
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing

_PICTURES = {state: number for number, state in enumerate(LilyState)}


def _lily(scene: Scene, lily: LilyView, level: Level) -> None:
    sprite = springing(scene, lily, scene.atlas.sprite("games/lily", _PICTURES[lily.state]))
    scene.lay(sprite, lily.x, lily.y + 2 * math.sin(scene.seconds * 2 + lily.x / 150))
    if lily.is_guarded and scene.moment.now.tick < lily.until:
        scene.stand(scene.atlas.sprite("duckling/idle", 0, math.pi / 2, dry=True), lily.x, lily.y, 14)


def _on_state(splashes: Splashes, event: ThingChanged, frame: Frame) -> None:
    splashes.particles.ring(event.x, event.y, event.z, 80, colour="#ffffff")


POND_LOOK = Look(LilyPondView, None, sheets=("games/lily",))
LILY_LOOK = Look(LilyView, _lily, on_state=_on_state, is_small=True)
