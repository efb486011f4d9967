from typing import Annotated

from game.content.properties import Distance, KeyOf
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.kind import Kind
from game.kinds.toys.adrift import AdriftProperties, AdriftState, AdriftView


class FloatProperties(AdriftProperties, frozen=True, kw_only=True):
    """A toy adrift, to push, to stand on and to slip under."""

    look: Annotated[str, KeyOf("floats")] = "ball"  # which toy it is
    steady: bool = False  # it does not turn
    # px. Above 0, it also `returns` from under a passenger whose partner is further behind than this
    maroons: Distance = 0.0

    def role(self, tables: Tables) -> Role:
        model = tables.floats[self.look]
        return Role(worked_by="spray", radius=min(model.size) / 2, top=model.top, drifts=True)


class FloatView(AdriftView, frozen=True):
    pass


FLOAT = Kind("float", AdriftState, properties=FloatProperties, view=FloatView, can_be_stood_on=True)
