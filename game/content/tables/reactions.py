"""The rows of `reactions.toml`: how characters and props answer when a duck pokes them."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.events import Poke, SceneEffect
from game.core.frame import Gesture


class Act(Struct, frozen=True, forbid_unknown_fields=True):
    """What is seen and heard of a reaction. docs/reactions.md describes the fields."""

    gesture: Gesture | None = None
    pose: str = ""
    emote: str = ""
    sound: str = ""
    effect: SceneEffect | None = None
    size: Annotated[float, Meta(gt=0, le=10)] = 0.5  # of the effect
    up: Annotated[float, Meta(ge=0, le=1000)] = 0.0  # px above the foot at which the effect plays
    seconds: Annotated[float, Meta(ge=0.1, le=600)] = 0.9
    launches: Annotated[float, Meta(ge=0, le=600)] = 0.0  # px beyond its radius within which ducks are thrown up


class Answer(Act, frozen=True):
    says: str = ""
    then: Act | None = None


class ReactionRow(Struct, frozen=True, forbid_unknown_fields=True):
    """The answers to each poke, which are given in turn."""

    like: str = ""  # the row that has the answers which this one lacks
    spray: tuple[Answer, ...] = ()
    quack: tuple[Answer, ...] = ()
    pound: tuple[Answer, ...] = ()
    bump: tuple[Answer, ...] = ()


def answers_to(poke: Poke, key: str, rows: dict[str, ReactionRow]) -> tuple[Answer, ...]:
    """Return a row's answers, or else those of the row that it is like."""
    if not (row := rows.get(key)):
        return ()
    answers: tuple[Answer, ...] = getattr(row, poke) or getattr(rows.get(row.like, row), poke)
    return answers


def all_answers(row: ReactionRow) -> list[Answer]:
    return [*row.spray, *row.quack, *row.pound, *row.bump]
