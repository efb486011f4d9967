"""Says what exploring a conversation has found."""

from collections.abc import Iterator
from typing import TypeAlias

from game.content.files import Names
from game.content.problems import Code
from game.tools.check.stories.graph import MOST_VARIABLES, GraphShape, Room
from game.tools.check.stories.search import Search
from game.tools.check.stories.shared_variables import SharedVariables
from game.tools.check.stories.steps import Steps, after_effects
from game.tools.check.stories.trails import Trails

Verdict: TypeAlias = tuple[Room | None, Code, str]  # None for the whole file

_MOST_NAMED = 8


class Verdicts:
    def __init__(self, maze: GraphShape, setting: SharedVariables) -> None:
        self._maze, self._setting, self._sketch = maze, setting, setting.sketch(maze)
        self._search = search = Search(maze, self._sketch)
        self._trails = Trails(search)
        # What an unfinished search has not seen may still happen, unless the approximation rules it out.
        self._entered = (
            {room: list(known) for room, known in search.moments.items()}
            if search.has_seen_all
            else {room: [case] for room, case in self._sketch.cases.items()}
        )

    def __iter__(self) -> Iterator[Verdict]:
        yield from self._never_set()
        unset = list(self._may_be_unset())
        yield from unset
        explained = {room for room, _, _ in unset}
        for room in self._maze.rooms.values():
            if room not in self._entered and room not in explained:
                yield room, *self._why_never_entered(room)
        yield from self._loops()
        if self._maze.is_too_rich:
            problem = f"it reads more than {MOST_VARIABLES:,} variables, so its conditions were not explored."
            yield None, Code.UNEXPLORED, f"{problem} Split the conversation up."
        elif self._search.has_stopped:
            yield None, Code.UNEXPLORED, self._open_questions()

    def way_to(self, room: Room) -> str:
        return self._trails.to_room(room)

    def _never_set(self) -> Iterator[Verdict]:
        names = Names("variable", self._setting.variables)
        for room in self._maze.rooms.values():
            for variable in dict.fromkeys(clause.variable for clause in room.node.when.clauses):
                if variable not in names:
                    problem = f'reads "{variable}", which is never set, so that clause is always false.'
                    meant = names.nearest(variable)
                    advice = f'Did you mean "{meant}"?' if meant else "Set it in a `do`, here or on the map."
                    yield room, Code.UNSET_VARIABLE, f"{problem} {advice}{self._way_to_the_test_of(room)}"

    def _may_be_unset(self) -> Iterator[Verdict]:
        for (room, variable), (moment, case) in self._search.unset.items():
            if variable in self._setting.variables and not self._setting.is_chosen_earlier(self._maze, variable):
                clause = next(c for c in room.node.when.clauses if c.variable == variable and c.holds({variable: 0}))
                problem = f'"{clause}" is false while "{variable}" is unset, as it can be here.'
                advice = f'Put "{variable} = 0" in the map\'s `do`, or test for the opposite in an earlier node.'
                yield room, Code.MAY_BE_UNSET, f"{problem} {advice}{self._trails.to(moment, case)}"

    def _why_never_entered(self, room: Room) -> tuple[Code, str]:
        never = "can never be reached:"
        if not room.parents:
            return Code.UNUSED_NODE, f"{never} nothing leads to it. Add it to a `next`, or delete it."
        if not (parents := [parent for parent in room.parents if parent in self._entered]):
            return Code.UNUSED_NODE, f"{never} nor can {_named(room.parents)}, before it. Mend that first."
        steps, way = Steps(lambda *_: None), self._way_to_the_test_of(room)
        if any(steps.split(room, [after_effects(each, case)])[0] for each in parents for case in self._entered[each]):
            problem = f"{never} in the `next` of {_named(parents)}, an earlier node always comes first."
            return Code.UNUSED_NODE, f"{problem} Move it up the list, or give that one a `when`.{way}"
        problem = f'its condition "{room.node.when}" can never hold after {_named(parents)}, so it is never reached.'
        return Code.NEVER_HOLDS, f"{problem} Correct it, or add an effect that makes it true.{way}"

    def _way_to_the_test_of(self, room: Room) -> str:
        parent = next((each for each in room.parents if each in self._search.moments), None)
        return self._trails.to_room(parent) if parent else ""

    def _loops(self) -> Iterator[Verdict]:
        for loop in self._search.loops():
            rooms = list(dict.fromkeys(moment.room for moment in loop))
            problem = f"is in a loop with no way out, through {_named(rooms)}."
            advice = "Add a link or a choice that leads to an end."
            yield rooms[0], Code.ENDLESS_LOOP, f"{problem} {advice}{self._trails.to(loop[0])}"

    def _open_questions(self) -> str:
        search, sketch = self._search, self._sketch
        rooms = [room for room in self._maze.rooms.values() if room in sketch.cases]
        untested = {room for room, _ in sketch.unset - search.unset.keys()}
        questions = {
            "{} can be reached": [room for room in rooms if room not in search.moments],
            "{} may read an unset variable": [room for room in rooms if room in untested],
            "there is always a way out from {}": [room for room in rooms if not room.is_safe],
        }
        asked = "; or whether ".join(words.format(_named(some)) for words, some in questions.items() if some)
        tried = sum(map(len, search.moments.values()))
        return (
            f"exploring stopped after {tried:,} combinations of node and values, so it is not known whether {asked}. "
            "Use fewer variables at once, or give each loop a way out with no `when`."
        )


def _named(rooms: list[Room]) -> str:
    more = f" and {len(rooms) - _MOST_NAMED:,} more" if len(rooms) > _MOST_NAMED else ""
    return ", ".join(f'"{room.node.id}"' for room in rooms[:_MOST_NAMED]) + more
