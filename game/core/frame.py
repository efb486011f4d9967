"""The Frame and its parts, which are all that comes out of the simulation after a tick.

Distances are map pixels and y points down. z is height, 0 on the water at its starting level. Angles are radians, 0 to
the right and pi/2 down the screen. Recordings store Frames by field name, so a new field needs a default.
"""

import re
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, Struct, field

from game.core.command import Outfit, Player, Vec
from game.core.deeds import Deeds
from game.core.events import Event
from game.core.moves import MoveSet, MoveState

WIDEST_ZOOM = 0.7  # of a camera in play. Any wider, and a duck is too small to read from the sofa

ViewChoice: TypeAlias = Literal["auto", "one", "split"]
Gesture: TypeAlias = Literal["wobble", "shake", "squash", "hop", "bob"]
Motion: TypeAlias = Literal["still", "walking", "hopping"]
PointerReason: TypeAlias = Literal["opened", "goal", "lost", "reminder"]


class Stream(Struct, frozen=True):
    """Where a duck's spray comes down."""

    x: float
    y: float
    z: float
    hits: str  # "water", "wall", "mud" (it is washing something), or the kind of thing it strikes


class FishView(Struct, frozen=True):
    """A toy fish or a piece of trash, under the water near a bobber."""

    id: int
    kind: str  # a key of Tables.fish
    x: float
    y: float
    angle: float
    state: Literal["coming", "nibbling", "biting", "hooked", "leaving"]


class CatchView(Struct, frozen=True):
    """The struggle with a hooked fish. Places are inside a circle of radius 1."""

    fish_x: float
    fish_y: float
    fish_angle: float
    reticle_x: float
    reticle_y: float
    reticle_radius: float
    meter: float  # 0 loses the fish and 1 lands it
    on_fish: bool
    stunned: bool
    stun_ready: float  # rises to 1 as the cooldown passes
    helped: bool  # the partner is spraying the spot


class FishingView(Struct, frozen=True):
    x: float  # the bobber, or where it will land while aiming and casting
    y: float
    flight: float  # 0 on the rod, 1 in the water
    fish: tuple[FishView, ...]
    kind: str | None  # what is on the hook, was just landed or just got away
    is_new: bool  # the first of its kind in the album
    catch: CatchView | None
    is_biggest: bool = False  # bigger than any of its kind before it


class LiftView(Struct, frozen=True):
    """The state of the assist that brings a duck to its partner. It shows while they are apart."""

    called: float  # rises to 1 while Quack is held
    refused: bool  # this part takes teamwork


class Subject(Struct, frozen=True):
    """A place that a camera should keep in its picture."""

    x: float
    y: float
    z: float
    radius: float = 90.0
    above: float = 0.0  # px more that must show above it


class CameraRequest(Struct, frozen=True):
    """What things ask of one duck's camera."""

    subjects: tuple[Subject, ...] = ()
    zoom: Annotated[float, Meta(ge=WIDEST_ZOOM, le=1)] = 1.0  # the closest that it may be
    view: ViewChoice = "auto"  # whether the halves should be one view
    holds_still: bool = False  # the ducks are among the subjects, so a picture that fits those does not follow them


class Pointer(Struct, frozen=True):
    """A place that is being pointed out to a duck."""

    x: float
    y: float
    z: float
    reason: PointerReason
    may_glance: bool = False  # the duck is at rest and safe, so its camera may turn to look
    id: int = 0  # of the object on the map


class DuckView(Struct, frozen=True):
    player: Player
    x: float
    y: float
    z: float
    floor: float  # the height its shadow falls on
    ground: str  # "water", "goo", "hot", or the look of the solid under it
    vx: float
    vy: float
    vz: float
    facing: float
    state: MoveState
    since: int  # the tick on which it entered the state
    move_set: MoveSet
    shielded: bool  # just back from a knock-out
    stream: Stream | None
    carrying: int | None  # a thing's id
    target: int | None  # the thing that Interact would use
    verb: str | None  # what Interact would do, such as "Talk"; "Put down" has no target
    settling: float  # rises to 1 while Interact is held on open water, to fish there
    bubbles: tuple[int, ...]  # NPCs that show "…" in this player's half
    prompt: str | None  # a key of Tables.prompts
    fishing: FishingView | None
    tool: int | None = None  # the thing that it holds, and uses in place of its spray
    riding: int | None = None  # the thing that carries it; a duck that is RIDING nothing is inside a pipe
    focus: Vec | None = None  # what its camera should keep in the picture
    lift: LiftView | None = None
    camera: CameraRequest = CameraRequest()
    pointer: Pointer | None = None
    ducklings: int = 0  # in tow
    work_place: int | None = None  # the thing to which a quack would send them


class State(StrEnum):
    """The base of each kind's enum of states. A member's value is its name in the log and in the sounds table."""


