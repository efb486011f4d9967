"""The commands for whoever writes conversations, or translates them."""

import argparse
import json
import sys
from pathlib import Path

from game.cli.arguments import Add, Run, add_json, assignment
from game.core.optional_features import EDITOR


def declare(add: Add) -> None:
    tools = add("dialogue", _dialogue, "play or edit a conversation").add_subparsers(metavar="TOOL", required=True)

    run = tools.add_parser("run", help="play it in the terminal", description="play a conversation in the terminal")
    run.set_defaults(tool=_run)
    run.add_argument("file", metavar="FILE", type=Path, help="a dialogue file")
    run.add_argument("--from", dest="first", metavar="NODE", help="begin at this node (default: the start)")
    run.add_argument("--set", metavar="KEY=N", type=assignment, action="append", default=[], help="set a variable")
    run.add_argument("--choose", metavar="NODE", action="append", default=[], help="take this choice (default: ask)")
    add_json(run)

    edit = tools.add_parser("edit", help="open it in the node editor", description="edit a conversation in a window")
    edit.set_defaults(tool=_edit)
    edit.add_argument("file", metavar="FILE", type=Path, help="a dialogue file, which need not be there yet")

    translate = add("translate", _translate, "gather all text for players into the template, or a language's catalogue")
    translate.add_argument("language", metavar="CODE", nargs="?", help="such as fr or pt_BR (default: the template)")


def _translate(options: argparse.Namespace) -> int:
    from game.tools.translating import update_catalogue, update_template

    print(update_catalogue(options.language) if options.language else update_template())
    return 0


def _dialogue(options: argparse.Namespace) -> int:
    tool: Run = options.tool
    return tool(options)


def _run(options: argparse.Namespace) -> int:
    from game.content.dialogue import load_graph
    from game.content.tables import load_tables
    from game.tools.dialogue.dry_run import DryRun
    from game.tools.dialogue.run import as_json, play_in_terminal

    dry_run = DryRun(load_graph(options.file), dict(options.set), options.first)
    if options.json:
        for choice in options.choose:
            dry_run.choose(choice)
        print(json.dumps(as_json(dry_run)))
    else:
        play_in_terminal(dry_run, options.choose, load_tables())
    return 0


def _edit(options: argparse.Namespace) -> int:
    EDITOR.require()
    from game.tools.dialogue.editor.display import can_open_a_window
    from game.tools.dialogue.editor.model.draft import Draft

    draft = Draft(options.file)
    if not can_open_a_window():
        print("The editor needs a display with OpenGL 3. `dialogue run` and `check` work without.", file=sys.stderr)
        return 1
    from game.tools.dialogue.editor.window import Editor
    from game.tools.files.output import tidy_when_killed

    with tidy_when_killed():
        Editor(draft).run()
    return 0
