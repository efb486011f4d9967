"""Draws a duckling at play."""

from game.content.level import Level
from game.kinds.home.playmate import PlaymateState, PlaymateView
from game.view.actors.acting import acted_pose
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down

_POSES = {PlaymateState.RUNNING: ("paddle", 12), PlaymateState.HOPPING: ("hop", 6), PlaymateState.ASLEEP: ("sleep", 2)}


def _playmate(scene: Scene, duckling: PlaymateView, level: Level) -> None:
    pose, pace = _POSES[duckling.state]
    acted = acted_pose(scene, "duckling", duckling.id, is_speaking=False)
    pose, frame = acted or (pose, int(scene.seconds * pace) + duckling.id)
    set_down(scene, duckling, f"duckling/{pose}", frame, radius=22, bob=1.8)


LOOK = Look(PlaymateView, _playmate, is_small=True, sheets=("duckling/",))
