"""The baked pictures in assets/art, loaded a sheet at a time and sized for the window.

docs/art.md lists the sprites and says what their frames mean.
"""

import functools
import math
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import msgspec
import pygame

from game.paths import ASSETS
from game.view.memo import memo
from game.view.packing import Packed
from game.view.pixels import resampled, see_through, tinted
from game.view.turns import in_turns

FOLDER = ASSETS / "art"
_LOADER = "sprites"  # the name of each thread that loads while play goes on
_is_stopping = threading.Event()
DENSITIES = (1, 2)  # sheet px per map px
WIRE_COLOURS = ("#ff5d6c", "#ffb52e", "#49cf6b", "#a277f5")  # of thing/plate/0 to thing/plate/3, and their like
ALWAYS_LIT = ("dustin/", "darlene/", "duckling/")  # no dusk may make these hard to find
LARGE = 300 * 300  # map px: few sprites of this size are kept unpacked
MANY = 8  # a sheet with so many cells is kept packed
DOZER = ("dozer/", "chase/dozer/")  # and so are all of these, since he is in one pose at a time
MUD_PATCHES = 6
_MUD_FADES = 4  # a patch thins out in this many steps while it is being washed


class Cell(msgspec.Struct, frozen=True, array_like=True):
    """Where a picture is on its 1x sheet. On the 2x sheet every number is doubled."""

    x: int
    y: int
    width: int
    height: int
    left: int  # from the model's ground origin
    top: int


class Sheet(msgspec.Struct, frozen=True, omit_defaults=True):
    """One sprite. Its cells run through every frame of the first facing, then of the next."""

    fingerprint: str
    frames: int
    facings: int
    symmetry: int  # the model looks the same this many times in a full turn
    box: tuple[int, int, int, int]  # left, top, width and height of what holds every frame
    cells: tuple[Cell, ...]
    layers: dict[str, tuple[Cell, ...]] = {}  # drawn over the cells: "dry", or "mud0" to "mud5"
    marks: tuple[tuple[float, float], ...] = ()
    draught: int = 0  # how much higher it stands when dry

    @property
    def is_large(self) -> bool:
        return self.box[2] * self.box[3] > LARGE

    def cell_number(self, frame: int, angle: float) -> int:
        facing = round(angle * self.symmetry * self.facings / math.tau) % self.facings
        return facing * self.frames + frame % self.frames


class Sprite(NamedTuple):
    image: pygame.Surface  # shared, so copy it before changing it
    offset: tuple[int, int]  # from the model's ground origin to the top left, in screen px


@functools.cache
def index() -> dict[str, Sheet]:
    return msgspec.json.decode((FOLDER / "index.json").read_bytes(), type=dict[str, Sheet])


def sheet_file(name: str, density: int) -> str:
    return f"{density}x/{name}.webp"


def stop_loading() -> None:
    """Call before pygame.quit, which on Windows unloads the decoder from under a thread that is using it."""
    _is_stopping.set()
    for thread in threading.enumerate():
        if thread.name == _LOADER:
            thread.join()
    _is_stopping.clear()


def _open_sheet(name: str, density: int) -> pygame.Surface:
    return pygame.image.load(FOLDER / sheet_file(name, density))


def _cut(image: pygame.Surface, cell: Cell, density: int) -> pygame.Surface:
    """A copy, so that the sheet and the gaps on it can be let go."""
    cut = image.subsurface(cell.x * density, cell.y * density, cell.width * density, cell.height * density)
    # WebP's own byte order misses the SIMD blitters. Unlike convert_alpha, this needs no window.
    return cut.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _names(prefixes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for prefix in prefixes for name in index() if name.startswith(prefix)))


class Folded(NamedTuple):
    """A Sprite until it is wanted."""

    image: Packed
    offset: tuple[int, int]


def _folded(sprite: Sprite) -> Folded:
    return Folded(Packed.of(sprite.image), sprite.offset)


def _unfolded(cell: Sprite | Folded) -> Sprite:
    return cell if isinstance(cell, Sprite) else Sprite(cell.image.unpacked(), cell.offset)


