"""Plays a conversation with the game's runner and no world around it, for the terminal and the editor's preview."""

from collections.abc import Mapping

from game.content.dialogue import Graph, Node
from game.content.files import ContentError, unknown
from game.content.line_variables import filled
from game.content.problems import Code
from game.content.rules import Set, folded
from game.sim.story.dialogue_runner import visit, what_follows
from game.sim.story.state import Story

_LONGEST_SPEECH = 100_000  # lines with no choice between them: five times the largest graph


class DryRun:
    def __init__(self, graph: Graph, variables: Mapping[str, int], first: str | None = None) -> None:
        """Plays as far as the first choice. The `when` of the node to begin at is not asked."""
        self.graph, self.story = graph, Story()
        self.visited: list[Node] = []
        self.texts: list[str] = []  # of each visited node, with the variables as they were then
        self.offers: list[list[Node]] = []
        self.offered: list[Node] = []  # none once it is over
        if first is not None and folded(first) not in graph.nodes:
            raise ContentError(graph.path, "", unknown("node", folded(first), graph.nodes), Code.UNKNOWN_NODE)
        for name, number in variables.items():
            self.story.apply(Set(folded(name), number))
        self._play_from(graph.nodes[graph.start if first is None else folded(first)])

    @property
    def variables(self) -> dict[str, int]:
        """The variables, without the game's own counts unless those have been given or changed."""
        touched = {getattr(effect, "variable", None) for effect in self.story.news}
        return {name: number for name, number in self.story.variables.items() if name in touched}

    def choose(self, name: str) -> None:
        if not (choice := next((each for each in self.offered if each.id == folded(name)), None)):
            listed = ", ".join(f'{each.id} ("{each.text}")' for each in self.offered)
            instead = f"Choose from: {listed}." if listed else "The conversation is over."
            raise self._trouble(f'choice "{name}" is not on offer. {instead}', Code.UNKNOWN_NODE)
        self._play_from(choice)

    def _play_from(self, node: Node) -> None:
        self.offered = []
        for _ in range(_LONGEST_SPEECH):
            self.visited.append(node)
            visit(node, self.story)
            self.texts.append(filled(node.text, self.story.variables))
            if not (following := what_follows(self.graph, node, self.story)):
                return
            if following[0].kind == "choice":
                self.offered = following
                self.offers.append(following)
                return
            node = following[0]
        problem = f"is in a loop that has neither ended nor offered a choice in {_LONGEST_SPEECH:,} lines."
        raise self._trouble(f"{problem} Give it a way out.", Code.ENDLESS_LOOP)

    def _trouble(self, problem: str, code: Code) -> ContentError:
        return ContentError(self.graph.path, f'node "{self.visited[-1].id}"', problem, code)
