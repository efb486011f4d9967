"""Draws a sculpture of foam as it melts."""

from typing import Any

from game.content.level import Level, MapObject
from game.gfx import sprites
from game.kinds.foam.sculpture import SCULPTURE, SculptureState, SculptureView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.suds import burst_into_suds, fizz
from game.view.things.placing import set_down


def _sculpture(scene: Scene, sculpture: SculptureView, level: Level) -> None:
    """The last frame of its model is what is left of it. A model with only one shrinks away."""
    name = f"prop/{sculpture.look}"
    last = scene.atlas.frames(name) - 1
    if last:
        frame = (
            last if sculpture.state == SculptureState.MELTED else min(last - 1, int((1 - sculpture.share_left) * last))
        )
        radius = 40 if frame == last else sculpture.radius
        set_down(scene, sculpture, name, frame, radius=radius, bob=2)
    elif sculpture.share_left:
        size = 0.3 + 0.7 * sculpture.share_left
        sprite = sprites.stretched(scene.atlas.sprite(name), size, size)
        scene.stand(sprite, sculpture.x, sculpture.y, sculpture.z)


def _sheets_for(sculpture: MapObject[Any], level: Level) -> list[str]:
    return [f"prop/{SCULPTURE.properties_in(level, sculpture.id).look}"]


LOOK = Look(SculptureView, _sculpture, on_state=burst_into_suds, on_tick=fizz, sheets_for=_sheets_for)
