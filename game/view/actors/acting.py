"""Shows how characters act: the pose that a cue or a line gives them, and the emotes over their heads."""

import math

from game.core.frame import PerformerView
from game.core.maths import clamp
from game.gfx import sprites
from game.gfx.atlas import Sprite
from game.view.scene import Figure, Scene

AT_EASE = PerformerView()
EMOTE_TIME, THOUGHT_TIME = 2.0, 3.0  # s
POP_TIME = 0.22  # s in which an emote comes and goes
THOUGHT = "emote/thought"
IN_A_THOUGHT = 92  # px that the longer side of what is thought of takes up
POSE_PACE = 4  # frames a second
STARTLE_TIME = 0.4  # s of the squash with which a new pose begins


def performer_of(scene: Scene, number: int) -> PerformerView:
    frame = scene.moment.now
    return (frame.cutscene.performers if frame.cutscene else frame.reactions).get(number, AT_EASE)


def acted_pose(scene: Scene, model: str, number: int, *, is_speaking: bool, held: str = "") -> tuple[str, int] | None:
    """Return the pose and its frame, if a line or a cue calls for one that the model has.

    A line's `animation` comes first, then the cue's pose or the one that is `held`, and then plain talk.
    """
    performer, talk = performer_of(scene, number), scene.moment.now.speech
    wishes = [performer.pose if performer.posed_at else held]
    if is_speaking and talk:
        wishes = [talk.animation * (talk.animation != "talk"), *wishes, "talk"]
    pose = next((wish for wish in wishes if f"{model}/{wish}" in scene.atlas), None)
    return (pose, int(scene.seconds * (8 if pose == "talk" else POSE_PACE)) + number) if pose else None


def startled(scene: Scene, number: int, sprite: Sprite) -> Sprite:
    """Stretch a sprite that has just taken a new pose, so that the change is seen."""
    posed_at = performer_of(scene, number).posed_at
    if posed_at and scene.moment.now.cutscene and (age := scene.moment.age(posed_at)) < STARTLE_TIME:
        wobble = 0.12 * math.sin(age * 22) * (1 - age / STARTLE_TIME)
        return sprites.stretched(sprite, 1 - wobble, 1 + wobble)
    return sprite


def add_emote(scene: Scene, number: int, x: float, figures: list[Figure]) -> None:
    """Add a performer's emote, above the figures that show it."""
    performer = performer_of(scene, number)
    age = scene.moment.age(performer.emoted_at)
    left = (THOUGHT_TIME if performer.is_thought else EMOTE_TIME) - age
    left = min(left, -scene.moment.age(performer.span[1])) if performer.span[1] else left
    if left <= 0 or not figures or performer.emote not in scene.atlas:
        return
    top = min(figure.rect.top for figure in figures) / scene.scale - 4 + 3 * math.sin(age * 6)
    coming = clamp(age / POP_TIME) - 1
    size = max(0.1, round((1 + 2.7 * coming**3 + 1.7 * coming**2) * clamp(left / POP_TIME), 1))
    sprite = scene.atlas.sprite(performer.emote, 0, math.pi / 2, dry=True)
    if not performer.is_thought:
        scene.hang(sprites.resized(sprite, size), x, top, 0)
    elif THOUGHT in scene.atlas:
        across, down = (reach * size / scene.scale for reach in scene.atlas.mark(THOUGHT))
        fit = size * IN_A_THOUGHT * scene.scale / max(sprite.image.size)
        scene.hang(sprites.resized(scene.atlas.sprite(THOUGHT), size), x, top, 0)
        scene.hang(sprites.centred(sprites.resized(sprite, fit).image), x + across, top + down, 0)
