"""A camera zone tells the camera of each duck inside it how to frame the place."""

from game.core.frame import Subject
from game.kinds.kind import Still
from game.kinds.story.camera_zone import CAMERA_ZONE, CameraZoneProperties
from game.sim.things.thing import Thing


class CameraZone(Thing[CameraZoneProperties, Still]):
    kind = CAMERA_ZONE

    def tick(self) -> None:
        zone, hud = self.properties, self.world.hud
        for duck in filter(self.placed.covers, self.world.ducks):
            hud.direct_camera(duck.player, zone.zoom, zone.view)
            if sight := self.world.level.objects.get(zone.shows):
                floor = self.tub.floor_at(sight.x, sight.y)
                hud.keep_in_view(duck.player, Subject(sight.x, sight.y, floor, zone.margin, zone.above))
