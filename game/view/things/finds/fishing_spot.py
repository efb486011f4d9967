from game.content.level import Level
from game.kinds.finds.fishing_spot import FishingSpotView
from game.view.actors.fishing import add_fishing_spot
from game.view.look import Look
from game.view.scene import Scene


def _fishing_spot(scene: Scene, spot: FishingSpotView, level: Level) -> None:
    add_fishing_spot(scene, spot)


LOOK = Look(FishingSpotView, _fishing_spot)
