"""How a character is drawn while it talks."""

import math

from game.gfx.atlas import Atlas
from game.view.frame_blend import FrameBlend
from game.view.look import look_of
from game.view.scene import Scene
from game.view.terrain.plan import plan_of
from tests.support.tub import DUSTIN, INTERACT, a, tub_from

HELLO = """
format = 1
nodes.start = { kind = "start", next = ["hello"] }
nodes.hello = { kind = "line", speaker = "grandma", text = "Hello, dear.", duration = 5 }
"""


class Watching(Atlas):
    def sprite(self, name, frame=0, angle=0.0, **options):
        self.angle = angle
        return super().sprite(name, frame, angle, **options)


def test_a_character_who_talks_to_a_duck_in_the_north_still_shows_her_face():
    grandma = a("npc", name="grandma", dialogue="hello.toml")
    tub = tub_from(". 1 . . 2\n. . . . .\n. G . . .", {"hello.toml": HELLO}, G=grandma)
    tub.wait(0.5)
    tub.tap(DUSTIN, INTERACT)
    tub.wait(2)
    level, atlas = tub.world.level, Watching(1)
    (speaker,) = (thing for thing in tub.frame.things.values() if thing.kind == "npc")
    look_of("npc").draw(Scene(FrameBlend(tub.frame, tub.frame, 1), atlas, plan_of(level), [], []), speaker, level)
    assert math.sin(speaker.angle) < 0 < math.sin(atlas.angle)
