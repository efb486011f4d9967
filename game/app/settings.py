"""Declares the player's options, and the file that remembers them."""

from contextlib import ExitStack, suppress
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.content.atomic_files import lock_for, store
from game.content.catalogues.languages import SYSTEM
from game.core.command import Assists, Player
from game.core.i18n import phrase, tr
from game.input.bindings import (
    LEFT_KEYS,
    RESERVED_KEYS,
    RIGHT_KEYS,
    Changes,
    Control,
    PadSettings,
    check_for_clashes,
    plain,
    tidied,
)
from game.input.sdl_mapping import parse_wiring
from game.view.view_options import ViewOptions

FORMAT = 3

_PATIENCE = 1.0  # seconds to wait while another copy of the game saves

Volume = Annotated[int, Meta(ge=0, le=100)]  # percent
Side = Annotated[int, Meta(ge=360, le=16384)]  # px

S = TypeVar("S", bound=Struct)


class PlayerSettings(Struct, frozen=True):
    habits: PadSettings = field(default_factory=PadSettings)
    assists: Assists = Assists()


class Settings(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1)] = FORMAT
    music: Volume = 80
    effects: Volume = 80
    voices: Volume = 100
    full_screen: bool = False
    window: tuple[Side, Side] | None = None  # None fits the desktop
    vsync: bool | None = None  # None has it wherever there is a GPU
    viewing: ViewOptions = ViewOptions()
    language: str = SYSTEM
    speed: Annotated[int, Meta(ge=50, le=100)] = 100  # percent
    dustin: PlayerSettings = field(default_factory=PlayerSettings)
    darlene: PlayerSettings = field(default_factory=PlayerSettings)
    left_keys: Changes = field(default_factory=dict)
    right_keys: Changes = field(default_factory=dict)
    pair_joy_cons: bool = False  # a left and a right one make a single pad
    pads: dict[str, str] = field(default_factory=dict)  # the mappings of those that SDL does not know, by GUID

    def __post_init__(self) -> None:
        self.left_keys.update(tidied(LEFT_KEYS, self.left_keys))
        self.right_keys.update(tidied(RIGHT_KEYS, self.right_keys))
        check_for_clashes(LEFT_KEYS.bound(self.left_keys), RIGHT_KEYS.bound(self.right_keys), reserved=RESERVED_KEYS)
        for mapping in self.pads.values():
            parse_wiring(mapping)

    def of(self, player: Player) -> PlayerSettings:
        return self.dustin if player is Player.DUSTIN else self.darlene

    def at(self, path: str) -> Any:
        """Returns the field at a path, such as "dustin.habits.rumble"."""
        return reduce(getattr, path.split("."), self)

    def changed(self, changes: dict[str, object]) -> Self:
        """Returns a copy with these paths changed. All change at once, as bindings that swap would clash in between."""
        return _changed(self, changes)


def _changed(struct: S, changes: dict[str, object]) -> S:
    fields, deeper = {}, dict[str, dict[str, object]]()
    for path, value in changes.items():
        name, _, rest = path.partition(".")
        if rest:
            deeper.setdefault(name, {})[rest] = value
        else:
            fields[name] = value
    return replace(struct, **fields, **{name: _changed(getattr(struct, name), its) for name, its in deeper.items()})


class _Version(Struct):
    format: int


class _Format1(Struct):
    """Holds the fields of format 1 that have changed since."""

    rumble: bool = True  # for both players


class _Format2(Struct):
    """Holds the keys of format 2. Crouch was on the Shift keys then, so its present keys may be in use."""

    left_keys: Changes = field(default_factory=dict)
    right_keys: Changes = field(default_factory=dict)

    def upgraded(self) -> dict[str, Changes]:
        taken = {*self.left_keys.values(), *self.right_keys.values()}
        halves = ("left", LEFT_KEYS, self.left_keys), ("right", RIGHT_KEYS, self.right_keys)
        return {
            f"{side}_keys": {Control.CROUCH: f"{side} shift"} | changes
            for side, layout, changes in halves
            if layout.movable[Control.CROUCH] in taken
        }


