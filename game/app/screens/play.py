"""The level itself: Commands in at 60 Hz, a picture out at the display's rate."""

from game.app.banners import put_in_half
from game.app.canvas import ARRIVAL, Canvas
from game.app.companion import Companion
from game.app.outing import Outing
from game.app.pace import Pace
from game.app.screens.note_picker import note_picker
from game.app.screens.screen import Act, Screen
from game.app.shell import Shell
from game.app.states import AppState
from game.app.tape import CHOICES, SETTLE, Tape
from game.bots.partner import with_the_talk_handed_over
from game.command import Assist, Command, Player
from game.input.bindings import Control
from game.input.device import Press
from game.input.rumble import TAP, rumbles
from game.input.swapping import Swapping
from game.moves import MoveState
from game.ui.names import name_of
from game.words import tr

_ENDS_A_CROUCH = (MoveState.POUND_FLIPPING, MoveState.DODGING, MoveState.HIGH_JUMPING)


class Play(Screen):
    state = AppState.PLAYING

    def __init__(self, shell: Shell, outing: Outing, tape: Tape, pause: Act, finish: Act) -> None:
        super().__init__(shell)
        self.outing = outing
        self._tape = tape
        self._pause = pause
        self._finish = finish
        self._pace = Pace()
        self._swapping = Swapping(shell.seats)
        self._companion = Companion(shell, outing)
        self._undrawn = 0.0  # seconds of play since the last draw
        self._seated = {player: shell.seats[player] for player in Player if player not in shell.seats.empty}
        if bot := shell.seats.bots_duck:
            self._introduce_the_bot(bot)
        shell.sound.feed(outing.frame, outing.level)

    def press(self, press: Press) -> None:
        seats = self.shell.seats
        if press.repeated:
            return
        # Notes, swaps and Esc are for whoever is nearest, so they claim no seat. Start on an unused pad does.
        if press.control is Control.NOTE:
            self._tape.tap(seats.nearest(press.device), press.device, self.outing.frame)
        elif press.control is Control.SWAP:
            self._swap(seats.nearest(press.device))
        else:
            is_escape = press.control is Control.PAUSE and not press.device.glyphs.is_pad
            if (is_escape or not seats.take_over(press)) and press.control is Control.PAUSE:
                self._pause()

    def back(self) -> None:
        """Only Pause leads out of play."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self._undrawn += dt
        self._tape.update(dt)
        self._greet_newcomers()
        for device in self.shell.devices:
            if not self.shell.seats.player_of(device):
                device.drop_buttons(but=Control.NOTE)
        for _ in range(self._ticks_due(dt * self._speed / 100)):
            self._tick()
            if self.outing.frame.complete:
                self._tape.keep_notes()
                self._finish()
                return

    def draw(self, canvas: Canvas) -> None:
        self.outing.picture.view_as(self.shell.settings.viewing)
        glyphs = self.shell.seats.glyphs()
        self.outing.picture.draw(canvas.surface, self._blend, self._undrawn, glyphs)
        self._undrawn = 0.0
        self._draw_over(canvas)
        for player in Player:
            pane = self.outing.picture.stage.own_half(player)
            if jotting := self._tape.jottings.get(player):
                kit, share_left = canvas.kit.using(jotting.device.glyphs), 1 - jotting.untouched / SETTLE
                put_in_half(canvas, note_picker(kit, player, CHOICES, jotting.label, share_left), ARRIVAL, pane)
            else:
                self._tape.banners.draw(canvas, player, pane, glyphs[player])

    def draw_covered(self, canvas: Canvas) -> None:
        picture = self.outing.picture
        picture.view_as(self.shell.settings.viewing)
        picture.resize(canvas.surface.size)
        picture.stage.draw(canvas.surface, self._blend)  # with no HUD, whose blurred cards would only be smudges

    def _draw_over(self, canvas: Canvas) -> None:
        """For a designer's tools."""

    @property
    def _blend(self) -> float:
        return self._pace.blend

    @property
    def _speed(self) -> int:
        return self.shell.settings.speed

    def _is_here(self, player: Player) -> bool:
        """Its player is at this computer."""
        return self.shell.seats[player] in self.shell.devices

    def _ticks_due(self, dt: float) -> int:
        return self._pace.ticks_due(dt, hurry=any(self.shell.seats[player].has_fresh_press for player in Player))

    def _tick(self) -> None:
        shell = self.shell
        self._order_assists()
        pads = self._companion.joined_to((self._command(Player.DUSTIN), self._command(Player.DARLENE)))
        for player in Player:
            if shell.seats[player].is_bot:
                pads = with_the_talk_handed_over(self.outing.frame, player, pads)
        before = self.outing.frame
        frame = self.outing.step(pads)
        shell.sound.feed(frame, self.outing.level)
        for player, rumble in rumbles(before, frame).items():
            shell.rumble(shell.seats[player], rumble)
        (shell.states.enter if frame.talk else shell.states.leave)(AppState.TALKING)

    def _order_assists(self) -> None:
        for duck in self.outing.world.ducks:
            wanted = self.shell.settings.of(self.shell.seats.owner(duck.player)).assists
            if duck.assists != wanted and (self._is_here(duck.player) or duck.player is self.shell.seats.bots_duck):
                self.outing.order(Assist(duck.player, wanted))

    def _command(self, player: Player) -> Command:
        duck = self.outing.frame.duck(player)
        on_screen = self.outing.picture.stage.to_screen(player, duck.x, duck.y, duck.z)
        if duck.state in _ENDS_A_CROUCH:  # a toggled crouch that made a trick has done its job
            self.shell.seats[player].unlatch(Control.CROUCH)
        elif duck.state is MoveState.FISH_CATCHING:  # where each press is a stun
            self.shell.seats[player].unlatch(Control.SPRAY)
        talk = self.outing.frame.talk
        is_choosing = bool(talk and talk.choices and self.shell.seats[talk.player].is_bot)
        command = self.shell.seats[player].command(
            on_screen, ramp=not is_choosing and duck.state is not MoveState.TALKING
        )
        return self._swapping.passed_on(player, command)

    def _swap(self, player: Player) -> None:
        is_alone = self.shell.seats.bots_duck is not None
        if (is_alone or self._is_here(player.partner)) and self._swapping.swap(player):
            self._companion.swap()
            self._seated = {each: self.shell.seats[each] for each in Player}
            self._tape.banners.show(player.partner, tr("You are {duck}", duck=name_of(player.partner)), 1.2)
            self._tape.banners.show(player, "", 0)
            self.shell.sound.menu("join")

    def _introduce_the_bot(self, duck: Player) -> None:
        self._tape.banners.show(duck, tr("The bot plays {duck}. {swap} swaps ducks.", duck=name_of(duck)), 5)

    def _greet_newcomers(self) -> None:
        for player in Player:
            device = self.shell.seats[player]
            if self._seated.get(player) is not device:
                self._seated[player] = device
                self._tape.banners.show(player, tr("{device} plays {duck}", device=device.name, duck=name_of(player)))
                if player is self.shell.seats.bots_duck:
                    self._introduce_the_bot(player)
                self.shell.sound.menu("join")
                self.shell.rumble(device, TAP)
