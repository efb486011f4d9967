"""Saves, reloads and closes, with a question wherever work could be lost."""

import contextlib
import time
from collections.abc import Callable

import dearpygui.dearpygui as dpg

from game.content.files import ContentError
from game.tools.dialogue.editor.model.draft import ChangedOnDiskError, Draft
from game.tools.dialogue.editor.questions import QuestionBox

_LOOK_EVERY = 1.0  # s


class FileActions:
    def __init__(self, draft: Draft, tell: Callable[[str], None]) -> None:
        self._draft, self._tell, self.question = draft, tell, QuestionBox()
        self._looked = time.monotonic()

    def save(self, then: Callable[[], object] = lambda: None, *, overwrite: bool = False) -> None:
        try:
            self._draft.save(overwrite=overwrite)
        except ChangedOnDiskError:
            self.question.ask(
                f"{self._draft.path.name} has been changed by something else since it was opened here.",
                {
                    "Overwrite it with mine": lambda: self.save(then, overwrite=True),
                    "Load it, and lose my edits": self._reload,
                    "Cancel": None,
                },
            )
        except ContentError as error:
            self.question.ask(f"Not saved. {error}", {"OK": None})
        else:
            self._tell(f"Saved {self._draft.path.name}.")
            then()

    def leave(self) -> None:
        if not self._draft.is_unsaved:
            dpg.stop_dearpygui()
            return
        self.question.ask(
            f"{self._draft.path.name} has edits that are not saved.",
            {"Save and close": lambda: self.save(dpg.stop_dearpygui), "Lose them": dpg.stop_dearpygui, "Cancel": None},
        )

    def watch(self) -> None:
        """Reload the file if it has changed and there are no edits to lose. One that is broken for now is left until a
        save.
        """
        if time.monotonic() - self._looked > _LOOK_EVERY and not self._draft.is_unsaved:
            self._looked = time.monotonic()
            with contextlib.suppress(ContentError):
                if self._draft.has_changed_on_disk:
                    self._draft.reload()
                    self._tell("Loaded again, as the file had changed.")

    def _reload(self) -> None:
        try:
            self._draft.reload()
        except ContentError as error:
            self.question.ask(f"Not loaded, and your edits are still here. {error}", {"OK": None})
