"""Draws a thicket one tuft at a time, each a little off its place so that no rows show."""

import math

from game.content.level import Level
from game.gfx import sprites
from game.gfx.cache import cached
from game.gfx.pixels import chance
from game.kinds.foam.thicket import ThicketView, TuftState, TuftView
from game.view.effects.particle_sprites import bead
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.foam.suds import burst_into_suds, fizz

_SCATTER = 9  # px by which a tuft is drawn off its place, so that no rows show
_HUNG_EVERY = 5  # of so many tufts of a cloud, one hangs from a balloon
_KNOT = 50  # px up a tuft
_BEAD_GAP = 24  # px
_SHIVER = 3.5  # px
_OVERHANG = 100  # px by which a tuft counts as nearer than it is, or the bank it grows from would slice it level


def _tuft(scene: Scene, tuft: TuftView, level: Level) -> None:
    if tuft.share_left <= 0:
        return
    name = f"tuft/cloud/{tuft.flavour}" if tuft.is_cloud else f"tuft/{tuft.flavour}"
    across, down, angle = _lie_of(tuft.id)
    frames = scene.atlas.frames(name)
    x, y, z = tuft.x + across, tuft.y + down, tuft.z
    if tuft.state == TuftState.THIN:
        x += _SHIVER * math.sin(scene.seconds * 40 + tuft.id)
    sprite = scene.atlas.sprite(name, min(frames - 1, math.ceil((1 - tuft.share_left) * (frames - 1))), angle)
    if tuft.is_cloud:
        z += 9 * math.sin(scene.seconds * 1.6 + tuft.x / 140)
        scene.lay(sprites.shadow(16 + 12 * round(4 * tuft.share_left), scene.scale, 0.38), x, y)
        if tuft.id % _HUNG_EVERY == 0:
            _add_balloon(scene, x, y, z)
    figure = scene.stand(sprite, x, y, z, depth=y)
    figure.foot += _OVERHANG * scene.scale


def _add_balloon(scene: Scene, x: float, y: float, z: float) -> None:
    """Add a balloon over a tuft, and beads down to its shadow. They stand, so that the cloud hides their top."""
    scene.stand(scene.atlas.sprite("tuft/balloon"), x, y, z + _KNOT, depth=y + _OVERHANG).is_whole = True
    for height in range(0, round(z), _BEAD_GAP):
        scene.stand(bead(5 * scene.scale, "white", sprites.SHADE), x, y, height, depth=y - z)


@cached
def _lie_of(tuft: int) -> tuple[float, float, float]:
    across, down, turn = (2 * chance(-tuft, draw) - 1 for draw in range(3))
    return across * _SCATTER, down * _SCATTER, turn * math.pi


TUFT_LOOK = Look(TuftView, _tuft, on_state=burst_into_suds)
LOOK = Look(ThicketView, draw=None, on_tick=fizz, sheets=("tuft/",))
