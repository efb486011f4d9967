"""Duck select: each device stands under Dustin, under Darlene, or undecided between them."""

from collections.abc import Iterable
from enum import IntEnum

from game.core.command import Player
from game.input.device import Device


class Column(IntEnum):
    DUSTIN = -1
    UNDECIDED = 0
    DARLENE = 1


COLUMN_OF = {Player.DUSTIN: Column.DUSTIN, Player.DARLENE: Column.DARLENE}


class LineUp:
    def __init__(self) -> None:
        self._columns: dict[Device, Column] = {}  # in order of arrival, which is the order within a column

    def keep_to(self, devices: Iterable[Device]) -> None:
        """Match the line-up to these devices. A new one joins the undecided, and one that has gone leaves its
        column.
        """
        present = list(devices)
        self._columns = {device: column for device, column in self._columns.items() if device in present}
        for device in present:
            self._columns.setdefault(device, Column.UNDECIDED)

    def column(self, column: Column) -> list[Device]:
        return [device for device, its in self._columns.items() if its is column]

    def column_of(self, device: Device) -> Column:
        return self._columns[device]

    def push(self, device: Device, step: int) -> bool:
        """Move a device one column left (-1) or right (1), to the bottom of it. Return False at the edge."""
        target = self._columns[device] + step
        if abs(target) > 1:
            return False
        del self._columns[device]
        self._columns[device] = Column(target)
        return True

    @property
    def pair(self) -> tuple[Device, Device] | None:
        """Dustin's device and Darlene's, once each duck has exactly one."""
        dustin, darlene = self.column(Column.DUSTIN), self.column(Column.DARLENE)
        return (dustin[0], darlene[0]) if len(dustin) == len(darlene) == 1 else None

    @property
    def loner(self) -> tuple[Player, Device] | None:
        """The one device that has picked a duck, if no other has."""
        picks = [(player, device) for player, column in COLUMN_OF.items() for device in self.column(column)]
        return picks[0] if len(picks) == 1 else None
