"""A campaign of tiny chapters, and the steps that a player takes through its menus."""

import json

import pygame

from game.app.navigation.states import AppState
from tests.support.tub import a, map_from, properties_xml

LANE = """
    1 . . . . d . . . . . . . . . . Z . . . . . G
    . . . . . . . . . . C . . . . . Z . . . . . G
    2 . . . . . . . . . . . . . . . Z . . . . . G
"""


def draw(folder, name, picture=LANE, do="+laps", **legend):
    legend = {"d": a("duckling"), "C": a("checkpoint", radius=150), "Z": a("zone", do=do), "G": a("goal")} | legend
    text, _ = map_from(picture, **legend)
    (folder / f"{name}.tmx").write_text(
        text.replace("<objectgroup>", properties_xml({"title": name}) + "<objectgroup>")
    )


def take_seats(game):
    assert game.state is AppState.DUCK_SELECT
    game.type(pygame.K_a, pygame.K_RIGHT, pygame.K_SPACE)
    game.until(lambda: game.app.screens.update(0.5) or AppState.PLAYING in game.context.states)
    game.run()


def begin(game, label="Play"):
    game.choose(label)
    take_seats(game)


def to_the_flag(game):
    game.swim(until=lambda: any(t.kind == "checkpoint" and t.state == "on" for t in game.frames[-1].things.values()))


def finish(game, then):
    game.swim(until=lambda: game.state is AppState.RESULTS)
    game.choose(then)
    if then == "Next chapter":
        game.wait_for(AppState.PLAYING)


def leave(game):
    game.type(pygame.K_ESCAPE)
    game.choose("Save and leave")
    game.choose("Leave")


def on_disk(game, user_folder, slot=1):
    game.context.writer.submit(int).result()
    return json.loads((user_folder / "saves" / f"slot{slot}.json").read_text())


def playing(game):
    return game.screen.session.level.name
