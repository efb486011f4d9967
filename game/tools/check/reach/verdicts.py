"""Says what cannot be reached, and what seems to be in the way."""

from collections.abc import Iterable, Iterator

import shapely

from game.content.level import Level
from game.content.problems import Code
from game.content.rules import Conditions
from game.core.command import Player
from game.kinds.story.goal import GOAL
from game.kinds.story.npc import NPC
from game.kinds.switches.door import DOOR
from game.tools.check.reach.fixtures import Fixture
from game.tools.check.reach.gates import NEVER
from game.tools.check.reach.last_duck import LastDuck
from game.tools.check.reach.shut_doors import ShutDoors
from game.tools.check.reach.survey import Survey


def judge_reach(level: Level, inherited: Iterable[str]) -> Iterator[tuple[int, Code, str]]:
    """Yield a problem for each object that is out of reach. `inherited` are the variables that earlier levels may have
    set.
    """
    if all(placed.properties.role(level.tables).wanted == "no" for placed in level.objects.values()):
        return
    survey = Survey(level, inherited)
    if not survey.starts:
        return
    story, explain = survey.story, _Explainer(survey)
    for id_, fixture in survey.layout.fixtures.items():
        role, kind = fixture.role, fixture.placed.kind
        if role.wanted == "no" or id_ in story.worked:
            continue
        is_error = role.wanted == "yes"
        if id_ not in story.there:
            # An NPC that waits for a story which this level cannot tell holds nobody up.
            code = Code.NEVER_HOLDS if is_error and kind != NPC.name else Code.OUT_OF_REACH
            yield id_, code, f"this {kind} never appears. {_unmet(fixture.placed.properties.when, 'when')}"
        elif id_ not in story.within_reach:
            code = Code.UNREACHABLE if is_error else Code.OUT_OF_REACH
            yield id_, code, f"no duck can reach this {kind}. {explain.barrier(fixture)}"
        else:
            why = _unmet(role.needs, "conditions") if role.needs else f"Put a {role.takes} where a duck can get it."
            if role.ducklings:
                why = f"It wants {role.ducklings} ducklings. Put that many where the ducks can find them first."
            yield id_, Code.NEVER_HOLDS if is_error else Code.OUT_OF_REACH, f"this {kind} never works. {why}"

    goals = [
        each for id_, each in survey.layout.fixtures.items() if each.placed.kind == GOAL.name and id_ in story.worked
    ]
    if goals and (last := LastDuck(survey, goals)).stranded:
        yield goals[0].placed.id, Code.ONE_DUCK_ONLY, f"only one duck can reach this goal. {explain.parting(last)}"
    for door, closer in ShutDoors(survey, goals).dead_ends() if goals else ():
        problem = f"{_label(closer)} shuts this door for good, and the ducks can be left on the wrong side of it."
        yield door.placed.id, Code.SHUT_FOR_GOOD, f"{problem} Move that past the door, or let something open it again."


def _unmet(conditions: Conditions, what: str) -> str:
    names = " or ".join(dict.fromkeys(f'"{clause.variable}"' for clause in conditions.clauses))
    return f"Its {what} can never hold. Give something that the ducks can reach an effect that changes {names}."


def _label(fixture: Fixture) -> str:
    placed = fixture.placed
    return f"{placed.kind} {placed.id}" + (f' "{placed.name}"' if placed.name else "")


class _Explainer:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._patches = survey, list(survey.ducks.reached)
        self._reached = shapely.STRtree([patch.area for patch in self._patches])
        shut = [
            fixture
            for id_, fixture in survey.layout.fixtures.items()
            if (fixture.role.solid == "until worked" or id_ in survey.layout.level.passing_slabs)
            and id_ not in survey.story.gone
        ]
        near = survey.layout.ground.build.radius + 1
        self._shut = [each for each in shut if len(self._reached.query(each.body, "dwithin", near))]
        self._shut_places = shapely.STRtree([each.body for each in self._shut])

    def barrier(self, fixture: Fixture) -> str:
        survey, placed = self._survey, fixture.placed
        patch = self._patches[self._reached.nearest(fixture.place)]
        gap = shapely.distance(patch.area, fixture.place)
        x, y = shapely.shortest_line(patch.area, fixture.place).coords[0]
        rise = survey.layout.foot(placed.x, placed.y)[0] - patch.height
        if rise > (apex := survey.arc(patch, launched=True).apex):
            advice = "Lower it, or add a step."
            return f"It is {rise:.0f} px above the nearest place to stand, from which they get up {apex:.0f}. {advice}"
        nearest = f"The nearest that they get is ({x:.0f}, {y:.0f}), {gap:.0f} px away."
        if not self._shut:
            return f"{nearest} Open a way, narrow the gap, or move it."
        door = self._shut[self._shut_places.nearest(fixture.place)]
        return f"{nearest} Open a way, perhaps by {_label(door)}, {self._why_shut(door)}"

    def _why_shut(self, door: Fixture) -> str:
        story = self._survey.story
        if door.placed.kind != DOOR.name:
            return "which never goes away."
        if not (switches := story.gates.switches[door]):
            return "which no switch is wired to, and no effect within reach opens."
        if missed := next((switch for switch in switches if switch.placed.id not in story.worked), None):
            return f"whose {_label(missed)} is out of reach."
        assert story.gates.left_behind(door, story.worked) >= NEVER
        return "whose switches leave no duck free to go through."

    def parting(self, last: LastDuck) -> str:
        safe = shapely.STRtree([patch.area for patch in last.safe.reached])
        near = self._survey.layout.ground.build.radius + 1
        held = (door for door in last.shut if len(safe.query(door.body, "dwithin", near)))
        if door := min(held, key=lambda door: door.placed.id, default=None):
            advice = 'Put a second switch beyond it, or tick its "stays".'
            return f"The other is left holding {_label(door)} open. {advice}"
        if last.launch_pads:
            return "It takes a launch, and nobody is left to launch the second duck. Give that one another way."
        names = " and ".join(Player(player).tag.title() for player in last.stranded)
        return f"There is no way to it from where {names} begins. Open one, or move that spawn."
