"""The panel that shows and edits the fields of the current card."""

import contextlib
import functools
import math
import re
from collections.abc import Callable
from typing import Protocol, get_args

import dearpygui.dearpygui as dpg

from game.content.dialogue import Kind
from game.content.rules import folded
from game.content.staging import STAGING_FIELDS
from game.tools.dialogue.editor.cue_rows import HEIGHT as CUE_HEIGHT
from game.tools.dialogue.editor.cue_rows import CueRows
from game.tools.dialogue.editor.model.cards import FIELDS, Card
from game.tools.dialogue.editor.model.draft import Draft
from game.tools.dialogue.editor.model.wording import LABELS
from game.tools.dialogue.editor.style import Item
from game.tools.dialogue.editor.widgets import button, caption, explain, field

_WHEN = """A condition a line, with < <= = >= or >:
met >= 1
| ducklings < 3
Each is joined to those above by "and", or by "or" if it begins with |. One on an unset variable is false."""
_DO = """An effect a line:
+met or -met adds or takes one
brave = 1 sets it
>gate opens a door, and !gate shuts it
quest fetch: Find Pip begins a quest
quest fetch at pip: Find Pip also points the way
done fetch finishes it"""
_NEXT = "The first whose conditions hold is taken. If that is a choice, all the open choices are offered."
_MOST_LISTED = 1000
_ROW = 25  # px


class InspectorHost(Protocol):
    """What the inspector needs of the window."""

    draft: Draft
    speakers: list[str]
    actors: list[str]

    def turn_to(self, name: str | None) -> None: ...

    def rename(self, name: str, new: str) -> None: ...


