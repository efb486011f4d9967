"""One chapter of a saved game: taking it up, saving as it goes, and going on from its end."""

from functools import partial
from typing import TYPE_CHECKING

import msgspec

from game.app.itinerary import itinerary
from game.app.outing import Outing
from game.app.saves.bookmark import bookmark_of, world_at
from game.app.saves.journey import NO_BOOKMARK, Journey
from game.app.saves.slots import Slot
from game.app.screens.loading import Progress
from game.app.screens.play import Play
from game.app.screens.results import Results
from game.app.screens.screen import Act, Screen
from game.app.tape import Tape
from game.content.files import ContentError
from game.frame import Frame
from game.sim.catalogue import open_level
from game.sim.keepsake import Beginning
from game.sim.reloading import MisfitError
from game.sim.world import World
from game.words import phrase

if TYPE_CHECKING:
    from game.app.flow import Flow


class Voyage:
    way_out = phrase("Save and leave")
    parting = phrase("Next time you start from the last flag, with all that you have found.")

    def __init__(self, flow: "Flow", slot: Slot, name: str, *, afresh: bool) -> None:
        self._flow = flow
        self._slot = slot
        self._name = name
        self._afresh = afresh
        self._before = slot.journey or Journey()
        self._chapter = self._before.reached(list(itinerary()))[name]
        self._saved: object = None  # the milestones that the last save held

    def prepare(self, progress: Progress) -> Outing:
        progress.title = itinerary()[self._name].title
        level = open_level(self._name)
        self._beginning = Beginning(level)
        world = self._taken_up() if self._chapter.has_bookmark and not self._afresh else None
        self._world = world or World(level, variables=self._chapter.began_with, album=self._before.album)
        self._saved_at = self._world.frame.tick
        return Outing(self._world, progress)

    def fail(self, error: ContentError) -> None:
        self.home()
        self._flow.shell.notices.append((phrase("This chapter cannot be played"), str(error)))

    def begin(self, outing: Outing, tape: Tape, pause: Act) -> Screen:
        outing.watch(self._save_at_milestones)
        return Play(self._flow.shell, outing, tape, pause, self._finish)

    def end(self) -> None:
        if self._world.frame.tick != self._saved_at:
            self._save()

    def home(self) -> None:
        self._flow.title()

    def _taken_up(self) -> World | None:
        try:
            return world_at(self._chapter.bookmark, self._beginning, self._before.album)
        except MisfitError:
            text = phrase("Your place in it no longer fits the level. The other chapters and your fish are kept.")
            self._flow.shell.notices.append((phrase("This chapter starts again"), text))
            return None

    def _save_at_milestones(self, frame: Frame) -> None:
        tally = frame.tally
        milestones = self._world.progress.checkpoint, tally.ducklings, tally.secrets, tally.album, frame.complete
        if milestones != self._saved:
            self._saved = milestones
            self._save()

    def _save(self) -> None:
        frame, journey = self._world.frame, self._slot.journey or Journey()
        bookmark = NO_BOOKMARK if frame.complete else bookmark_of(self._world, self._beginning)
        chapter = msgspec.structs.replace(journey.chapters.get(self._name, self._chapter), bookmark=bookmark)
        self._slot.save(journey.after(self._name, chapter, frame, frame.tick - self._saved_at))
        self._saved_at = frame.tick

    def _finish(self) -> None:
        flow, front_end, journey = self._flow, self._flow.front_end, self._slot.journey or Journey()
        order = list(itinerary())
        following = order[order.index(self._name) + 1 :]
        choices: dict[str, Act]
        if not following:
            choices = {phrase("Sweet dreams"): partial(front_end.credits, journey)}
        else:
            choices = {phrase("Next chapter"): partial(front_end.set_out, self._slot, following[0])}
        if self._chapter.is_finished:
            choices = {phrase("Chapters"): partial(front_end.chapters, self._slot)} | choices
        elif following:
            choices[phrase("Save and leave")] = self.home
        onward: dict[str, Act] = {label: partial(flow.leave, act) for label, act in choices.items()}
        world, before = self._world, self._before
        flow.open(Results(flow.shell, world.level, world.frame, onward, before.album, self._chapter.best_ticks))
