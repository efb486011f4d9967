"""Writes a world down as a chapter's bookmark, and resumes a world from one."""

from pathlib import Path

import msgspec

from game.app.saves.save_game import SaveGame
from game.app.saves.slots import NewerSaveError, read_save
from game.content.files import ContentError
from game.content.maps.loading import chapters
from game.sim.registry import open_level
from game.sim.save.carry_over import MisfitError, resumed
from game.sim.save.delta import Baseline, SaveDelta
from game.sim.world import World


def bookmark_of(world: World, baseline: Baseline) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(baseline.delta_of(world.snapshot())))


def world_at(bookmark: msgspec.Raw, baseline: Baseline, saved_game: SaveGame) -> World:
    """Resumes a world. Raises MisfitError if the bookmark is damaged, or no longer fits the level."""
    try:
        delta = msgspec.json.decode(bookmark, type=SaveDelta)
        return resumed(delta, baseline, saved_game.album, saved_game.belongings)
    except (msgspec.DecodeError, RecursionError) as error:
        raise MisfitError from error


def world_saved_in(path: Path) -> World:
    """Returns the world that Continue would give with this save. The file is only read."""
    try:
        saved_game = read_save(path)
    except OSError as error:
        raise ContentError(path, "", f"cannot be read: {error.strerror}.") from None
    except NewerSaveError:
        raise ContentError(path, "", "comes from a newer version of the game.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ContentError(path, "", f"is not a saved game, or is damaged: {error}.") from None
    name = _chapter_to_play(saved_game, path)
    chapter, level = saved_game.reached(chapters())[name], open_level(name)
    if not chapter.has_bookmark:
        return World(level, variables=chapter.began_with, album=saved_game.album, belongings=saved_game.belongings)
    try:
        return world_at(chapter.bookmark, Baseline(level), saved_game)
    except MisfitError:
        raise ContentError(path, f"chapters.{name}.bookmark", "is damaged, or no longer fits the level.") from None


def _chapter_to_play(saved_game: SaveGame, path: Path) -> str:
    """A replay that was left half-way comes first, as that is the chapter that the file was saved in."""
    reached = saved_game.reached(chapters())
    if not saved_game.chapters.keys() & reached.keys():
        raise ContentError(path, "", "is not a saved game: it holds no chapter.")
    if saved_game.latest in reached and reached[saved_game.latest].has_bookmark:
        return saved_game.latest
    if name := saved_game.next_up(chapters()):
        return name
    raise ContentError(path, "", "has no chapter left to play: every one is finished.")
