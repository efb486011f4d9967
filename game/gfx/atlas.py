"""The baked pictures in assets/art, loaded a sheet at a time and sized for the window.

docs/art.md lists the sprites and says what their frames mean.
"""

import functools
import math
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec
import pygame

from game.core.paths import ASSETS
from game.gfx.cache import cached, cached_briefly, cached_long, clear_cache
from game.gfx.loader_throttle import in_turns, note_slow_work
from game.gfx.packed_image import PackedImage
from game.gfx.pixels import resampled, see_through, tinted

FOLDER = ASSETS / "art"
_LOADER = "sprites"  # the name of each thread that loads while play goes on
_is_stopping = threading.Event()
DENSITIES = (1, 2)  # sheet px per map px
# Of thing/plate/0 and its like. The last is for what is on no wire.
WIRE_COLOURS = ("#ff5d6c", "#ffb52e", "#49cf6b", "#a277f5", "#8296b8")
WHITE_LIGHT = "#ffffff"
DRY = "dry"  # the layer that holds what is below a swimmer's waterline
GAP = "gap"  # the layer of a patch that says what to cut out of the sprite that it mends
OVERLAY_FADES = 4  # an overlay thins out in this many steps as it comes off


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
    layers: dict[str, tuple[Cell, ...]] = {}  # drawn over the cells: DRY, or overlays from the lowest up
    marks: tuple[tuple[float, float], ...] = ()
    draught: int = 0  # how much higher it stands when dry
    headings: tuple[float, ...] = ()  # each facing's degrees clockwise from east, if they do not share out a turn
    anchors: dict[str, tuple[tuple[float, ...], ...]] = {}  # for each frame, a 3x4 matrix, as seen facing east
    has_1x: bool = True  # if not, the 2x sheet is shrunk instead, which takes longer to load and less room

    @property
    def densities(self) -> tuple[int, ...]:
        return DENSITIES if self.has_1x else DENSITIES[1:]

    def cell_number(self, frame: int, angle: float) -> int:
        if self.headings:
            facing = max(range(self.facings), key=lambda n: math.cos(angle - math.radians(self.headings[n])))
        else:
            facing = round(angle * self.symmetry * self.facings / math.tau) % self.facings
        return facing * self.frames + frame % self.frames


class Sprite(NamedTuple):
    image: pygame.Surface  # shared, so copy it before changing it
    offset: tuple[int, int]  # from the model's ground origin to the top left, in screen px


class PackedSprite(NamedTuple):
    image: PackedImage
    offset: tuple[int, int]


_added: dict[str, tuple[Sheet, Callable[[], pygame.Surface]]] = {}


@functools.cache
def baked_index() -> dict[str, Sheet]:
    return msgspec.json.decode((FOLDER / "index.json").read_bytes(), type=dict[str, Sheet])


@functools.cache
def index() -> dict[str, Sheet]:
    return baked_index() | {name: sheet for name, (sheet, _) in _added.items()}


def add_sheets(sheets: dict[str, tuple[Sheet, Callable[[], pygame.Surface]]]) -> None:
    """Add sprites that are not baked, each with what paints its 2x sheet.

    Those added before stay, as an older view may still be drawing them, unless they hide a baked one.
    """
    global _added
    before = _added
    _added = {name: it for name, it in before.items() if name not in baked_index()} | sheets
    old, new = ({name: sheet.fingerprint for name, (sheet, _) in it.items()} for it in (before, _added))
    if changed := {name for name, _ in old.items() ^ new.items()}:
        index.cache_clear()
        clear_cache(keep_long=changed.isdisjoint({*old, *baked_index()}))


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
    note_slow_work("sheets")
    if added := _added.get(name):
        return added[1]()
    return pygame.image.load(FOLDER / sheet_file(name, density))


def _cut(image: pygame.Surface, cell: Cell, density: int) -> pygame.Surface:
    """A copy, so that the sheet and the gaps on it can be let go."""
    cut = image.subsurface(cell.x * density, cell.y * density, cell.width * density, cell.height * density)
    # WebP's own byte order misses the SIMD blitters. Unlike convert_alpha, this needs no window.
    return cut.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _names(prefixes: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for prefix in prefixes for name in index() if name.startswith(prefix)))


