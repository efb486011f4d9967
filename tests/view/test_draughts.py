"""A dryer's draught hides nothing that players aim at."""

import math

from game.gfx.atlas import Atlas
from game.view.frame_blend import FrameBlend
from game.view.look import look_of
from game.view.scene import Scene
from game.view.terrain.plan import plan_of
from tests.support.tub import a, tub_from


def nearest_arrow(picture, spot):
    """How near to a spot of the picture an arrow comes, in three seconds."""
    tub, gaps = tub_from(picture, D=a("dryer"), T=a("target")), []
    level = tub.world.level
    for _ in range(60):
        tub.wait(0.05)
        scene = Scene(FrameBlend(tub.frame, tub.frame, 1), Atlas(1), plan_of(level), [], [])
        dryer = next(thing for thing in tub.frame.things.values() if thing.kind == "dryer")
        look_of("dryer").draw(scene, dryer, level)
        gaps += [math.dist(rect.center, spot) for _, rect in scene.overhead if min(rect.size) > 50]
    return min(gaps)


def test_arrows_give_way_to_a_target():
    rows = [". " * 14] * 8
    rows[0], rows[6] = "1 2 " + ". " * 12, ". D " + ". " * 12
    spot = 6.5 * 64, 3.5 * 64 - 58
    assert nearest_arrow("\n".join(rows), spot) < 40
    rows[3] = ". " * 6 + "T " + ". " * 7
    assert nearest_arrow("\n".join(rows), spot) > 70
