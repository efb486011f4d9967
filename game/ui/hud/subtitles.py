"""Shows the line being spoken and its speaker. The card is large if a duck has stopped to talk, and else slim."""

from typing import NamedTuple

import pygame

from game.content.line_variables import filled, variables_in
from game.content.tables import Character, Tables
from game.core.command import TICK, Player
from game.core.frame import Frame
from game.core.i18n import phrase, tr
from game.core.moves import MoveState
from game.gfx.cache import cached
from game.ui.hud.dock import DOCK_WIDTH
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import LEFT, Kit, Piece, layered
from game.ui.kit.pages import page_of, turned_to
from game.ui.kit.palette import CREAM, DUCK, INK, SOFT_INK, SUN, WHITE, from_hex
from game.ui.pictures import has_art, medal, reel

PORTRAIT, SLIM_PORTRAIT = 140, 82
TEXT_LEFT = 176
LARGE_TEXT, SLIM_TEXT = (31, DOCK_WIDTH - TEXT_LEFT - 34, 152), (28, 660, 104)  # size of type, width and height
TAB = 22  # how far the name and the portrait stand above the large card
TALK_FPS = 10
TALKING = (1, 2, 1, 3, 2, 0, 1, 3, 1, 2, 0, 2, 3, 1, 0, 4)  # portrait frames: 0 is the mouth shut, 4 a blink
LISTENING = (0,) * 24 + (4,)
SKIP, NEXT = phrase("Skip"), phrase("Next")


class Line(NamedTuple):
    speaker: Character
    text: str
    slim: bool
    prompt: str  # what Interact does for the player who began the talk, if anything
    page: int = 0
    pages: int = 1
    player: Player = Player.DARLENE  # who began the talk
    mood: str = ""
    values: tuple[tuple[str, int], ...] = ()  # of the variables that it shows


class Subtitle(Panel[Line]):
    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self._tables = tables
        self._speaking = False
        self._progress = 0.0  # through the page's time, from 0 to 1
        self._waited = 0.0  # seconds since that time ran out

    def wanted(self, frame: Frame) -> Line | None:
        talk = frame.speech
        self._speaking = talk is not None and not talk.choices and not talk.waits
        if talk is None or not talk.text:
            return None
        slim = bool(frame.cutscene or frame.remark) or frame.duck(talk.player).state is not MoveState.TALKING
        has_more = talk.page + 1 < talk.pages
        prompt = "" if talk.choices else NEXT if talk.waits or has_more else SKIP
        if frame.cutscene or frame.remark:
            prompt = NEXT if talk.waits else ""
        self._progress = (frame.tick - talk.since) / max(1, talk.until - talk.since) if self._speaking else 1.0
        self._waited = 0.0 if self._speaking else self._waited + TICK
        values = tuple((name, frame.variables.get(name, 0)) for name in variables_in(talk.text))
        said = self._tables.character(talk.speaker), talk.text
        return Line(*said, slim, prompt, talk.page, talk.pages, talk.player, talk.animation, values)

    def piece(self, kit: Kit, content: Line) -> Piece:
        """Return the card now due. A page that needs several cards divides its time among them, then repeats."""
        text = page_of(filled(tr(content.text), dict(content.values)), content.page, content.pages)
        cards = kit.pages(text, *_text_box(kit, content.slim))
        card = min(len(cards) - 1, int(self._progress * len(cards)))
        if self._waited:
            card = (turned_to(cards[-1:] + cards[:-1], self._waited) - 1) % len(cards)
        number, count = (content.page, content.pages) if content.pages > 1 else (card, len(cards))
        counter = f"{number + 1}/{count}" if count > 1 else ""
        shown = content._replace(text=cards[card])
        return (_slim_card if content.slim else _large_card)(kit, shown, counter)

    def animate(self, half: Half, content: Line, rect: pygame.Rect, alpha: float) -> None:
        kit, speaker = half.kit, content.speaker
        frames = TALKING if self._speaking else LISTENING
        faces = reel(portrait_of(speaker, content.mood), kit.thick(PORTRAIT))
        face = faces[(frames[int(self.age * TALK_FPS) % len(frames)]) % len(faces)]
        portrait = medal(kit, face, SLIM_PORTRAIT if content.slim else PORTRAIT, from_hex(speaker.colour))
        if content.slim:
            at = portrait.draw(half.surface, alpha, midleft=(rect.left + kit.px(18), rect.centery - kit.px(4)))
            _name_tag(kit, speaker, slim=True).draw(half.surface, alpha, center=(at.centerx, at.bottom - kit.px(3)))
        else:
            portrait.draw(half.surface, alpha, topleft=(rect.left + kit.px(18), rect.top - kit.px(6)))


