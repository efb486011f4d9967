"""Moves a control to another key or button, and asks what to do when that one is taken."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.options.entries import ButtonEntry, OptionsPage
from game.app.screens.dialogs import PALE, Confirmation, Question
from game.app.screens.screen import Act, Screen
from game.core.i18n import phrase, tr
from game.input.bindings import FREE_PAD_SOURCES, RESERVED_KEYS, Changes, Control, fitted
from game.input.device import RawPress
from game.input.glyphs import GlyphSet, source_label
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import BLUE, CORAL, INK, MIST, SOFT_INK, WHITE

PATIENCE = 6.0  # seconds
NAMES = {
    Control.UP: phrase("Up"),
    Control.LEFT: phrase("Left"),
    Control.DOWN: phrase("Down"),
    Control.RIGHT: phrase("Right"),
    Control.JUMP: phrase("Jump"),
    Control.CROUCH: phrase("Duck under"),
    Control.SPRAY: phrase("Spray"),
    Control.INTERACT: phrase("Talk, use, fish"),
    Control.QUACK: phrase("Quack"),
    Control.SWAP: phrase("Swap ducks"),
}


@dataclass(frozen=True)
class Board:
    """Holds one set of bindings: a player's pad, or half of the keyboard."""

    name: str
    path: str  # in Settings
    make: GlyphSet
    parts: frozenset[str] = FREE_PAD_SOURCES  # those of the pad in hand

    def changes(self, context: AppContext) -> Changes:
        changes: Changes = context.settings.at(self.path)
        return changes

    def bound(self, context: AppContext) -> Changes:
        return self.make.layout.bound(self.changes(context))

    @property
    def rivals(self) -> tuple["Board", ...]:
        """Returns every set of bindings that shares its keys, itself included."""
        return (self,) if self.make.is_pad else KEYBOARD

    def glyph(self, kit: Kit, source: str, height: float = 46) -> Piece:
        return kit.using(self.make).control(source_label(self.make, source), height)


KEYBOARD = (
    Board(phrase("Keyboard"), "left_keys", GlyphSet.KEYBOARD_LEFT),
    Board(phrase("Arrow keys"), "right_keys", GlyphSet.KEYBOARD_RIGHT),
)

Move = tuple[Board, Control, str]


class Rebinding:
    def __init__(self, context: AppContext, board: Board, open_screen: Callable[[Screen], None]) -> None:
        self._context, self._board, self._open = context, board, open_screen

    def page(self) -> OptionsPage:
        about = phrase("Menus keep to the usual buttons")
        rows = [
            ButtonEntry(NAMES[control], partial(self._ask, control), partial(self._glyph, control), about=about)
            for control in self._board.make.layout.movable
        ]
        return OptionsPage(self._board.name, [*rows, ButtonEntry(phrase("Reset"), self._ask_to_reset)])

    def _glyph(self, control: Control, kit: Kit) -> Piece:
        board, changes = self._board, self._board.changes(self._context)
        in_effect = fitted(changes, board.parts) if board.make.is_pad else changes
        return board.glyph(kit, board.make.layout.bound(in_effect)[control])

    def _ask(self, control: Control) -> None:
        self._open(Catcher(self._context, self._board, control, partial(self._bind, control)))

    def _bind(self, control: Control, source: str) -> None:
        context, board = self._context, self._board
        holders = ((rival, its) for rival in board.rivals for its, at in rival.bound(context).items() if at == source)
        rival, holder = next(holders, (board, control))
        if (rival, holder) == (board, control):
            self._make([(board, control, source)])
            return

        def swap() -> None:
            self._make([(board, control, source), (rival, holder, board.bound(context)[control])])
            context.states.leave(AppState.CONFIRMING)

        taken_by = tr(NAMES[holder])
        if rival != board:
            taken_by = tr("{control} ({device})", control=taken_by, device=tr(rival.name))
        text = tr(
            'It is in use for "{other}". That can change places with "{control}".',
            other=taken_by,
            control=tr(NAMES[control]),
        )
        choices: dict[str, Act] = {
            phrase("Change places"): swap,
            phrase("Cancel"): partial(context.states.leave, AppState.CONFIRMING),
        }
        self._open(Question(context, phrase("That one is taken"), text, choices))

    def _make(self, moves: list[Move]) -> None:
        changes = {board.path: board.changes(self._context) for board, _, _ in moves}
        for board, control, source in moves:
            changes[board.path] = board.make.layout.with_binding(changes[board.path], control, source)
        self._context.change(**changes)

    def _ask_to_reset(self) -> None:
        context, board = self._context, self._board
        needed = set(board.make.layout.movable.values())
        boards = [rival for rival in board.rivals if rival == board or needed & set(rival.changes(context).values())]

        def reset() -> None:
            context.change(**{each.path: {} for each in boards})
            context.states.leave(AppState.CONFIRMING)

        text = phrase("Every control goes back to where it was at first.")
        if len(boards) > 1:
            text = phrase("The other half of the keyboard has some of these keys, so both halves are reset.")
        self._open(Confirmation(context, phrase("Reset?"), text, phrase("Reset"), reset, phrase("Cancel")))


class Catcher(Screen):
    """Waits for the new key or button. It gives up by itself, as every button may be an answer."""

    state = AppState.REBINDING

    def __init__(self, context: AppContext, board: Board, control: Control, caught: Callable[[str], None]) -> None:
        super().__init__(context)
        self._board, self._control, self._caught = board, control, caught
        self._is_refused = False

    def touch(self, touch: RawPress) -> None:
        source, is_pad = touch.source, self._board.make.is_pad
        if source in ("escape", "start") or (touch.device.glyphs.is_pad != is_pad and source in ("b", "mouse 3")):
            self.back()
        elif touch.device.glyphs.is_pad != is_pad or source.startswith("flick"):
            return
        elif source in FREE_PAD_SOURCES if is_pad else source and source not in RESERVED_KEYS:
            self.close()
            self.context.sound.menu("confirm")
            self._caught(source)
        else:
            self._is_refused = True
            self.context.sound.menu("deny")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age > PATIENCE:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        kit, is_pad = canvas.kit, self._board.make.is_pad
        ask = phrase("Press a button on a pad") if is_pad else phrase("Press a key or a mouse button")
        if self._is_refused:
            ask = phrase("That one cannot be used. Press another")
        words = kit.column(
            kit.text(NAMES[self._control], 64, INK, 900, 90),
            kit.text(ask, 38, CORAL if self._is_refused else INK, 900, 110),
            kit.text(phrase("{pause} Cancel"), 30, SOFT_INK),
            kit.flat(600, 14, MIST),
            gap=26,
        )
        card = canvas.bring(kit.panel(words, PALE, WHITE, (80, 52), 52), 0, 540, self.age)
        left = kit.flat(max(14, 10 * round(60 * (1 - self.age / PATIENCE))), 14, BLUE)
        left.draw(canvas.surface, bottomleft=(card.centerx - kit.px(300), card.bottom - kit.px(52)))
