"""Sets things into banks of foam, whose billows would otherwise slice them."""

from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, tinted
from game.view.scene import Figure, Scene
from game.view.terrain.materials.foam_mounds import VARIANTS, billow

GRID = 16  # px: places are rounded to this, so that what drifts seldom asks anew
ALONGSIDE = 64  # px north of a thing within which a bank's billows reach it
ABOVE_THE_BILLOWS = 120  # px


def nest(scene: Scene, figure: Figure, x: float, y: float) -> None:
    """Keep whole a figure that stands in a bank or just before one. In a bank, a tuft of foam covers its foot."""
    column, row = round(x / GRID) * GRID, round(y / GRID) * GRID
    is_inside = scene.plan.foam_at(column, row)
    if not (is_inside or scene.plan.foam_at(column, row - ALONGSIDE)):
        return
    lifted, palette = [figure], scene.plan.palette
    if is_inside:
        variant = int(chance(column // 64, row // 64) * VARIANTS)
        tuft = _tuft(variant, palette.foam[variant], palette.light, scene.scale)
        lifted.append(scene.stand(tuft, x, y + 10, 0, depth=figure.depth + 0.1))
    for each in lifted:
        each.is_whole = scene.plan.only_foam_near(column, row)
        each.foot += ABOVE_THE_BILLOWS * scene.scale
        each.base += ABOVE_THE_BILLOWS * scene.scale / 2


@cached
def _tuft(variant: int, shade: str, light: str, scale: float) -> Sprite:
    image, corner = billow(1, variant, shade, scale)
    return Sprite(tinted(image.copy(), light), corner)
