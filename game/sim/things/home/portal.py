"""A portal tells the app what a player has asked for. One that is still wrapped only rattles."""

from game.content.rules import folded
from game.core.events import Opened
from game.core.i18n import phrase
from game.kinds.home.portal import PORTAL, PORTAL_RADIUS, PortalProperties, PortalState, PortalView
from game.sim.duck.duck import Duck
from game.sim.things.thing import Tag, Thing

_NAMES = {"dressing_up": phrase("Dressing up"), "album": phrase("Fish album"), "chapter": phrase("Play")}


class Portal(Thing[PortalProperties, PortalState]):
    kind = PORTAL
    tag = Tag.WORK
    is_responsive = True

    state: PortalState = PortalState.RESTING

    def build(self) -> None:
        self.stand(PORTAL_RADIUS)

    @property
    def is_wrapped(self) -> bool:
        return not self.story.holds(self.properties.needs)

    @property
    def is_busy(self) -> bool:
        return self.state != PortalState.RESTING

    @property
    def label(self) -> str:
        about = self.properties
        if self.is_wrapped:
            return phrase("Not found yet")
        return about.text or _NAMES.get(about.opens) or self.tub.tables.games[about.game].title

    def work(self, duck: Duck) -> None:
        about = self.properties
        self.become(PortalState.RATTLED if self.is_wrapped else PortalState.USED, 0.5)
        if not self.is_wrapped:
            which = {"chapter": folded(about.chapter), "game": about.game}.get(about.opens, "")
            self.tub.events.append(Opened(duck.player, about.opens, which))

    def tick(self) -> None:
        if self.is_busy and self.is_due:
            self.become(PortalState.RESTING)

    def view(self) -> PortalView:
        return PortalView(*self.common(), is_wrapped=self.is_wrapped)
