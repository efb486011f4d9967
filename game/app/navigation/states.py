"""Declares what the app is doing, and the rules by which one state follows another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Layer(IntEnum):
    FRONT_END = auto()
    HUD = auto()
    GAME_MENU = auto()
    MODAL = auto()


class AppState(Enum):
    """Within a layer, a later state lies over an earlier one."""

    SPLASH = auto()
    TITLE = auto()
    DEMO = auto()  # bots play, while the title is left alone
    PACKS = auto()
    SLOTS = auto()
    CHAPTERS = auto()
    CREDITS = auto()
    HOSTING = auto()
    JOINING = auto()
    DUCK_SELECT = auto()
    LOBBY = auto()  # a guest waits for the host to pick a chapter
    MAP = auto()  # of the tub, between chapters
    LOADING = auto()
    REPLAYING = auto()
    PLAYING = auto()
    TALKING = auto()
    RESULTS = auto()
    HELD = auto()  # by the player on the other computer
    PAUSED = auto()
    ALBUM = auto()
    DRESSING_UP = auto()
    CONTROLS = auto()
    OPTIONS = auto()
    PHOTO = auto()
    CLIPS = auto()
    WATCHING = auto()  # a clip
    STUDIO = auto()
    STUDIO_MENU = auto()
    PICKING_A_CLIP = auto()
    TYPING = auto()
    EXPORTING = auto()
    AWAY = auto()  # the window has lost focus
    UNPLUGGED = auto()
    CUT_OFF = auto()
    KNOCKING = auto()
    NOTICE = auto()
    CONFIRMING = auto()
    REBINDING = auto()
    PAD_GUIDE = auto()


@dataclass(frozen=True)
class StateRule:
    layer: Layer
    replaces: tuple[AppState, ...] = ()
    on_top_of: tuple[AppState, ...] = ()  # it needs one of these, and leaves with the last of them
    blocked_by: tuple[AppState, ...] = ()
    interrupts: bool = False  # it can open while a player's fingers are busy with play


_S = AppState
_ONLINE = (_S.HOSTING, _S.JOINING, _S.LOBBY)
_FRONT_END = (
    _S.SPLASH,
    _S.TITLE,
    _S.DEMO,
    _S.PACKS,
    _S.SLOTS,
    _S.CHAPTERS,
    _S.CREDITS,
    _S.DUCK_SELECT,
    _S.MAP,
    _S.LOADING,
    *_ONLINE,
)
RULES = {
    **dict.fromkeys(_FRONT_END, StateRule(Layer.FRONT_END, replaces=(*_FRONT_END, _S.PLAYING))),
    _S.REPLAYING: StateRule(Layer.HUD, replaces=(_S.LOADING,)),
    _S.PLAYING: StateRule(Layer.HUD, replaces=(_S.LOADING,)),
    _S.TALKING: StateRule(Layer.HUD, on_top_of=(_S.PLAYING,), blocked_by=(_S.RESULTS,)),
    _S.RESULTS: StateRule(Layer.GAME_MENU, replaces=(_S.TALKING,), on_top_of=(_S.PLAYING,), interrupts=True),
    _S.HELD: StateRule(Layer.GAME_MENU, on_top_of=(_S.PLAYING,), blocked_by=(_S.RESULTS,), interrupts=True),
    _S.PAUSED: StateRule(
        Layer.GAME_MENU, on_top_of=(_S.PLAYING,), blocked_by=(_S.RESULTS, _S.AWAY, _S.UNPLUGGED), interrupts=True
    ),
    _S.ALBUM: StateRule(
        Layer.GAME_MENU, on_top_of=(_S.PLAYING, _S.CHAPTERS), blocked_by=(_S.RESULTS,), interrupts=True
    ),
    _S.DRESSING_UP: StateRule(Layer.GAME_MENU, on_top_of=(_S.PLAYING,), blocked_by=(_S.RESULTS,), interrupts=True),
    _S.CONTROLS: StateRule(Layer.GAME_MENU, on_top_of=(_S.PAUSED,)),
    _S.OPTIONS: StateRule(Layer.GAME_MENU, on_top_of=(_S.TITLE, _S.PAUSED)),
    _S.PHOTO: StateRule(Layer.GAME_MENU, on_top_of=(_S.PAUSED,)),
    _S.CLIPS: StateRule(Layer.GAME_MENU, on_top_of=(_S.TITLE, _S.PAUSED)),
    _S.WATCHING: StateRule(Layer.GAME_MENU, on_top_of=(_S.CLIPS,)),
    _S.STUDIO: StateRule(Layer.GAME_MENU, on_top_of=(_S.CLIPS, _S.REPLAYING, _S.RESULTS)),
    **dict.fromkeys((_S.STUDIO_MENU, _S.PICKING_A_CLIP, _S.EXPORTING), StateRule(Layer.MODAL, on_top_of=(_S.STUDIO,))),
    _S.TYPING: StateRule(Layer.MODAL),
    _S.AWAY: StateRule(
        Layer.MODAL,
        on_top_of=(_S.PLAYING,),
        blocked_by=(_S.RESULTS, _S.PAUSED, _S.ALBUM, _S.DRESSING_UP, _S.UNPLUGGED, _S.NOTICE),
    ),
    _S.UNPLUGGED: StateRule(
        Layer.MODAL, replaces=(_S.AWAY,), on_top_of=(_S.PLAYING,), blocked_by=(_S.RESULTS,), interrupts=True
    ),
    _S.CUT_OFF: StateRule(
        Layer.MODAL,
        on_top_of=(_S.PLAYING, _S.DUCK_SELECT, _S.LOBBY, _S.MAP),
        interrupts=True,
    ),
    _S.KNOCKING: StateRule(Layer.MODAL, blocked_by=(_S.LOADING,), interrupts=True),
    _S.NOTICE: StateRule(Layer.MODAL, replaces=(_S.AWAY,), blocked_by=(_S.SPLASH, _S.LOADING), interrupts=True),
    _S.CONFIRMING: StateRule(
        Layer.MODAL,
        on_top_of=(
            _S.TITLE,
            _S.PACKS,
            _S.SLOTS,
            _S.CHAPTERS,
            _S.HELD,
            _S.PAUSED,
            _S.UNPLUGGED,
            _S.OPTIONS,
            _S.CUT_OFF,
            _S.STUDIO,
        ),
    ),
    _S.REBINDING: StateRule(Layer.MODAL, on_top_of=(_S.OPTIONS,)),
    _S.PAD_GUIDE: StateRule(Layer.MODAL, replaces=(_S.REBINDING,), blocked_by=(_S.SPLASH, _S.LOADING), interrupts=True),
}

Listener = Callable[[AppState, bool], None]  # the state, and whether it came or went


class States:
    def __init__(self) -> None:
        self._active: set[AppState] = set()
        self._listeners: list[Listener] = []

    def __contains__(self, state: AppState) -> bool:
        return state in self._active

    def __iter__(self) -> Iterator[AppState]:
        """Yields the active states from the bottom to the top."""
        return iter(sorted(self._active, key=lambda state: (RULES[state].layer, state.value)))

    @property
    def is_live(self) -> bool:
        """Tells whether a level is being played, with nothing over it."""
        return AppState.PLAYING in self and all(RULES[state].layer <= Layer.HUD for state in self._active)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def allows(self, state: AppState) -> bool:
        return state not in self and self._is_held_up(state) and self._active.isdisjoint(RULES[state].blocked_by)

    def enter(self, state: AppState) -> None:
        """Enters a state, unless the rules forbid it."""
        if self.allows(state):
            for replaced in RULES[state].replaces:
                self.leave(replaced)
            self._active.add(state)
            self._tell(state, True)

    def leave(self, state: AppState) -> None:
        if state in self:
            self._active.remove(state)
            for other in self:
                if not self._is_held_up(other):
                    self.leave(other)
            self._tell(state, False)

    def _is_held_up(self, state: AppState) -> bool:
        bases = RULES[state].on_top_of
        return not bases or not self._active.isdisjoint(bases)

    def _tell(self, state: AppState, came: bool) -> None:
        for listener in self._listeners:
            listener(state, came)
