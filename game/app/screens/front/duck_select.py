"""Lets each player push a box under Dustin or Darlene."""

from abc import ABC, abstractmethod
from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.screen import BACK, Act, Screen
from game.app.widgets.device_box import BOX, DeviceBox
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.input.device import Device, Press
from game.input.lineup import COLUMN_OF, Column, LineUp
from game.input.rumble import TAP
from game.input.seats import BotSeat
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import Spring, wave
from game.ui.kit.palette import CORAL, CREAM, DUCK, SUN, WHITE, Colour, mix
from game.ui.names import name_of
from game.ui.pictures import icon

COLUMN_PITCH, ROW_PITCH = 420, 130
FIRST_ROW = 505
ROWS = 4  # more boxes than this in a column close ranks
_RIMS: dict[Column, Colour] = {COLUMN_OF[player]: DUCK[player] for player in Player}


class DuckSelect(Screen, ABC):
    """Runs the screen, on one couch and online. A subclass says whose boxes there are, and who may start."""

    state = AppState.DUCK_SELECT
    back_label = BACK

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, leave: Act) -> None:
        super().__init__(context)
        self._backdrop = backdrop
        self._leave = leave
        self._hops = {column: Spring(hertz=2.5, damping=0.35) for column in Column}
        self._refusal = Spring(hertz=7, damping=0.2)

    def press(self, press: Press) -> None:
        if press.repeated:
            return
        column = self._column_of(press.device)
        if step := press.step[0]:
            self._push(press.device, step)
        elif press.confirms:
            self._try_to_start(press.device)
        elif press.backs_out and column is not Column.UNDECIDED:
            self._push(press.device, -column)
        else:
            super().press(press)

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)
        for spring in (self._refusal, *self._hops.values()):
            spring.update(dt)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._backdrop.draw(canvas)
        heading = kit.text(phrase("Pick your duck!"), 72, WHITE)
        canvas.bring(kit.panel(heading, CORAL, WHITE, (70, 16), 70), 0, 130, self.age)
        for player in Player:
            _draw_column(canvas, player, self.age, abs(self._hops[COLUMN_OF[player]].value))
        self._draw_boxes(canvas)
        if prompt := self._start_prompt(kit):
            rect = canvas.put(
                kit.panel(prompt, SUN, WHITE, (56, 10), 60), 0, 1005, zoom=1 + 0.025 * wave(self.age, 0.9)
            )
        else:
            rect = canvas.put(kit.panel(kit.text(self._advice(), 34, width=1150, height=60)), self._refusal.value, 1010)
        self.hotspots.append((rect, self._try_to_start))
        self.draw_back(canvas, self.back_label)

    @abstractmethod
    def _column_of(self, device: Device) -> Column:
        """Returns the column of the box that this device pushes."""

    @abstractmethod
    def _push(self, device: Device, step: int) -> None:
        """Moves the device's box one column left (-1) or right (1)."""

    @abstractmethod
    def _try_to_start(self, by: Device | None = None) -> None:
        """Starts the game if the boxes allow it. A click comes from no device."""

    @abstractmethod
    def _draw_boxes(self, canvas: Canvas) -> None:
        """Draws the boxes, and adds the hotspots that push them."""

    @abstractmethod
    def _start_prompt(self, kit: Kit) -> Piece | None:
        """Returns the words of the start banner, if the game can be started from here."""

    @abstractmethod
    def _advice(self) -> str:
        """Says what is needed before the game can start."""


