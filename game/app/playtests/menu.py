"""Offers the playtest's rows: on a pack's card, and in the pause menu while the mode is on."""

from collections.abc import Callable
from functools import partial

from game.app.navigation.navigator import Navigator
from game.app.navigation.states import AppState
from game.app.play.playtest_recorder import CHOICES
from game.app.playtests.folder import LONGEST_NAME, Playtest
from game.app.screens.dialogs import Question
from game.app.screens.screen import Act
from game.app.screens.text_entry import TextEntry
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.recording.chunk_contents import NoteKind
from game.recording.recorder import Recorder

LONGEST_NOTE = 200
SEND = phrase("Save as one file")


def playtest_rows(flow: Navigator, reopen: Act) -> dict[str, Act]:
    """Returns the rows for the open campaign's card. `reopen` shows the card again."""
    playtest = Playtest()

    def switch(tester: str) -> None:
        flow.context.states.leave(AppState.CONFIRMING)
        try:
            playtest.switch(tester)
        except OSError as error:
            _cannot_write(flow, error)
        else:
            reopen()

    if playtest.tester:
        return {SEND: partial(_write, flow, playtest, None), phrase("Stop playtesting"): partial(switch, "")}
    ask = partial(_type, flow, phrase("Who is testing? All play will be recorded"), switch, LONGEST_NAME)
    return {phrase("Playtest"): ask}


def tester_recorder(flow: Navigator) -> Recorder | None:
    """Returns a recorder for one run, if the open campaign is being playtested."""
    try:
        return playtest.recorder() if (playtest := Playtest()).tester else None
    except OSError as error:
        _cannot_write(flow, error)
        return None


def ask_in_play(flow: Navigator, recorder: Recorder) -> None:
    context, playtest = flow.context, Playtest()

    def note(kind: NoteKind, text: str) -> None:
        recorder.note(Player.DUSTIN, kind, text=text)

    def ask_what_kind() -> None:
        context.states.leave(AppState.CONFIRMING)
        kinds: dict[str, Act] = {
            label: partial(_type, flow, label, partial(note, kind), LONGEST_NOTE)
            for label, kind in CHOICES.items()
            if kind
        }
        flow.open(Question(context, phrase("Write a note"), phrase("It is pinned to this moment."), kinds))

    choices: dict[str, Act] = {phrase("Write a note"): ask_what_kind, SEND: partial(_write, flow, playtest, recorder)}
    flow.open(Question(context, phrase("Playtest"), tr("Recording as {name}", name=playtest.tester), choices))


def _type(flow: Navigator, heading: str, then: Callable[[str], None], longest: int) -> None:
    flow.context.states.leave(AppState.CONFIRMING)
    flow.open(TextEntry(flow.context, heading, "", then, longest))


def _write(flow: Navigator, playtest: Playtest, recorder: Recorder | None) -> None:
    context = flow.context
    context.states.leave(AppState.CONFIRMING)
    if recorder:
        recorder.flush()
    if not playtest.runs:
        context.notices.append((phrase("Nothing to send yet"), phrase("Play a chapter first.")))
        return
    try:
        path = playtest.write(recorder.path if recorder else None)
    except OSError as error:
        _cannot_write(flow, error)
    else:
        context.notices.append((phrase("Send this file to the designer"), str(path)))


def _cannot_write(flow: Navigator, error: OSError) -> None:
    flow.context.notices.append((phrase("The playtest cannot be saved"), f"{error.filename}: {error.strerror}."))
