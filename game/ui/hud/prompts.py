"""Says what a player's buttons do: in a tutorial prompt, or in a verb such as "Put down" that has no target."""

import pygame

from game.content.level import Level
from game.content.tables import Prompt, Tables
from game.core.command import Player
from game.core.frame import DuckView, Frame
from game.core.geometry import apart
from game.core.moves import FISHING, MoveState
from game.kinds.story.tutorial import TUTORIAL
from game.ui.hud.half import Half
from game.ui.hud.panel import PlayerPanel
from game.ui.kit import LEFT, Kit, Piece
from game.ui.kit.palette import CREAM, DUCK, INK
from game.ui.pictures import flipbook, frame_at, framed, has_art
from game.ui.preload import ahead

BOOK = (144, 108)
BOOK_DELAY = 0.15  # seconds before a flipbook fades in. It loads meanwhile, if no zone has foretold it
PAD = 7
NEAR, NEAREST = 900, 3  # px from a zone within which its flipbook is loaded, and for how many zones


class TutorialPanel(PlayerPanel[Prompt]):
    def __init__(self, player: Player, tables: Tables) -> None:
        super().__init__(player)
        self._prompts = tables.prompts
        self.align = float(player is Player.DARLENE)  # in the outer corner, where it hides least

    def wanted(self, frame: Frame) -> Prompt | None:
        duck = frame.duck(self.player)
        busy = duck.state in FISHING or any(each.state is MoveState.TALKING for each in frame.ducks)
        if duck.prompt is None or busy or (frame.talk and frame.talk.choices):
            return None
        prompt = self._prompts.get(duck.prompt)
        return prompt if prompt and is_for(prompt, duck, frame.duck(self.player.partner)) else None

    def piece(self, kit: Kit, content: Prompt) -> Piece:
        text = kit.text(content.text, 28, INK, 270 * kit.text_size, BOOK[1] / kit.text_size, LEFT)
        parts = [kit.glyph(content.action, 50), text, kit.flat(6, 0, CREAM)]
        if has_art(flipbook_for(self.player, content)):
            parts.insert(0, kit.flat(*BOOK, CREAM, 26))
        return kit.panel(kit.row(*parts, gap=12), CREAM, DUCK[self.player], (PAD, PAD), 32)

    def animate(self, half: Half, content: Prompt, rect: pygame.Rect, alpha: float) -> None:
        name = flipbook_for(self.player, content)
        if has_art(name) and self.age < BOOK_DELAY:
            ahead(flipbook, name, half.kit.thick(BOOK[1]))
        elif has_art(name):
            alpha *= min(1.0, self.age / BOOK_DELAY - 1)
            pages = flipbook(name, half.kit.thick(BOOK[1]))
            page = framed(half.kit, pages[frame_at(name, self.age, content.fps)], BOOK, 24)
            page.draw(half.surface, alpha, midleft=(rect.left + half.kit.px(PAD), rect.centery))


def is_for(prompt: Prompt, duck: DuckView, partner: DuckView) -> bool:
    """Return whether the duck is one that the prompt is meant for."""
    return (
        prompt.has_tool in (None, duck.tool is not None)
        and prompt.rides in (None, duck.riding is not None)
        and prompt.partner_rides in (None, partner.riding is not None)
    )


def flipbook_for(player: Player, prompt: Prompt) -> str:
    """Return the name of the prompt's picture in which this player's duck has the lead, if one was baked."""
    own = f"flipbook/{prompt.picture}/{player.tag}"
    return own if has_art(own) else f"flipbook/{prompt.picture}"


class Flipbooks:
    """Loads a tutorial's flipbook as a duck comes near its zone."""

    def __init__(self, level: Level) -> None:
        zones = [placed for placed in level.objects.values() if placed.kind == TUTORIAL.name]
        names = [(zone, TUTORIAL.properties_in(level, zone.id).prompt) for zone in zones]
        self._prompts = [(zone, level.tables.prompts[name]) for zone, name in names if name]

    def look_ahead(self, kit: Kit, frame: Frame) -> None:
        for duck in frame.ducks:
            gaps = [
                (apart(zone, duck) - max(zone.width, zone.height) / 2, flipbook_for(duck.player, prompt))
                for zone, prompt in self._prompts
            ]
            near = dict.fromkeys(book for gap, book in sorted(gaps) if gap < NEAR and has_art(book))
            for book in list(near)[:NEAREST]:
                ahead(flipbook, book, kit.thick(BOOK[1]))


class LooseVerb(PlayerPanel[str]):
    def wanted(self, frame: Frame) -> str | None:
        duck = frame.duck(self.player)
        # For the player who began a conversation, Interact skips its lines instead.
        talking = frame.talk is not None and frame.talk.player == self.player
        return duck.verb if duck.target is None and not talking else None

    def piece(self, kit: Kit, content: str) -> Piece:
        return verb_pill(kit, self.player, content)


def verb_pill(kit: Kit, player: Player, verb: str) -> Piece:
    line = kit.row(kit.glyph("interact", 42), kit.text(verb, 28, INK, 360, 70), kit.flat(0, 0, CREAM), gap=9)
    return kit.panel(line, CREAM, DUCK[player], (12, 10))
