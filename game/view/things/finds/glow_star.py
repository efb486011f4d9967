"""Draws a glow star over its mark on the ground."""

from msgspec.structs import replace

from game.content.level import Level
from game.kinds.finds.glow_star import GlowStarState, GlowStarView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.finds.aloft import cheer, hang_over_its_mark
from game.view.things.placing import twinkle


def _glow_star(scene: Scene, star: GlowStarView, level: Level) -> None:
    if star.state == GlowStarState.WAITING:
        sprite = scene.atlas.sprite("harbour/glow_star", int(scene.seconds * 8))
        hang_over_its_mark(scene, star, sprite, level, is_wanted=True)
        twinkle(scene, replace(star, z=star.z + star.above - 30), 44)


LOOK = Look(GlowStarView, _glow_star, on_state=cheer, sheets=("harbour/glow_star",))
