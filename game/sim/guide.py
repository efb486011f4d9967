"""Points places out to one duck: what has just opened, a new goal, and that goal again when it pauses or is lost.

It changes no rule. It runs in the simulation so that a replay, a video and an online guest all see the same pointers.
"""

import math
from typing import TYPE_CHECKING

from msgspec import Struct, field

from game.content.level import MapObject
from game.content.properties import Properties
from game.core.command import Vec, ticks
from game.core.frame import Pointer, PointerReason
from game.core.geometry import apart
from game.core.moves import FISHING, MoveState
from game.sim.duck.duck import Duck

if TYPE_CHECKING:
    from game.sim.world import World

SHOWN_FOR = ticks(3.5)
GLANCE_FOR = ticks(2)
LOST_AFTER = ticks(20)  # of free play that brings a duck no nearer to its goal
REMINDED_AFTER = ticks(3)  # in which a duck has not swum
_REMINDER_STAYS = ticks(2)  # once it swims again
_AFTERMATH = ticks(10)  # after a fight, in which the picture belongs to the ducks
_TITLE_TIME = ticks(3)  # the chapter's title has the screen until then
_OPENING_KEEPS = ticks(30)  # after that, what opened is old news
_HEADWAY = 64.0  # px
_ARRIVED = 300.0  # px
_ON_THE_SPOT = 130.0  # px
_AT_REST = 70.0  # px/s
_SETTLES_IN = ticks(0.4)  # so that a pause between two strokes starts no glance
_STRAY = 50.0  # px that a duck may drift before its camera comes back from a glance


