"""What one duck sounds like as it moves."""

import math
from collections.abc import Iterator

from game.audio.cues import Noise
from game.audio.panning import side
from game.core.command import TICK, Player
from game.core.events import Bumped, Event, KnockedOut, Landed, Launched, Placed, Pounded, Quacked, SprayChanged
from game.core.frame import DuckView
from game.core.moves import LOW, UPRIGHT, MoveState
from game.kinds.registry import KINDS

RUN = 330.0  # px/s at which paddling is loudest
HARD_LANDING = 700.0  # px/s
STRIDE = 62.0  # px between two steps

WET = frozenset({"water", "deep", "hot"})
SOFT = frozenset({"foam", "towel", "sponge"})

# "{duck}" marks the effects of which each duck has its own.
_ENTERING = {
    MoveState.HIGH_JUMPING: ("cork", "{duck}_whee"),
    MoveState.SPIN_JUMPING: ("flutter",),
    MoveState.DODGING: ("roll",),
    MoveState.POUND_FLIPPING: ("flip",),
    MoveState.POUNDING: ("plummet",),
    MoveState.DIVING: ("dive", "{duck}_hop"),
    MoveState.FISH_SITTING: ("settle",),
    MoveState.FISH_AIMING: ("rod",),
    MoveState.FISH_CASTING: ("cast",),
    MoveState.FISH_CHEERING: ("{duck}_cheer",),
    MoveState.FISH_SULKING: ("{duck}_sulk",),
}
_SPRAY_ON = {"water": "spray_water", "mud": "spray_scrub"} | {
    name: "spray_scrub" for name, kind in KINDS.items() if kind.is_scrubbed
}


class DuckSounds:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._pan = side(player)
        self._state = MoveState.IDLE
        self._waddled = 0.0
        self._carrying = False

    def shots(self, duck: DuckView) -> Iterator[Noise]:
        """What follows from how the duck has changed since the last tick."""
        if duck.state is not self._state:
            yield from (self._own(effect) for effect in self._entering(duck))
            self._state = duck.state
        if self._carrying != (duck.carrying is not None):
            self._carrying = not self._carrying
            yield self._own("{duck}_oof" if self._carrying else "{duck}_hop")
        if duck.ground not in WET and duck.ground != "soap":
            self._waddled += _ground_speed(duck) * TICK
            if self._waddled >= STRIDE:
                self._waddled = 0.0
                yield self._own(f"step_{_feel(duck.ground)}")

    def reactions(self, event: Event, duck: DuckView) -> Iterator[Noise]:
        match event:
            case Landed(on=ground, speed=speed):
                force = min(1.0, 0.35 + 0.65 * speed / HARD_LANDING)
                if ground in WET:
                    yield self._own("splash" if speed >= HARD_LANDING else "splish", force)
                else:
                    yield self._own(f"land_{_feel(ground)}", force)
                    yield self._own("{duck}_squeak", force * 0.7)
            case Bumped(into=look, speed=speed):
                force = min(1.0, 0.3 + 0.7 * speed / RUN)
                yield self._own("land_soft" if look in SOFT or look == "duck" else "bonk", force)
                yield self._own("{duck}_squeak", force * 0.6)
            case Pounded():
                yield self._own("pound_water" if duck.ground in WET else "pound_solid")
            case Launched():
                yield self._own("launch")
                yield self._own("{duck}_whee")
            case Quacked():
                yield self._own("{duck}_quack")
            case SprayChanged(on=on):
                yield self._own("spray_on" if on else "spray_off")
            case KnockedOut(by=cause):
                yield self._own("sizzle" if cause == "hot" else "dizzy")
                yield self._own("{duck}_ouch")
            case Placed(why=why):
                yield self._own("pipe_out" if why == "pipe" else "pop_back")

    def loops(self, duck: DuckView) -> Iterator[Noise]:
        if speed := min(1.0, _ground_speed(duck) / RUN):
            if duck.ground in WET:
                yield self._own("burble", 0.5 + speed / 2) if duck.state in LOW else self._own("paddle", speed)
            elif duck.ground == "soap":
                yield self._own("slide", speed)
        if duck.stream:
            yield self._own(_SPRAY_ON.get(duck.stream.hits, "spray_drum"))
        if duck.fishing and (catch := duck.fishing.catch):
            yield self._own("reel_in", 0.6 + 0.4 * catch.meter) if catch.on_fish else self._own("reel_out")
        if duck.settling:
            yield self._own("burble", duck.settling)

    def _entering(self, duck: DuckView) -> tuple[str, ...]:
        wet = duck.ground in WET
        if duck.state is MoveState.JUMPING:
            return ("leap_water" if wet else f"step_{_feel(duck.ground)}", "{duck}_hop")
        if duck.state in LOW and self._state not in LOW:
            return ("dunk" if wet else "squish",)
        if duck.state in UPRIGHT and self._state in LOW:
            return ("surface" if wet else "{duck}_hop",)
        if duck.state is MoveState.RUNNING and self._state in UPRIGHT and wet:
            return ("push_off",)
        return _ENTERING.get(duck.state, ())

    def _own(self, effect: str, gain: float = 1.0) -> Noise:
        return Noise(effect.replace("{duck}", self._player.tag), gain, self._pan)


def _ground_speed(duck: DuckView) -> float:
    return math.hypot(duck.vx, duck.vy) if duck.state in UPRIGHT or duck.state in LOW else 0.0


def _feel(ground: str) -> str:
    return "goo" if ground == "goo" else "soft" if ground in SOFT else "hard"
