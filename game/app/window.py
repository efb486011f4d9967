"""Opens the one window, and follows its size and its display."""

import os

import pygame

from game.app import sdl
from game.app.pacer import exact_rate
from game.app.presenters import PlainPresenter, Presenter, gpu_presenter
from game.core.command import Vec

TITLE = "Duckies: The Long Bath Home"
SMALLEST = (640, 360)
SETTLE = 0.2  # seconds that a new size must last before it is drawn for
RESTLESS = 1.0  # seconds that the desktop may take to move the window
_SIZES = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720), (960, 540))
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches a small picture over a dense display
    "SDL_VIDEO_WAYLAND_WMCLASS": "duckies",
    "SDL_APP_NAME": "Duckies",
}


class Window:
    def __init__(
        self,
        *,
        full_screen: bool,
        size: tuple[int, int] | None = None,
        vsync: bool | None = None,
        fixed_size: tuple[int, int] | None = None,
    ) -> None:
        """`vsync` cannot be changed later. None has it wherever there is a GPU, and True even where there is none.

        A `fixed_size` holds whatever the options and the desktop are, and the picture has that size too.
        """
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "duckies"  # importing pygame has set it to the script's name
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_driver() == "x11":
            # SDL would present a plain window through OpenGL, which with no GPU costs more than drawing the frame did.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window, self._presenter = _open(fixed_size or _fitting(size), vsync)
        self._window.minimum_size = fixed_size or SMALLEST
        self._is_fixed = fixed_size is not None
        self._full_screen, self._chosen_size, self._is_resize_due = False, size, False
        self.set_full_screen(full_screen)
        self._restless_for = 0.0
        self._size = self._latest_size = fixed_size or self._presenter.picture_size()
        self._unchanged_for = 0.0
        pygame.key.stop_text_input()  # or a held key opens the accent picker, and an input method eats WASD
        self.has_focus = True  # until told otherwise: with no window manager, focus is never announced
        self.has_vsync = self._presenter.has_vsync
        self.follow_display()

    @property
    def surface(self) -> pygame.Surface:
        """The picture, which has the window's shape and at most about 1920x1080 pixels."""
        return self._presenter.surface(self._size)

    @property
    def is_moving(self) -> bool:
        """Tells whether an option has just moved the window, so that a still pointer seems to move across it."""
        return self._restless_for > 0

    def follow_size(self, dt: float) -> None:
        """A new size repaints everything, so while an edge is dragged the old size is drawn and stretched."""
        self._restless_for -= dt
        size = self._size if self._is_fixed else self._presenter.picture_size()
        self._unchanged_for = self._unchanged_for + dt if size == self._latest_size else 0.0
        self._latest_size = size
        if self._unchanged_for >= SETTLE:
            self._size = size

    def follow_display(self) -> None:
        """Notes the rate of the display that the window is on, in Hz."""
        rates = pygame.display.get_desktop_refresh_rates()
        self.refresh_rate = exact_rate(rates[min(sdl.display_index(self._window), len(rates) - 1)])

    def to_pixels(self, position: Vec) -> Vec:
        """Returns the pixel of the picture under the mouse, whose events are in the window's points."""
        width, height = self._window.size
        return position[0] * self._size[0] / width, position[1] * self._size[1] / height

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen == self._full_screen or self._is_fixed:
            return
        self._full_screen, self._restless_for = full_screen, RESTLESS
        if full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._take_chosen_size()

    def choose_size(self, size: tuple[int, int] | None) -> None:
        """Sets the window's size.

        None fits the desktop. Until another is chosen, the player may drag the window to any size.
        """
        if size != self._chosen_size and not self._is_fixed:
            self._chosen_size, self._is_resize_due = size, True
            self._take_chosen_size()

    def _take_chosen_size(self) -> None:
        if self._is_resize_due and not self._full_screen:
            self._is_resize_due, self._restless_for = False, RESTLESS
            self.resize(_fitting(self._chosen_size))
            self._window.position = pygame.WINDOWPOS_CENTERED

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def flip(self) -> None:
        self._presenter.present(self.surface)

    def hide(self) -> None:
        self._window.hide()

    def close(self) -> None:
        del self._presenter  # its texture and renderer must go before their window does
        self._window.destroy()


def window_sizes() -> list[tuple[int, int]]:
    """Returns the usual sizes that fit the desktop, from the smallest."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return sorted(size for size in {*_SIZES, SMALLEST} if size[0] <= width and size[1] <= height)


def is_desktop_cramped() -> bool:
    """Says whether the desktop holds a 1280x720 picture only without a title bar, as a Steam Deck's does."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return width >= 1280 and height >= 720 and _fitting(None)[0] < 1280


def _fitting(chosen: tuple[int, int] | None) -> tuple[int, int]:
    """Returns the chosen size if it fits, or else the largest usual one that leaves room for title and task bars."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if chosen and chosen[0] <= width and chosen[1] <= height:
        return chosen
    return next((size for size in _SIZES if size[0] <= width * 0.95 and size[1] <= height * 0.9), SMALLEST)


def _open(size: tuple[int, int], vsync: bool | None) -> tuple[pygame.Window, Presenter]:
    def hidden_window() -> pygame.Window:
        return pygame.Window(TITLE, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True, hidden=True)

    window = hidden_window()
    presenter: Presenter | None = gpu_presenter(window, vsync=vsync is not False, even_in_software=vsync is True)
    if not presenter:
        window.destroy()
        window = hidden_window()
        presenter = PlainPresenter(window)
    window.show()
    return window, presenter
