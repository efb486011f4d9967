"""A zone runs its effects and starts its conversation when one duck, or both, are inside it."""

from game.core.moves import UPRIGHT
from game.kinds.story.zone import ZONE, ZoneProperties, ZoneState
from game.sim.things.thing import Thing


class Zone(Thing[ZoneProperties, ZoneState]):
    kind = ZONE

    state: ZoneState = ZoneState.STILL

    @property
    def is_busy(self) -> bool:
        return self.state == ZoneState.FIRED and not self.properties.once

    def tick(self) -> None:
        zone = self.properties
        if self.state == ZoneState.FIRED and zone.once:
            return
        inside = [duck for duck in self.world.ducks if self.placed.covers(duck) and zone.who != duck.player.partner.tag]
        if len(inside) < (2 if zone.who == "both" else 1):
            self.state = ZoneState.STILL
        elif self.state != ZoneState.FIRED:
            takes_any = zone.passing or (zone.dialogue and self.world.level.graphs[zone.dialogue].is_scene)
            free = [duck for duck in inside if takes_any or (duck.state in UPRIGHT and duck.using is None)]
            if zone.dialogue and not (free and self.world.may_converse(zone.dialogue, holding=not zone.passing)):
                return
            self.state = ZoneState.FIRED
            self.story.run(zone.do)
            if zone.dialogue:
                self.world.converse(zone.dialogue, free[0], holding=not zone.passing)
