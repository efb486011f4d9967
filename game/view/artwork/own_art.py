"""Adds a level's own pictures to a scene: what lies flat, what stands by itself, and what stands in for a thing."""

import math

from game.content.artwork import Stamp
from game.content.level import SKY, Level
from game.core.frame import ThingView
from game.gfx.atlas import Sprite
from game.gfx.strip_blitter import at
from game.kinds.story.actor import ActorState
from game.view.artwork.flat import LARGEST_WHOLE, SQUARE, FlatArt, box_of, picture_of
from game.view.artwork.pictures import scaled
from game.view.look import look_of
from game.view.scene import Scene
from game.view.terrain.plan import Index, Plan

TALLEST_FLOOR = 300  # map px
FRONT = 10_000  # of depth, which puts a picture that lies on a top behind all that stands on it


class OwnArt:
    def __init__(self, level: Level) -> None:
        self._level, self._artwork = level, level.artwork
        upright = [stamp for stamp in level.artwork.stamps if stamp.lies == "upright"]
        owned = [(stamp, level.objects[stamp.owner]) for stamp in upright if stamp.owner in level.objects]
        self.stand_ins = {it.id: stamp for stamp, it in owned if look_of(it.kind).takes_own_picture}
        still = [stamp for stamp in upright if not stamp.owner]
        still += [stamp for stamp, it in owned if it.properties.form == "area"]
        self._still = Index(still, list(map(box_of, still)))
        self._flat: dict[Plan, FlatArt] = {}

    def add_scenery(self, scene: Scene) -> None:
        if not self._artwork.order:
            return
        if scene.plan not in self._flat:
            self._flat = {scene.plan: FlatArt(self._artwork, scene.plan)}
        squares = {
            (column, row)
            for view in scene.views
            for column in range(view.left // SQUARE, (view.right - 1) // SQUARE + 1)
            for row in range(view.top // SQUARE, (view.bottom - 1) // SQUARE + 1)
        }
        for column, row in squares:
            low, lifted = self._flat[scene.plan].square(column, row, scene.scale, scene.seconds)
            for layer, image in ((scene.afloat, low), (scene.raised, lifted)):
                layer += [at(image, (column * SQUARE, row * SQUARE))] if image else []
        edges = ([edge / scene.scale for edge in (it.left, it.top, it.right, it.bottom)] for it in scene.views)
        near = (self._still.near(left, top, right, bottom + TALLEST_FLOOR) for left, top, right, bottom in edges)
        for stamp in dict.fromkeys(stamp for stamps in near for stamp in stamps):
            self._add_still(scene, stamp)

    def add_stand_in(self, scene: Scene, thing: ThingView) -> None:
        """Draw a thing with the picture that its object has in Tiled, whose middle is the thing's place."""
        cutscene = scene.moment.now.cutscene
        is_in_the_wings = thing.state == ActorState.HIDDEN and not (cutscene and thing.id in cutscene.performers)
        if not is_in_the_wings and (sprite := self._sprite(scene, self.stand_ins[thing.id])):
            scene.stand(sprite, thing.x, thing.y, thing.z)

    def _add_still(self, scene: Scene, stamp: Stamp) -> None:
        owner = self._level.objects.get(stamp.owner)
        is_gone = owner and not owner.properties.when.hold(scene.moment.now.variables)
        if is_gone or not (sprite := self._sprite(scene, stamp)):
            return
        if owner:  # it lies on the area that it shapes
            z = scene.floor_under(stamp.x, stamp.y, SKY)
            scene.stand(sprite, stamp.x, stamp.y, z, depth=stamp.y - FRONT).is_whole = True
            return
        half = sprite.image.height / scene.scale / 2
        foot, (left, top) = stamp.y + half, sprite.offset
        upright = Sprite(sprite.image, (left, top - round(half * scene.scale)))
        scene.stand(upright, stamp.x, foot, scene.floor_under(stamp.x, foot - 1, SKY))

    def _sprite(self, scene: Scene, stamp: Stamp) -> Sprite | None:
        """Return a stamp's picture, with its origin in its middle."""
        size = round(stamp.size[0] * scene.scale), round(stamp.size[1] * scene.scale)
        source = picture_of(self._artwork, stamp, size, scene.scale, scene.seconds)
        if not (source and 0 < min(size) <= max(size) <= 2 * LARGEST_WHOLE):
            return None
        image = scaled(source, size, self._artwork.is_pixel_art, math.degrees(stamp.angle))
        return Sprite(image, (-image.width // 2, -image.height // 2))