class Atlas:
    """Every sprite at one scale, in screen px per map px. A sheet loads on first use, from any thread."""

    def __init__(self, scale: float, light: str = "#ffffff") -> None:
        self.scale = scale
        self._light, self._density, self._sheets = light, DENSITIES[scale > 1], index()
        self._loaded: dict[str, dict[str, list[Sprite | Folded]]] = {}
        self._small, self._large = (functools.lru_cache(most)(self._stack) for most in (160, 8))

    def __contains__(self, name: str) -> bool:
        return name in index()

    def frames(self, name: str) -> int:
        return index()[name].frames

    def preload(self, prefixes: Iterable[str]) -> None:
        """Load now every sprite whose name starts with one of `prefixes`, so that no frame has to wait for it."""
        with ThreadPoolExecutor(2) as decoders:
            list(decoders.map(self._layers_of, _names(prefixes)))

    def load_soon(self, prefixes: Iterable[str], first: tuple[str, ...] = ()) -> threading.Thread:
        """The same, while play goes on. A sprite that is wanted before its turn is loaded on the spot."""
        # After those that start with one of `first`, large sheets go before small ones, which then fill the holes that
        # decoding leaves in the heap.
        names = sorted(_names(prefixes), key=lambda name: (not name.startswith(first), not self._sheets[name].is_large))
        wanted = (name for name in names if not _is_stopping.is_set())
        loader = threading.Thread(target=lambda: [self._layers_of(name) for name in wanted], name=_LOADER)
        loader.start()
        return loader

    def sprite(self, name: str, frame: int = 0, angle: float = 0.0, *, dry: bool = False, mud: float = 0.0) -> Sprite:
        """The nearest facing to `angle`; `frame` wraps round.

        `dry` lifts a swimmer out of the water. `mud` runs from 0 (clean) to 1. A sprite that has no use for either
        ignores it.
        """
        sheet = self._sheets[name]
        number = sheet.cell_number(frame, angle)
        cell = (self._loaded.get(name) or self._layers_of(name))[""][number]
        stack = self._large if sheet.is_large else self._small
        if dry and "dry" in sheet.layers:
            return stack(name, number, (("dry", 255),))
        if mud > 0 and "mud0" in sheet.layers:
            return stack(name, number, _mud_layers(mud))
        return cell if isinstance(cell, Sprite) else stack(name, number, ())

    def mark(self, name: str, frame: int = 0, angle: float = 0.0, *, dry: bool = False) -> tuple[float, float]:
        """Screen px from the ground origin to the sprite's working end: a beak, a rod's tip, a tap's spout."""
        sheet = index()[name]
        x, y = sheet.marks[sheet.cell_number(frame, angle)] if sheet.marks else (0.0, 0.0)
        return x * self.scale, (y - sheet.draught * dry) * self.scale

    def _layers_of(self, name: str) -> dict[str, list[Sprite | Folded]]:
        if name not in self._loaded:
            sheet, image = index()[name], _open_sheet(name, self._density)
            light = "#ffffff" if name.startswith(ALWAYS_LIT) else self._light
            packs = len(sheet.cells) >= MANY or name.startswith(DOZER)
            layers = {
                key: (self._sized(image, cell, light) for cell in in_turns(cells))
                for key, cells in {"": sheet.cells, **sheet.layers}.items()
            }
            self._loaded[name] = {key: list(map(_folded, it) if packs else it) for key, it in layers.items()}
        return self._loaded[name]

    def _sized(self, image: pygame.Surface, cell: Cell, light: str) -> Sprite:
        left, top = round(cell.left * self.scale), round(cell.top * self.scale)
        right, bottom = round((cell.left + cell.width) * self.scale), round((cell.top + cell.height) * self.scale)
        cut, size = _cut(image, cell, self._density), (right - left, bottom - top)
        return Sprite(tinted(cut if cut.size == size else resampled(cut, size), light), (left, top))

    def _stack(self, name: str, number: int, opacities: tuple[tuple[str, int], ...]) -> Sprite:
        layers = self._layers_of(name)
        cells = [(layers[key][number], opacity) for key, opacity in (("", 255), *opacities)]
        pile = [(_unfolded(cell), opacity) for cell, opacity in cells]
        if not opacities:
            return pile[0][0]
        places = [sprite.image.get_rect(topleft=sprite.offset) for sprite, _ in pile]
        box = places[0].unionall(places)
        image = pygame.Surface(box.size, pygame.SRCALPHA)
        for (sprite, opacity), place in zip(pile, places, strict=True):
            image.blit(see_through(sprite.image, opacity / 255), place.move(-box.x, -box.y))
        return Sprite(image, (box.x, box.y - round(index()[name].draught * self.scale)))


def _mud_layers(amount: float) -> tuple[tuple[str, int], ...]:
    """The highest-numbered patch comes off first."""
    steps = math.ceil(round(min(amount, 1) * MUD_PATCHES * _MUD_FADES, 2))
    left = (min(steps - patch * _MUD_FADES, _MUD_FADES) for patch in range(MUD_PATCHES))
    return tuple((f"mud{patch}", 255 * share // _MUD_FADES) for patch, share in enumerate(left) if share > 0)


def atlas_at(scale: float, light: str = "#ffffff") -> Atlas:
    """The shared atlas. Few are kept: a window's corner is dragged through many scales, and a chapter has its light."""
    return _atlases_in(light)(scale)


@memo(1)
def _atlases_in(light: str) -> Callable[[float], Atlas]:
    return functools.lru_cache(maxsize=2)(lambda scale: Atlas(scale, light))


_picture_sheet = memo(1)(_open_sheet)


@memo(160)
def picture(name: str, height_px: int, frame: int = 0) -> pygame.Surface:
    """A frame for the UI, `height_px` tall. All frames of one name have the same size and line up."""
    sheet = index()[name]
    left, top, width, height = sheet.box
    density = DENSITIES[height_px > 1.1 * height]
    cell = sheet.cells[sheet.cell_number(frame, 0.0)]
    whole = pygame.Surface((width * density, height * density), pygame.SRCALPHA)
    place = ((cell.left - left) * density, (cell.top - top) * density)
    # Adding keeps the colour under clear pixels, without which scaling would darken the edges.
    whole.blit(_cut(_picture_sheet(name, density), cell, density), place, special_flags=pygame.BLEND_RGBA_ADD)
    return resampled(whole, (round(height_px * width / height), height_px))
