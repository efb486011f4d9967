"""A shape for all that is otherwise told apart by its colour: the two ducks, and which switch works which thing."""

from game.core.command import Player
from game.core.frame import ThingView
from game.gfx import shapes
from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.view.effects.particle_sprites import emblem
from game.view.look import look_of
from game.view.scene import Scene

INK = "#1c2b52"
DUCK_SHAPES = {Player.DUSTIN: shapes.triangle, Player.DARLENE: shapes.heart}
WIRE_SHAPES = (shapes.disc, shapes.cross, shapes.star, shapes.diamond)  # in the order of WIRE_COLOURS
OVER_A_DUCK = 156  # map px


def badge(player: Player, radius: float) -> Sprite:
    return _inked(DUCK_SHAPES[player], radius, DUCK_SHAPES[player], 1.3)


def add_badges(scene: Scene, nearby: list[ThingView]) -> None:
    for thing in nearby:
        if thing.id in scene.plan.wires and (badge_at := look_of(thing.kind).badge_at):
            across, up = badge_at(thing)
            sprite = _inked(WIRE_SHAPES[scene.plan.wires[thing.id]], 16 * scene.scale, shapes.disc, 1.45)
            scene.hang(sprite, thing.x + across, thing.y, thing.z + up)
    for player in Player:
        duck = scene.moment.duck(player)
        scene.hang(badge(player, 18 * scene.scale), duck.x, duck.y, duck.z + OVER_A_DUCK)


@cached
def _inked(shape: shapes.Shape, radius: float, backing: shapes.Shape, margin: float) -> Sprite:
    """Dark on white, so that it shows on anything."""
    (white, offset), ink = emblem(backing, radius * margin, "#ffffff", 0, INK), emblem(shape, radius, INK).image
    image = white.copy()
    image.blit(ink, ink.get_rect(center=image.get_rect().center))
    return Sprite(image, offset)
