"""The unseen things: areas that notice ducks, and rules that notice the story."""

from typing import Annotated, Literal

from msgspec import field

from game.command import Player, ticks
from game.content.properties import DialogueFile, KeyOf, Properties, RefersTo, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.moves import UPRIGHT, MoveState
from game.sim.things.boat import boat_under_way
from game.sim.things.thing import Thing

_REMEMBERED = ticks(8)  # for which a hint that was due still is, once both ducks have left it
_FAILURE = 8  # time spent knocked out counts so many times toward a hint


class TutorialProperties(Properties, frozen=True, kw_only=True):
    """Shows a prompt to a duck inside it."""

    form = "area"
    prompt: Annotated[str, KeyOf("prompts")]


class Tutorial(Thing[TutorialProperties]):
    declaration = TutorialProperties
    is_visible = False

    inside: list[Player] = field(default_factory=list)

    @property
    def is_busy(self) -> bool:
        return bool(self.inside)

    def tick(self) -> None:
        boat = boat_under_way(self) if self.tub.tables.prompts[self.properties.prompt].for_helm else None
        for duck in self.world.ducks:
            is_inside = self.present and self.placed.covers(duck) and not (boat and duck is boat.gunner)
            if is_inside and duck.player not in self.inside:
                self.inside.append(duck.player)
                duck.prompts.enter(self.properties.prompt)
            elif not is_inside and duck.player in self.inside:
                self.inside.remove(duck.player)
                duck.prompts.leave(self.properties.prompt)

    def vanish(self) -> None:
        self.tick()


class SceneProperties(Properties, frozen=True, kw_only=True):
    """Runs its effects and its conversation once, as soon as its `when` holds."""

    do: Effects = Effects()
    dialogue: DialogueFile = ""

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", repeats=False)


class ZoneProperties(SceneProperties, frozen=True, kw_only=True):
    """Runs its effects and its conversation when it is entered."""

    form = "area"
    passing: bool = False  # the conversation plays while both ducks swim on
    who: Literal["any", "both"] = "any"
    once: bool = True

    def role(self, tables: Tables) -> Role:
        return Role(reach=0, repeats=not self.once)


class Zone(Thing[ZoneProperties]):
    """Runs its effects and its conversation when it is entered."""

    declaration = ZoneProperties
    is_visible = False

    @property
    def is_busy(self) -> bool:
        return self.state == "fired" and not self.properties.once

    def tick(self) -> None:
        zone = self.properties
        if self.state == "fired" and zone.once:
            return
        inside = [duck for duck in self.world.ducks if self.placed.covers(duck)]
        if len(inside) < (2 if zone.who == "both" else 1):
            self.state = "still"
        elif self.state != "fired":
            free = [duck for duck in inside if zone.passing or (duck.state in UPRIGHT and duck.using is None)]
            if zone.dialogue and (self.world.conversation or not free):
                return
            self.state = "fired"
            self.story.run(zone.do)
            if zone.dialogue:
                self.world.converse(zone.dialogue, free[0], holding=not zone.passing)


class Rule(Thing[SceneProperties]):
    """Runs its effects, once, as soon as its `when` holds. Its conversation plays in passing."""

    declaration = SceneProperties
    is_visible = False

    @property
    def is_busy(self) -> bool:
        return self.state != "done"

    def tick(self) -> None:
        if self.state == "still":
            self.state = "waiting" if self.properties.dialogue else "done"
            self.story.run(self.properties.do)
        if self.state == "waiting" and not self.world.conversation:
            self.state = "done"
            self.world.converse(self.properties.dialogue, self.world.nearest_duck(self), holding=False)


class HintProperties(Properties, frozen=True, kw_only=True):
    """Speaks up once a duck has lingered in it."""

    form = "area"
    text: str
    after: Seconds = 25.0
    shows: Annotated[int, RefersTo(("landmark",))] = 0  # the camera of a duck inside leans toward it, from the start


class Hint(Thing[HintProperties]):
    """Speaks up once a duck has lingered in it. Give it a `when` that fails once the puzzle is solved."""

    declaration = HintProperties
    is_visible = False

    lingered: int = 0

    @property
    def is_busy(self) -> bool:
        return self.lingered > 0

    def tick(self) -> None:
        inside, due = [duck for duck in self.world.ducks if self.placed.covers(duck)], ticks(self.properties.after)
        if sight := self.world.level.objects.get(self.properties.shows):
            for duck in inside:
                if not duck.riding:
                    self.world.signs.focus.setdefault(duck.player, (sight.x, sight.y))
        if not inside:  # it forgets slowly, since a pair that keeps failing is sent back out of it each time
            self.lingered = max(0, min(self.lingered, due + _REMEMBERED) - 1)
        elif not self.world.conversation and not any(duck.angler for duck in self.world.ducks):
            self.lingered += _FAILURE if any(duck.state is MoveState.KNOCKED_OUT for duck in inside) else 1
            if self.lingered > due:
                self.world.signs.hint = self.properties.text


KINDS = {"tutorial": Tutorial, "zone": Zone, "rule": Rule, "hint": Hint}
