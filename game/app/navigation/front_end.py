"""Leads through the menus, from the title to a chapter and on to the ending."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.packs.menu import show_packs
from game.app.play.campaign_mode import CampaignMode
from game.app.play.mode import PlayMode
from game.app.play.shelf_mode import ShelfMode
from game.app.playtests.menu import tester_recorder
from game.app.saves.chapters import campaign_tables, chapter_list, is_in_a_pack, open_campaign, saves_folder
from game.app.saves.save_game import SaveGame
from game.app.saves.slots import Slot, latest, open_slots
from game.app.screens.dialogs import Confirmation, Question
from game.app.screens.finds.album import Album
from game.app.screens.front.chapters import Chapters
from game.app.screens.front.credits import Credits
from game.app.screens.front.demo import BotRun, Demo
from game.app.screens.front.duck_select import CouchDuckSelect
from game.app.screens.front.slots import Slots
from game.app.screens.front.title import Title
from game.app.screens.screen import Act
from game.content.files import ContentError
from game.core.i18n import phrase, tr
from game.recording.recorder import Recorder


class FrontEnd:
    def __init__(self, flow: Navigator) -> None:
        self._flow = flow
        self._context = context = flow.context
        self.slots = open_slots(saves_folder(), context.writer, context.notices)
        self._saves = saves_folder()
        self._bot_run: Future[BotRun] | None = None
        self._left_by = ""  # the title's row, which is selected on the way back

    def title(self) -> None:
        flow = self._flow
        flow.go_offline()
        open_campaign(None)
        choices = self._ways_in()
        if not (slot := latest(self.slots) or self.slots[0]).obstacle:
            choices[phrase("The Shelf")] = partial(self._visit, slot, self.title)
        choices[phrase("Play online")] = flow.go_online
        choices[phrase("Packs")] = self.packs
        choices[phrase("Clips")] = lambda: flow.studio.clips()
        choices |= {phrase("Options"): flow.options, phrase("Credits"): self.credits, phrase("Quit"): flow.quit}
        noted: dict[str, Act] = {label: partial(self._leave_the_title, label, act) for label, act in choices.items()}
        flow.open(Title(self._context, flow.backdrop, noted, self._demo, self._left_by))

    def packs(self, selected: Path | None = None) -> None:
        def choices() -> dict[str, Act]:
            return self._ways_in() | {phrase("Host online"): partial(self._flow.go_online, as_host=True)}

        show_packs(self._flow, choices, selected)

    def recorder_for(self, mode: PlayMode) -> Recorder | None:
        return tester_recorder(self._flow) if isinstance(mode, CampaignMode) else None

    def _leave_the_title(self, label: str, act: Act) -> None:
        self._left_by = label
        act()

    def _ways_in(self) -> dict[str, Act]:
        """Returns the rows that lead into the open campaign's saved games."""
        self._refresh_slots()
        choices: dict[str, Act] = {phrase("Saved games"): self._saved_games}
        if slot := latest(self.slots):
            return {phrase("Continue"): partial(self._continue, slot)} | choices
        if any(slot.obstacle for slot in self.slots):
            return choices
        return {phrase("Play"): partial(self._continue, self.slots[0])}

    def chapters(self, slot: Slot) -> None:
        flow, saved_game = self._flow, slot.saved_game or SaveGame()

        def album() -> None:
            flow.open(Album(self._context, campaign_tables(), saved_game.album, saved_game.belongings.sizes))

        shelf = None if is_in_a_pack() else partial(self._visit, slot, partial(self.chapters, slot))
        back = partial(self._saved_games, slot)
        flow.open(Chapters(self._context, flow.backdrop, saved_game, partial(self._pick, slot), album, shelf, back))

    def credits(self, ended: SaveGame | None = None) -> None:
        self._flow.go_offline(at_the_end=True)
        self._flow.open(Credits(self._context, self._flow.backdrop, self.title, ended))

    def start_chapter(self, slot: Slot, chapter: str, *, afresh: bool = False) -> None:
        if slot.claim():
            self._bot_run = None
            self._flow.start_level(CampaignMode(self._flow, self, slot, chapter, afresh=afresh))

    def shelf(self, slot: Slot, at: str | None = None) -> None:
        if slot.claim():
            self._bot_run = None
            self._flow.start_level(ShelfMode(self._flow, self, slot, at))

    def close(self) -> None:
        self.release_slots()
        open_campaign(None)  # for whatever else this process does

    def release_slots(self) -> None:
        for slot in self.slots:
            slot.release()

    def onward(self) -> None:
        """Takes a host whose guest has a duck into the story, or to the saved games if there are any."""
        self._refresh_slots()
        if any(slot.saved_game or slot.obstacle for slot in self.slots):
            self._saved_games()
        else:
            self._continue(self.slots[0])

    def _refresh_slots(self) -> None:
        """Releases the slots and reads them again.

        A slot stays claimed from when it is chosen until the title or the list of slots is shown again.
        """
        self.release_slots()
        if self._saves != saves_folder():
            self._saves = saves_folder()
            self.slots = open_slots(self._saves, self._context.writer, self._context.notices)
        for slot in self.slots:
            slot.refresh()

    def _continue(self, slot: Slot) -> None:
        if not slot.claim():
            return
        if chapter := (slot.saved_game or SaveGame()).next_up(list(chapter_list())):
            self._duck_select(partial(self.start_chapter, slot, chapter), self.title)
        else:
            self.chapters(slot)

    def _visit(self, slot: Slot, back: Act) -> None:
        if slot.claim():
            self._duck_select(partial(self.shelf, slot), back)

    def _duck_select(self, start: Act, back: Act) -> None:
        if self._flow.is_online:
            start()
        else:
            self._flow.open(CouchDuckSelect(self._context, self._flow.backdrop, start, back))

    def _saved_games(self, selected: Slot | None = None) -> None:
        self._refresh_slots()
        selected = selected or latest(self.slots) or self.slots[0]
        flow = self._flow
        flow.open(Slots(self._context, flow.backdrop, self.slots, selected, self._take, self._ask_to_erase, self.title))

    def _take(self, slot: Slot) -> None:
        if not slot.claim():
            return
        if slot.saved_game:
            self.chapters(slot)
        else:
            self._duck_select(
                partial(self.start_chapter, slot, next(iter(chapter_list()))), partial(self._saved_games, slot)
            )

    def _ask_to_erase(self, slot: Slot) -> None:
        def erase() -> None:
            slot.erase()
            self._context.states.leave(AppState.CONFIRMING)

        text = phrase("Its chapters, ducklings and fish go down the plughole, for good.")
        self._flow.open(
            Confirmation(
                self._context,
                tr("Erase slot {number}?", number=slot.number),
                text,
                phrase("Erase"),
                erase,
                phrase("Keep it"),
            )
        )

    def _pick(self, slot: Slot, chapter: str) -> None:
        def start(*, afresh: bool) -> None:
            self._duck_select(partial(self.start_chapter, slot, chapter, afresh=afresh), partial(self.chapters, slot))

        if not (slot.saved_game and slot.saved_game.reached(list(chapter_list()))[chapter].has_bookmark):
            start(afresh=True)
            return
        choices: dict[str, Act] = {
            phrase("Carry on"): partial(start, afresh=False),
            phrase("Start again"): partial(start, afresh=True),
        }
        text = phrase("Carry on from your last flag, or start this chapter again. The other chapters stay as they are.")
        self._flow.open(Question(self._context, chapter_list()[chapter].title, text, choices))

    def _demo(self) -> None:
        """Starts the bots' demo once its level has loaded. The idle title calls this on every frame."""
        context = self._context
        if not self._bot_run:
            self._bot_run = context.loader.submit(BotRun, next(iter(chapter_list())), context.window.surface.size)
        elif self._bot_run.done():
            try:
                run = self._bot_run.result()
            except ContentError:  # it is explained to whoever tries to play the chapter
                return
            if run.is_over:
                self._bot_run = None
            else:
                self._flow.open(Demo(context, run, self.title))
