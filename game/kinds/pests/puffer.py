from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.pests.pest import PestProperties, PestState, PestView

PUFFER_RADIUS = 48.0  # px: too high to hop, but a ramp clears it


class PufferProperties(PestProperties, frozen=True, kw_only=True):
    """A puffer fish that is in the way until a squirt lets its air out."""

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", radius=PUFFER_RADIUS, solid="until worked")


class PufferView(PestView, frozen=True):
    pass


PUFFER = Kind("puffer", PestState, properties=PufferProperties, view=PufferView, obstacle_in=(PestState.STILL,))
