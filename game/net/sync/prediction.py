"""Predicts the guest's duck a round trip ahead, by running every Command since its last known state again."""

import copy
import math
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.core.command import TICK, Button, Command, Player, Vec
from game.core.events import Event, Placed, SprayChanged
from game.core.frame import DuckView, FishingView, Frame, Stream, ThingView
from game.core.geometry import along, apart
from game.core.moves import FISHING, FREE_BEAKED, MoveState
from game.net.sync.event_dedup import FORESEEN, EventDedup
from game.net.sync.nearby_solids import SolidCopies
from game.net.sync.ticks import Tick
from game.sim.duck.bumping import make_room
from game.sim.duck.duck import Duck
from game.sim.duck.machine import advance
from game.sim.world import World

_FADE = 0.86  # of a correction that is left to show after a tick
_CUT = 240.0  # px: a larger one is shown at once
_EASE = 0.25  # of the way to its predicted place that a hooked fish goes in a tick
_NEAR = 600.0  # px beyond its radius within which a thing may sway the duck
_WILDEST = 1e6
_NEVER = 2**31


def is_held(duck: Duck, world: World) -> bool:
    """Tells whether only the host can say where the duck goes next."""
    if duck.riding:
        return not world.things[duck.riding].sways
    return duck.state in (MoveState.RIDING, MoveState.KNOCKED_OUT)


