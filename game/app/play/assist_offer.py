"""Offers a player an assist after several tries. Holding Quack takes it, and playing on lets it pass."""

import pygame

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.play.banners import Banners, put_in_half
from game.app.play.struggles import FULL_SPEED, Remedy, Struggles
from game.core.command import TICK, Button, Command, Player, ticks
from game.core.frame import Frame
from game.core.i18n import phrase
from game.core.moves import MoveState
from game.input.glyphs import Glyphs
from game.ui.hud.markers import dial
from game.ui.kit import LEFT
from game.ui.kit.palette import CREAM, DUCK, INK, SOFT_INK

_SHOWN_FOR, _HOLD = ticks(8), ticks(1)
_SLOWER = 80  # per cent
_ALOFT = 80  # px: a rider who is higher steers by the mark beneath it, which the offer would cover
_WORDS = {
    Remedy.NO_KNOCK_OUTS: (phrase("Hold for no more knock-outs"), phrase("No knock-outs! Change it in Options")),
    Remedy.EASY_FISHING: (phrase("Hold for easier fishing"), phrase("Easier fishing! Change it in Options")),
    Remedy.SLOWER: (phrase("Hold to slow the game down"), phrase("A little slower! Change it in Options")),
}


class AssistOffer:
    """It belongs to one player, and follows them if they swap ducks."""

    def __init__(self, context: AppContext, banners: Banners, owner: Player, *, sets_speed: bool) -> None:
        self.showing: Remedy | None = None
        self._context, self._banners, self._owner, self._sets_speed = context, banners, owner, sets_speed
        self._struggles = Struggles()
        self._age = self._held = 0  # ticks
        self._is_hidden = self._was_quacking = False

    def tick(self, frame: Frame, player: Player, command: Command) -> None:
        """Takes the tick's Frame, and what the owner pressed as that duck."""
        self._struggles.see(frame, player)
        is_quacking, was_quacking = command.holds(Button.QUACK), self._was_quacking
        self._was_quacking = is_quacking
        is_flying = any(duck.riding and duck.z - duck.floor > _ALOFT for duck in frame.ducks)
        self._is_hidden = bool(frame.cutscene) or frame.duck(player).state is MoveState.TALKING or is_flying
        if self._is_hidden:
            self._held = 0
        elif self.showing:
            self._held = self._held + 1 if is_quacking and (self._held or not was_quacking) else 0
            self._age += not self._held
            if self._held >= _HOLD:
                self._accept(self.showing, player)
            elif self._age >= _SHOWN_FOR:
                self.showing = None
        else:
            settings = self._context.settings
            may_slow_down = self._sets_speed and settings.speed == FULL_SPEED
            if remedy := self._struggles.remedy(settings.of(self._owner).assists, may_slow_down=may_slow_down):
                self._struggles.note_offer(remedy)
                self.showing, self._age, self._held = remedy, 0, 0

    def _accept(self, remedy: Remedy, player: Player) -> None:
        if remedy is Remedy.SLOWER:
            self._context.change(speed=_SLOWER)
        else:
            self._context.change(**{f"{self._owner.tag}.assists.{remedy}": True})
        self._context.sound.menu("join")
        self._banners.show(player, _WORDS[remedy][1], 3.5)
        self.showing = None

    def draw(self, canvas: Canvas, player: Player, pane: pygame.Rect, glyphs: Glyphs) -> None:
        if not self.showing or self._is_hidden:
            return
        kit = canvas.kit.using(glyphs)
        ring = dial(kit, "quack", DUCK[player], round(self._held / _HOLD * 24) / 24)
        question = kit.text(phrase("Tricky, isn't it? Want a hand?"), 24, SOFT_INK, 620, 40)
        words = kit.column(question, kit.text(_WORDS[self.showing][0], 28, INK, 620, 70), gap=0, align=LEFT)
        card = kit.panel(kit.row(ring, words, kit.flat(6, 0, CREAM), gap=12), CREAM, DUCK[player], (10, 8), 50)
        put_in_half(canvas, card, min(self._age, _SHOWN_FOR - self._age) * TICK, pane)
