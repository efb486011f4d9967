"""Plays a chapter of a saved game: resumes it, saves as it goes, and leads on from its end."""

from functools import partial
from typing import Protocol

import msgspec

from game.app.navigation.navigator import Navigator
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.saves.bookmark import bookmark_of, world_at
from game.app.saves.chapters import chapter_list, is_in_a_pack
from game.app.saves.save_game import NO_BOOKMARK, Chapter, SaveGame, games_found
from game.app.saves.slots import Slot
from game.app.screens.level.loading import LoadRequest
from game.app.screens.level.play import Play
from game.app.screens.level.results import Results
from game.app.screens.screen import Act, Screen
from game.app.screens.tub_map.screen import load_map_soon
from game.app.studio.moments import Highlights
from game.content.files import ContentError
from game.content.journey import Crossing
from game.core.frame import Frame
from game.core.i18n import phrase
from game.sim.registry import open_level
from game.sim.save.carry_over import MisfitError
from game.sim.save.delta import Baseline
from game.sim.world import World


class CampaignMenus(Protocol):
    """Names the places that the end of a chapter can lead to."""

    def start_chapter(self, slot: Slot, chapter: str) -> None: ...

    def chapters(self, slot: Slot) -> None: ...

    def shelf(self, slot: Slot) -> None: ...

    def credits(self, ended: SaveGame) -> None: ...


class CampaignMode:
    leave_label = phrase("Save and leave")
    leave_warning = phrase("Next time you start from the last flag, with all that you have found.")

    def __init__(self, flow: Navigator, menus: CampaignMenus, slot: Slot, name: str, *, afresh: bool) -> None:
        self._flow = flow
        self._menus = menus
        self._slot = slot
        self._name = name
        self._afresh = afresh
        self._before = slot.saved_game or SaveGame()
        self._chapter = self._before.reached(list(chapter_list()))[name]
        self._saved: object = None  # the milestones that the last save held

    def prepare(self, progress: LoadRequest) -> Session:
        progress.title = chapter_list()[self._name].title
        level = open_level(str(chapter_list()[self._name].path))
        self._baseline = Baseline(level)
        world = self._resumed() if self._chapter.has_bookmark and not self._afresh else None
        album, belongings = self._before.album, self._before.belongings
        self._world = world or World(level, variables=self._chapter.began_with, album=album, belongings=belongings)
        self._saved_at = self._world.frame.tick
        return Session(self._world, progress)

    def fail(self, error: ContentError) -> None:
        self.home()
        self._flow.context.notices.append((phrase("This chapter cannot be played"), str(error)))

    def begin(self, session: Session, playtest: PlaytestRecorder, pause: Act) -> Screen:
        session.watch(self._save_at_milestones)
        self._highlights = Highlights(playtest.recorder.clip)
        session.watch(self._highlights.see)
        return Play(self._flow.context, session, playtest, pause, self._finish)

    def end(self) -> None:
        if self._world.frame.tick != self._saved_at:
            self._save()

    def home(self) -> None:
        self._flow.title()

    def _resumed(self) -> World | None:
        try:
            return world_at(self._chapter.bookmark, self._baseline, self._before)
        except MisfitError:
            text = phrase(
                "Your place in it no longer fits the level. The other chapters, your fish and your hats are kept."
            )
            self._flow.context.notices.append((phrase("This chapter starts again"), text))
            return None

    def _save_at_milestones(self, frame: Frame) -> None:
        finds = frame.tally.ducklings, frame.tally.secrets, frame.tally.album, frame.belongings, games_found(frame)
        milestones = self._world.progress.checkpoint, finds, frame.complete
        if milestones != self._saved:
            self._saved = milestones
            self._save()

    def _save(self) -> None:
        frame, saved_game = self._world.frame, self._slot.saved_game or SaveGame()
        bookmark = NO_BOOKMARK if frame.complete else bookmark_of(self._world, self._baseline)
        chapter = msgspec.structs.replace(saved_game.chapters.get(self._name, self._chapter), bookmark=bookmark)
        self._slot.save(saved_game.after(self._name, chapter, frame, frame.tick - self._saved_at))
        self._saved_at = frame.tick

    def _finish(self) -> None:
        flow, menus, saved_game = self._flow, self._menus, self._slot.saved_game or SaveGame()
        order = list(chapter_list())
        following = order[order.index(self._name) + 1 :]
        choices: dict[str, Act]
        if is_in_a_pack():  # the map of the tub and the credits belong to the game's own story
            choices = {phrase("Chapters"): partial(menus.chapters, self._slot)}
            if following:
                choices = {phrase("Next chapter"): partial(menus.start_chapter, self._slot, following[0])}
        elif not following:
            choices = {phrase("Sweet dreams"): partial(menus.credits, saved_game)}
        else:
            load_map_soon(flow.context)
            behind = (saved_game.chapters.get(name, Chapter()) for name in order[: -len(following)])
            crossing = Crossing(tuple(chapter.finds.ducklings for chapter in behind), saved_game.belongings.outfits)
            start = partial(menus.start_chapter, self._slot, following[0])
            choices = {phrase("Next chapter"): partial(flow.show_map, crossing, start)}
        if (following or self._chapter.is_finished) and not is_in_a_pack():
            choices[phrase("The Shelf")] = partial(menus.shelf, self._slot)
        if self._chapter.is_finished:
            choices = {phrase("Chapters"): partial(menus.chapters, self._slot)} | choices
        elif following:
            choices[phrase("Save and leave")] = self.home
        onward: dict[str, Act] = {label: partial(flow.leave, act) for label, act in choices.items()}
        if self._highlights and not flow.is_online:
            onward[phrase("Highlights")] = lambda: flow.studio.highlights(self._highlights, self._name)
        world, before = self._world, self._before
        earlier = before.album, before.belongings, self._chapter.best_ticks
        flow.open(Results(flow.context, world.level, world.frame, onward, *earlier))
