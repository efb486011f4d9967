"""Declares the kinds of row on a page of options."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from game.app.context import AppContext
from game.app.screens.menu_screen import SELECT
from game.app.screens.screen import Act
from game.core.i18n import phrase
from game.ui.kit import Kit, Piece
from game.ui.kit.menu import Row

ADJUST = phrase("{move} Adjust")


@dataclass
class Entry(ABC):
    advice: ClassVar[str] = SELECT

    label: str
    about: str = field(default="", kw_only=True)  # shown while it is selected

    @abstractmethod
    def row(self, context: AppContext, kit: Kit) -> Row: ...

    @abstractmethod
    def choose(self, context: AppContext) -> None: ...

    def step(self, context: AppContext, step: int) -> None:  # noqa: B027 - a button has no left or right
        """Changes the value by one step: -1 is left and 1 is right."""


@dataclass
class ButtonEntry(Entry):
    act: Act
    shows: Callable[[Kit], Piece] | None = None  # on its right

    def row(self, context: AppContext, kit: Kit) -> Row:
        return Row(self.label, self.shows(kit) if self.shows else None)

    def choose(self, context: AppContext) -> None:
        self.act()


@dataclass
class Setting(Entry):
    path: str  # to a field of Settings, such as "dustin.habits.rumble"; several that go together have spaces between
    then: Act | None = field(default=None, kw_only=True)  # lets the player feel the change

    def value(self, context: AppContext) -> Any:
        return context.settings.at(self.path.split()[0])

    def set(self, context: AppContext, value: object) -> None:
        if value != self.value(context):
            context.change(**dict.fromkeys(self.path.split(), value))
            context.sound.menu("move")
            if self.then:
                self.then()


@dataclass
class SwitchEntry(Setting):
    def row(self, context: AppContext, kit: Kit) -> Row:
        return Row(self.label, self.value(context))

    def choose(self, context: AppContext) -> None:
        self.set(context, not self.value(context))

    def step(self, context: AppContext, step: int) -> None:
        self.set(context, step > 0)


@dataclass
class Slider(Setting):
    advice = ADJUST

    most: int = 100
    notch: int = 10

    def row(self, context: AppContext, kit: Kit) -> Row:
        return Row(self.label, self.value(context) / self.most)

    def choose(self, context: AppContext) -> None:
        """Does nothing, as a slider is only slid."""

    def step(self, context: AppContext, step: int) -> None:
        self.set(context, max(0, min(self.most, self.value(context) + step * self.notch)))

    def slide_to(self, context: AppContext, share: float) -> None:
        self.set(context, round(share * self.most / self.notch) * self.notch)


@dataclass
class Choice(Setting):
    advice = ADJUST

    names: Mapping[Any, str]  # of its values, in order

    def row(self, context: AppContext, kit: Kit) -> Row:
        value = self.value(context)
        return Row(self.label, self.names.get(value, str(value)))  # a file may have one that is not on offer

    def choose(self, context: AppContext) -> None:
        self.step(context, 1)

    def step(self, context: AppContext, step: int) -> None:
        values, value = list(self.names), self.value(context)
        self.set(context, values[(values.index(value) + step) % len(values) if value in values else 0])


@dataclass
class OptionsPage:
    heading: str
    entries: Sequence[Entry]
    sample: Callable[[Kit], Piece] | None = None  # shown under the rows
