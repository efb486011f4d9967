"""The `dialogue stills` command plays one scene with no window, and writes a contact sheet of it."""

import io
import math
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

import pygame

from game.bots.pair import BotPair
from game.content.files import ContentError
from game.content.level import Level, MapObject
from game.content.properties import NamesDialogue, Properties, marked
from game.core.command import AT_REST, TICK, Player, Teleport, ticks
from game.core.frame import Frame
from game.gfx.pixels import resampled
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.files.output import Output, check_outputs, write_files
from game.tools.files.output_kinds import PICTURE
from game.tools.offscreen import offscreen
from game.ui.game_view import GameView
from game.ui.kit import Kit

STILLS, COLUMNS = 16, 4
DRAWN, SHOWN = (960, 540), (480, 270)
LONGEST = ticks(120)
_GAP = 4  # px


def staged(level: Level, file: Path, at: str | None, variables: Mapping[str, int], ducklings: int) -> list[Frame]:
    """Return the Frames of a scene that begins at once."""
    world = world_at_scene(level, file, at, variables, ducklings)
    return _rest_of_the_scene(world, bot_frames(world, BotPair(level)))


def world_at_scene(
    level: Level, file: Path, at: str | None, variables: Mapping[str, int], ducklings: int, seed: int = 0
) -> World:
    """Return a world in which the scene has just begun, with the story as the `when` of its trigger asks."""
    key, trigger = _trigger_of(level, file)
    asked = {it.variable: it.number + {"<": -1, ">": 1}.get(it.comparison, 0) for it in trigger.properties.when.clauses}
    world = World(level, seed, at, asked | dict(variables), ducklings=ducklings)
    moves = [] if at else [Teleport(player, trigger.x + 112 * player - 168, trigger.y + 56) for player in Player]
    world.converse(key, world.duck(Player.DUSTIN), holding=False)
    world.step((AT_REST, AT_REST), moves)
    return world


def played(level: Level, file: Path) -> list[Frame]:
    """Return the Frames of a scene as bots come to it from the level's beginning."""
    key, _ = _trigger_of(level, file)
    world = World(level)
    frames = bot_frames(world, BotPair(level))
    if not any(world.conversation and world.conversation.graph == key for _ in frames):
        raise ContentError(file, "", f"the bots did not come to it in {level.path.name}. Leave out --bots.")
    return _rest_of_the_scene(world, frames)


def write_stills(level: Level, frames: list[Frame], path: Path, *, subtitles: bool) -> None:
    output, data = Output(path, PICTURE), io.BytesIO()
    check_outputs([output])
    lit = [frame for frame in frames if frame.cutscene and frame.cutscene.fade < 0.5] or frames
    wanted = {lit[len(lit) * (2 * number + 1) // (2 * STILLS)].tick for number in range(STILLS)}
    with offscreen(DRAWN) as surface:
        view, kit = GameView(level, DRAWN, hud=subtitles), Kit.for_window(DRAWN)
        width, height = (side + _GAP for side in SHOWN)
        sheet, place = pygame.Surface((COLUMNS * width - _GAP, math.ceil(len(wanted) / COLUMNS) * height - _GAP)), 0
        for frame in frames:
            view.feed(frame)
            if frame.tick in wanted:
                view.draw(surface, 1.0, TICK)
                still = resampled(surface, SHOWN)
                seconds = kit.text(f"{(frame.tick - frames[0].tick) * TICK:.1f} s", 24)
                kit.panel(seconds, pad=(12, 2)).draw(still, topleft=(_GAP, _GAP))
                sheet.blit(still, (place % COLUMNS * width, place // COLUMNS * height))
                place += 1
        pygame.image.save(sheet, data, "png")
    write_files({output: data.getvalue()})


def _trigger_of(level: Level, file: Path) -> tuple[str, MapObject[Properties]]:
    for placed in level.objects.values():
        for name, _ in marked(placed.properties, NamesDialogue):
            graph = level.graphs[key := getattr(placed.properties, name)]
            if graph.path.resolve() == file.resolve():
                if not graph.is_scene:
                    raise ContentError(file, "", "is not a scene. Add scene = true at its top.")
                return key, placed
    raise ContentError(file, "", f"no object on {level.path.name} names it. Give it to a zone, a rule or an npc.")


def _rest_of_the_scene(world: World, frames: Iterator[Frame]) -> list[Frame]:
    scene = [world.frame]
    for frame in islice(frames, LONGEST):
        if not frame.cutscene:
            break
        scene.append(frame)
    return scene