class SheetLoader(threading.Thread):
    def __init__(self, load: Callable[[str], object], names: list[str]) -> None:
        super().__init__(name=_LOADER)
        self._load, self._names = load, iter(names)

    def run(self) -> None:
        for name in self._names:
            if not _is_stopping.is_set():
                self._load(name)

    def finish(self) -> None:
        """Share what is left with the calling thread, as decoding runs on any core, and wait for the last."""
        self.run()
        self.join()


class Atlas:
    """Every sprite at one scale and in one light. A sheet loads into the cache on first use, from any thread.

    Its cells are kept packed, as play draws few of them at a time.
    """

    def __init__(self, scale: float, light: str = WHITE_LIGHT, always_lit: tuple[str, ...] = ()) -> None:
        """`scale` is in screen px per map px. `light` tints all sprites but those that start with an `always_lit`."""
        self.scale = scale
        self._light, self._always_lit = light, always_lit
        self._load: Callable[[str, float, str], dict[str, list[PackedSprite]]] = _load_sheet

    def __contains__(self, name: str) -> bool:
        return name in index()

    def frames(self, name: str) -> int:
        return index()[name].frames

    def load_soon(self, prefixes: Iterable[str]) -> SheetLoader:
        """Load in a thread the sprites whose names start with one of `prefixes`.

        A sprite that is wanted before its turn is loaded on the spot.
        """
        loader = SheetLoader(lambda name: _load_sheet(name, self.scale, self._light_on(name)), _names(prefixes))
        loader.start()
        return loader

    def sprite(
        self, name: str, frame: int = 0, angle: float = 0.0, *, dry: bool = False, overlay: float = 0.0
    ) -> Sprite:
        """Return the facing that is nearest to `angle`. `frame` wraps round.

        `dry` lifts a swimmer out of the water. `overlay` is the share of the sheet's overlays that shows, from 0 to 1.
        A sprite that has no use for either ignores it.
        """
        sheet, light = index()[name], self._light_on(name)
        number = sheet.cell_number(frame, angle)
        if dry and DRY in sheet.layers:
            return _dry(name, self.scale, light, number)
        if overlay > 0 and (opacities := _overlay_opacities(sheet, overlay)):
            return _overlaid(name, self.scale, light, number, opacities)
        return _unpacked(self._load(name, self.scale, light)[""][number])

    def layer(self, layer: str, name: str, frame: int = 0, angle: float = 0.0) -> Sprite:
        """Return one of a sprite's layers by itself."""
        cells = self._load(name, self.scale, self._light_on(name))[layer]
        return _unpacked(cells[index()[name].cell_number(frame, angle)])

    def mark(self, name: str, frame: int = 0, angle: float = 0.0, *, dry: bool = False) -> tuple[float, float]:
        """Screen px from the ground origin to the sprite's working end: a beak, a rod's tip, a tap's spout."""
        sheet = index()[name]
        x, y = sheet.marks[sheet.cell_number(frame, angle)] if sheet.marks else (0.0, 0.0)
        return x * self.scale, (y - sheet.draught * dry) * self.scale

    def _light_on(self, name: str) -> str:
        return WHITE_LIGHT if self._always_lit and name.startswith(self._always_lit) else self._light


class PassingAtlas(Atlas):
    """Holds its last few sheets itself, so that a menu which runs through many pushes none out of the cache."""

    def __init__(self, scale: float, most_sheets: int) -> None:
        super().__init__(scale)
        self._load = functools.lru_cache(most_sheets)(_cut_sheet)


class ShrunkAtlas(Atlas):
    """The sprites of another atlas, each shrunk when it is first drawn. It loads no sheet of its own."""

    def __init__(self, source: Atlas, factor: float) -> None:
        super().__init__(source.scale * factor)
        self._source, self._factor = source, factor

    def sprite(
        self, name: str, frame: int = 0, angle: float = 0.0, *, dry: bool = False, overlay: float = 0.0
    ) -> Sprite:
        return _shrunk(self._source.sprite(name, frame, angle, dry=dry, overlay=overlay), self._factor)

    def layer(self, layer: str, name: str, frame: int = 0, angle: float = 0.0) -> Sprite:
        return _shrunk(self._source.layer(layer, name, frame, angle), self._factor)


@cached
def _shrunk(sprite: Sprite, factor: float) -> Sprite:
    whole = sprite.image.get_rect(topleft=sprite.offset)
    left, top, right, bottom = (round(edge * factor) for edge in (*whole.topleft, *whole.bottomright))
    return Sprite(resampled(sprite.image, (right - left, bottom - top)), (left, top))


