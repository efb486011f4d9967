"""Plays a level: it feeds in Commands at 60 Hz, and draws at the display's rate."""

from game.app.canvas import ARRIVAL, Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.play.assist_offer import AssistOffer
from game.app.play.banners import put_in_half
from game.app.play.couch_bot import CouchBot
from game.app.play.playtest_recorder import CHOICES, SETTLE, PlaytestRecorder
from game.app.play.session import Session
from game.app.screens.screen import Act, Screen
from game.app.timestep import Timestep
from game.app.widgets.note_picker import note_picker
from game.bots.partner.bot import with_the_talk_handed_over
from game.core.command import Assist, Command, Player
from game.core.i18n import tr
from game.core.moves import MoveState
from game.input.bindings import Control
from game.input.device import Press
from game.input.rumble import TAP, rumbles
from game.input.swapping import Swapping
from game.ui.names import name_of

_ENDS_A_CROUCH = (MoveState.POUND_FLIPPING, MoveState.DODGING, MoveState.HIGH_JUMPING)


class Play(Screen):
    state = AppState.PLAYING
    sets_speed = True  # a guest plays at the host's

    def __init__(
        self, context: AppContext, session: Session, playtest: PlaytestRecorder, pause: Act, finish: Act
    ) -> None:
        super().__init__(context)
        self.session = session
        self._playtest = playtest
        self._pause = pause
        self._finish = finish
        self._timestep = Timestep()
        self._swapping = Swapping(context.seats)
        self._bot = CouchBot(context, session)
        self.offers = {
            owner: AssistOffer(context, playtest.banners, owner, sets_speed=self.sets_speed) for owner in Player
        }
        self._undrawn = 0.0  # seconds of play since the last draw
        self._seated = {player: context.seats[player] for player in Player if player not in context.seats.empty}
        if bot := context.seats.bots_duck:
            self._introduce_the_bot(bot)
        context.sound.feed(session.frame, session.level)

    def press(self, press: Press) -> None:
        seats = self.context.seats
        if press.repeated:
            return
        # Notes, swaps and Esc are for whoever is nearest, so they claim no seat. Start on an unused pad does.
        if press.control is Control.NOTE:
            self._playtest.tap(seats.nearest(press.device), press.device, self.session.frame)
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
        self._playtest.update(dt)
        self._greet_newcomers()
        for device in self.context.devices:
            if not self.context.seats.player_of(device):
                device.drop_buttons(but=Control.NOTE)
        for _ in range(self._ticks_due(dt * self._speed / 100)):
            self._tick()
            if self.session.frame.complete:
                self._playtest.keep_notes()
                self._finish()
                return

    def draw(self, canvas: Canvas) -> None:
        self.session.view.view_as(self.context.settings.viewing)
        glyphs = self.context.seats.glyphs()
        self.session.view.draw(canvas.surface, self._blend, self._undrawn, glyphs)
        self._undrawn = 0.0
        self._draw_over(canvas)
        for player in Player:
            pane = self.session.view.renderer.own_half(player)
            if pending := self._playtest.pending_notes.get(player):
                kit, share_left = canvas.kit.using(pending.device.glyphs), 1 - pending.untouched / SETTLE
                put_in_half(canvas, note_picker(kit, player, CHOICES, pending.label, share_left), ARRIVAL, pane)
            elif (offer := self._offer_to(player)) and offer.showing:
                offer.draw(canvas, player, pane, glyphs[player])
            else:
                self._playtest.banners.draw(canvas, player, pane, glyphs[player])

    def draw_covered(self, canvas: Canvas) -> None:
        view = self.session.view
        view.view_as(self.context.settings.viewing)
        view.resize(canvas.surface.size)
        view.renderer.draw(canvas.surface, self._blend)  # with no HUD, whose blurred cards would only be smudges

    def _draw_over(self, canvas: Canvas) -> None:
        """Draws nothing. The debug screen puts its panels here."""

    @property
    def _blend(self) -> float:
        return self._timestep.blend

    @property
    def _speed(self) -> int:
        return self.context.settings.speed

    def _is_here(self, player: Player) -> bool:
        """Tells whether this duck's player is at this computer."""
        return self.context.seats.is_here(player)

    def _ticks_due(self, dt: float) -> int:
        return self._timestep.ticks_due(dt, hurry=any(self.context.seats[player].has_fresh_press for player in Player))

    def _tick(self) -> None:
        context = self.context
        self._order_assists()
        pads = self._bot.joined_to((self._command(Player.DUSTIN), self._command(Player.DARLENE)))
        for player in Player:
            if context.seats[player].is_bot:
                pads = with_the_talk_handed_over(self.session.frame, player, pads)
        before = self.session.frame
        frame = self.session.step(pads)
        context.sound.feed(frame, self.session.level)
        for player in Player:
            if offer := self._offer_to(player):
                offer.tick(frame, player, pads[player - 1])
        for player, rumble in rumbles(before, frame).items():
            context.rumble(context.seats[player], rumble)
        (context.states.enter if frame.talk else context.states.leave)(AppState.TALKING)

    def _offer_to(self, player: Player) -> AssistOffer | None:
        """The bot gets none, and an online partner's is made on their own computer."""
        return self.offers[self.context.seats.owner(player)] if self._is_here(player) else None

    def _order_assists(self) -> None:
        for duck in self.session.world.ducks:
            wanted = self.context.settings.of(self.context.seats.owner(duck.player)).assists
            if duck.assists != wanted and (self._is_here(duck.player) or duck.player is self.context.seats.bots_duck):
                self.session.order(Assist(duck.player, wanted))

    def _command(self, player: Player) -> Command:
        duck = self.session.frame.duck(player)
        on_screen = self.session.view.renderer.to_screen(player, duck.x, duck.y, duck.z)
        if duck.state in _ENDS_A_CROUCH:  # a toggled crouch that made a trick has done its job
            self.context.seats[player].unlatch(Control.CROUCH)
        elif duck.state is MoveState.FISH_CATCHING:  # where each press is a stun
            self.context.seats[player].unlatch(Control.SPRAY)
        talk = self.session.frame.talk
        is_choosing = bool(
            talk and talk.choices and (self.session.frame.cutscene or self.context.seats[talk.player].is_bot)
        )
        command = self.context.seats[player].command(
            on_screen, ramp=not is_choosing and duck.state is not MoveState.TALKING
        )
        return self._swapping.passed_on(player, command)

    def _swap(self, player: Player) -> None:
        is_alone = self.context.seats.bots_duck is not None
        if (is_alone or self._is_here(player.partner)) and self._swapping.swap(player):
            self._bot.swap()
            self._seated = {each: self.context.seats[each] for each in Player}
            self._playtest.banners.show(player.partner, tr("You are {duck}", duck=name_of(player.partner)), 1.2)
            self._playtest.banners.show(player, "", 0)
            self.context.sound.menu("join")

    def _introduce_the_bot(self, duck: Player) -> None:
        self._playtest.banners.show(duck, tr("The bot plays {duck}. {swap} swaps ducks.", duck=name_of(duck)), 5)

    def _greet_newcomers(self) -> None:
        for player in Player:
            device = self.context.seats[player]
            if self._seated.get(player) is not device:
                self._seated[player] = device
                self._playtest.banners.show(
                    player, tr("{device} plays {duck}", device=device.name, duck=name_of(player))
                )
                if player is self.context.seats.bots_duck:
                    self._introduce_the_bot(player)
                self.context.sound.menu("join")
                self.context.rumble(device, TAP)
