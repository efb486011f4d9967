"""Each of Dozer's attacks, declared once for the rules, the picture, the HUD and the bots.

Every attack has its own shape or sign, so that none is told from another by colour alone.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.core.i18n import phrase
from game.kinds.dog.dog import DogState

LEAVE, JUMP, DUCK = "#ff4a3c", "#ffc526", "#ff62b0"  # attacks that have the same answer share a colour


class Telegraph(Enum):
    """The shape that warns of an attack, and what it makes of a Mark's fields."""

    DISC = auto()  # with a paw print, out to `radius`
    SPLAT = auto()  # the same, with a splat of mud
    DISC_IN_ARROWS = auto()  # a disc, in the arrows of the surge that follows
    RINGS = auto()  # with arrows up; once live, a low wave whose crest is at `radius`
    TALL_WAVE = auto()  # with arrows down, and its crest at `radius`
    WEDGE = auto()  # with arrows down, `spread` to either side of `angle`
    FUNNEL = auto()  # a wedge that flows into him
    LANE = auto()  # of paw prints, `length` along `angle` and `width` across
    PRINTS = auto()  # the paw prints of a lane, with no wash
    ROPE = auto()  # of mud, with arrows up, out to `radius` along `angle`
    SPLATS = auto()  # in a band of `width`, round a safe ring of `radius`
    TRACK = auto()  # of paw prints, round a circle of `radius`, and `width` across
    EYE = auto()  # over him and over each duck, which opens; and a ring of `radius`
    EARSHOT = auto()  # a dotted circle of `radius`
    ZEDS = auto()  # that rise from him, and a ring that shrinks from `radius` as the time runs out
    SIGN = auto()  # beside each duck, pointing at him


class Concerns(Enum):
    """Which ducks the HUD gives the answer to."""

    CHASED = auto()
    CHASED_OR_NEAR = auto()
    BOTH = auto()  # it crosses the whole pool


@dataclass(frozen=True)
class Attack:
    name: str  # as `Mark.attack`, the log and tuning.toml have it
    telegraph: Telegraph
    colour: str
    windup: DogState | None = None
    strike: DogState | None = None
    answer: str = ""  # what the HUD tells a duck to do
    concerns: Concerns = Concerns.CHASED_OR_NEAR
    impact: float = 0.0  # how hard the strike shakes the screen and the pads, from 0 to 1


SLAM = Attack(
    "slam",
    Telegraph.DISC,
    LEAVE,
    windup=DogState.SLAM_WINDUP,
    strike=DogState.SLAM,
    answer=phrase("{move} Swim away, or roll {crouch}"),
    impact=0.7,
)
FLOP = Attack(
    "flop",
    Telegraph.RINGS,
    JUMP,
    windup=DogState.FLOP_WINDUP,
    strike=DogState.FLOP,
    answer=phrase("{jump} Jump the wave!"),
    concerns=Concerns.BOTH,
    impact=0.8,
)
LICK = Attack(
    "lick",
    Telegraph.WEDGE,
    DUCK,
    windup=DogState.LICK_WINDUP,
    strike=DogState.LICK,
    answer=phrase("Hold {crouch} to duck under!"),
    impact=0.4,
)
CHARGE = Attack(
    "charge",
    Telegraph.LANE,
    LEAVE,
    windup=DogState.CHARGE_WINDUP,
    strike=DogState.CHARGE,
    answer=phrase("{move} Step out of his way!"),
    impact=0.55,
)
SWEEP = Attack(
    "sweep",
    Telegraph.ROPE,
    JUMP,
    windup=DogState.SWEEP_WINDUP,
    strike=DogState.SWEEP,
    answer=phrase("{jump} Jump over the mud!"),
    concerns=Concerns.BOTH,
    impact=0.5,
)
PEEK = Attack(
    "peek",
    Telegraph.EYE,
    "#2f74f0",
    windup=DogState.PEEK_WINDUP,
    strike=DogState.PEEK,
    answer=phrase("Freeze! Let go of everything"),
    concerns=Concerns.BOTH,
    impact=0.3,
)
RAIN = Attack(
    "rain",
    Telegraph.SPLATS,
    "#2fc46c",
    windup=DogState.RAIN_WINDUP,
    strike=DogState.RAIN,
    answer=phrase("{move} Get in close to him!"),
    concerns=Concerns.BOTH,
    impact=0.5,
)
SLURP = Attack(
    "slurp",
    Telegraph.FUNNEL,
    "#2f74f0",
    windup=DogState.SLURP_WINDUP,
    strike=DogState.SLURP,
    answer=phrase("{spray} Spray into his mouth!"),
    concerns=Concerns.CHASED,
    impact=0.4,
)
CANNONBALL = Attack(
    "cannonball",
    Telegraph.DISC_IN_ARROWS,
    LEAVE,
    windup=DogState.CANNONBALL_WINDUP,
    strike=DogState.CANNONBALL,
    answer=phrase("Swim away, then hold {crouch}"),
    concerns=Concerns.BOTH,
    impact=0.4,
)
SURGE = Attack(
    "surge",
    Telegraph.TALL_WAVE,
    DUCK,
    strike=DogState.SURGE,
    answer=phrase("Hold {crouch} to duck under!"),
    concerns=Concerns.BOTH,
    impact=1.0,
)
ZOOMIES = Attack(
    "zoomies",
    Telegraph.TRACK,
    "#ff8a26",
    windup=DogState.ZOOMIES_WINDUP,
    strike=DogState.ZOOMIES,
    answer=phrase("{move} Get off the paw prints!"),
    concerns=Concerns.BOTH,
    impact=0.55,
)
POUNCE = Attack(
    "pounce",
    Telegraph.DISC,
    LEAVE,
    windup=DogState.POUNCE_WINDUP,
    strike=DogState.POUNCE,
    answer=phrase("{move} Keep running, or roll {crouch}"),
)
SNIFF = Attack(
    "sniff",
    Telegraph.WEDGE,
    DUCK,
    windup=DogState.SNIFF_WINDUP,
    strike=DogState.SNIFF,
    answer=phrase("Hold {crouch} while he sniffs!"),
)
SNORE = Attack(
    "snore",
    Telegraph.ZEDS,
    "#2fc46c",
    strike=DogState.SNORE,
    answer=phrase("He's snoring! Make a noise now!"),
    concerns=Concerns.BOTH,
)
SPIT = Attack("spit", Telegraph.SPLAT, LEAVE)  # from the great drain
# These only warn: of how far a sleeping Dozer hears, of where he walks in his sleep, and of a chasing one out of sight.
HUSH = Attack("hush", Telegraph.EARSHOT, "#9c6ade")
PLOD = Attack("plod", Telegraph.PRINTS, HUSH.colour)
COMING = Attack("coming", Telegraph.SIGN, LEAVE)

ATTACKS = {attack.name: attack for attack in list(globals().values()) if isinstance(attack, Attack)}
WINDUPS = frozenset({DogState.BARK_WINDUP, *(attack.windup for attack in ATTACKS.values() if attack.windup)})
POUNCE_LANDING = {(DogState.POUNCE, DogState.PANTING): 0.7}  # a pounce has its impact as it ends
