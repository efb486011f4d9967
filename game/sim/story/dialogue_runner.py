"""Walks a conversation graph. It yields lines and choices, and knows nothing of time, pads or ducks."""

from game.content.dialogue import Graph, Node
from game.sim.story.state import Story


def visit(node: Node, story: Story) -> None:
    story.run(node.do)
    if node.quest:
        story.apply(node.quest)


def what_follows(graph: Graph, node: Node, story: Story) -> list[Node]:
    """Return the choices on offer, or the one node to enter, or nothing at the conversation's end."""
    if node.kind == "end":
        return []
    open_nodes = [graph.nodes[link] for link in node.next if story.holds(graph.nodes[link].when)]
    if open_nodes and open_nodes[0].kind == "choice":
        return [choice for choice in open_nodes if choice.kind == "choice"]
    return open_nodes[:1]
