"""What a class of object means for getting about, as `check` needs to know it.

`check` follows the ducks from their spawns. Once it finds that a duck can *work* an object, it runs the object's
effects and its conversation, opens the doors that it refers to, and lets the ducks use the ways that it gives. When in
doubt, be generous: a role that promises too much misses a fault, but one that promises too little invents one.
"""

import math
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from game.content.rules import Conditions

FLIGHT = 10_000.0  # px: with a `roam` this long, the ducks are taken to get over everything but walls and doors

Work: TypeAlias = Literal[
    "nothing",  # it works by itself, as soon as it is there
    "others",  # only another object works it, as a switch does a door
    "nearness",  # a duck comes within `reach`, at any height and through any wall
    "touch",  # the same, in sight of it and at about its height, in the air or not
    "standing",  # a duck stands or swims within `reach`, at about its height: to sit, to pound, to press Interact
    "spray",  # a jet hits it
]


@dataclass(frozen=True, kw_only=True)
class Role:
    # What it takes to work the object.
    worked_by: Work = "nearness"
    reach: float = 120.0  # px from its outline. Spray has its own range
    needs: Conditions = field(default_factory=Conditions)
    takes: str = ""  # a class: one of those has to be carried here
    ducklings: int = 0  # that the pair must have with it
    worked_from: Literal["anywhere", "start", "ends"] = "anywhere"  # on a line
    wanted: Literal["no", "maybe", "yes"] = "no"  # whether being out of reach is nothing, a warning or an error

    # Its body: the outline of an area, or a disc.
    radius: float = 0.0  # px
    solid: Literal["no", "yes", "until worked"] = "no"  # too high for any jump
    top: float = 0.0  # px above its foot: a top to stand on. For one that moves up and down, the highest
    drifts: bool = False  # once worked, it takes its top wherever its water goes
    flow: float = 0.0  # px/s at which its water moves, which lengthens a jump and sets floats off

    # What it gives, once worked.
    lift: float = 0.0  # px above its foot to which it takes or throws a duck, who may jump on from there
    roam: float = 0.0  # px from its outline or its line that a duck gets at that height. A vehicle has this too
    is_carried: bool = False  # a duck takes it along, so it lifts from wherever the ducks get to
    bridges: float = 0.0  # px above the higher end of its line, at which its body can then be walked on
    brings: int = 0  # an object that can then be had from here
    to: int = 0  # an object beside which it sets a duck down
    water_levels: tuple[float, ...] = ()  # px: heights to which it can move the water
    counts: tuple[str, ...] = ()  # variables that it adds one to, besides its effects
    repeats: bool = True  # its effects can run more than once
    lingers: float = math.inf  # s for which it holds a door open after the duck has left it
