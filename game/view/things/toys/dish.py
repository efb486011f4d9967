from game.content.level import Level
from game.kinds.toys.dish import DISH, DishState, DishView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import set_down
from game.view.things.reactions import on_entering, throw_confetti


def _dish(scene: Scene, dish: DishView, level: Level) -> None:
    look = DISH.properties_in(level, dish.id).look
    set_down(
        scene, dish, f"prop/{look}" if look else "thing/dish", dish.state == DishState.FULL, radius=90, is_flat=True
    )


LOOK = Look(DishView, _dish, on_state=on_entering(DishState.FULL, throw_confetti))
