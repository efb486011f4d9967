"""What a contest says across the whole picture: its card, the countdown, the winner and the offer of a rematch."""

import math
from collections.abc import Mapping

from game.content.level import Level
from game.core.command import TICK, Player
from game.core.i18n import tr
from game.core.maths import clamp
from game.kinds.games.contest import CONTEST, DECIDED, ContestState, ContestView, contest_in
from game.ui.hud.half import Half
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import back_out
from game.ui.kit.palette import CREAM, DUCK, INK, MINT, SUN, WHITE, Colour
from game.ui.names import name_of
from game.ui.pictures import flipbook, frame_at, framed, has_art, icon, tick_mark

PICTURE = (480, 360)  # units
GO_SECONDS, OVERTIME_SECONDS = 0.7, 2.0


class ContestBanner:
    def __init__(self, level: Level) -> None:
        self._level, self.id = level, contest_in(level)

    def draw(self, whole: Half, kits: Mapping[Player, Kit]) -> None:
        """`kits` have the buttons of each player's own device."""
        contest = whole.frame.things.get(self.id)
        if not isinstance(contest, ContestView):
            return
        age, left = (whole.frame.tick - contest.since) * TICK, (contest.until - whole.frame.tick) * TICK
        if contest.state == ContestState.CARD:
            self._draw_card(whole, contest, kits, age)
        elif contest.state == ContestState.COUNTDOWN:
            _shout(whole, str(math.ceil(left)), 240, WHITE, -left % 1, 1.0)
        elif contest.state == ContestState.PLAYING:
            _shout(whole, tr("Go!"), 220, SUN, age, GO_SECONDS)
        elif contest.state == ContestState.OVERTIME:
            _shout(whole, tr("Next point wins!"), 96, SUN, age, OVERTIME_SECONDS, up=290)
        if contest.state in DECIDED:
            _draw_result(whole, contest, kits, age)

    def _draw_card(self, whole: Half, contest: ContestView, kits: Mapping[Player, Kit], age: float) -> None:
        kit, prompt = whole.kit, self._level.tables.prompts[CONTEST.properties_in(self._level, self.id).card]
        glyphs = dict.fromkeys(each.glyph(prompt.action, 60) for each in kits.values())
        window, name = kit.flat(*PICTURE, CREAM), f"flipbook/{prompt.picture}"
        seats = (_seat(kits[player], player, is_ready=contest.side(player).is_ready) for player in Player)
        title = kit.display(self._level.title, 76, SUN, INK, 760, 110)
        words = kit.row(*glyphs, kit.text(prompt.text, 34, INK, 600, 96))
        card = kit.panel(kit.column(window, title, words, kit.row(*seats, gap=30), gap=14), CREAM, SUN, (40, 28), 48)
        rect = card.draw(whole.surface, center=whole.rect.center)
        if has_art(name):
            page = flipbook(name, kit.thick(PICTURE[1]))[frame_at(name, age, prompt.fps)]
            framed(kit, page, PICTURE, 36).draw(whole.surface, midtop=(rect.centerx, rect.top + kit.px(28)))


def _seat(kit: Kit, player: Player, *, is_ready: bool) -> Piece:
    sign = tick_mark(kit, 52, MINT) if is_ready else kit.glyph("jump", 52)
    line = kit.row(icon(kit, f"icon/{player.tag}", 64), sign, kit.text(tr("Ready"), 30, WHITE, 170, 60))
    return kit.panel(line, MINT if is_ready else DUCK[player], WHITE, (22, 6), 48)


def _shout(whole: Half, text: str, size: float, colour: Colour, age: float, seconds: float, up: float = 90) -> None:
    """Draw lettering that drops in, and has faded after so many seconds."""
    if age < seconds:
        y = whole.rect.centery - whole.kit.px(up + 70 * (1 - back_out(clamp(age / 0.3))))
        lettering = whole.kit.display(text, size, colour, WHITE if colour in DUCK.values() else INK, 900, 330)
        lettering.draw(whole.surface, clamp(min(age / 0.08, (seconds - age) / 0.2)), center=(whole.rect.centerx, y))


def _draw_result(whole: Half, contest: ContestView, kits: Mapping[Player, Kit], age: float) -> None:
    winners = [player for player in Player if contest.side(player).has_won]
    is_choosing = contest.state == ContestState.CHOOSING
    text = tr("{duck} wins!", duck=name_of(winners[0])) if len(winners) == 1 else tr("You both win!")
    _shout(whole, text, 120, DUCK[winners[0]] if len(winners) == 1 else SUN, age + is_choosing, math.inf, up=-160)
    if is_choosing:
        kit = whole.kit
        jumps, uses = (
            dict.fromkeys(each.glyph(action, size) for each in kits.values())
            for action, size in (("jump", 68), ("interact", 46))
        )
        again = kit.panel(kit.row(*jumps, kit.text(tr("Again!"), 48, INK, 360, 80)), SUN, WHITE, (36, 14), 60)
        done = kit.panel(kit.row(*uses, kit.text(tr("Done"), 30, INK, 240, 60)), CREAM, None, (24, 10), 48)
        y = whole.rect.centery + kit.px(330 + 60 * (1 - back_out(clamp(age / 0.3))))
        kit.row(again, done, gap=30).draw(whole.surface, clamp(age / 0.15), center=(whole.rect.centerx, y))
