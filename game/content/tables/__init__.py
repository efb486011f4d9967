"""The tables in assets/tables: who and what is in the game."""

import functools
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, structs

from game.content.files import ContentError, read_table
from game.content.tables.finds import AwardRow, PrizeRow
from game.content.tables.media import OWN, OwnMedia
from game.content.tables.palettes import Colour, Palette
from game.content.tables.reactions import ReactionRow
from game.content.tables.tuning import Positive, Tuning
from game.core.paths import ASSETS, LEVELS

TABLES = ASSETS / "tables"
OWN_TABLES = "cast", "props", "fish", "prompts", "prizes", "voices", "own"  # those that a designer can add to
_SMALL = 22.0  # px of radius

T = TypeVar("T")


class TableRow(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Character(TableRow, frozen=True):
    name: str
    model: str = "neighbour"
    colour: Colour = "#2fa7a0"
    babble: str = ""  # the model whose voice it babbles in, if not its own
    radius: Positive = 50.0  # px that it takes up as an actor in a scene
    portrait: str = ""  # a sprite, if not its model's


class Costume(Struct, frozen=True):
    """What an actor can look like: a character, a duckling or a prop."""

    model: str  # of a character or a duckling
    radius: float


class Prompt(TableRow, frozen=True):
    text: str  # {jump} and the like stand for that action's glyph
    action: Literal["move", "aim", "jump", "crouch", "spray", "interact", "quack"]
    picture: str  # a flipbook
    fps: float = 10.0
    for_helm: bool = False  # a boat's gunner is not shown it
    for_gunner: bool = False  # a boat's helm is not shown it
    has_tool: bool | None = None  # if set, only for a duck that holds a tool, or only for one that does not
    rides: bool | None = None  # likewise, for a duck that rides something
    partner_rides: bool | None = None  # likewise, for a duck whose partner does


class FishRow(TableRow, frozen=True):
    name: str
    blurb: str
    open_water: float  # its weight in the draw away from a fishing spot
    at_spot: float
    speed: float = 0.0  # pond radii a second, during the catch
    randomness: float = 0.0  # 0 cruises, 1 darts all the time
    trash: bool = False
    size: Positive = 8.0  # cm, of a middling one
    hint: str = ""  # where the album says to look for it


class MaterialRow(TableRow, frozen=True):
    form: Literal["wall", "platform", "pool"]  # what its tiles make
    top: float = 0.0  # of its tiles, px
    slippery: bool = False


class FloatModel(TableRow, frozen=True):
    size: tuple[Positive, Positive]  # px; it is round if `round`
    top: float
    mass: Positive
    drag: float  # share of its speed lost each second, as an exponent
    round: bool = False


class PropModel(TableRow, frozen=True):
    radius: float  # px; 0 is not solid
    glow: Annotated[int, Meta(ge=0, le=1000)] = 0  # px that it lights in a gloom
    flat: bool = False  # it lies on the ground, under all that stands there
    reacts: str = "toy"  # its row of the reactions table


class GameRow(TableRow, frozen=True):
    """A game of duck against duck."""

    title: str
    map: str  # relative to the folder of levels
    picture: str  # a sprite
    variable: str  # the story variable that is 1 once the game has been found

    @property
    def path(self) -> Path:
        return LEVELS / self.map


class SoundRow(TableRow, frozen=True):
    """What a kind of thing sounds like in one of its states. Each name is an effect."""

    enter: tuple[str, ...] = ()
    repeat: str = ""
    every: Annotated[float, Meta(ge=0.05)] = 1.0  # s between chances to repeat
    chance: float = 1.0
    loop: str = ""  # at the `loudness` of the thing's view
    far: bool = False  # entering the state is heard from anywhere during a fight


@dataclass(frozen=True)
class Tables:
    tuning: Tuning
    cast: dict[str, Character]
    prompts: dict[str, Prompt]
    fish: dict[str, FishRow]
    prizes: dict[str, PrizeRow]
    awards: dict[str, AwardRow]
    materials: dict[str, MaterialRow]
    floats: dict[str, FloatModel]
    props: dict[str, PropModel]
    reactions: dict[str, ReactionRow]
    palettes: dict[str, Palette]
    sounds: dict[str, dict[str, SoundRow]]  # by a thing's kind, then its state
    voices: dict[str, float]  # seconds, by the stem of each recording
    music: tuple[str, ...]
    games: dict[str, GameRow] = field(default_factory=dict)
    own: OwnMedia = field(default_factory=OwnMedia)

    @functools.cached_property
    def costumes(self) -> dict[str, Costume]:
        props = {key: Costume("", max(prop.radius, _SMALL)) for key, prop in self.props.items()}
        cast = {tag: Costume(row.model, row.radius) for tag, row in self.cast.items()}
        return {"duckling": Costume("duckling", _SMALL)} | props | cast

    def character(self, tag: str) -> Character:
        """Return a speaker's row. One that the cast does not list still gets a name and a body."""
        return self.cast.get(tag) or Character(tag.replace("_", " ").title())


@functools.cache
def load_tables() -> Tables:
    return read_tables(TABLES)


def with_known_sounds(tables: Tables) -> Tables:
    """Return tables from elsewhere with only the voices and music that this game has, or that they hold themselves."""
    today, own = load_tables(), tables.own
    files = {key: data for key, data in own.files.items() if data and key.startswith(OWN)}
    tracks = {name: key for name, key in own.tracks.items() if key in files}
    voices = today.voices | {key: seconds for key, seconds in tables.voices.items() if key in files}
    music = tuple(dict.fromkeys((*today.music, *tracks)))
    return replace(tables, voices=voices, music=music, own=structs.replace(own, files=files, tracks=tracks))


def read_tables(folder: Path) -> Tables:
    return Tables(
        tuning=read_table(folder / "tuning.toml", Tuning),
        cast=_rows(folder, "cast", dict[str, Character]),
        prompts=_rows(folder, "prompts", dict[str, Prompt]),
        fish=_rows(folder, "fish", dict[str, FishRow]),
        prizes=_rows(folder, "prizes", dict[str, PrizeRow]),
        awards=_rows(folder, "awards", dict[str, AwardRow]),
        materials=_rows(folder, "materials", dict[str, MaterialRow]),
        floats=_rows(folder, "floats", dict[str, FloatModel]),
        props=_rows(folder, "props", dict[str, PropModel]),
        reactions=_rows(folder, "reactions", dict[str, ReactionRow]),
        palettes=_rows(folder, "palettes", dict[str, Palette]),
        sounds=_rows(folder, "sounds", dict[str, dict[str, SoundRow]]),
        voices=_rows(folder, "voices", dict[str, float]),
        games=_rows(folder, "games", dict[str, GameRow]),
        music=tuple(sorted(path.stem for path in (ASSETS / "sound" / "music").glob("*.ogg"))),
    )


def _rows(folder: Path, name: str, shape: type[dict[str, T]]) -> dict[str, T]:
    """Read a table, with the rows that each chapter adds in a folder of its own."""
    rows: dict[str, T] = {}
    for path in (folder / f"{name}.toml", *sorted(folder.glob(f"*/{name}.toml"))):
        more = read_table(path, shape)
        if twice := sorted(rows.keys() & more.keys()):
            raise ContentError(path, f'row "{twice[0]}"', f"is in another {name}.toml already. Rename one of them.")
        rows |= more
    return rows