def _kind_of(view_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", view_name.removesuffix("View")).lower()


class ThingView(Struct, frozen=True, tag_field="kind", tag=_kind_of):
    """What every thing in the tub shows. Each kind adds fields of its own, in `game.kinds`.

    A subclass is named for its kind: `GreatTapView` is of kind `great_tap`. Drawing blends the floats that it adds.
    `Level.objects[id]` has the thing's name and its shape as drawn in Tiled. One with an id below 0 is a part of
    another, such as a bubble, and is not on the map.
    """

    kind: ClassVar[str]

    id: int
    x: float
    y: float
    z: float
    state: str  # each kind narrows this to its own State
    since: int = 0  # the tick on which it entered the state
    until: int = 0  # the tick on which a timed state will end
    angle: float = 0.0
    radius: float = 0.0

    def __init_subclass__(cls) -> None:
        cls.kind = _kind_of(cls.__name__)

    @property
    def loudness(self) -> float:
        """The volume of the loop that the sounds table gives it, from 0 to 1."""
        return 1.0


class Mark(Struct, frozen=True):
    """The warning on the floor of an attack that is coming or has struck.

    `game.kinds.dog.attacks` declares each attack, and its `Telegraph` says which of these fields give its shape.
    """

    attack: str  # a key of ATTACKS
    x: float
    y: float
    radius: float
    warning: float  # rises to 1 during the wind-up
    live: bool  # it has struck; a live flop is the spreading wave
    angle: float = 0.0  # the middle of the wedge
    spread: float = 0.0  # half of its width
    length: float = 0.0  # of a lane, along `angle`
    width: float = 0.0
    z: float = 0.0  # of the floor it lies on


class CourseProgress(Struct, frozen=True):
    """How far along a course the pair has come, from 0 to 1."""

    share: float
    icon: str
    chaser: float | None = None  # how far along Dozer is


class TalkView(Struct, frozen=True):
    player: Player  # who began it, and so may skip and choose
    speaker: str  # a tag for Tables.character
    text: str
    voice: str  # the stem of its recording, which may not exist
    animation: str
    since: int
    until: int
    choices: tuple[str, ...]  # not empty once the line is over and waits for an answer
    selected: int
    waits: bool = False  # the line is over, and stays until Interact is pressed
    page: int = 0  # of a long line. `since`, `until` and `waits` are then this page's
    pages: int = 1


class PerformerView(Struct, frozen=True):
    """How a duck or a thing acts, in a scene or when it is poked. Its own view says where it is."""

    motion: Motion = "still"
    pose: str = ""  # which its model may lack
    posed_at: int = 0  # a tick, or 0 if no cue has posed it
    emote: str = ""  # a sprite, which may not exist
    is_thought: bool = False  # the emote is shown in a thought bubble
    emoted_at: int = 0
    is_hidden: bool = False
    gesture: Gesture | None = None
    span: tuple[int, int] = (0, 0)  # the first and last ticks of a reaction
    way: float = 0.0  # the angle along which it was poked


def performer_id(player: Player) -> int:
    """Return a duck's key among the performers. A thing's is its id."""
    return -player


class Ballot(Struct, frozen=True):
    """One player's part in a scene's choice."""

    selected: int = 0
    is_cast: bool = False


class CutsceneView(Struct, frozen=True):
    """A running scene. Its lines are in the Frame's `talk`, whose text is empty between them."""

    name: str
    shot: tuple[Subject, ...]  # what the camera frames
    pan: Vec  # px from the middle of that
    zoom: Annotated[float, Meta(ge=WIDEST_ZOOM, le=2)] | None  # None leaves it to the camera
    cuts: int  # the camera jumps whenever this changes
    fade: Annotated[float, Meta(ge=0, le=1)]  # 1 is dark
    music: str  # a track, "none", or empty for the level's own
    performers: dict[int, PerformerView]
    holds: tuple[float, float]  # how long each player has held Interact; both at 1 skip the scene
    ballots: tuple[Ballot, Ballot]
    vote_ends: int  # the tick on which a lone vote decides, or 0
    next_shot: tuple[Subject, ...] = ()  # about what a later cue will frame, so that it can be painted ahead
    next_zoom: Annotated[float, Meta(ge=WIDEST_ZOOM, le=2)] | None = None


class CollectionView(Struct, frozen=True):
    label: str
    icon: str
    count: int
    total: int


class Tally(Struct, frozen=True):
    """What the pair has collected in this level, and how often it was knocked out."""

    ducklings: int
    ducklings_total: int
    secrets: int
    secrets_total: int
    knock_outs: int
    album: dict[str, int]  # how many of each kind of fish and trash
    stars_at: dict[int, int] = {}  # how many are taken, by the id of each object that has stars
    stars_total: int = 0
    deeds: tuple[Deeds, Deeds] | None = None  # of each player, once the level is complete

    @property
    def stars(self) -> int:
        return sum(self.stars_at.values())


class Belongings(Struct, frozen=True):
    """What a pair takes from chapter to chapter, besides the story and the album."""

    prizes: tuple[str, ...] = ()  # the keys of Tables.prizes that they have won
    outfits: tuple[Outfit, Outfit] = ((), ())
    sizes: dict[str, Annotated[float, Meta(ge=0, le=1e6)]] = {}  # cm, of the biggest catch of each kind

    def outfit(self, player: Player) -> Outfit:
        return self.outfits[player - 1]


class Frame(Struct, frozen=True):
    tick: int  # how many ticks have run
    ducks: tuple[DuckView, DuckView]
    things: dict[int, ThingView]  # a thing that has not changed keeps the same view object
    marks: tuple[Mark, ...]
    chased: Player | None  # whom Dozer is after; not None exactly while a fight is on
    talk: TalkView | None
    quest: str | None
    collection: CollectionView | None
    hint: str | None  # for a pair that is stuck; may hold {action} glyphs
    variables: dict[str, int]
    tally: Tally
    complete: bool
    events: tuple[Event, ...]
    water: float = 0.0  # the height of its surface
    course: CourseProgress | None = None
    cutscene: CutsceneView | None = None
    reactions: dict[int, PerformerView] = {}  # of what has been poked, keyed as a scene's performers are
    remark: TalkView | None = None  # what one of those says. There is none during a conversation
    belongings: Belongings = field(default_factory=Belongings)

    @property
    def speech(self) -> TalkView | None:
        """Whatever is being said."""
        return self.talk or self.remark

    def duck(self, player: Player) -> DuckView:
        return self.ducks[player - 1]
