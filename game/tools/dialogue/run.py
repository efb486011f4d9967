"""The `dialogue run` command plays a conversation in the terminal: as text, with questions, or as JSON."""

import sys
from collections.abc import Iterator

from game.content.rules import folded
from game.content.tables import Tables
from game.tools.dialogue.dry_run import DryRun


def as_json(rehearsal: DryRun) -> dict[str, object]:
    return {
        "lines": [{"speaker": node.speaker, "text": node.text} for node in rehearsal.visited if node.kind == "line"],
        "offered": [[choice.id for choice in offer] for offer in rehearsal.offers],
        "state": rehearsal.variables,
        "doors": rehearsal.story.doors,
        "quest": rehearsal.story.quest,
    }


def outcome(rehearsal: DryRun) -> Iterator[str]:
    """Yield a line for each kind of change that the conversation has made so far."""
    if variables := rehearsal.variables:
        yield "Variables: " + ", ".join(f"{name} = {number}" for name, number in variables.items())
    if doors := rehearsal.story.doors:
        yield "Doors: " + ", ".join(f"{name} {'open' if is_open else 'shut'}" for name, is_open in doors.items())
    if quest := rehearsal.story.quest:
        yield f"Quest: {quest}"


def read_aloud(rehearsal: DryRun, choices: list[str], tables: Tables) -> None:
    """Print the conversation, taking the choices given. With none, ask for each until standard input ends."""
    waiting, told = list(choices), 0
    while True:
        for node in rehearsal.visited[told:]:
            if node.kind in ("line", "choice"):
                print(f"{tables.character(node.speaker).name}:" if node.kind == "line" else ">", node.text)
        told = len(rehearsal.visited)
        for number, choice in enumerate(rehearsal.offered, 1):
            print(f"  {number}. {choice.text} [{choice.id}]")
        if waiting:
            rehearsal.choose(waiting.pop(0))
        elif rehearsal.offered and not choices and (answer := _ask(rehearsal)):
            rehearsal.choose(answer)
        else:
            break
    print("\nStopped at a choice." if rehearsal.offered else "\nThe end.", *outcome(rehearsal), sep="\n")


def _ask(rehearsal: DryRun) -> str | None:
    names = [choice.id for choice in rehearsal.offered]
    answers = dict(zip(names, names, strict=True)) | {str(number): name for number, name in enumerate(names, 1)}
    while True:
        sys.stdout.flush()
        print("Which? ", end="", file=sys.stderr, flush=True)
        if not (typed := sys.stdin.readline()):
            return None
        if (answer := folded(typed)) in answers or (answer and not sys.stdin.isatty()):
            return answers.get(answer, answer)  # a script's wrong answer is an error, where a person is asked again
        print(f"Type a number from 1 to {len(names)}, or one of: {', '.join(names)}.", file=sys.stderr)
