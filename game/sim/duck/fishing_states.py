"""The states of a duck with a rod: sit, aim, cast, wait, catch, then cheer or sulk and aim again."""

import math

from msgspec.structs import replace

from game.content.tables.tuning import FishingTuning
from game.core.command import TICK, Vec, ticks
from game.core.events import Catch, FishingCue, TrashCaught
from game.core.geometry import along, bearing, turned
from game.core.moves import MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.steering import brake, default_state, in_any_move
from game.sim.fishing.angler import Angler
from game.sim.fishing.catch import Struggle
from game.sim.physics import Tub

_BOBBER_ROOM = 30.0  # px of open water around it
_SHORTEST_REACTION = 0.8  # s before a press cuts a cheer or a sulk short
_SMALLEST, _BIGGEST = 0.7, 1.6  # of a catch, as shares of its kind's size


def fishing_rules(duck: Duck, tub: Tub) -> FishingTuning:
    rules, easy = tub.tuning.fishing, tub.tuning.assists
    if not duck.assists.easy_fishing:
        return rules
    return replace(rules, bite_time=easy.bite_time, reticle_radius=easy.reticle_radius, drain_rate=easy.drain_rate)


def somewhere_to_cast(duck: Duck, tub: Tub, toward: float) -> Vec | None:
    """Return a spot of open water as near to the angle `toward` as possible, or None."""
    rules = tub.tuning.fishing
    for turn in sorted(range(-7, 9), key=abs):
        for distance in ((rules.cast_near + rules.cast_far) / 2, rules.cast_near):
            if _can_cast_to(duck, tub, spot := along(duck, toward + turn * math.tau / 16, distance)):
                return spot
    return None


def sitting(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    match signal:
        case StateInput.ENTER:
            duck.start_timer(tub.tuning.fishing.sit_time)
        case StateInput.TIMER:
            return MoveState.FISH_AIMING
    return _with_a_rod(duck, signal, tub)


def aiming(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck aims its cast. The stick moves the place where the bobber will land."""
    angler, rules = _angler(duck), tub.tuning.fishing
    match signal:
        case StateInput.ENTER:
            angler.reel_in()
            angler.kind = None
        case StateInput.JUMP_PRESSED:
            return MoveState.FISH_CASTING
        case StateInput.TICK if duck.command.is_moving:
            dx = angler.x + duck.command.move[0] * rules.aim_speed * TICK - duck.x
            dy = angler.y + duck.command.move[1] * rules.aim_speed * TICK - duck.y
            spot = along(duck, math.atan2(dy, dx), min(rules.cast_far, max(rules.cast_near, math.hypot(dx, dy))))
            if _can_cast_to(duck, tub, spot):
                angler.x, angler.y = spot
    return _with_a_rod(duck, signal, tub)


def casting(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    match signal:
        case StateInput.ENTER:
            duck.start_timer(tub.tuning.fishing.cast_time)
        case StateInput.TIMER:
            tub.events.append(FishingCue(duck.player, "plop"))
            return MoveState.FISH_WAITING
    return _with_a_rod(duck, signal, tub)


def waiting(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck waits for a bite, and strikes on Jump. A strike on a nibble scares that fish off."""
    angler = _angler(duck)
    fish = angler.suitor
    match signal:
        case StateInput.TICK:
            angler.lure(tub)
        case StateInput.JUMP_PRESSED if fish and fish.state == "biting":
            fish.state, angler.kind = "hooked", fish.kind
            if tub.tables.fish[fish.kind].trash:
                tub.events.append(TrashCaught(duck.player, fish.kind, _measure(fish.kind, tub)))
                return MoveState.FISH_SULKING
            tub.events.append(FishingCue(duck.player, "hooked"))
            return MoveState.FISH_CATCHING
        case StateInput.JUMP_PRESSED if fish and fish.state == "nibbling" and not duck.assists.easy_fishing:
            fish.leave()
            tub.events.append(FishingCue(duck.player, "scared"))
        case StateInput.QUACK_PRESSED:
            return MoveState.FISH_AIMING
    return _with_a_rod(duck, signal, tub)


def catching(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck fights a hooked fish. The pad's input goes to the Struggle until that has a result."""
    angler, rules = _angler(duck), fishing_rules(duck, tub)
    assert angler.kind
    if angler.struggle is None:
        row = tub.tables.fish[angler.kind]
        speed = row.speed * (tub.tuning.assists.fish_speed if duck.assists.easy_fishing else 1)
        angler.struggle = Struggle(speed, row.randomness, course=tub.rng.uniform(0, math.tau))
    match signal:
        case StateInput.SPRAY_PRESSED:
            tub.events.append(FishingCue(duck.player, "stun" if angler.struggle.try_stun(rules) else "stun_missed"))
        case StateInput.TICK:
            angler.struggle.step(duck.command.move, rules, tub.rng)
            if (caught := angler.struggle.result) is not None:
                return MoveState.FISH_CHEERING if caught else MoveState.FISH_SULKING
        case StateInput.QUACK_PRESSED:
            return MoveState.FISH_SULKING
        case StateInput.EXIT:
            caught = bool(angler.struggle.result)
            tub.events.append(Catch(duck.player, angler.kind, caught, _measure(angler.kind, tub) if caught else 0.0))
    return _with_a_rod(duck, signal, tub)


def reacting(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck cheers over a fish, or sulks over a lost one or a sock."""
    match signal:
        case StateInput.ENTER:
            _angler(duck).reel_in()
            duck.start_timer(tub.tuning.fishing.result_time)
        case StateInput.JUMP_PRESSED if tub.tick - duck.since > ticks(_SHORTEST_REACTION):
            return MoveState.FISH_AIMING
        case StateInput.TIMER:
            return MoveState.FISH_AIMING
    return _with_a_rod(duck, signal, tub)


def _with_a_rod(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    match signal:
        case StateInput.TICK:
            angler = _angler(duck)
            brake(duck, tub)
            duck.facing = turned(duck.facing, bearing(duck, angler), tub.tuning.paddle.turn_rate * TICK)
            angler.let_fish_swim(duck.player, fishing_rules(duck, tub), tub)
            return None
        case StateInput.QUACK_PRESSED:
            return default_state(duck, tub)
        case StateInput.LAUNCHED:
            return None
    return in_any_move(duck, signal, tub)


def _measure(kind: str, tub: Tub) -> float:
    """Draw a catch's size, in cm. Most are middling, and a few are whoppers."""
    return round(tub.tables.fish[kind].size * tub.rng.triangular(_SMALLEST, _BIGGEST, 1), 1)


def _angler(duck: Duck) -> Angler:
    assert duck.angler, "a duck gets its tackle before it sits down"
    return duck.angler


def _can_cast_to(duck: Duck, tub: Tub, spot: Vec) -> bool:
    head = duck.z + tub.tuning.duck.height
    return tub.is_open_water(*spot, _BOBBER_ROOM) and tub.clear_share((duck.x, duck.y), spot, head) == 1
