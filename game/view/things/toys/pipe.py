"""Draws a pipe in the shape that tells how it can be used."""

import functools

from game.content.level import Level
from game.content.rules import folded
from game.gfx import shapes
from game.gfx.atlas import Sprite, index, picture
from game.gfx.cache import cached
from game.gfx.sprites import centred
from game.kinds.toys.pipe import PipeProperties, PipeState, PipeView
from game.view.actors.badges import INK
from game.view.effects.particle_sprites import emblem
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import bubble_up

FACE = 44  # px across the picture of a private pipe's owner


def _pipe(scene: Scene, pipe: PipeView, level: Level) -> None:
    (use, owner), is_busy = uses_of_pipes(level)[pipe.id], pipe.state == PipeState.BUSY
    set_down(scene, pipe, f"thing/pipe/{use}", is_busy and int(scene.seconds * 10) % 2, radius=50)
    if owner and not is_busy and (portrait := f"portrait/{level.tables.character(owner).model}") in index():
        # The disc makes it a label. A face alone looks like somebody sitting in the pipe.
        scene.stand(emblem(shapes.disc, 0.62 * FACE * scene.scale, INK), pipe.x, pipe.y, pipe.z + 46)
        scene.stand(_face(portrait, round(FACE * scene.scale)), pipe.x, pipe.y, pipe.z + 46)


@cached
def _face(portrait: str, height: int) -> Sprite:
    return centred(picture(portrait, height))


@functools.lru_cache(1)
def uses_of_pipes(level: Level) -> dict[int, tuple[str, str]]:
    """Return the name of each pipe's model, and the tag of the only one who may use it, if there is one."""
    pipes = {id_: it.properties for id_, it in level.objects.items() if isinstance(it.properties, PipeProperties)}

    def use(id_: int, pipe: PipeProperties) -> str:
        if not pipe.to:
            return "outlet"
        if folded(pipe.only):
            return "private"
        return "two_way" if (far := pipes.get(pipe.to)) and far.to == id_ and not folded(far.only) else "one_way"

    return {id_: (use(id_, pipe), folded(pipe.only) if pipe.to else "") for id_, pipe in pipes.items()}


LOOK = Look(PipeView, _pipe, on_state=bubble_up)
