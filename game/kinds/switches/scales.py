from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

RADIUS = 170.0  # px


class ScalesProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that only Dozer is heavy enough for. A `sleepwalker` who comes to it lies down on it."""

    def role(self, tables: Tables) -> Role:
        return Role(reach=RADIUS, wanted="maybe")


class ScalesView(SwitchView, frozen=True):
    pass


SCALES = Kind("scales", SwitchState, properties=ScalesProperties, view=ScalesView, done_in=(SwitchState.ON,))
