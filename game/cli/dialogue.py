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

    stills = tools.add_parser("stills", help="picture a scene", description="write a contact sheet of a scene")
    stills.set_defaults(tool=_stills)
    stills.add_argument("file", metavar="FILE", type=Path, help="a dialogue file with scene = true")
    stills.add_argument("--level", required=True, metavar="LEVEL", help="a chapter or a map that names the file")
    stills.add_argument("-o", dest="output", required=True, metavar="FILE.png", type=Path, help="the sheet")
    stills.add_argument("--at", metavar="NAME", help="put the ducks here (default: by the object that names the file)")
    stills.add_argument("--set", metavar="KEY=N", type=assignment, action="append", default=[], help="set a variable")
    stills.add_argument("--ducklings", metavar="N", type=int, default=0, help="how many follow the ducks")
    stills.add_argument("--bots", action="store_true", help="let bots play the level up to it, in place of those three")
    stills.add_argument("--no-subtitles", action="store_true", help="leave the lines out")

    translate = add("translate", _translate, "gather all text for players into the template, or a language's catalogue")
    translate.add_argument("language", metavar="CODE", nargs="?", help="such as fr or pt_BR (default: the template)")
    translate.add_argument(
        "--pack", metavar="FOLDER", type=Path, help="gather that pack's text, into its own catalogue"
    )
    translate.set_defaults(refuse=translate.error)


def _translate(options: argparse.Namespace) -> int:
    from game.content.packs.manifest import read_pack
    from game.tools.translating import update_catalogue, update_template

    if options.pack and not options.language:
        options.refuse("--pack needs a CODE, such as fr")
    pack = read_pack(options.pack) if options.pack else None
    print(update_catalogue(options.language, pack) if options.language else update_template())
    return 0


def _dialogue(options: argparse.Namespace) -> int:
    tool: Run = options.tool
    return tool(options)


def _run(options: argparse.Namespace) -> int:
    from game.content.dialogue import load_graph
    from game.content.own.tables import tables_around
    from game.tools.dialogue.dry_run import DryRun
    from game.tools.dialogue.run import as_json, play_in_terminal

    dry_run = DryRun(load_graph(options.file), dict(options.set), options.first)
    if options.json:
        for choice in options.choose:
            dry_run.choose(choice)
        print(json.dumps(as_json(dry_run)))
    else:
        play_in_terminal(dry_run, options.choose, tables_around(options.file))
    return 0


def _stills(options: argparse.Namespace) -> int:
    from game.sim.registry import open_level
    from game.tools.dialogue.stills import played, staged, write_stills

    level, file = open_level(options.level), options.file
    frames = (
        played(level, file) if options.bots else staged(level, file, options.at, dict(options.set), options.ducklings)
    )
    write_stills(level, frames, options.output, subtitles=not options.no_subtitles)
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
