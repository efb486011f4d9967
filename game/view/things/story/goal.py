"""Draws the goal, with lights that run round its outline while it is open."""

import shapely

from game.content.level import Level
from game.kinds.story.goal import GoalState, GoalView
from game.view.effects.particle_sprites import bead
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import twinkle
from game.view.things.reactions import on_entering, throw_confetti


def _goal(scene: Scene, goal: GoalView, level: Level) -> None:
    scene.stand(scene.atlas.sprite("thing/goal", int(scene.seconds * 8)), goal.x, goal.y, goal.z)
    outline = level.objects[goal.id].outline
    if goal.state == GoalState.ON and isinstance(outline, shapely.Polygon):
        count = min(80, int(outline.length / 34))
        shares = [(dot + scene.seconds % 1) / count for dot in range(count)]
        light = bead(7 * scene.scale, "#fff6b0", "#ffc526")
        for x, y in shapely.get_coordinates(shapely.line_interpolate_point(outline.exterior, shares, normalized=True)):
            scene.lay(light, x, y, goal.z)
        twinkle(scene, goal, 150)


LOOK = Look(GoalView, _goal, on_state=on_entering(GoalState.ON, throw_confetti))
