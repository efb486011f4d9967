"""Draws the two pads over the picture, with whatever each player is pressing."""

import pygame

from game.core.command import FULL_TILT, Button, Command, Player
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.palette import CREAM, DUCK, INK, MIST, WHITE, mix

# In design units, from the middle of the pad.
BODY = 270, 124
STICKS = (-82, -8), (-14, 20)
WELLS = 76, 52
FACE, SPREAD = (76, -2), 31
BUTTONS = {Button.INTERACT: (0, -1), Button.QUACK: (1, 0), Button.JUMP: (0, 1), Button.CROUCH: (-1, 0)}
TRIGGER = 76, -80
MARGIN = 26
ABOVE_THE_HUD = 250  # subtitles and prompts have the foot of the screen


def draw_pads(surface: pygame.Surface, commands: tuple[Command, Command], has_hud: bool) -> None:
    kit = Kit(min(surface.size) / 1080)
    y = surface.height - kit.px((ABOVE_THE_HUD if has_hud else MARGIN) + BODY[1] / 2)
    for player, command, side in zip(Player, commands, (-1, 1), strict=True):
        x = surface.width / 2 + side * (surface.width / 2 - kit.px(MARGIN + BODY[0] / 2))
        _draw_pad(surface, kit, player, command, pygame.Vector2(x, y))


def _draw_pad(surface: pygame.Surface, kit: Kit, player: Player, command: Command, middle: pygame.Vector2) -> None:
    def put(piece: Piece, x: float, y: float, alpha: float = 1.0) -> None:
        piece.draw(surface, alpha, center=(middle.x + x * kit.scale, middle.y + y * kit.scale))

    put(_casing(kit, player), 0, 0)
    tilts = (command.move_x, command.move_y), (command.aim_x, command.aim_y)
    for (x, y), well, (across, down) in zip(STICKS, WELLS, tilts, strict=True):
        reach = well * 0.3 / FULL_TILT
        put(
            kit.flat(well * 0.56, well * 0.56, DUCK[player] if across or down else INK),
            x + across * reach,
            y + down * reach,
        )
    places = {button: (FACE[0] + x * SPREAD, FACE[1] + y * SPREAD) for button, (x, y) in BUTTONS.items()}
    for button, place in (places | {Button.SPRAY: TRIGGER}).items():
        is_held = command.holds(button)
        put(kit.glyph(str(button.name).lower(), 46 if is_held else 34), *place, 1.0 if is_held else 0.3)


@cached
def _casing(kit: Kit, player: Player) -> Piece:
    body = kit.card(*BODY, CREAM, DUCK[player], 60)
    shoulder, hollow = kit.card(72, 70, CREAM, DUCK[player], 22), mix(MIST, WHITE, 0.2)
    parts = [(shoulder, (TRIGGER[0], TRIGGER[1] + 8)), (body, (0, 0))]
    parts += [(kit.flat(well, well, hollow), place) for well, place in zip(WELLS, STICKS, strict=True)]
    middle = body.body.center
    return layered(
        body.body, [(part, part.rect(center=(middle[0] + kit.px(x), middle[1] + kit.px(y)))) for part, (x, y) in parts]
    )
