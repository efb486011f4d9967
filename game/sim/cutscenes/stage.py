"""The state of a running scene, as plain data. It is saved with its conversation."""

from msgspec import Struct, field

from game.core.command import AT_REST, Command, Vec
from game.core.frame import Ballot, Motion


class Journey(Struct):
    """A walk, a flight or some hops. Times are on the stage's clock."""

    since: int
    until: int
    start: tuple[float, float, float]
    end: Vec | None  # None for hops on the spot, and for a flight to a holder
    up: float = 0.0
    height: float = 0.0
    hops: int = 0  # 0 is a walk


class Performer(Struct):
    """A duck or a thing as the scene shows it. The thing itself takes this place only when the scene ends."""

    id: int  # a thing's, or `performer_id` of a player
    x: float
    y: float
    z: float
    angle: float
    radius: float
    up: float = 0.0  # px above the floor, which the water may raise
    lift: float = 0.0  # px above that, in mid-hop
    is_moved: bool = False  # until a cue moves it, it is wherever its thing is
    is_hidden: bool = False
    journey: Journey | None = None
    motion: Motion = "still"
    holder: int = 0
    faces: int = 0  # the performer that it turns to
    heading: float | None = None  # or else the angle that it turns to
    ignores_lines: int = 0  # how many more lines it will not turn to the speaker of
    pose: str = ""
    posed_at: int = 0  # a tick
    emote: str = ""  # a sprite
    is_thought: bool = False
    emoted_at: int = 0  # a tick


class Stage(Struct):
    name: str
    clock: int = 0  # ticks. It runs fast while the scene is skipped
    performers: dict[int, Performer] = field(default_factory=dict)
    look: tuple[str, ...] = ()
    pan: Vec = (0.0, 0.0)
    zoom: float | None = None
    cuts: int = 0
    music: str = ""
    fade: float = 0.0  # 1 is dark
    is_fading: bool = False  # out, by a cue
    is_opening: bool = False  # it dips to dark, so that the actors can take their marks
    speaker: int = 0  # the performer who spoke last
    performed: int = 0  # how many of the conversation's steps have been staged
    pads: tuple[Command, Command] = (AT_REST, AT_REST)
    holds: tuple[int, int] = (0, 0)  # ticks for which each player has held Interact
    ballots: tuple[Ballot, Ballot] = (Ballot(), Ballot())
    vote_ends: int = 0  # a tick
    is_skipping: bool = False
    then_restart: bool = False  # the pair goes back to its checkpoint once the scene is over
