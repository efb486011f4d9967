from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.switches.switch import PAD_RADIUS, SwitchProperties, SwitchState, SwitchView

TOE = 12.0  # px past its edge at which a duck still weighs on a plate
PRESS_TIME = 0.1  # s


class PlateProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that is on while a duck sits on it."""

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=PAD_RADIUS + TOE, wanted="maybe", lingers=PRESS_TIME)


class PlateView(SwitchView, frozen=True):
    pressure: float = 0.0  # 0 is up and 1 is pressed


PLATE = Kind("plate", SwitchState, properties=PlateProperties, view=PlateView, can_be_stood_on=True)