def _all_plain(written: object, name: str = "") -> object:
    """Names and choices ignore letter case and stray spaces. A language's code and SDL's mappings keep their case."""
    if isinstance(written, str):
        return written.strip() if name == "language" else plain(written)
    if isinstance(written, dict) and name != "pads":
        return {plain(key): _all_plain(value, plain(key)) for key, value in written.items()}
    return written


def _read(document: object, version: int) -> Settings:
    if version < 3 and isinstance(document, dict):
        document = document | msgspec.convert(document, _Format2).upgraded()
    settings = replace(msgspec.convert(document, Settings), format=FORMAT)
    if version == 1 and not msgspec.convert(document, _Format1).rumble:
        return settings.changed({f"{player.tag}.habits.rumble": 0 for player in Player})
    return settings


def _differences(before: Struct, after: Struct, prefix: str = "") -> dict[str, object]:
    """Returns what has changed, by its path."""
    found: dict[str, object] = {}
    for name in after.__struct_fields__:
        old, new = getattr(before, name), getattr(after, name)
        if isinstance(old, Struct) and isinstance(new, Struct):
            found |= _differences(old, new, f"{prefix}{name}.")
        elif old != new:
            found[prefix + name] = new
    return found


def _merged(on_disk: Settings, before: Settings, after: Settings) -> Settings:
    """Makes this copy's changes to the file's settings, which may hold those of another copy of the game."""
    changes = _differences(before, after)
    if changes.keys() & {"left_keys", "right_keys"}:  # together, or one key could end up with two uses
        changes |= {"left_keys": after.left_keys, "right_keys": after.right_keys}
    if "pads" in changes:
        kept = {guid: old for guid, old in on_disk.pads.items() if guid in after.pads or guid not in before.pads}
        changes["pads"] = kept | dict(after.pads.items() - before.pads.items())
    return on_disk.changed(changes)


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self.complaints: list[str] = []  # for the player; whoever shows one takes it off
        self._has_complained = False  # since the last save that went well
        self._stored = Settings()  # this copy's settings when it last read or wrote the file
        self.settings = self._stored = self._load() or self._stored

    def save(self) -> None:
        """Writes what has changed since the last save. After a failure, the next call tries again."""
        if self.settings == self._stored:
            return
        try:
            with ExitStack() as held:
                with suppress(OSError):  # where there is no lock to be had, the write itself says what is wrong
                    held.enter_context(lock_for(self.path, _PATIENCE))
                if on_disk := self._load():
                    merged = _merged(on_disk, self._stored, self.settings)
                    store(self.path, msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
                    self._stored, self._has_complained = self.settings, False
        except OSError as error:
            problem = tr("{file} cannot be written: {reason}.", file=self.path, reason=error.strerror)
            self._complain(problem, phrase("The game will try again at the next change, and when you quit."))

    def _load(self) -> Settings | None:
        """Returns none if there is a file that cannot be used, and so must not be replaced."""
        kept = phrase("It is left as it is. Until it is mended or deleted, options last only until you quit.")
        try:
            document = _all_plain(msgspec.json.decode(self.path.read_text("utf-8-sig")))
            if (version := msgspec.convert(document, _Version).format) <= FORMAT:
                return _read(document, version)
            self._complain(tr("{file} comes from a newer version of the game.", file=self.path), kept)
        except (FileNotFoundError, NotADirectoryError):
            return self._stored
        except OSError as error:
            problem = tr("{file} cannot be read: {reason}.", file=self.path, reason=error.strerror)
            self._complain(problem, phrase("The game will try again at the next change, and when you quit."))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            self._complain(tr("{file} is damaged: {reason}.", file=self.path, reason=error), kept)
        return None

    def _complain(self, problem: str, outcome: str) -> None:
        if not self._has_complained:
            self.complaints.append(f"{problem} {tr(outcome)}")
        self._has_complained = True
