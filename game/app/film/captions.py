"""Draws what a cut list writes over the picture: the logo, a title and a caption."""

import io

import pygame

from game.app.canvas import Canvas, faded_in, sunk
from game.app.widgets.logo import draw_logo
from game.core.maths import clamp
from game.gfx.cache import cached
from game.gfx.pixels import clear, resampled
from game.recording.film import Clip
from game.ui.kit import Kit, Piece
from game.ui.kit.blur import blurred
from game.ui.kit.palette import CREAM, INK, WHITE

DELAY = 0.15  # s after the cut, when the eye has found its feet
LEAVING = 0.18  # s
LOGO_HEIGHT = 480
MARGIN = 70


def draw_lettering(surface: pygame.Surface, clip: Clip, time: float) -> None:
    style = clip.style
    kit = Kit(min(surface.width / 1300, surface.height / 1080))  # upright, the logo still spans most of the width
    width, since = surface.width / kit.scale - 2 * MARGIN, time - DELAY
    if style.blur:
        surface.blit(blurred(surface, dim=0.12))

    title = kit.display(style.title, 96, width=width, height=330 if style.logo else 600) if style.title else None
    has_logo = bool(style.logo)
    top = 540 - (LOGO_HEIGHT * has_logo + (title.height / kit.scale + 40 * has_logo if title else 0)) / 2
    if has_logo:
        is_a_card = title or style.blur  # or else it keeps out of the way of the play
        if clip.logo:
            Canvas(surface, kit).bring(
                _own_logo(kit, clip.logo, width), 0, (top if is_a_card else 30) + LOGO_HEIGHT / 2, since
            )
        else:
            draw_logo(Canvas(surface, kit), since, top - 50 if is_a_card else -20)
        top, since = top + LOGO_HEIGHT + 40, since - 0.8
    if title:
        Canvas(surface, kit).bring(title, 0, top + title.height / kit.scale / 2, since)
        since -= 0.4

    if style.caption:
        pages = kit.pages(style.caption, 62, width - 100, 260)  # they share the time that the caption is up
        page = pages[min(len(pages) - 1, int(len(pages) * clamp(since / max(0.01, clip.seconds - time + since))))]
        caption = kit.panel(kit.text(page, 62, INK, width - 100, 260), CREAM, WHITE, (50, 18), 58)
        alpha = faded_in(since) * (1.0 if style.fade_out else clamp((clip.seconds - time) / LEAVING))
        edge, drop = kit.px(MARGIN + 110 * style.hud), kit.px(sunk(since))
        if style.caption_at == "top":
            caption.draw(surface, alpha, midtop=(surface.width / 2, edge - drop))
        else:
            caption.draw(surface, alpha, midbottom=(surface.width / 2, surface.height - edge + drop))


@cached
def _own_logo(kit: Kit, file: bytes, width: float) -> Piece:
    loaded = pygame.image.load(io.BytesIO(file))
    (picture := clear(loaded.size)).blit(loaded)
    fitted = picture.get_rect().fit(0, 0, kit.px(width), kit.px(LOGO_HEIGHT))
    return Piece.of(resampled(picture, (max(1, fitted.width), max(1, fitted.height))))
