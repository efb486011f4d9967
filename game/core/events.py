"""What happened during one tick. An event's tag is its name in the log."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.core.command import Outfit, Player
from game.core.moves import MoveState

Poke: TypeAlias = Literal["spray", "quack", "pound", "bump"]
Destination: TypeAlias = Literal["chapter", "game", "dressing_up", "album"]
SceneEffect: TypeAlias = Literal[
    "splash", "wave", "bubbles", "sparkles", "hearts", "confetti", "mud", "suds", "stars", "rings"
]


class _Event(Struct, frozen=True, tag_field="event"):
    pass


class StateChanged(_Event, frozen=True, tag="state"):
    player: Player
    state: MoveState


class SprayChanged(_Event, frozen=True, tag="spray"):
    player: Player
    on: bool


class Landed(_Event, frozen=True, tag="land"):
    player: Player
    speed: float  # px/s, downward
    on: str  # "water", or the look of what it landed on


class Pounded(_Event, frozen=True, tag="pound"):
    player: Player
    radius: float  # of the wave


class Launched(_Event, frozen=True, tag="launch"):
    """The duck was thrown into the air by its partner's pound."""

    player: Player


class Bumped(_Event, frozen=True, tag="bump"):
    player: Player
    speed: float
    into: str  # the look of the wall or float


class Quacked(_Event, frozen=True, tag="quack"):
    player: Player


class KnockedOut(_Event, frozen=True, tag="knock_out"):
    player: Player
    by: str  # "hot", "whirlpool", or the name of an attack


class Placed(_Event, frozen=True, tag="placed"):
    """The duck popped up somewhere without swimming there; nothing should be blended across this."""

    player: Player
    why: Literal["recovered", "checkpoint", "pipe", "teleport", "lift"]


class PromptChanged(_Event, frozen=True, tag="prompt"):
    player: Player
    name: str | None


class BubbleChanged(_Event, frozen=True, tag="bubble"):
    player: Player
    npc: str
    shown: bool


class LineBegan(_Event, frozen=True, tag="line"):
    speaker: str
    text: str


class Chose(_Event, frozen=True, tag="choice"):
    player: Player
    text: str


class SceneChanged(_Event, frozen=True, tag="scene"):
    name: str  # of its file
    on: bool
    skipped: bool = False


class EffectPlayed(_Event, frozen=True, tag="effect"):
    """A scene or a reaction shows a splash, some sparkles or the like."""

    name: SceneEffect
    x: float
    y: float
    z: float
    size: float


class SoundPlayed(_Event, frozen=True, tag="sound"):
    name: str  # of an effect, which may not exist
    at: tuple[float, float] | None = None  # where in the tub, unless it is heard alike everywhere


class Reacted(_Event, frozen=True, tag="react"):
    who: str  # a prop's look, or a character's or a duck's tag
    to: Poke
    by: Player
    says: str = ""


class Opened(_Event, frozen=True, tag="open"):
    """A duck has used a portal. The app acts on it, and the world goes on as it was."""

    player: Player
    what: Destination
    which: str = ""  # the chapter, or the row of the games table


class Shook(_Event, frozen=True, tag="shake"):
    strength: float  # from 0 to 1


class QuestChanged(_Event, frozen=True, tag="quest"):
    text: str | None


class QuestDone(_Event, frozen=True, tag="quest_done"):
    id: str


class FishingCue(_Event, frozen=True, tag="fishing"):
    player: Player
    cue: Literal["plop", "nibble", "bite", "scared", "missed", "hooked", "stun", "stun_missed"]


class Catch(_Event, frozen=True, tag="catch"):
    """A struggle with a fish has ended."""

    player: Player
    fish: str
    caught: bool
    size: float = 0.0  # cm, if it was caught


class TrashCaught(_Event, frozen=True, tag="trash"):
    player: Player
    trash: str
    size: float = 0.0  # cm


class PrizeWon(_Event, frozen=True, tag="prize"):
    name: str  # a key of Tables.prizes
    is_new: bool


class Dressed(_Event, frozen=True, tag="wear"):
    player: Player
    outfit: Outfit


class BossHealth(_Event, frozen=True, tag="boss_health"):
    """The boss's health has changed. The first of a fight brings the bar in, and health 0 ends the fight."""

    health: int
    max: int
    who: str = "dozer"  # the boss's tag in the cast


class ThingChanged(_Event, frozen=True, tag="thing"):
    """A thing in the tub entered a new state, or announced one of its kind's other events. See `game.kinds`."""

    id: int
    kind: str
    state: str
    x: float
    y: float
    z: float


class LevelComplete(_Event, frozen=True, tag="level_complete"):
    level: str


Event: TypeAlias = (
    StateChanged
    | SprayChanged
    | Landed
    | Pounded
    | Launched
    | Bumped
    | Quacked
    | KnockedOut
    | Placed
    | PromptChanged
    | BubbleChanged
    | LineBegan
    | Chose
    | SceneChanged
    | EffectPlayed
    | SoundPlayed
    | Shook
    | Reacted
    | Opened
    | QuestChanged
    | QuestDone
    | FishingCue
    | Catch
    | TrashCaught
    | PrizeWon
    | Dressed
    | BossHealth
    | ThingChanged
    | LevelComplete
)
