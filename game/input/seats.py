"""Tracks which device plays which duck."""

from msgspec.structs import replace

from game.core.command import Player, Vec
from game.core.i18n import tr
from game.input.bindings import Control, PadSettings
from game.input.device import CENTRE, Device, Press
from game.input.devices import Devices
from game.input.glyphs import Glyphs, GlyphSet, rebound
from game.input.pad import Pad


class BotSeat(Device):
    """Stands in for the partner bot in a seat. Nothing on it is ever pressed."""

    glyphs = GlyphSet.XBOX

    @property
    def name(self) -> str:
        return tr("The bot")

    @property
    def is_bot(self) -> bool:
        return True

    def _aim(self, duck_on_screen: Vec) -> Vec:
        return CENTRE


class Seats:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._seated: dict[Player, Device] = {}
        self._by_idleness = list(Player)  # whoever pressed something last comes last
        self._settings = dict.fromkeys(Player, PadSettings())
        self._is_swapped = False
        self._lost: dict[Player, str] = {}  # the model of the pad that each duck's player had
        self._unclaimed: list[Pad] = []  # plugged in while it was not plain whose they were

    def __getitem__(self, player: Player) -> Device:
        return self._seated[player]

    @property
    def empty(self) -> list[Player]:
        return [player for player in Player if player not in self._seated]

    @property
    def bots_duck(self) -> Player | None:
        return next((player for player, seated in self._seated.items() if isinstance(seated, BotSeat)), None)

    def is_here(self, player: Player) -> bool:
        """Say whether somebody at this computer has the duck: not the bot, a friend online, or a pad that has gone."""
        return player in self._seated and self._seated[player] in self._devices

    def owner(self, player: Player) -> Player:
        """Return whose settings hold for a duck. They stay with a player who swaps ducks, and the bot shares them."""
        player = player.partner if player is self.bots_duck else player
        return player.partner if self._is_swapped else player

    def use_settings(self, settings: dict[Player, PadSettings]) -> None:
        self._settings = settings
        self._fit_devices()

    def player_of(self, device: Device) -> Player | None:
        return next((player for player, seated in self._seated.items() if seated is device), None)

    def nearest(self, device: Device) -> Player:
        """Return the device's duck. With no seat, it is that of whoever is at the keyboard, or else pressed something
        last.
        """
        at_the_keys = [it for it in self._by_idleness if it in self._seated and not self[it].glyphs.is_pad]
        if bot := self.bots_duck:
            return bot.partner
        return self.player_of(device) or (at_the_keys or self._by_idleness)[-1]

    def glyphs(self) -> dict[Player, Glyphs]:
        """Return the glyphs for both ducks, seated or not. Two players on one keyboard are shown no mouse, as neither
        needs it.
        """
        glyphs = {}
        for player in Player:
            device = self._seated.get(player.partner if player is self.bots_duck else player, self._devices.last_used)
            is_shared = device is self._devices.left and self._seated.get(player.partner) is self._devices.right
            make = GlyphSet.KEYBOARD_LEFT if is_shared else device.glyphs
            glyphs[player] = rebound(make, device.changes, swap_sticks=device.settings.swap_sticks)
        return glyphs

    def seat(self, dustin: Device, darlene: Device) -> None:
        self._seated, self._is_swapped = {Player.DUSTIN: dustin, Player.DARLENE: darlene}, False
        self._lost, self._unclaimed = {}, []
        self._fit_devices()

    def seat_pads_first(self) -> None:
        first, second, *_ = self._devices
        self.seat(first, second)

    def drop_out(self, player: Player) -> None:
        """Leave a duck to the bot."""
        self._seated[player] = BotSeat()
        self._fit_devices()

    def drop_in(self, device: Device) -> Player | None:
        """Give the bot's duck to a device that has none."""
        if self.player_of(device) or not (player := self.bots_duck):
            return None
        self._sit(player, device)
        return player

    def swap(self) -> None:
        self._seated = {player: self[player.partner] for player in Player}
        self._lost = {player.partner: model for player, model in self._lost.items()}
        self._is_swapped = not self._is_swapped
        self._by_idleness = [player.partner for player in self._by_idleness]

    def vacate(self, device: Device) -> None:
        if player := self.player_of(device):
            del self._seated[player]
            device.is_seated = False
            if isinstance(device, Pad):
                self._lost[player] = device.model
        self._unclaimed = [pad for pad in self._unclaimed if pad is not device]

    def welcome(self, pad: Pad) -> None:
        """Give an empty seat to a pad that has been plugged in, unless it could belong in another."""
        seats = self._owners_of(pad) or self.empty
        if len(seats) == 1:
            self.fill(pad, seats[0])
        elif len(self.empty) == 1:
            self.fill(pad)
        elif self.empty:
            self._unclaimed.append(pad)

    def fill(self, device: Device, player: Player | None = None) -> Player | None:
        """Give an empty seat, by default the first, to a device that has none. An unclaimed pad gets the other."""
        player = player or next(iter(self.empty), None)
        if self.player_of(device) or player is None or player in self._seated:
            return None
        self._sit(player, device)
        waiting, self._unclaimed = [pad for pad in self._unclaimed if pad is not device], []
        if waiting and device.glyphs.is_pad:
            self.fill(waiting[0])
        return player

    def take_over(self, press: Press) -> Player | None:
        """Let an unused device take the keyboard seat that has been idle longest. Call it for each press in play.

        So a pad goes to whoever let go of the keys to pick it up, and a lone keyboard player may use either half.
        A pad that has come back prefers its own seat, and Start on an unused pad takes the bot's duck first.
        """
        if player := self.player_of(press.device):
            self._by_idleness = [player.partner, player]
            return None
        if press.control is Control.PAUSE and (player := self.drop_in(press.device)):
            return player
        owners = self._owners_of(press.device)
        for player in sorted(self._by_idleness, key=lambda player: player not in owners):
            if not self._seated[player].glyphs.is_pad:
                self._sit(player, press.device)
                return player
        return None

    def _owners_of(self, device: Device) -> list[Player]:
        """Return the players who have lost a pad of this device's model."""
        return [player for player, model in self._lost.items() if isinstance(device, Pad) and device.model == model]

    def _sit(self, player: Player, device: Device) -> None:
        self._seated[player] = device
        if device.glyphs.is_pad:
            self._lost.pop(player, None)
        self._fit_devices()

    def _fit_devices(self) -> None:
        for device in self._devices:
            player = self.player_of(device)
            device.is_seated = player is not None
            device.settings = self._settings[self.owner(player)] if player else PadSettings()
            if isinstance(device, Pad) and "rightx" not in device.parts:  # its only stick must go on paddling
                device.settings = replace(device.settings, swap_sticks=False)
            if device.glyphs.is_pad:
                device.rebind(device.settings.buttons)
