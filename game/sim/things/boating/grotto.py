"""A grotto passes giggles between the ducks and the jellyfish in it."""

from msgspec import Struct, field

from game.core.command import ticks
from game.core.events import ThingChanged
from game.core.frame import ThingView
from game.core.geometry import apart
from game.kinds.boating.grotto import GIGGLE, GROTTO, TICKLING, GiggleEvent, GiggleView, GrottoProperties
from game.kinds.kind import Still
from game.sim.duck.duck import Duck
from game.sim.things.boating.jelly import Jelly
from game.sim.things.scenery.stretch import AreaThing

_OVER_JELLIES = 120.0  # px: only what is higher than this stops a giggle


class Fit(Struct):
    """A duck's last fit of the giggles."""

    giggle: int = 0
    since: int = 0
    until: int = 0


class Grotto(AreaThing[GrottoProperties]):
    kind = GROTTO
    has_parts = True

    fits: tuple[Fit, Fit] = field(default_factory=lambda: (Fit(), Fit()))  # by duck

    def connect(self) -> None:
        jellies = (thing for thing in self.world.things.values() if isinstance(thing, Jelly))
        self.jellies = [jelly for jelly in jellies if self.placed.covers(jelly)]

    @property
    def is_busy(self) -> bool:
        return any(self.tub.tick <= fit.until for fit in self.fits)

    def tick(self) -> None:
        now = self.tub.tick
        for duck, fit, partners in zip(self.world.ducks, self.fits, self.fits[::-1], strict=True):
            if now == fit.until:
                self._announce(GiggleEvent.FADED, duck)
            if duck.riding or not self.placed.covers(duck):
                continue
            near = [jelly for jelly in self.jellies if jelly.present and self._touches(duck, jelly)]
            offered = [jelly.giggle for jelly in near if jelly.is_giggling]
            if now < partners.until and self._touches(duck, self.world.duck(duck.player.partner)):
                offered.append(partners.giggle)
            if (giggle := max(offered, default=0)) > fit.giggle:
                fit.giggle, fit.since, fit.until = giggle, now, now + ticks(self.properties.seconds)
                self._announce(GiggleEvent.CAUGHT, duck)
            if now < fit.until:
                for jelly in near:
                    jelly.catch(fit.giggle)

    def _touches(self, duck: Duck, other: Duck | Jelly) -> bool:
        if apart(duck, other) > TICKLING:
            return False
        return self.tub.clear_share((duck.x, duck.y), (other.x, other.y), self.z + _OVER_JELLIES) == 1

    def reset(self) -> None:
        for fit in self.fits:
            fit.until = 0

    def _announce(self, what: GiggleEvent, duck: Duck) -> None:
        self.tub.events.append(ThingChanged(self.part_id(duck.player), GIGGLE.name, what, duck.x, duck.y, duck.z))

    def parts(self) -> list[ThingView]:
        return [
            GiggleView(
                self.part_id(duck.player), duck.x, duck.y, duck.z, Still.STILL, fit.since, fit.until, player=duck.player
            )
            for duck, fit in zip(self.world.ducks, self.fits, strict=True)
            if self.tub.tick < fit.until
        ]
