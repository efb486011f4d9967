"""Draws Dozer in a chase, as `dog.py` does for all his parts, but never sunk in hot water or in the floor."""

import shapely
from msgspec.structs import replace

from game.content.level import Level
from game.core.geometry import along
from game.kinds.dog.chaser import ChaserView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.dog.dog import ROAMING_SHEETS, STRIDE, add_dozer, answer_state, churn

LEDGE = 100  # px above the water: the highest top that he is lifted to
LANDINGS = range(0, 721, 90)  # px ahead of him at which his landing is looked for


def _chaser(scene: Scene, dozer: ChaserView, level: Level) -> None:
    """A chase that starts over a gap starts him at the water, so he is drawn leaping at the height of his landing."""
    height = scene.floor_under(dozer.x, dozer.y, LEDGE)
    if not height and dozer.z < STRIDE and _is_over_hot_water(dozer, level):
        height = max(scene.floor_under(*along(dozer, dozer.angle, ahead), LEDGE) for ahead in LANDINGS)
    add_dozer(scene, replace(dozer, z=max(dozer.z, height)), level)


def _is_over_hot_water(dozer: ChaserView, level: Level) -> bool:
    return any(pool.look == "hot" and shapely.contains_xy(pool.outline, dozer.x, dozer.y) for pool in level.pools)


LOOK = Look(ChaserView, _chaser, on_state=answer_state, on_tick=churn, sheets=ROAMING_SHEETS)