class Prediction:
    def __init__(self, world: World, player: Player) -> None:
        self.corrections: Counter[float] = Counter()  # px, to a tenth: by how much each tick from the host moved it
        self._world, self._tub, self._player = world, world.tub, player
        self._swayers = [thing for thing in world.things.values() if thing.sways]
        currents = {number: thing.solid for number, thing in world.things.items() if thing.solid and thing.solid.flow}
        self._solids = SolidCopies(world.tub, currents)
        self._dedup = EventDedup()
        self._duck: Duck | None = None  # as last predicted
        self._known = -1  # the tick that it was predicted from
        self._error = (0.0, 0.0, 0.0)  # from there to where it is shown
        self._behind: Vec = (0.0, 0.0)
        self._fish: Vec | None = None
        self._sprays = False

    def predict(self, tick: Tick, last_played: Command, unplayed: Sequence[Command], *, is_fresh: bool) -> Frame:
        """Returns the tick's Frame, with the duck as it will be. `is_fresh` says that the last Command is new."""
        if tick.frame.cutscene:  # where no pad moves a duck
            self._duck, self._error, self._behind, self._sprays = None, (0.0, 0.0, 0.0), (0.0, 0.0), False
            return tick.frame
        frame, duck = tick.frame, self._take_up(tick, last_played)
        was, foreseen = (duck.x, duck.y, duck.z), []
        partner = _stand_in(frame.duck(self._player.partner))
        for number, command in enumerate(unplayed, 1):
            self._advance(duck, command, partner)
            if is_fresh and number == len(unplayed):
                foreseen = self._tub.events
            else:
                was = duck.x, duck.y, duck.z
        self._correct(duck, was, frame)
        view = self._view(duck, frame.duck(self._player), len(unplayed))
        if self._sprays != (view.stream is not None):
            self._sprays = not self._sprays
            foreseen = [*foreseen, SprayChanged(self._player, self._sprays)]
        events = [event for event in frame.events if not self._is_echo(event, tick.played)]
        newest = tick.played + len(unplayed)
        events += [event for event in foreseen if self._is_own(event) and self._dedup.is_news(event, newest)]
        self._dedup.forget_before(tick.played)
        ducks = (view, frame.ducks[1]) if self._player is Player.DUSTIN else (frame.ducks[0], view)
        things = _taken_along(frame.things, frame.duck(self._player), view)
        return replace(frame, ducks=ducks, things=things, events=tuple(events))

    def _take_up(self, tick: Tick, last_played: Command) -> Duck:
        duck, tub = replace(copy.deepcopy(tick.duck), command=last_played), self._tub
        figures = duck.x, duck.y, duck.z, duck.vx, duck.vy, duck.vz, duck.facing, *duck.drift, *duck.safe_spot
        if not all(abs(figure) < _WILDEST for figure in figures):
            raise ValueError("no duck is there")
        duck.stream = tick.frame.duck(self._player).stream
        tub.tick, tub.water = tick.frame.tick, tick.frame.water
        tub.rng.seed(0)
        self._solids.arrange(tick.blocks)
        self._world.things.awake = []
        for thing in self._swayers:
            if (view := tick.frame.things.get(thing.id)) and (duck.riding or apart(view, duck) < view.radius + _NEAR):
                thing.mirror(view)
                self._world.things.awake.append(thing)
        if angler := duck.angler:  # what fish decide, and who wins, is for the host's dice
            angler.next_visit = _NEVER
            if angler.struggle:
                angler.struggle.next_whim, angler.struggle.meter = _NEVER, 0.5
        return duck

    def _advance(self, duck: Duck, command: Command, partner: Duck) -> None:
        tub = self._tub
        tub.tick, tub.events = tub.tick + 1, []
        if is_held(duck, self._world):
            return
        self._solids.drift()
        for one, other in sorted(((duck, partner), (partner, duck)), key=lambda pair: pair[0].player):
            make_room(one, other, tub)
        partner.x, partner.y = partner.x + partner.vx * TICK, partner.y + partner.vy * TICK
        advance(duck, command, tub)
        for thing in self._world.things.awake:
            thing.sway(duck)
        if duck.stream is None and command.holds(Button.SPRAY) and self._may_spray(duck):
            duck.stream = self._plain_jet(duck)

    def _correct(self, duck: Duck, was: tuple[float, float, float], frame: Frame) -> None:
        """Updates the fading error. `was` is where the duck now turns out to have been on the guest's last tick."""
        before, self._duck = self._duck, duck
        is_news, self._known = frame.tick != self._known, frame.tick
        error = self._error
        if any(isinstance(event, Placed) and event.player is self._player for event in frame.events):
            error = 0.0, 0.0, 0.0
        elif before and is_news and not (is_held(before, self._world) and is_held(duck, self._world)):
            off = before.x - was[0], before.y - was[1], before.z - was[2]
            self.corrections[round(math.hypot(*off), 1)] += 1
            error = error[0] + off[0], error[1] + off[1], error[2] + off[2]
        kept = _FADE if 0.01 < math.hypot(*error) < _CUT else 0.0
        self._error = error[0] * kept, error[1] * kept, error[2] * kept

    def _view(self, duck: Duck, known: DuckView, lead: int) -> DuckView:
        if duck.grounded or duck.riding:
            # A raft is shown where it was, so a duck on it is shown as far behind.
            dx, dy = self._solids.drifted(duck.standing_on)
            self._behind = _toward(self._behind, (dx, dy), 1 - _FADE)
        x, y = duck.x + self._error[0] - self._behind[0], duck.y + self._error[1] - self._behind[1]
        z = duck.z if duck.grounded else max(duck.floor, duck.z + self._error[2])
        if is_held(duck, self._world):
            return replace(known, x=x, y=y)
        if duck.riding:
            return replace(known, x=x, y=y, vx=duck.vx, vy=duck.vy, facing=duck.facing)
        if duck.state in FISHING:
            return replace(known, x=x, y=y, facing=duck.facing, fishing=self._fishing(duck, known))
        return replace(
            known,
            x=x,
            y=y,
            z=z,
            floor=duck.floor,
            ground=duck.ground,
            vx=duck.vx,
            vy=duck.vy,
            vz=duck.vz,
            facing=duck.facing,
            state=duck.state,
            since=duck.since - lead,
            move_set=duck.move_set,
            stream=self._jet(duck, known),
            fishing=None,
        )

    def _fishing(self, duck: Duck, known: DuckView) -> FishingView | None:
        fishing, angler, fish, self._fish = known.fishing, duck.angler, self._fish, None
        if not (fishing and angler):
            return fishing
        fishing = replace(fishing, x=angler.x, y=angler.y)
        if not ((catch := fishing.catch) and (struggle := angler.struggle)):
            return fishing
        self._fish = x, y = _toward(fish or (catch.fish_x, catch.fish_y), struggle.fish, _EASE)
        reticle_x, reticle_y = struggle.reticle
        return replace(fishing, catch=replace(catch, fish_x=x, fish_y=y, reticle_x=reticle_x, reticle_y=reticle_y))

    def _jet(self, duck: Duck, known: DuckView) -> Stream | None:
        """Returns the spray, which starts and stops at once. Only the host knows what it hits, and what that does."""
        if not (duck.command.holds(Button.SPRAY) and self._may_spray(duck)):
            return None
        return known.stream if known.stream and known.stream.hits != "water" else self._plain_jet(duck)

    def _may_spray(self, duck: Duck) -> bool:
        return duck.state in FREE_BEAKED and not (duck.burdened or duck.tool)

    def _plain_jet(self, duck: Duck) -> Stream:
        tub, rules = self._tub, self._tub.tuning.spray
        share = tub.clear_share((duck.x, duck.y), along(duck, duck.aim, rules.range), duck.z + rules.beak_height)
        end = along(duck, duck.aim, rules.range * share)
        return Stream(*end, tub.floor_at(*end), "water") if share == 1 else Stream(*end, duck.z, "wall")

    def _is_own(self, event: Event) -> bool:
        is_fishing = getattr(event, "state", None) in FISHING
        return isinstance(event, FORESEEN) and event.player is self._player and not is_fishing

    def _is_echo(self, event: Event, played: int) -> bool:
        return self._is_own(event) and (isinstance(event, SprayChanged) or self._dedup.is_echo(event, played))


def _stand_in(view: DuckView) -> Duck:
    """Returns as much of the partner as bumping needs. It is taken to keep its speed."""
    duck = Duck(view.player, view.x, view.y, view.z, (0, 0, 0), view.vx, view.vy, state=view.state, since=view.since)
    duck.grounded = view.z == view.floor
    return duck


def _taken_along(things: dict[int, ThingView], known: DuckView, shown: DuckView) -> dict[int, ThingView]:
    """Moves what the duck holds, and the bubble that it is in, along with the predicted duck."""
    numbers = [known.tool or 0, known.carrying or 0]
    if known.riding:
        numbers += [number for number, part in things.items() if number < 0 and (part.x, part.y) == (known.x, known.y)]
    held = [things[number] for number in numbers if number in things]
    if not held:
        return things
    return things | {it.id: replace(it, x=shown.x, y=shown.y, z=it.z + shown.z - known.z) for it in held}


def _toward(point: Vec, goal: Vec, share: float) -> Vec:
    return point[0] + (goal[0] - point[0]) * share, point[1] + (goal[1] - point[1]) * share