def _text_box(kit: Kit, slim: bool) -> tuple[float, float, float]:
    """Return the size of type, and the width and height of its box. Larger type turns more pages in the same room."""
    size, width, height = SLIM_TEXT if slim else LARGE_TEXT
    return size, width, height / kit.text_size


def portrait_of(speaker: Character, mood: str = "") -> str:
    name = speaker.portrait or f"portrait/{speaker.model}"
    return next(filter(has_art, (f"{name}/{mood}", name)), "portrait/neighbour")


@cached
def _name_tag(kit: Kit, speaker: Character, slim: bool) -> Piece:
    name = kit.text(speaker.name, 20, WHITE, 118, 30) if slim else kit.text(speaker.name, 27, WHITE, 420, 40)
    return kit.panel(name, from_hex(speaker.colour), pad=(11, 1) if slim else (22, 5))


@cached
def _large_card(kit: Kit, line: Line, counter: str) -> Piece:
    text = kit.text(line.text, LARGE_TEXT[0], INK, *_text_box(kit, slim=False)[1:], LEFT)
    card = kit.card(
        DOCK_WIDTH,
        max(130, round(text.height / kit.scale + 48 * kit.text_size)),
        CREAM,
        from_hex(line.speaker.colour),
        40,
    )
    name, at = _name_tag(kit, line.speaker, slim=False), card.rect(topleft=(0, kit.px(TAB)))
    layers = [
        (card, at),
        (name, name.rect(topleft=(kit.px(TEXT_LEFT - 12), 0))),
        (text, text.rect(midleft=(kit.px(TEXT_LEFT + 4), at.centery + kit.px(8 + 20 * (kit.text_size - 1))))),
    ]
    if line.prompt:
        fill, ink = (SUN, INK) if line.prompt == NEXT else (WHITE, SOFT_INK)
        skip = kit.panel(kit.text("{interact} " + tr(line.prompt), 22, ink, 240, 40), fill, DUCK[line.player], (14, 5))
        layers.append((skip, skip.rect(topright=(at.right - kit.px(34), 0))))
    if counter:
        number = _counter(kit, counter)
        layers.append((number, number.rect(midright=(at.right - kit.px(40), at.bottom - kit.px(2)))))
    return layered(pygame.Rect(0, 0, at.right, at.bottom), layers)


@cached
def _slim_card(kit: Kit, line: Line, counter: str) -> Piece:
    name = _name_tag(kit, line.speaker, slim=True).width / kit.scale  # a long one is wider than the portrait
    parts = [
        kit.flat(max(SLIM_PORTRAIT + 6, (SLIM_PORTRAIT + name) / 2 - 12), 60, CREAM),
        kit.text(line.text, SLIM_TEXT[0], INK, *_text_box(kit, slim=True)[1:], LEFT),
    ]
    if line.prompt:
        press = kit.column(kit.glyph("interact", 32), kit.text(line.prompt, 18, INK, 84, 44), gap=0)
        parts.append(kit.panel(press, WHITE, DUCK[line.player], (6, 2), 16))
    card = kit.panel(kit.row(*parts, gap=18), CREAM, from_hex(line.speaker.colour), (20, 9), 32)
    if not counter:
        return card
    number, at = _counter(kit, counter), card.rect(topleft=(0, 0))
    return layered(at, [(card, at), (number, number.rect(midright=(at.right - kit.px(30), at.top - kit.px(2))))])


def _counter(kit: Kit, counter: str) -> Piece:
    return kit.panel(kit.text(counter, 18, SOFT_INK, 120, 30), WHITE, pad=(12, 1))