class CouchDuckSelect(DuckSelect):
    """Gives a box to every device on this computer."""

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, start: Act, leave: Act) -> None:
        super().__init__(context, backdrop, leave)
        self.line_up = LineUp()
        self.boxes: dict[Device, DeviceBox] = {}
        self._start = start
        self._arrange()

    def press(self, press: Press) -> None:
        self._arrange()
        if not press.repeated:
            self.boxes[press.device].nudge()
        super().press(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._arrange()
        for box in self.boxes.values():
            box.update(dt)

    def _column_of(self, device: Device) -> Column:
        return self.line_up.column_of(device)

    def _draw_boxes(self, canvas: Canvas) -> None:
        for column in COLUMN_OF.values():
            if not self.line_up.column(column):
                self._draw_vacancy(canvas, column)
        pair = self.line_up.pair
        for device, box in self.boxes.items():
            column = self.line_up.column_of(device)
            left, right = box.draw(canvas, column, _RIMS.get(column), pair is not None and device in pair)
            self.hotspots += [(left, partial(self._push, device, -1)), (right, partial(self._push, device, 1))]

    def _draw_vacancy(self, canvas: Canvas, column: Column) -> None:
        kit, x = canvas.kit, column * COLUMN_PITCH
        canvas.put(kit.flat(*BOX, WHITE, 32), x, FIRST_ROW, 0.35 + 0.1 * wave(self.age, 1.6))
        words = phrase("Push left") if column < 0 else phrase("Push right")
        canvas.put(kit.display(words, 34, width=BOX[0], height=90), x, FIRST_ROW)
        if self.line_up.loner:
            words = phrase("Or the bot plays this duck, until a friend presses Start")
            canvas.put(kit.panel(kit.text(words, 30, width=BOX[0] - 70, height=170)), x, FIRST_ROW + 190)

    def _start_prompt(self, kit: Kit) -> Piece | None:
        if loner := self.line_up.loner:
            return kit.using(loner[1].glyphs).text(phrase("{jump} Start alone"), 44)
        return kit.text(phrase("{jump} Start!"), 44) if self.line_up.pair else None

    def _advice(self) -> str:
        crowds = {name_of(player): len(self.line_up.column(COLUMN_OF[player])) for player in Player}
        if not any(crowds.values()):
            return phrase("One or two players: push your box left or right")
        return tr("{duck} takes just one player", duck=max(crowds, key=crowds.__getitem__))

    def _arrange(self) -> None:
        """Gives every device a box, and sends each box to its place."""
        self.line_up.keep_to(self.context.devices)
        boxes = {}
        for column in Column:
            devices = self.line_up.column(column)
            pitch = ROW_PITCH * (ROWS - 1) / (max(ROWS, len(devices)) - 1)
            for row, device in enumerate(devices):
                place = column * COLUMN_PITCH, FIRST_ROW + row * pitch
                boxes[device] = self.boxes.get(device) or DeviceBox(device, place)
                boxes[device].slide_to(place)
        self.boxes = boxes

    def _push(self, device: Device, step: int) -> None:
        if device not in self.boxes or not self.line_up.push(device, step):
            return
        column = self.line_up.column_of(device)
        self.context.sound.menu("leave" if column is Column.UNDECIDED else "join")
        self.context.rumble(device, TAP)
        self._hops[column].kick(70)

    def _try_to_start(self, by: Device | None = None) -> None:
        """A friend who presses Jump before picking a duck does not send the other off alone."""
        self._arrange()
        pair = self.line_up.pair
        if (loner := self.line_up.loner) and by in (None, loner[1]):
            pair = (loner[1], BotSeat()) if loner[0] is Player.DUSTIN else (BotSeat(), loner[1])
        if pair:
            self.context.seats.seat(*pair)
            self.context.sound.menu("confirm")
            self._start()
        else:
            self.context.sound.menu("deny")
            self._refusal.kick(22)


def _draw_column(canvas: Canvas, player: Player, age: float, hop: float) -> None:
    """Draws a duck, its name, and the column that boxes are pushed into."""
    kit, column = canvas.kit, COLUMN_OF[player]
    x = column * COLUMN_PITCH
    canvas.put(kit.flat(BOX[0] + 28, 570, mix(DUCK[player], WHITE, 0.55), 48), x, 672, 0.85)
    draw_afloat(canvas, player.tag, column * 775, 750, 315, age, hop)
    name = kit.row(icon(kit, f"icon/{player.tag}", 84), kit.text(name_of(player), 54, WHITE, 240, 70))
    canvas.put(kit.panel(name, DUCK[player], CREAM, (40, 8), 60), x, 372)
