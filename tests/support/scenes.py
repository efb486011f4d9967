"""Scenes written as a row of nodes, and a small level that plays one."""

from tests.support.tub import a, map_from, tub_from

STAGE = """
    . . . . . . . . . . . . . .
    . 1 . Z . . . . . . . . D .
    . . . Z . . G . . . . . D .
    . 2 . Z . . . . . . M . . .
    . . . . . B . . . . . . . .
    . . . . . . . . . . . . . .
    T R . . . . . . . . . L . .
    . . . . . . . . . . . . . .
"""
LEGEND = {
    "Z": a("zone", dialogue="scene.toml"),
    "G": a("npc", name="grandma"),
    "B": a("actor", name="ball", look="red_ball"),
    "M": a("landmark"),
    "D": a("door", name="gate"),
    "T": a("tide", level=40, speed=20, when="flood >= 1"),
    "R": a("rule", when="flood >= 1", do="+echo"),
}


def cue(*fields):
    return "\n".join(('kind = "cue"', *fields))


def line(speaker, text, *fields):
    return "\n".join(('kind = "line"', f'speaker = "{speaker}"', f'text = "{text}"', *fields))


def chain(*nodes, is_scene=True):
    """Return the text of a file in which each node leads to the next."""
    links = [*(f'["n{number + 1}"]' for number in range(len(nodes))), "[]"]
    tables = (
        f"[nodes.n{number}]\n{node}\nnext = {links[number]}\n" for number, node in enumerate(('kind = "start"', *nodes))
    )
    return "scene = true\n" * is_scene + "".join(tables)


def theatre(*nodes, files=None, **legend):
    """Return a tub whose scene begins when a duck swims east."""
    return tub_from(STAGE, {"scene.toml": chain(*nodes), **(files or {})}, **LEGEND | legend)


def write_theatre(folder, *nodes, **legend):
    (folder / "scene.toml").write_text(chain(*nodes))
    (folder / "theatre.tmx").write_text(map_from(STAGE, **LEGEND | legend)[0])
    return folder / "theatre.tmx"


SHOW = (
    cue('mark = { who = "ducks", at = "Z", face = "grandma" }', 'look = "grandma"', "zoom = 1.5", "wait = 0.5"),
    line("grandma", "Catch!", 'animation = "joy"', "duration = 1.5"),
    cue('show = "ball"', 'throw = { what = "ball", to = "M" }', 'sound = "splash"', 'do = ["+flood"]', "wait = 1"),
    cue('hop = { who = "ducks", to = "M", times = 3 }', 'look = "ducks"', 'music = "dozer"', "shake = 0.5", "wait = 2"),
    cue('emote = { who = "ducks", as = "heart" }', 'effect = { as = "confetti", at = "M" }', 'do = [">gate"]'),
    line("dustin", "Hooray!", 'when = ["echo >= 1"]', 'do = ["quest on: Follow Grandma"]', "duration = 1.5"),
)
