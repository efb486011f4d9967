"""The `dialogue run` command plays a conversation in the terminal: as text, with questions, or as JSON."""

import sys
from collections.abc import Iterator

from game.content.rules import folded
from game.content.tables import Tables
from game.tools.dialogue.dry_run import DryRun


def as_json(dry_run: DryRun) -> dict[str, object]:
    said = zip(dry_run.visited, dry_run.texts, strict=True)
    return {
        "lines": [{"speaker": node.speaker, "text": text} for node, text in said if node.kind == "line"],
        "offered": [[choice.id for choice in offer] for offer in dry_run.offers],
        "state": dry_run.variables,
        "doors": dry_run.story.doors,
        "quest": dry_run.story.quest,
    }


def outcome(dry_run: DryRun) -> Iterator[str]:
    """Yield a line for each kind of change that the conversation has made so far."""
    if variables := dry_run.variables:
        yield "Variables: " + ", ".join(f"{name} = {number}" for name, number in variables.items())
    if doors := dry_run.story.doors:
        yield "Doors: " + ", ".join(f"{name} {'open' if is_open else 'shut'}" for name, is_open in doors.items())
    if quest := dry_run.story.quest:
        yield f"Quest: {quest}"


def play_in_terminal(dry_run: DryRun, choices: list[str], tables: Tables) -> None:
    """Print the conversation, taking the choices given. With none, ask for each until standard input ends."""
    waiting, told = list(choices), 0
    while True:
        for node, text in zip(dry_run.visited[told:], dry_run.texts[told:], strict=True):
            if node.kind in ("line", "choice"):
                print(f"{tables.character(node.speaker).name}:" if node.kind == "line" else ">", text)
        told = len(dry_run.visited)
        for number, choice in enumerate(dry_run.offered, 1):
            print(f"  {number}. {choice.text} [{choice.id}]")
        if waiting:
            dry_run.choose(waiting.pop(0))
        elif dry_run.offered and not choices and (answer := _ask(dry_run)):
            dry_run.choose(answer)
        else:
            break
    print("\nStopped at a choice." if dry_run.offered else "\nThe end.", *outcome(dry_run), sep="\n")


def _ask(dry_run: DryRun) -> str | None:
    names = [choice.id for choice in dry_run.offered]
    answers = dict(zip(names, names, strict=True)) | {str(number): name for number, name in enumerate(names, 1)}
    while True:
        sys.stdout.flush()
        print("Which? ", end="", file=sys.stderr, flush=True)
        if not (typed := sys.stdin.readline()):
            return None
        if (answer := folded(typed)) in answers or (answer and not sys.stdin.isatty()):
            return answers.get(answer, answer)  # a script's wrong answer is an error, where a person is asked again
        print(f"Type a number from 1 to {len(names)}, or one of: {', '.join(names)}.", file=sys.stderr)
