"""The stage directions of a scene's `cue` node: what the camera, the actors and the sound do."""

import typing
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from game.content.files import unknown
from game.content.problems import Code
from game.content.rules import folded
from game.core.events import SceneEffect
from game.core.frame import WIDEST_ZOOM

MOST_DIRECTIONS = 100  # in one field of one cue
CLOSEST_ZOOM = 2.0
DUCKS = ("dustin", "darlene", "player", "partner", "ducks")
FLOCK = "flock"
COMPASS = ("east", "south", "west", "north")  # clockwise on the screen, from angle 0
MOODS = ("joy", "worry", "surprise", "tears")  # the poses and portraits that every character has

Name: TypeAlias = Annotated[str, Meta(min_length=1)]
Px: TypeAlias = Annotated[float, Meta(ge=-10_000, le=10_000)]
Duration: TypeAlias = Annotated[float, Meta(gt=0, le=60)]
Sign: TypeAlias = Literal["heart", "alarm", "question", "note", "sleep", "idea", "sweat", "anger", "sparkle"]


class Direction(Struct, frozen=True, kw_only=True, rename={"as_": "as"}):
    """One table in a cue's field."""


class Aimed(Direction, frozen=True, kw_only=True):
    by: tuple[Px, Px] = (0.0, 0.0)  # from the place
    up: Px = 0.0  # above the floor there


class TakeMark(Aimed, frozen=True, kw_only=True):
    who: Name
    at: Name
    face: str = ""


class Move(Aimed, frozen=True, kw_only=True):
    who: Name
    to: Name
    seconds: Duration | None = None
    speed: Annotated[float, Meta(ge=10, le=5000)] = 260.0


class Hop(Aimed, frozen=True, kw_only=True):
    who: Name
    to: str = ""
    height: Annotated[float, Meta(ge=0, le=5000)] | None = None
    seconds: Duration | None = None  # of each hop
    times: Annotated[int, Meta(ge=1, le=20)] = 1


class Throw(Aimed, frozen=True, kw_only=True):
    what: Name
    to: Name
    height: Annotated[float, Meta(ge=0, le=5000)] | None = None
    seconds: Duration | None = None


class Give(Direction, frozen=True, kw_only=True):
    what: Name
    to: Name


class Turn(Direction, frozen=True, kw_only=True):
    who: Name
    to: Name


class Pose(Direction, frozen=True, kw_only=True):
    who: Name
    as_: Name


class Emote(Direction, frozen=True, kw_only=True):
    who: Name
    as_: Sign | None = None
    shows: str = ""  # a sprite, in a thought bubble

    def __post_init__(self) -> None:
        if bool(self.as_) == bool(self.shows):
            raise ValueError("give it either `as` or `shows`")


class PlayEffect(Aimed, frozen=True, kw_only=True):
    as_: SceneEffect
    at: Name
    size: Annotated[float, Meta(gt=0, le=10)] = 1.0


class Staging(Struct, frozen=True, kw_only=True):
    look: tuple[Name, ...] = ()
    pan: tuple[Px, Px] = (0.0, 0.0)
    zoom: Annotated[float, Meta(ge=WIDEST_ZOOM, le=CLOSEST_ZOOM)] | None = None
    cut: bool = False
    mark: tuple[TakeMark, ...] = ()
    move: tuple[Move, ...] = ()
    hop: tuple[Hop, ...] = ()
    turn: tuple[Turn, ...] = ()
    pose: tuple[Pose, ...] = ()
    emote: tuple[Emote, ...] = ()
    give: tuple[Give, ...] = ()
    throw: tuple[Throw, ...] = ()
    show: tuple[Name, ...] = ()
    hide: tuple[Name, ...] = ()
    effect: tuple[PlayEffect, ...] = ()
    sound: tuple[Name, ...] = ()
    music: str = ""
    shake: Annotated[float, Meta(ge=0, le=1)] = 0.0
    fade: Literal["out", "in"] | None = None
    wait: Annotated[float, Meta(ge=0, le=3600)] = 0.0

    def names(self) -> Iterator[tuple[str, str]]:
        """Yield each field that names an actor or a place, with that name."""
        for field in ("look", "show", "hide"):
            yield from ((field, name) for name in getattr(self, field))
        for field in ("mark", "move", "hop", "turn", "pose", "emote", "give", "throw", "effect"):
            for direction in getattr(self, field):
                for part in ("who", "what", "at", "to", "face"):
                    name = getattr(direction, part, "")
                    if name and not (name in COMPASS and (part == "face" or (field, part) == ("turn", "to"))):
                        yield field, name


STAGING_FIELDS = {field.name: field.type for field in msgspec.structs.fields(Staging)}
EXAMPLES = {
    "look": '"great tap"',
    "pan": "[0, -120]",
    "zoom": "1.4",
    "cut": "true",
    "mark": '{ who = "ducks", at = "jetty", face = "east" }',
    "move": '{ who = "grandma", to = "jetty" }',
    "hop": '{ who = "pip", times = 2 }',
    "turn": '{ who = "ducks", to = "dozer" }',
    "pose": '{ who = "pip", as = "tears" }',
    "emote": '{ who = "pip", as = "heart" }',
    "give": '{ what = "ball", to = "dozer" }',
    "throw": '{ what = "ball", to = "jetty" }',
    "show": '"ball"',
    "hide": '"ball"',
    "effect": '{ as = "splash", at = "dozer" }',
    "sound": '"splash"',
    "music": '"dozer"',
    "shake": "0.5",
    "fade": '"out"',
    "wait": "2.0",
}


def read_staging(fields: Mapping[str, object], complain: Callable[[Code, str], None]) -> Staging:
    """Read a cue's own fields, whose keys are folded. A wrong one is reported and left out."""
    values: dict[str, Any] = {}
    for field, written in fields.items():
        shape = STAGING_FIELDS[field]
        try:
            values[field] = msgspec.convert(_tidied(written, shape), shape)
        except ValueError as error:
            problem = str(error).replace("$[0].", "").replace("$.", "").replace(" - at `$[0]`", "").rstrip(".")
            end = "" if problem.endswith("?") else "."
            complain(Code.BAD_VALUE, f"{field}: {problem}{end} Write it like {field} = {EXAMPLES[field]}.")
    return Staging(**values)


def _tidied(written: object, shape: Any) -> object:
    """Fold the names in a field's value, and put a lone item in a list if the field takes several."""
    if typing.get_args(shape)[1:] != (...,):
        return _folded(written)
    items = written if isinstance(written, list | tuple) else [written]
    if len(items) > MOST_DIRECTIONS:
        raise ValueError(f"there are {len(items):,}, and the limit is {MOST_DIRECTIONS}")
    item_shape = typing.get_args(shape)[0]
    return [_table(item, item_shape) if isinstance(item, dict) else _folded(item) for item in items]


def _table(written: dict[str, object], shape: Any) -> object:
    if not (isinstance(shape, type) and issubclass(shape, Direction)):
        return written
    table: dict[str, object] = {}
    for key, value in written.items():
        if (name := folded(key)) not in shape.__struct_encode_fields__:
            raise ValueError(unknown("part", name, shape.__struct_encode_fields__))
        if name in table:
            raise ValueError(f'"{name}" is there twice, since names ignore letter case')
        table[name] = _folded(value)
    return table


def _folded(value: object) -> object:
    return folded(value) if isinstance(value, str) else value
