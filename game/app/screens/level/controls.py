"""Shows what each player's buttons do, and the tricks that they make together."""

from game.app.canvas import Canvas
from game.app.navigation.states import AppState
from game.app.screens.page import Page
from game.core.command import Player
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.input.glyphs import Action, Glyphs
from game.ui.kit import LEFT, Kit, Piece, layered
from game.ui.kit.palette import CREAM, DUCK, INK, SAND, SOFT_INK, WHITE, mix
from game.ui.names import name_of

BASICS = {
    Action.MOVE: phrase("Paddle"),
    Action.JUMP: phrase("Jump"),
    Action.CROUCH: phrase("Duck under"),
    Action.SPRAY: phrase("Spray"),
    Action.AIM: phrase("Aim the spray"),
    Action.INTERACT: phrase("Talk, use, fish"),
    Action.QUACK: phrase("Quack"),
    Action.PAUSE: phrase("Pause"),
}
TRICKS = {
    phrase("High jump"): phrase("Hold {crouch} then {jump}"),
    phrase("Flap"): phrase("{jump} again in the air"),
    phrase("Roll"): phrase("{crouch} at full speed"),
    phrase("Crawl"): phrase("Hold {crouch} and paddle"),
    phrase("Pound"): phrase("{crouch} in the air"),
    phrase("Dive"): phrase("{crouch} in the air, then {jump}"),
    phrase("Launch"): phrase("Pound beside your partner"),
    phrase("Fish"): phrase("Hold {interact} on open water"),
}
WIDTH, HEIGHT = 830, 750
FIRST_ROW, PITCH = 145, 78
COLUMN = {Player.DUSTIN: 450, Player.DARLENE: 680}


class Controls(Page):
    state = AppState.CONTROLS

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, phrase("Controls"))
        glyphs = self.context.seats.glyphs()
        canvas.bring(_basics(canvas.kit, glyphs[Player.DUSTIN], glyphs[Player.DARLENE]), -435, 565, self.age - 0.04)
        reader = self.context.seats.player_of(self.context.devices.last_used) or Player.DUSTIN
        canvas.bring(_tricks(canvas.kit.using(glyphs[reader])), 435, 565, self.age - 0.09)
        self.draw_back(canvas)


@cached
def _basics(kit: Kit, *glyphs: Glyphs) -> Piece:
    cells = []
    for player, its in zip(Player, glyphs, strict=True):
        x = kit.px(COLUMN[player])
        name = kit.text(name_of(player), 38, DUCK[player], 210, 56)
        cells.append((name, name.rect(center=(x, _row_y(kit, -1)))))
        for row, action in enumerate(BASICS):
            glyph = kit.using(its).glyph(action, 50).within(kit.px(210), kit.px(60))
            cells.append((glyph, glyph.rect(center=(x, _row_y(kit, row)))))
    sheet = _sheet(kit, phrase("Buttons"), list(BASICS.values()), 290)
    return layered(sheet.rect(topleft=(0, 0)), [(sheet, sheet.rect(topleft=(0, 0))), *cells])


@cached
def _tricks(kit: Kit) -> Piece:
    hows = [kit.text(how, 32, SOFT_INK, 510, PITCH - 10, LEFT) for how in TRICKS.values()]
    cells = [(how, how.rect(midleft=(kit.px(270), _row_y(kit, row)))) for row, how in enumerate(hows)]
    sheet = _sheet(kit, phrase("Tricks"), list(TRICKS), 205)
    return layered(sheet.rect(topleft=(0, 0)), [(sheet, sheet.rect(topleft=(0, 0))), *cells])


def _sheet(kit: Kit, heading: str, labels: list[str], room: float) -> Piece:
    """Returns a card with striped rows, each named on its left."""
    card, stripe = kit.card(WIDTH, HEIGHT, CREAM, WHITE, 44), kit.flat(WIDTH - 56, PITCH - 6, mix(CREAM, SAND, 0.6), 24)
    body = card.rect(topleft=(0, 0))
    parts = [(card, body)]
    parts += [(stripe, stripe.rect(center=(body.centerx, _row_y(kit, row)))) for row in range(0, len(labels), 2)]
    for row, text in enumerate(
        [kit.text(heading, 44, INK, room, 60), *(kit.text(label, 34, INK, room, PITCH - 10, LEFT) for label in labels)],
        -1,
    ):
        parts.append((text, text.rect(midleft=(kit.px(56), _row_y(kit, row)))))
    return layered(body, parts)


def _row_y(kit: Kit, row: int) -> int:
    return kit.px(FIRST_ROW + row * PITCH)
