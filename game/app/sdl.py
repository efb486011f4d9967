"""Makes the few calls into SDL that pygame lacks, or makes in a way that does not suit."""

import ctypes
import sys
from ctypes import c_char_p, c_uint, c_void_p

import pygame

_GL_RENDERER = 0x1F01


def _loaded_sdl() -> ctypes.CDLL:
    """Returns the SDL that pygame has loaded."""
    if sys.platform == "win32":
        # A built program holds two copies. By name it would load the other, which knows no window and presents nothing.
        handle_of = ctypes.WinDLL("kernel32").GetModuleHandleW
        handle_of.restype = c_void_p
        return ctypes.CDLL("SDL2.dll", handle=handle_of("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)  # a look-up goes on into what a library links


library = _loaded_sdl()
for _name in ("SDL_GetWindowFromID", "SDL_GetRenderer", "SDL_GL_GetCurrentContext", "SDL_GL_GetProcAddress"):
    getattr(library, _name).restype = c_void_p


def present(window: pygame.Window) -> None:
    """Presents the window's renderer. pygame's own call would stop every other thread while it waits for vsync."""
    library.SDL_RenderPresent(c_void_p(library.SDL_GetRenderer(_handle(window))))


def display_index(window: pygame.Window) -> int:
    """Returns the number of the display that has the window's middle."""
    return max(0, int(library.SDL_GetWindowDisplayIndex(_handle(window))))


def opengl_renderer() -> str:
    """Returns the name of what carries out OpenGL's calls, or nothing if OpenGL is not in use."""
    if not library.SDL_GL_GetCurrentContext() or not (address := library.SDL_GL_GetProcAddress(b"glGetString")):
        return ""
    name: bytes | None = ctypes.CFUNCTYPE(c_char_p, c_uint)(address)(_GL_RENDERER)
    return (name or b"").decode(errors="replace")


def _handle(window: pygame.Window) -> c_void_p:
    return c_void_p(library.SDL_GetWindowFromID(window.id))
