"""Leads from the list of clips to the replay window, the studio and its export."""

import webbrowser
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.dialogs import Confirmation, Question
from game.app.screens.level.replay import Replay
from game.app.screens.screen import Act, Screen
from game.app.screens.text_entry import TextEntry
from game.app.studio.clips import ClipPicker, Clips
from game.app.studio.exporting import PRESETS, Export, Exporting, Preset
from game.app.studio.library import LONGEST_NAME, Entry, Summary, films_using, new_clip_path, new_cut_list
from game.app.studio.menu import StudioMenu
from game.app.studio.moments import Highlights
from game.app.studio.photo import PhotoMode
from game.app.studio.project import Project
from game.app.studio.screen import Studio
from game.app.widgets.timeline import above_timeline
from game.content.atomic_files import store_new
from game.content.files import ContentError
from game.content.level import Level
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.core.optional_features import VIDEO, MissingLibraryError
from game.recording.cut_list import read_cut_list
from game.recording.playback import Playhead
from game.recording.reader import Recording

LONGEST_CAPTION = 120


class Watching(Replay):
    """The replay window, over the list of clips."""

    state = AppState.WATCHING


class StudioFlow:
    def __init__(self, context: AppContext, open_screen: Callable[[Screen], None]) -> None:
        self._context, self._open = context, open_screen
        self._clips: Clips | None = None

    def clips(self) -> None:
        self._clips = Clips(self._context, self._ask_what_to_do)
        self._open(self._clips)

    def from_the_pause_menu(self, level: Level, frame: Frame, last_moments: Callable[[], bytes]) -> None:
        def keep_and_list() -> None:
            store_new(new_clip_path(level.name), last_moments())
            self.clips()

        choices: dict[str, Act] = {
            phrase("Photo mode"): lambda: self._open(PhotoMode(self._context, level, frame)),
            phrase("Keep the last 30 s"): keep_and_list,
            phrase("Clips"): self.clips,
        }
        self._ask(
            phrase("Photos and clips"), phrase("Take a picture, or make a film of what you have played."), choices
        )

    def film_from(self, recording: Path, position: int = 0) -> None:
        def begin() -> None:
            (project := Project(new_cut_list())).add(0, recording, position)
            self._edit(project)

        self._trying(begin)

    def highlights(self, highlights: Highlights, level: str) -> None:
        def play() -> None:
            cut_list = read_cut_list(highlights.film) if highlights.film else highlights.write(level)
            self._edit(Project(cut_list), is_playing=True)

        self._trying(play)

    def ask_for_text(self, heading: str, text: str, then: Callable[[str], None]) -> None:
        self._open(TextEntry(self._context, heading, text, then, LONGEST_CAPTION))

    def pick_a_recording(self, studio: Studio) -> None:
        def add(entry: Entry, _: Summary) -> None:
            self._context.states.leave(AppState.PICKING_A_CLIP)
            studio.edit(lambda: studio.project.add(studio.number + 1, entry.path, 0))
            studio.go_to_clip(min(studio.number + 1, len(studio.project.film.clips) - 1))

        self._open(ClipPicker(self._context, add))

    def ask_how_to_export(self, studio: Studio) -> None:
        def export(preset: Preset) -> None:
            VIDEO.require()
            if studio.project.trouble:
                studio.project.save()
            if studio.project.trouble:
                raise ContentError(studio.project.trouble, "", "")
            self._open(Exporting(self._context, Export(studio.project.cut_list.path, preset, self._context.language)))

        choices = {label: partial(export, preset) for label, preset in PRESETS.items()}
        self._ask(phrase("Export"), phrase("It goes to your videos folder, under a new name."), choices)

    def _edit(self, project: Project, *, is_playing: bool = False) -> None:
        if not project.cut_list.path.exists():
            project.save()
        studio = Studio(self._context, project, lambda it: self._open(StudioMenu(self._context, it, self)))
        studio.is_playing = is_playing
        self._open(studio)
        self._refresh()

    def _ask_what_to_do(self, entry: Entry, summary: Summary) -> None:
        choices: dict[str, Act] = {}
        if entry.is_film and not summary.damage:
            choices[phrase("Open in the studio")] = lambda: self._edit(Project(read_cut_list(entry.path)))
        elif not summary.damage:
            choices[phrase("Watch")] = partial(self._watch, entry.path)
            choices[phrase("Make a film")] = partial(self.film_from, entry.path)
        choices[phrase("Name it")] = partial(self._name, entry)
        choices[phrase("Show the folder")] = lambda: webbrowser.open(entry.path.parent.absolute().as_uri())
        choices[phrase("Delete")] = partial(self._ask_to_delete, entry)
        self._ask(entry.title, str(entry.path.parent), choices)

    def _watch(self, path: Path) -> None:
        context, recording = self._context, Recording(path)

        def leave() -> None:
            context.states.leave(AppState.WATCHING)
            recording.close()

        playhead = Playhead(recording, 0, above_timeline(context.window.surface.size))
        self._open(Watching(context, playhead, leave, self.film_from))

    def _name(self, entry: Entry) -> None:
        def rename(name: str) -> None:
            self._trying(partial(entry.rename, name))

        self._open(TextEntry(self._context, phrase("Name it"), entry.name, rename, LONGEST_NAME))

    def _ask_to_delete(self, entry: Entry) -> None:
        text = phrase("It goes down the plughole, for good.")
        if films := films_using(entry.path):
            text = tr("Films that use it: {count}. They will stop working.", count=films)
        delete = partial(self._answering, entry.delete)
        self._open(Confirmation(self._context, phrase("Delete it?"), text, phrase("Delete"), delete, phrase("Keep it")))

    def _ask(self, heading: str, text: str, choices: Mapping[str, Act]) -> None:
        answers: dict[str, Act] = {label: partial(self._answering, act) for label, act in choices.items()}
        self._open(Question(self._context, heading, text, answers))

    def _answering(self, act: Act) -> None:
        self._context.states.leave(AppState.CONFIRMING)
        self._trying(act)

    def _trying(self, act: Act) -> None:
        try:
            act()
        except (ContentError, MissingLibraryError) as error:
            self._context.notices.append((phrase("That cannot be done"), str(error)))
        except OSError as error:
            self._context.notices.append((phrase("That cannot be done"), f"{error.filename}: {error.strerror}."))
        self._refresh()

    def _refresh(self) -> None:
        if self._clips:
            self._clips.refresh()