def _cut_sheet(name: str, scale: float, light: str) -> dict[str, list[PackedSprite]]:
    """Return the cells of each layer by its name, and the sheet's own cells under the empty name."""
    sheet = index()[name]
    density = sheet.densities[-1 if scale > 1 else 0]
    image = _open_sheet(name, density)

    def sized(cell: Cell) -> PackedSprite:
        left, top = round(cell.left * scale), round(cell.top * scale)
        right, bottom = round((cell.left + cell.width) * scale), round((cell.top + cell.height) * scale)
        cut, size = _cut(image, cell, density), (right - left, bottom - top)
        lit = tinted(cut if cut.size == size else resampled(cut, size), light)
        return PackedSprite(PackedImage.of(lit), (left, top))

    return {key: [sized(cell) for cell in in_turns(cells)] for key, cells in {"": sheet.cells, **sheet.layers}.items()}


_load_sheet = cached_long(_cut_sheet)


@cached
def _unpacked(packed: PackedSprite) -> Sprite:
    return Sprite(packed.image.unpacked(), packed.offset)


@cached
def _dry(name: str, scale: float, light: str, number: int) -> Sprite:
    layers = _load_sheet(name, scale, light)
    image, (left, top) = stacked([(_unpacked(layers[key][number]), 255) for key in ("", DRY)])
    return Sprite(image, (left, top - round(index()[name].draught * scale)))


@cached_briefly
def _overlaid(name: str, scale: float, light: str, number: int, opacities: tuple[tuple[str, int], ...]) -> Sprite:
    layers = _load_sheet(name, scale, light)
    return stacked([(_unpacked(layers[key][number]), opacity) for key, opacity in (("", 255), *opacities)])


def stacked(pile: list[tuple[Sprite, int]]) -> Sprite:
    """Flatten sprites, each with its opacity out of 255, from the lowest up."""
    places = [sprite.image.get_rect(topleft=sprite.offset) for sprite, _ in pile]
    box = places[0].unionall(places)
    image = pygame.Surface(box.size, pygame.SRCALPHA)
    for (sprite, opacity), place in zip(pile, places, strict=True):
        image.blit(see_through(sprite.image, opacity / 255), place.move(-box.x, -box.y))
    return Sprite(image, box.topleft)


def _overlay_opacities(sheet: Sheet, share: float) -> tuple[tuple[str, int], ...]:
    """Name the overlays that show, each with its opacity. The topmost comes off first."""
    overlays = [key for key in sheet.layers if key != DRY]
    steps = math.ceil(round(min(share, 1) * len(overlays) * OVERLAY_FADES, 2))
    left = ((key, min(steps - place * OVERLAY_FADES, OVERLAY_FADES)) for place, key in enumerate(overlays))
    return tuple((key, 255 * fades // OVERLAY_FADES) for key, fades in left if fades > 0)


@cached
def picture(name: str, height_px: int, frame: int = 0) -> pygame.Surface:
    """Return a frame for the UI, `height_px` tall. All frames of one name have the same size and line up."""
    return _cut_picture(_kept_open(name, _density_for(name, height_px)), name, height_px, frame)


def picture_frames(name: str, height_px: int) -> tuple[pygame.Surface, ...]:
    """Cut every frame that `picture` would give, and keep none of them."""
    image = _open_sheet(name, _density_for(name, height_px))
    return tuple(_cut_picture(image, name, height_px, frame) for frame in in_turns(range(index()[name].frames)))


_kept_open = cached_long(_open_sheet)  # an animation's frames are cut one by one, as they come up


def _density_for(name: str, height_px: int) -> int:
    sheet = index()[name]
    return sheet.densities[-1 if height_px > 1.1 * sheet.box[3] else 0]


def _cut_picture(image: pygame.Surface, name: str, height_px: int, frame: int) -> pygame.Surface:
    sheet, density = index()[name], _density_for(name, height_px)
    left, top, width, height = sheet.box
    cell = sheet.cells[sheet.cell_number(frame, 0.0)]
    whole = pygame.Surface((width * density, height * density), pygame.SRCALPHA)
    place = ((cell.left - left) * density, (cell.top - top) * density)
    # Adding keeps the colour under clear pixels, without which scaling would darken the edges.
    whole.blit(_cut(image, cell, density), place, special_flags=pygame.BLEND_RGBA_ADD)
    return resampled(whole, (round(height_px * width / height), height_px))
