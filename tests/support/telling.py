"""Measures how a level tells its story in one run."""

from collections import Counter

from game.core.command import TICK, Player
from game.core.events import LineBegan, SceneChanged
from game.core.moves import MoveState

# px across and down from a duck, or from the middle of a scene's shot, that the widest picture shows.
HALF, WHOLE = (690, 700), (1370, 770)


class Telling:
    def __init__(self, level):
        self._level, self._scene = level, None
        self.scenes = Counter()  # seconds, by name
        self.frozen = Counter()  # seconds for which a talk held a duck, by its first line
        self.unseen = []  # lines whose speaker was out of the picture
        self._talk = None

    def watch(self, frame):
        for event in frame.events:
            if isinstance(event, SceneChanged):
                self._scene = event.name if event.on else None
            elif isinstance(event, LineBegan) and not self._is_in_view(event.speaker, frame):
                self.unseen.append(f"{event.speaker}: {event.text}")
        if self._scene:
            self.scenes[self._scene] += TICK
        is_held = frame.talk and not self._scene and frame.duck(frame.talk.player).state is MoveState.TALKING
        self._talk = (self._talk or frame.talk.text) if is_held else None
        if self._talk and not frame.talk.choices:
            self.frozen[self._talk] += TICK

    def _is_in_view(self, speaker, frame):
        things = (frame.things.get(placed.id) for placed in self._level.named.get(speaker, ()))
        speakers = [it for it in things if it and (it.state != "hidden" or frame.cutscene)]
        speakers += [frame.duck(player) for player in Player if player.tag == speaker]
        eyes, (across, down) = (frame.cutscene.shot, WHOLE) if frame.cutscene else (frame.ducks, HALF)
        if not frame.cutscene and all(duck.camera.view == "one" for duck in frame.ducks):
            across = max(across, WHOLE[0] - abs(frame.ducks[0].x - frame.ducks[1].x))
        return any(
            abs(it.x - eye.x) < across and abs(it.y - it.z - eye.y + eye.z) < down for it in speakers for eye in eyes
        )
