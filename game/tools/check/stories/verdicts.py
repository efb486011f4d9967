"""Says what exploring a conversation has found."""

from collections.abc import Iterator
from typing import TypeAlias

from game.content.files import KnownNames
from game.content.problems import Code
from game.tools.check.stories.directions import Directions
from game.tools.check.stories.graph import MOST_VARIABLES, GraphShape, Vertex
from game.tools.check.stories.search import Search
from game.tools.check.stories.shared_variables import SharedVariables
from game.tools.check.stories.steps import Steps, after_effects

Verdict: TypeAlias = tuple[Vertex | None, Code, str]  # None for the whole file

_MOST_NAMED = 8


class Verdicts:
    def __init__(self, shape: GraphShape, shared: SharedVariables) -> None:
        self._shape, self._shared, self._approximation = shape, shared, shared.approximation(shape)
        self._search = search = Search(shape, self._approximation)
        self._directions = Directions(search)
        # What an unfinished search has not seen may still happen, unless the approximation rules it out.
        self._entered = (
            {vertex: list(known) for vertex, known in search.states.items()}
            if search.has_seen_all
            else {vertex: [case] for vertex, case in self._approximation.cases.items()}
        )

    def __iter__(self) -> Iterator[Verdict]:
        yield from self._never_set()
        unset = list(self._may_be_unset())
        yield from unset
        explained = {vertex for vertex, _, _ in unset}
        for vertex in self._shape.vertices.values():
            if vertex not in self._entered and vertex not in explained:
                yield vertex, *self._why_never_entered(vertex)
        yield from self._loops()
        if self._shape.is_too_rich:
            problem = f"it reads more than {MOST_VARIABLES:,} variables, so its conditions were not explored."
            yield None, Code.UNEXPLORED, f"{problem} Split the conversation up."
        elif self._search.has_stopped:
            yield None, Code.UNEXPLORED, self._open_questions()

    def way_to(self, vertex: Vertex) -> str:
        return self._directions.to_vertex(vertex)

    def _never_set(self) -> Iterator[Verdict]:
        names = KnownNames("variable", self._shared.variables)
        for vertex in self._shape.vertices.values():
            for variable in dict.fromkeys(clause.variable for clause in vertex.node.when.clauses):
                if variable not in names:
                    problem = f'reads "{variable}", which is never set, so that clause is always false.'
                    meant = names.nearest(variable)
                    advice = f'Did you mean "{meant}"?' if meant else "Set it in a `do`, here or on the map."
                    yield vertex, Code.UNSET_VARIABLE, f"{problem} {advice}{self._way_to_the_test_of(vertex)}"

    def _may_be_unset(self) -> Iterator[Verdict]:
        for (vertex, variable), (state, case) in self._search.unset.items():
            if variable in self._shared.variables and not self._shared.is_chosen_earlier(self._shape, variable):
                clause = next(c for c in vertex.node.when.clauses if c.variable == variable and c.holds({variable: 0}))
                problem = f'"{clause}" is false while "{variable}" is unset, as it can be here.'
                advice = f'Put "{variable} = 0" in the map\'s `do`, or test for the opposite in an earlier node.'
                yield vertex, Code.MAY_BE_UNSET, f"{problem} {advice}{self._directions.to(state, case)}"

    def _why_never_entered(self, vertex: Vertex) -> tuple[Code, str]:
        never = "can never be reached:"
        if not vertex.parents:
            return Code.UNUSED_NODE, f"{never} nothing leads to it. Add it to a `next`, or delete it."
        if not (parents := [parent for parent in vertex.parents if parent in self._entered]):
            return Code.UNUSED_NODE, f"{never} nor can {_named(vertex.parents)}, before it. Mend that first."
        steps, way = Steps(lambda *_: None), self._way_to_the_test_of(vertex)
        if any(steps.split(vertex, [after_effects(each, case)])[0] for each in parents for case in self._entered[each]):
            problem = f"{never} in the `next` of {_named(parents)}, an earlier node always comes first."
            return Code.UNUSED_NODE, f"{problem} Move it up the list, or give that one a `when`.{way}"
        problem = f'its condition "{vertex.node.when}" can never hold after {_named(parents)}, so it is never reached.'
        return Code.NEVER_HOLDS, f"{problem} Correct it, or add an effect that makes it true.{way}"

    def _way_to_the_test_of(self, vertex: Vertex) -> str:
        parent = next((each for each in vertex.parents if each in self._search.states), None)
        return self._directions.to_vertex(parent) if parent else ""

    def _loops(self) -> Iterator[Verdict]:
        for loop in self._search.loops():
            vertices = list(dict.fromkeys(state.vertex for state in loop))
            problem = f"is in a loop with no way out, through {_named(vertices)}."
            advice = "Add a link or a choice that leads to an end."
            yield vertices[0], Code.ENDLESS_LOOP, f"{problem} {advice}{self._directions.to(loop[0])}"

    def _open_questions(self) -> str:
        search, approximation = self._search, self._approximation
        vertices = [vertex for vertex in self._shape.vertices.values() if vertex in approximation.cases]
        untested = {vertex for vertex, _ in approximation.unset - search.unset.keys()}
        questions = {
            "{} can be reached": [vertex for vertex in vertices if vertex not in search.states],
            "{} may read an unset variable": [vertex for vertex in vertices if vertex in untested],
            "there is always a way out from {}": [vertex for vertex in vertices if not vertex.is_safe],
        }
        asked = "; or whether ".join(words.format(_named(some)) for words, some in questions.items() if some)
        tried = sum(map(len, search.states.values()))
        return (
            f"exploring stopped after {tried:,} combinations of node and values, so it is not known whether {asked}. "
            "Use fewer variables at once, or give each loop a way out with no `when`."
        )


def _named(vertices: list[Vertex]) -> str:
    more = f" and {len(vertices) - _MOST_NAMED:,} more" if len(vertices) > _MOST_NAMED else ""
    return ", ".join(f'"{vertex.node.id}"' for vertex in vertices[:_MOST_NAMED]) + more
