"""The rows that a designer writes, and how each becomes a row of the game's tables and some sprites."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, structs

from game.content.artwork import Cutout
from game.content.files import unknown
from game.content.own.files import MediaFiles, file_in
from game.content.problems import Code, FaultError
from game.content.rules import folded
from game.content.tables import Character, FishRow, Prompt, PropModel, Tables
from game.content.tables.finds import PrizeRow, Slot
from game.content.tables.media import Frames, OwnSprite, Side
from game.content.tables.palettes import Colour

PORTRAIT = 191, 191  # px, as are the game's own
_FLIPBOOK, _ALBUM, _PRIZE = (216, 162), (205, 205), (100, 100)
_TALLEST = 1024
_FOOT = 0.1  # the share of a standing picture that is in front of its place

Words: TypeAlias = Annotated[str, Meta(max_length=500)]
Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=100)]
Radius: TypeAlias = Annotated[float, Meta(ge=0, le=1000)]
Weight: TypeAlias = Annotated[float, Meta(ge=0, le=1000)]


@dataclass
class Easel:
    """Makes the sprites that rows ask for."""

    folder: Path
    files: MediaFiles
    stock: Tables
    sprites: dict[str, OwnSprite] = field(default_factory=dict)

    def fitted(self, name: str, file: str, size: tuple[int, int], frames: int, *, is_still: bool = False) -> str:
        key, (width, height) = self._strip(file, frames)
        source = Cutout(key, (0, 0, width, height) if is_still else None)
        self.sprites[name] = OwnSprite(source, size, 1 if is_still else frames)
        return name

    def scaled(
        self, name: str, file: str, tall: int | None, frames: int, sunk: float, facings: Literal[1, 16] = 1
    ) -> None:
        key, (width, height) = self._strip(file, frames)
        size = max(1, round(width * (tall or height) / height)), tall or height
        if max(size) > _TALLEST:
            raise FaultError(Code.OVER_LIMIT, f"would be over {_TALLEST} px across or tall. Give it a lower `height`.")
        self.sprites[name] = OwnSprite(Cutout(key), size, frames, sunk, facings)

    def _strip(self, file: str, frames: int) -> tuple[str, tuple[int, int]]:
        key, (width, height) = self.files.picture(file_in(self.folder, file))
        if width % frames:
            raise ValueError(f"its picture is {width} px wide, which {frames} frames do not share out evenly.")
        return key, (width // frames, height)


class WrittenRow(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    frames: Frames = 1

    def made(self, key: str, easel: Easel) -> object:
        raise NotImplementedError


class WrittenCharacter(WrittenRow, frozen=True, kw_only=True):
    name: Name
    look: str = ""
    picture: str = ""
    portrait: str = ""
    height: Side | None = None
    colour: Colour | None = None

    def made(self, key: str, easel: Easel) -> Character:
        cast, look = easel.stock.cast, folded(self.look) or key
        if self.look and look not in cast:
            raise FaultError(Code.UNKNOWN_NAME, unknown("look", look, cast))
        row = easel.stock.character(look)
        row = structs.replace(row, name=self.name, colour=(self.colour or row.colour).lower())
        if self.picture:
            row = structs.replace(row, model=f"own_{key}", babble=row.babble or row.model)
            easel.fitted(f"portrait/{row.model}", self.picture, PORTRAIT, self.frames, is_still=True)
            for pose in ("talk", "swim", "paddle"):
                easel.scaled(f"{row.model}/{pose}", self.picture, self.height, self.frames, _FOOT)
            talk = easel.sprites[f"{row.model}/talk"]
            first = easel.sprites[f"portrait/{row.model}"].source
            easel.sprites[f"{row.model}/idle"] = structs.replace(talk, source=first, frames=1)
        if self.portrait:
            row = structs.replace(row, portrait=easel.fitted(f"portrait/own_{key}", self.portrait, PORTRAIT, 1))
        return row


class WrittenProp(WrittenRow, frozen=True, kw_only=True):
    picture: Name
    height: Side | None = None
    radius: Radius = 30.0
    glow: Annotated[int, Meta(ge=0, le=1000)] = 0
    flat: bool = False

    def made(self, key: str, easel: Easel) -> PropModel:
        easel.scaled(f"prop/{key}", self.picture, self.height, self.frames, 0.5 if self.flat else _FOOT)
        return PropModel(self.radius, self.glow, self.flat)


class WrittenFish(WrittenRow, frozen=True, kw_only=True):
    name: Name
    picture: Name
    blurb: Words = ""
    hint: Words = ""
    height: Side = 44
    size: Annotated[float, Meta(gt=0, le=1000)] = 8.0
    open_water: Weight = 0.0
    at_spot: Weight = 0.0
    speed: Annotated[float, Meta(ge=0, le=5)] = 0.5
    randomness: Annotated[float, Meta(ge=0, le=1)] = 0.2

    def made(self, key: str, easel: Easel) -> FishRow:
        easel.scaled(f"fish/{key}", self.picture, self.height, self.frames, 0.5, 16)
        easel.fitted(f"album/{key}", self.picture, _ALBUM, self.frames, is_still=True)
        ways = self.open_water, self.at_spot, self.speed, self.randomness
        return FishRow(self.name, self.blurb, *ways, size=self.size, hint=self.hint)


class WrittenPrompt(WrittenRow, frozen=True, kw_only=True):
    text: Words
    action: Literal["move", "aim", "jump", "crouch", "spray", "interact", "quack"] = "move"
    picture: str = ""
    look: str = "move"
    fps: Annotated[float, Meta(gt=0, le=60)] = 4.0

    def made(self, key: str, easel: Easel) -> Prompt:
        if self.picture:
            easel.fitted(f"flipbook/own_{key}", self.picture, _FLIPBOOK, self.frames)
            return Prompt(self.text, self.action, f"own_{key}", self.fps)
        if not (stock := easel.stock.prompts.get(folded(self.look))):
            raise FaultError(Code.UNKNOWN_NAME, unknown("look", folded(self.look), easel.stock.prompts))
        return Prompt(self.text, self.action, stock.picture, stock.fps)


class WrittenPrize(WrittenRow, frozen=True, kw_only=True):
    name: Name
    picture: Name
    blurb: Words = ""
    slot: Slot = "head"
    height: Annotated[int, Meta(ge=1, le=200)] = 40
    chapter: Words = ""
    for_finishing: bool = False

    def made(self, key: str, easel: Easel) -> PrizeRow:
        if key in easel.stock.prizes:
            raise ValueError("is one of the game's own prizes. Give it another key.")
        easel.scaled(f"wear/{key}", self.picture, self.height, self.frames, 0.2 if self.slot == "head" else 0.5)
        easel.fitted(f"prize/{key}", self.picture, _PRIZE, self.frames, is_still=True)
        return PrizeRow(self.name, self.blurb, self.slot, self.chapter, self.for_finishing)


WRITTEN: dict[str, type[WrittenRow]] = {
    "cast": WrittenCharacter,
    "props": WrittenProp,
    "fish": WrittenFish,
    "prompts": WrittenPrompt,
    "prizes": WrittenPrize,
}
