"""Makes the small pictures and figures by which the menus describe a saved game."""

from game.content.tables import Character
from game.core.command import TICKS_PER_SECOND
from game.gfx.cache import cached
from game.ui.hud.subtitles import portrait_of
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import INK, MIST, ORANGE, SOFT_INK, WHITE, from_hex, mix
from game.ui.kit.sketch import Sketch
from game.ui.pictures import art, icon, medal, silhouette


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


@cached
def face(kit: Kit, character: Character, side: float, *, is_known: bool = True) -> Piece:
    portrait = art(kit, portrait_of(character), side).image
    if is_known:
        return medal(kit, portrait, side, from_hex(character.colour))
    return medal(kit, silhouette(portrait, mix(SOFT_INK, MIST, 0.35)).image, side, MIST)


@cached
def token(kit: Kit, name: str, side: float) -> Piece:
    """Returns an icon of the atlas, or a clock for "time"."""
    if name != "time":
        return icon(kit, f"icon/{name}", side)
    sketch = Sketch(kit.thick(side), INK)
    sketch.line(INK, [(-0.16, -0.84), (0.16, -0.84)], 0.1)
    sketch.disc(INK, (0, 0.1), 0.82)
    sketch.disc(WHITE, (0, 0.1), 0.66)
    sketch.line(INK, [(0, -0.32), (0, 0.1), (0.28, 0.28)], 0.08)
    return sketch.finish()


def figure(kit: Kit, name: str, text: str, size: float = 32, *, is_full: bool = False) -> Piece:
    return kit.row(token(kit, name, size * 1.5), kit.text(text, size, ORANGE if is_full else INK), gap=size / 4)


def share(kit: Kit, name: str, count: int, total: int, size: float = 32) -> Piece:
    return figure(kit, name, f"{count}/{total}", size, is_full=0 < total <= count)