class Guide(Struct):
    pointer: Pointer | None = None
    opened: int = 0  # the object that waits to be pointed out
    opened_at: int = 0
    told: list[str] = field(default_factory=list)  # the quests, and their later stages, that have been pointed out
    showing: int = 0  # the object that is being pointed out
    reason: PointerReason = "goal"
    until: int = 0
    rested_at: Vec | None = None  # where the duck was when its glance began
    glance_until: int = 0
    rested: int = 0  # ticks
    goal: int = 0
    nearest: float = 0.0  # px: the nearest that the duck has been to that goal
    wandered: int = 0  # ticks since then
    paused: int = 0  # ticks since the duck last swam
    remind_until: int = 0
    aftermath_until: int = 0

    def note_opening(self, placed: MapObject[Properties], duck: Duck, world: "World") -> None:
        """Have what has opened pointed out soon. Of several that open together, it is the nearest."""
        rival = world.level.objects.get(self.opened) if self.opened_at == world.tub.tick else None
        if not (rival and apart(rival, duck) < apart(placed, duck)):
            self.opened, self.opened_at = placed.id, world.tub.tick

    def tick(self, duck: Duck, world: "World") -> None:
        now, self.pointer = world.tub.tick, None
        if world.hud.chased:
            self.aftermath_until = now + _AFTERMATH
        if world.hud.chased or now > self.opened_at + _OPENING_KEEPS:
            self.opened = 0
        if world.hud.chased or duck.state is MoveState.TALKING or duck.state in FISHING or now < _TITLE_TIME:
            self.until = self.paused = 0
            return
        goal, stage = _goal_for(duck, world)
        self.paused = 0 if duck.riding or (duck.command.is_moving and not duck.stream) else self.paused + 1
        if self.paused >= REMINDED_AFTER:
            self.remind_until = now + _REMINDER_STAYS
        self._track_headway(duck, goal, world)
        if self.reason == "goal" and stage not in self.told[-1:]:  # the quest has moved on from what the star shows
            self.until = min(self.until, now)
        if now >= self.until or self.opened:  # what has opened is shown at once, while its cause is plain
            self._begin_the_next(duck, goal, stage, world)
        if now < self.until and (shown := world.level.objects.get(self.showing)):
            self.pointer = Pointer(*_spot(shown, world), self.reason, self._may_glance(duck, world), shown.id)
        elif goal and self.wandered >= LOST_AFTER and not duck.riding:
            self.pointer = Pointer(*_spot(goal, world), "lost", id=goal.id)
        elif goal and now < self.remind_until and not duck.riding:
            x, y, z = _spot(goal, world)
            if math.hypot(x - duck.x, y - duck.y) > _ON_THE_SPOT:
                self.pointer = Pointer(x, y, z, "reminder", id=goal.id)

    def _begin_the_next(self, duck: Duck, goal: MapObject[Properties] | None, stage: str, world: "World") -> None:
        if self.opened:
            if self.reason == "goal" and self.until - world.tub.tick > SHOWN_FOR / 2:
                self.told.pop()  # it was hardly seen, and gets another turn
            self.showing, self.reason, self.opened = self.opened, "opened", 0
        elif goal and not duck.riding and stage not in self.told:
            self.showing, self.reason = goal.id, "goal"
            self.told.append(stage)
        else:
            return
        self.until, self.rested_at, self.glance_until, self.rested = world.tub.tick + SHOWN_FOR, None, 0, 0

    def _may_glance(self, duck: Duck, world: "World") -> bool:
        """Say whether the camera may turn to look. It does so once, while the duck is at rest and nothing needs its
        player's eye, and it comes back as soon as the duck moves.
        """
        now = world.tub.tick
        is_calm = duck.grounded and not (world.hud.marks or any(each.riding for each in world.ducks))
        is_calm = is_calm and now >= self.aftermath_until
        is_calm = is_calm and not world.hud.camera_for(duck.player).subjects  # such as the landing of its see-saw
        is_calm = is_calm and not duck.command.is_moving and (self.reason == "opened" or not duck.stream)
        self.rested = self.rested + 1 if is_calm and duck.speed < _AT_REST else 0
        if self.rested_at is None:
            if self.rested >= _SETTLES_IN and self.until - now > SHOWN_FOR / 2:
                self.rested_at, self.glance_until = (duck.x, duck.y), now + GLANCE_FOR
                self.until = max(self.until, self.glance_until + ticks(1))
        elif not is_calm or math.dist(self.rested_at, (duck.x, duck.y)) > _STRAY:
            self.glance_until = 0
        return now < self.glance_until

    def _track_headway(self, duck: Duck, goal: MapObject[Properties] | None, world: "World") -> None:
        """Count the time without headway. A duck that is lost stays so until it arrives, so its marker stays too."""
        if not goal:
            return
        x, y, _ = _spot(goal, world)
        distance, is_lost = math.hypot(x - duck.x, y - duck.y), self.wandered >= LOST_AFTER
        if goal.id != self.goal or distance < _ARRIVED or (distance < self.nearest - _HEADWAY and not is_lost):
            self.goal, self.nearest, self.wandered = goal.id, distance, 0
        elif not duck.riding and world.duck(duck.player.partner).state is not MoveState.TALKING:
            self.wandered += 1


def _goal_for(duck: Duck, world: "World") -> tuple[MapObject[Properties] | None, str]:
    """Return the top quest's place and a name for its stage.

    The place is the nearest that is still wanted, in the first stage that is not yet dealt with.
    """
    for index, names in enumerate(world.story.quests[-1].stages if world.story.quests else ()):
        if places := [it for name in names for it in world.level.named.get(name, ()) if _is_wanted(it, world)]:
            nearest = min(places, key=lambda placed: apart(world.things.get(placed.id, placed), duck))
            return nearest, world.story.quests[-1].text + ">" * index
    return None, ""


def _is_wanted(placed: MapObject[Properties], world: "World") -> bool:
    if thing := world.things.get(placed.id):
        return thing.present and thing.state not in thing.kind.done_in
    return world.story.holds(placed.properties.when)


def _spot(placed: MapObject[Properties], world: "World") -> tuple[float, float, float]:
    if thing := world.things.get(placed.id):
        is_sunken = thing.z < 0  # it is drawn on the bottom, far below the water over it
        return thing.x, thing.y, thing.z if is_sunken else max(thing.z, world.tub.water)
    return placed.x, placed.y, world.tub.floor_at(placed.x, placed.y)
