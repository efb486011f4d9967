"""Draws a checkpoint's flag, which waves once it is reached."""

from game.content.level import Level
from game.kinds.story.checkpoint import CheckpointState, CheckpointView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import on_entering, throw_confetti


def _checkpoint(scene: Scene, flag: CheckpointView, level: Level) -> None:
    frame = 1 + int(scene.seconds * 8) % 4 if flag.state == CheckpointState.ON else 0
    set_down(scene, flag, "thing/checkpoint", frame, radius=28, bob=2.5)


LOOK = Look(CheckpointView, _checkpoint, on_state=on_entering(CheckpointState.ON, throw_confetti))
