"""A bot at bath time: it reads the marks on the water, keeps Dozer busy when chased, and washes him when not."""

import math

from game.bots.nav.grid import WALL, a_post, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import Bot, Task, listed
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import Mark, ThingView
from game.core.geometry import along, apart, bearing, turn_between
from game.core.moves import UPRIGHT, MoveState

_WAVE_WARNING = 0.3  # s before the crest arrives
_LOOK = 130.0  # px ahead, in choosing where to swim
_QUACK_EVERY = 100  # ticks
_BERTH = 70.0  # px that it likes between itself and a mark


class Fight(Task, frozen=True, tag="fight"):
    at: str

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (dozer := bot.thing(self.at)) and dozer.state != "clean":
            if pilot.frame.chased:
                yield fight(pilot, dozer)
            else:
                going = pilot.go((dozer.x, dozer.y), dozer.radius + pilot.tuning.spray.range / 2)
                yield from bot.until(lambda: bool(pilot.frame.chased) or bot.is_in_state(self.at, "clean"), going)
                yield AT_REST


def fight(pilot: Pilot, dozer: ThingView) -> Command:
    """What to do on this tick."""
    frame, me = pilot.frame, pilot.me
    is_chased = frame.chased is pilot.player
    target, post = dozer, None
    sprays = not is_chased or dozer.state in ("slurp", "begging")
    if dozer.opening == "sprawled" and dozer.state != "sprawled":
        target, post = _work_the_bottles(pilot, dozer)
        sprays = target is not dozer
    buttons = Button.SPRAY if sprays else Button(0)
    if frame.tick % _QUACK_EVERY == 0 and any(thing.state == "scattered" for thing in frame.things.values()):
        buttons |= Button.QUACK
    if me.state in (MoveState.JUMPING, MoveState.FALLING) and me.vz > -200:
        buttons |= Button.JUMP
    for mark in frame.marks:
        buttons |= _answer(pilot, mark, dozer)
    is_skipping = any(mark.attack == "sweep" and mark.live for mark in frame.marks)
    move = (0.0, 0.0) if is_skipping else footwork(pilot, dozer, post)
    return Command.of(move, pilot.way_to((target.x, target.y)), buttons)


def _work_the_bottles(pilot: Pilot, dozer: ThingView) -> tuple[ThingView, Vec | None]:
    """What to spray and where to be: the washer tips a bottle, and the other waits on the far side of it."""
    frame, home = pilot.frame, pilot.level.objects[dozer.id]
    reach = getattr(home.properties, "radius", 0.0)
    bottles = [
        it for it in frame.things.values() if it.kind == "bottle" and it.state != "empty" and apart(home, it) < reach
    ]
    if not bottles or frame.chased is None:
        return dozer, None
    bait = frame.duck(frame.chased)
    bottle = min(bottles, key=lambda it: apart(it, bait) - 250 * (it.state == "spilt"))
    if frame.chased is pilot.player:
        return dozer, along(bottle, bearing(dozer, bottle), 170)
    if bottle.state == "spilt":
        return dozer, None
    return bottle, along(bottle, bearing(bottle, pilot.me), 240)


def _answer(pilot: Pilot, mark: Mark, dozer: ThingView) -> Button:
    me, rules, gap = pilot.me, pilot.tuning.dozer, apart(pilot.me, mark) - mark.radius
    can_jump = me.state in UPRIGHT and pilot.frame.tick % 2
    match mark.attack:
        case "slam" if gap < 10 and mark.warning > 0.85 and not mark.live and me.state is MoveState.RUNNING:
            return Button.CROUCH
        case "flop" if can_jump:
            arrives = gap / (rules.wave_speed + math.hypot(me.vx, me.vy) / 4)
            if (mark.live and 0 < arrives < _WAVE_WARNING) or (not mark.live and mark.warning > 0.92 and gap < 0):
                return Button.JUMP
        case "lick" if mark.warning > 0.55 and gap < 80:
            if abs(turn_between(mark.angle, bearing(dozer, me))) < mark.spread + 0.4:
                return Button.CROUCH
        case "sweep" if can_jump and mark.live:
            if (mark.angle - bearing(mark, me)) % math.tau / rules.sweep_speed < _WAVE_WARNING + 0.1:
                return Button.JUMP
        case "cannonball" if mark.live and 0 < gap < 200:
            return Button.CROUCH
        case "surge" if gap > -40:
            return Button.CROUCH
    return Button(0)


def _peril(mark: Mark, spot: Vec) -> float:
    """How deep inside a mark a place is, in px, for the marks that are answered by being elsewhere."""
    dx, dy = spot[0] - mark.x, spot[1] - mark.y
    out = math.hypot(dx, dy)
    match mark.attack:
        case "slam" | "pounce" | "cannonball":
            return mark.radius + _BERTH - out
        case "rain":
            return out + _BERTH - mark.radius
        case "zoomies":
            return mark.width / 2 + _BERTH - abs(out - mark.radius)
        case "charge" if mark.warning > 0.35 and dx * math.cos(mark.angle) + dy * math.sin(mark.angle) > 0:
            return mark.width / 2 + _BERTH - abs(dy * math.cos(mark.angle) - dx * math.sin(mark.angle))
    return 0.0


def footwork(pilot: Pilot, dozer: ThingView, post: Vec | None = None) -> Vec:
    """Make for the `post`, or else circle him at a safe distance; away from marks, walls and the partner."""
    me, home = pilot.me, pilot.level.objects[dozer.id]
    wanted = dozer.radius + pilot.tuning.spray.range * (0.6 if pilot.frame.chased is pilot.player else 0.55)

    def discomfort(angle: float) -> float:
        spot = along(me, angle, _LOOK)
        ground = pilot.grid[cell_at(*spot)]
        if post:
            cost = math.dist(spot, post) + 3 * max(0.0, dozer.radius + _BERTH - math.dist(spot, (dozer.x, dozer.y)))
        else:
            cost = abs(math.dist(spot, (dozer.x, dozer.y)) - wanted) + 0.3 * math.dist(spot, (home.x, home.y))
            cost -= 0.25 * math.dist(spot, (pilot.partner.x, pilot.partner.y))
        cost += 2000 * (ground is WALL or ground.hot or not ground.firm)
        cost += 25 * abs(turn_between(angle, math.atan2(me.vy, me.vx)))
        return cost + 6 * sum(max(0.0, _peril(mark, spot)) for mark in pilot.frame.marks)

    angle = min((step * math.tau / 16 for step in range(16)), key=discomfort)
    return math.cos(angle), math.sin(angle)


TASKS = listed(Fight)
OBSTACLES = {"dozer": a_post("asleep", "waiting", "clean")}
