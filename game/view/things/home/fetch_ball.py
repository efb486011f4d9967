"""Draws the ball that is thrown for a pet."""

from game.content.level import Level
from game.gfx import sprites
from game.kinds.home.fetch_ball import BALL_RADIUS, FetchBallState, FetchBallView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import springing, twinkle

BALL = "prop/red_ball"


def _ball(scene: Scene, ball: FetchBallView, level: Level) -> None:
    sprite = sprites.resized(scene.atlas.sprite(BALL, dry=ball.z >= 1), BALL_RADIUS / 44)
    scene.stand(springing(scene, ball, sprite), ball.x, ball.y, ball.z)
    if ball.state != FetchBallState.CARRIED:
        scene.lay(sprites.shadow(28, scene.scale), ball.x, ball.y, scene.floor_under(ball.x, ball.y, ball.z))
    if ball.state == FetchBallState.RESTING:
        twinkle(scene, ball, 30)


LOOK = Look(FetchBallView, _ball, sheets=(BALL,))
