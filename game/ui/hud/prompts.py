"""What this player's buttons do just now: the tutorial prompt, and a verb that has no target to sit by."""

import pygame

from game.content.level import Level
from game.content.tables import Prompt, Tables
from game.core.command import Player
from game.core.frame import Frame
from game.core.geometry import apart
from game.core.moves import FISHING, MoveState
from game.gfx.cache import cached
from game.kinds.story.tutorial import TUTORIAL
from game.ui.hud.fight import threat_to
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import LEFT, Kit, Piece
from game.ui.kit.palette import CREAM, DUCK, INK
from game.ui.pictures import ICON, flipbook, frame_at, framed, has_art, medal, reel
from game.ui.preload import ahead

BOOK = (168, 126)
PAD = 9
NEAR, NEAREST = 900, 3  # px from a zone within which its flipbook is cut, and for how many zones


class TutorialPanel(Panel[Prompt]):
    def __init__(self, player: Player, tables: Tables) -> None:
        super().__init__(player)
        self._prompts = tables.prompts

    def wanted(self, frame: Frame) -> Prompt | None:
        duck, partner = frame.duck(self.player), frame.duck(self.player.partner)
        busy = duck.state in FISHING or duck.state is MoveState.TALKING or partner.state is MoveState.FISH_CATCHING
        if duck.prompt is None or busy or (frame.talk and frame.talk.choices) or threat_to(self.player, frame):
            return None
        return self._prompts.get(duck.prompt)

    def piece(self, kit: Kit, content: Prompt) -> Piece:
        text = kit.text(content.text, 29, INK, 300 * kit.text_size**1.4, BOOK[1], LEFT)
        parts = [kit.glyph(content.action, 56), text, kit.flat(6, 0, CREAM)]
        if has_art(f"flipbook/{content.picture}"):
            parts.insert(0, kit.flat(*BOOK, CREAM, 26))
        return kit.panel(kit.row(*parts, gap=16), CREAM, DUCK[self.player], (PAD, PAD), 32)

    def animate(self, half: Half, content: Prompt, rect: pygame.Rect, alpha: float) -> None:
        name = f"flipbook/{content.picture}"
        if has_art(name):
            pages = flipbook(name, half.kit.thick(BOOK[1]))
            page = framed(half.kit, pages[frame_at(name, self.age, content.fps)], BOOK, 24)
            page.draw(half.surface, alpha, midleft=(rect.left + half.kit.px(PAD), rect.centery))
        if half.renderer.is_merged:  # "You" could be either player
            _face(half.kit, self.player).draw(half.surface, alpha, center=(rect.right - half.kit.px(16), rect.top))


@cached
def _face(kit: Kit, player: Player) -> Piece:
    return medal(kit, reel(f"icon/{player.tag}", kit.thick(ICON))[0], 76, DUCK[player])


class Flipbooks:
    """Cuts a tutorial's flipbook as a duck comes near its zone."""

    def __init__(self, level: Level) -> None:
        zones = [placed for placed in level.objects.values() if placed.kind == TUTORIAL.name]
        prompts = [(zone, TUTORIAL.properties_in(level, zone.id).prompt) for zone in zones]
        books = [(zone, f"flipbook/{level.tables.prompts[name].picture}") for zone, name in prompts if name]
        self._books = [(zone, book) for zone, book in books if has_art(book)]

    def look_ahead(self, kit: Kit, frame: Frame) -> None:
        gaps = [
            (min(apart(zone, duck) for duck in frame.ducks) - max(zone.width, zone.height) / 2, book)
            for zone, book in self._books
        ]
        for book in list(dict.fromkeys(book for gap, book in sorted(gaps) if gap < NEAR))[:NEAREST]:
            ahead(flipbook, book, kit.thick(BOOK[1]))


class LooseVerb(Panel[str]):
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
