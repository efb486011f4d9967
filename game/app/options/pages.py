"""Lists every option, on its page."""

from collections.abc import Callable
from functools import partial

from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.options.entries import ButtonEntry, Choice, Entry, OptionsPage, Slider, SwitchEntry
from game.app.options.rebinding import KEYBOARD, Board, Rebinding
from game.app.screens.dialogs import Confirmation
from game.app.screens.screen import Screen
from game.app.window import window_sizes
from game.content.catalogues.languages import language_names
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.input.bindings import FREE_PAD_SOURCES
from game.input.glyphs import GlyphSet
from game.input.pad import Pad
from game.input.rumble import TUG
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import INK
from game.ui.names import name_of
from game.view.view_options import SplitLayout

_AUTOMATIC = phrase("Automatic")
_HOLD_OR_TOGGLE = {False: phrase("Hold"), True: phrase("Toggle")}


def _percentages(*values: int) -> dict[int, str]:
    return {value: f"{value}%" for value in values}


class Pages:
    def __init__(
        self,
        context: AppContext,
        turn_to: Callable[[Callable[[], OptionsPage]], None],
        open_screen: Callable[[Screen], None],
    ) -> None:
        self._context, self._turn_to, self._open = context, turn_to, open_screen

    def contents(self) -> OptionsPage:
        return OptionsPage(
            phrase("Options"),
            [
                self._link(phrase("Sound"), self._sound),
                self._link(phrase("Picture"), self._picture),
                self._link(phrase("Text and comfort"), self._comfort),
                self._link(phrase("Controls"), self._controls),
                self._link(phrase("Assists"), self._assists),
            ],
        )

    def _link(self, label: str, page: Callable[[], OptionsPage]) -> ButtonEntry:
        return ButtonEntry(label, partial(self._turn_to, page))

    def _sound(self) -> OptionsPage:
        volumes = {phrase("Music"): "music", phrase("Effects"): "effects", phrase("Voices"): "voices"}
        return OptionsPage(phrase("Sound"), [Slider(label, path) for label, path in volumes.items()])

    def _picture(self) -> OptionsPage:
        sizes = {None: _AUTOMATIC} | {(w, h): f"{w} \N{MULTIPLICATION SIGN} {h}" for w, h in window_sizes()}
        halves = {
            SplitLayout.SIDE_BY_SIDE: phrase("Side by side"),
            SplitLayout.STACKED: phrase("Stacked"),
            SplitLayout.MELTING: phrase("Melting"),
        }
        vsync = {None: _AUTOMATIC, True: phrase("On"), False: phrase("Off")}
        return OptionsPage(
            phrase("Picture"),
            [
                Choice(
                    phrase("Split screen"),
                    "viewing.halves",
                    halves,
                    about=phrase("Melting halves become one view while the ducks are close"),
                ),
                SwitchEntry(phrase("Full screen"), "full_screen"),
                Choice(phrase("Window"), "window", sizes, about=phrase("Its size when it does not fill the screen")),
                Choice(
                    phrase("Render scale"),
                    "viewing.render_scale",
                    _percentages(50, 67, 100),
                    about=phrase("Less is coarser, and quicker on a slow computer"),
                ),
                Choice(
                    phrase("Vsync"),
                    "vsync",
                    vsync,
                    about=phrase("Stops tearing. It changes when the game is next started"),
                ),
            ],
        )

    def _comfort(self) -> OptionsPage:
        def sample(kit: Kit) -> Piece:
            return kit.panel(kit.text(phrase("Lines and hints are this large."), 31, INK, 1200, 60))

        lines = "dustin.assists.patient_lines darlene.assists.patient_lines"
        return OptionsPage(
            phrase("Text and comfort"),
            [
                Choice(phrase("Language"), "language", language_names()),
                Choice(phrase("Text size"), "viewing.text_size", _percentages(100, 125, 150)),
                SwitchEntry(
                    phrase("Lines wait for a press"), lines, about=phrase("Lines spoken on the move last twice as long")
                ),
                SwitchEntry(phrase("Screen shake"), "viewing.shake"),
                SwitchEntry(phrase("Flashes"), "viewing.flashes"),
                SwitchEntry(
                    phrase("Shape markers"),
                    "viewing.shape_markers",
                    about=phrase("Tell ducks, switches and gates apart without colour"),
                ),
            ],
            sample,
        )

    def _controls(self) -> OptionsPage:
        entries: list[Entry] = [
            self._link(tr("{duck}'s controls", duck=name_of(player)), partial(self._habits, player))
            for player in Player
        ]
        entries += [self._link(board.name, Rebinding(self._context, board, self._open).page) for board in KEYBOARD]
        joy_cons = {False: phrase("One each"), True: phrase("As a pair")}
        later = phrase("It changes when the game is next started")
        entries.append(Choice(phrase("Joy-Cons"), "pair_joy_cons", joy_cons, about=later))
        if self._context.settings.pads:
            about = phrase("For a pad that was set up wrongly")
            entries.append(ButtonEntry(phrase("Forget unknown pads"), self._ask_to_forget, about=about))
        return OptionsPage(phrase("Controls"), entries)

    def _habits(self, player: Player) -> OptionsPage:
        context, path, duck = self._context, f"{player.tag}.habits", name_of(player)
        pad = self._pad_of(player)
        make, parts = (pad.glyphs, pad.parts) if pad else (GlyphSet.XBOX, FREE_PAD_SOURCES)
        board = Board(tr("{duck}'s pad", duck=duck), f"{path}.buttons", make, parts)

        def try_rumble() -> None:
            if pad := self._pad_of(player):
                pad.rumble(*TUG, strength=context.settings.of(player).habits.rumble)

        toggling = phrase("With Toggle, one press starts it and the next stops it")
        return OptionsPage(
            tr("{duck}'s controls", duck=duck),
            [
                self._link(phrase("Pad buttons"), Rebinding(context, board, self._open).page),
                Choice(
                    phrase("Dead zone"),
                    f"{path}.dead_zone",
                    _percentages(*range(5, 55, 5)),
                    about=phrase("Raise it if the duck drifts by itself"),
                ),
                Slider(phrase("Rumble"), f"{path}.rumble", then=try_rumble),
                SwitchEntry(
                    phrase("Swap sticks"),
                    f"{path}.swap_sticks",
                    about=phrase("Paddle with the right stick and aim with the left"),
                ),
                Choice(phrase("Duck under"), f"{path}.toggle_crouch", _HOLD_OR_TOGGLE, about=toggling),
                Choice(phrase("Spray"), f"{path}.toggle_spray", _HOLD_OR_TOGGLE, about=toggling),
            ],
        )

    def _pad_of(self, player: Player) -> Pad | None:
        """Returns the player's own pad, or else the one in use."""
        seats, devices = self._context.seats, self._context.devices
        own = [pad for pad in devices.pads if (seat := seats.player_of(pad)) and seats.owner(seat) is player]
        return next(iter(own or sorted(devices.pads, key=lambda pad: pad is not devices.last_used)), None)

    def _ask_to_forget(self) -> None:
        context = self._context

        def forget() -> None:
            context.states.leave(AppState.CONFIRMING)
            context.change(pads={})

        text = phrase("Press any button on one afterwards, and the game asks about it again.")
        self._open(Confirmation(context, phrase("Forget them?"), text, phrase("Forget"), forget, phrase("Cancel")))

    def _assists(self) -> OptionsPage:
        speed = Choice(phrase("Game speed"), "speed", _percentages(*range(50, 110, 10)), about=phrase("For both ducks"))
        pages = [
            self._link(tr("Help for {duck}", duck=name_of(player)), partial(self._help, player)) for player in Player
        ]
        return OptionsPage(phrase("Assists"), [*pages, speed])

    def _help(self, player: Player) -> OptionsPage:
        assists = {
            "no_knock_outs": (
                phrase("No knock-outs"),
                phrase("Blows miss, and hot water only puts you back on the bank"),
            ),
            "easy_fishing": (phrase("Easier fishing"), phrase("Patient bites, slower fish and a wider ring")),
            "aim_help": (phrase("Stronger aim help"), phrase("The spray finds targets well off to the side")),
            "lift": (phrase("Bring me to my partner"), phrase("Hold Quack. It skips no puzzle that takes two")),
        }
        switches = [
            SwitchEntry(label, f"{player.tag}.assists.{name}", about=about) for name, (label, about) in assists.items()
        ]
        return OptionsPage(tr("Help for {duck}", duck=name_of(player)), switches)