class Inspector:
    def __init__(self, host: InspectorHost, height: int) -> None:
        self._host, self._panel = host, dpg.add_child_window(height=height, border=False)
        self._name: str | None = None
        self._card: Card | None = None  # as its fields show it
        self.fields: dict[str, Item] = {}
        self._height, self._cue = height, self._new_cue_rows()
        self._link_list: Item = 0
        self._wants_focus = False

    def show(self, name: str | None, *, afresh: bool = False) -> None:
        card = self._host.draft.cards[name] if name is not None else None
        if name == self._name and card is self._card and self.fields and not afresh:
            return
        self._name, self._card, self.fields = name, card, {}
        self._host.draft.pause()
        self._cue = self._new_cue_rows()
        dpg.configure_item(self._panel, height=self.height)
        dpg.delete_item(self._panel, children_only=True)
        with dpg.group(parent=self._panel):
            if name is None or card is None:
                caption("Click a node to edit it. Right-click the water to add one.")
            else:
                self._heading(name, card)
                self._words(card)
                self._rules(card)
        self.fields |= self._cue.fields

    @property
    def height(self) -> int:
        return self._height + (CUE_HEIGHT - _ROW if self._card and self._card.kind == "cue" else 0)

    def _new_cue_rows(self) -> CueRows:
        def card() -> Card:
            return self._host.draft.cards[str(self._name)]

        return CueRows(card, self._type, lambda: self.show(self._name, afresh=True), lambda: self._host.actors)

    @property
    def is_typing(self) -> bool:
        return any(dpg.is_item_active(item) for item in self.fields.values())

    def focus(self) -> None:
        """Put the keyboard focus on the card's text, once that has been drawn."""
        self._wants_focus = True

    def commit_name(self) -> None:
        """Rename the card to what was typed. This waits until the field is left, since half a name may be another
        node's.
        """
        if self._name is not None and (typed := dpg.get_value(self.fields["name"])) != self._name:
            dpg.set_value(self.fields["name"], self._name)
            self._host.rename(self._name, typed)

    def watch(self) -> None:
        if self._wants_focus and (item := self.fields.get("text") or self.fields.get("quest.text")):
            dpg.focus_item(item)
        self._wants_focus = False
        if self.fields and not dpg.is_item_active(self.fields["name"]):
            self.commit_name()

    def follow(self, name: str) -> None:
        """Follow the card to its new name. The fields stay, as the writer may have just clicked into one."""
        self._name, self._card = name, self._host.draft.cards[name]
        dpg.set_value(self.fields["name"], name)
        dpg.delete_item(self._link_list, children_only=True)
        with dpg.group(parent=self._link_list):
            self._links(self._card)

    def _heading(self, name: str, card: Card) -> None:
        with dpg.group(horizontal=True):
            dpg.add_combo(get_args(Kind), default_value=card.kind, width=92, callback=self._edit(Draft.change_kind))
            caption("Name")
            self.fields["name"] = field(name, lambda _: None, "What links call it. They follow a change.", width=130)
            if card.kind == "line":
                self._field("speaker", "A tag from the cast, an NPC's name, player or partner.", width=96)
                speakers = dpg.add_combo(no_preview=True, height_mode=dpg.mvComboHeight_Large, callback=self._cast)
                dpg.configure_item(speakers, items=self._host.speakers)
                self.fields["cast"] = speakers
                self._field("duration", "Empty: as long as its voice, or its reading.", _number, width=48)
                self._field(
                    "animation", "joy, worry, surprise or tears sets its pose and portrait.", hint="talk", width=70
                )
                self._field("voice", "A recording's name. Empty: the one baked from its text.", width=-1)
            elif card.kind == "cue":
                self._cue.add_menu()

    def offer_names(self) -> None:
        self._cue.offer_actors()
        if "cast" in self.fields:
            dpg.configure_item(self.fields["cast"], items=self._host.speakers)

    def _words(self, card: Card) -> None:
        with dpg.group(horizontal=True):
            for name in card.fields:
                is_astray = (name == "quest" and card.kind != "end") or (name in STAGING_FIELDS and card.kind != "cue")
                if name not in FIELDS or is_astray or (name == "at" and not card.spot):
                    button(f"Remove {name}", functools.partial(self._edit(Draft.write, name), None))
            if card.kind == "end":
                self._field("quest.text", "What the players are asked to do.", hint="Find the ducklings", width=-560)
                self._field("quest.id", 'A short name for it, as in the effect "done fetch".', hint="fetch", width=110)
                self._field("quest.receiver", "An NPC, who sets off if it has a route.", width=100)
                self._field("quest.place", "The object on the map that the ducks are led to.", width=-1)
            elif card.kind == "start":
                caption("The conversation begins here. Add a line to follow it.")
            elif card.kind == "cue":
                self._cue.add_rows()
            elif card.kind == "line":
                self._field("text", hint="What is said", width=-160)
                self._field("about", "In passing, it is dropped unless this object is near a duck.", width=-1)
            else:
                self._field("text", hint="The player's answer", width=-1)

    def _rules(self, card: Card) -> None:
        with dpg.table(header_row=False):
            for _ in range(3):
                dpg.add_table_column()
            with dpg.table_row():
                for key, tip, read in (("when", _WHEN, _clauses), ("do", _DO, _lines)):
                    with dpg.group():
                        self._field(key, tip, read, multiline=True, width=-1, height=92)
                with dpg.group():
                    explain(caption(LABELS["next"]), _NEXT)
                    with dpg.child_window(height=92, border=False) as self._link_list:
                        self._links(card)

    def _links(self, card: Card) -> None:
        cards = self._host.draft.cards
        names = {folded(other): other for other in cards}
        for place, link in enumerate(card.items("next")):
            with dpg.group(horizontal=True):
                button("×", functools.partial(self._unlink, link), "Unlink", small=True)  # noqa: RUF001
                promote = functools.partial(self._edit(Draft.promote), place)
                button("up", promote, "Try it sooner", small=True, enabled=place > 0)
                go = functools.partial(self._host.turn_to, names.get(folded(link)))
                button(link, go, small=True, enabled=folded(link) in names)
        if card.kind != "end":
            others = [other for other in cards if cards[other].kind != "start"][:_MOST_LISTED]
            dpg.add_combo(others, default_value="Link to...", width=-1, callback=self._edit(Draft.link))

    def _field(self, key: str, tip: str = "", read: Callable[[str], object] = str, **options: object) -> None:
        assert self._card
        caption(LABELS[key])
        card, _, part = (self._card.quest, *key.partition(".")[1:]) if "." in key else (self._card, "", key)
        self.fields[key] = field("\n".join(card.items(part)), lambda text: self._type(key, read(text)), tip, **options)

    def _type(self, key: str, value: object) -> None:
        assert self._name is not None
        self._host.draft.write(self._name, key, value)
        self._card = self._host.draft.cards[self._name]

    def _cast(self, speaker: str) -> None:
        self._type("speaker", speaker)
        dpg.set_value(self.fields["speaker"], speaker)

    def _unlink(self, link: str) -> None:
        assert self._name is not None
        self._host.draft.unlink([(self._name, link)])

    def _edit(self, edit: Callable[..., object], *given: object) -> Callable[[object], object]:
        """Return a callback that makes that edit to whatever the card is called by then."""
        return lambda value: edit(self._host.draft, self._name, *given, value)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _clauses(text: str) -> list[str]:
    return _lines(re.sub(r";|(?=[&|])", "\n", text))


def _number(text: str) -> object:
    """Parse a number. Other text is kept as it is typed, for the check to point out."""
    with contextlib.suppress(ValueError):
        if math.isfinite(number := float(text)):
            return number
    return text.strip()
