"""What the HUD shows in a scene besides its lines: bars that say so, how to skip it, and both players' votes."""

from typing import NamedTuple

import pygame

from game.core.command import TICK, Player, ticks
from game.core.frame import Ballot, Frame
from game.core.i18n import phrase
from game.core.maths import clamp, smoothstep
from game.gfx.cache import cached
from game.gfx.overlay_list import DrawTarget
from game.ui.hud.half import Half
from game.ui.hud.markers import dial
from game.ui.hud.panel import SLIDE_SECONDS, Panel
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.palette import CREAM, DUCK, INK, SUN
from game.ui.pictures import ICON, medal, reel

BAR = 54  # units
SKIP_LINGERS = ticks(2.5)  # after a press. It is not shown unasked, as a first viewing should be watched
MOST_CHOICES = 4


class Letterbox:
    """Dark bars slide in for a scene. A press of Interact brings up how to skip it."""

    def __init__(self) -> None:
        self.share = 0.0
        self._holds = 0.0, 0.0
        self._asked = 0  # ticks left

    def feed(self, frame: Frame) -> None:
        scene, talk = frame.cutscene, frame.talk
        self.share = clamp(self.share + TICK / SLIDE_SECONDS * (1 if scene else -1))
        self._holds = scene.holds if scene else (0.0, 0.0)
        is_idle = not (scene and talk) or bool(talk and talk.choices)
        self._asked = 0 if is_idle else SKIP_LINGERS if any(self._holds) else max(0, self._asked - 1)

    def draw_bars(self, surface: DrawTarget, kit: Kit) -> None:
        if height := round(kit.px(BAR) * smoothstep(self.share)):
            bar = _bar(surface.width, kit.px(BAR))
            surface.blit(bar, (0, height - bar.height))
            surface.blit(bar, (0, surface.height - height))

    def draw_skip(self, whole: Half, kits: dict[Player, Kit]) -> None:
        if not self._asked:
            return
        kit, shares = whole.kit, (round(min(1.0, hold) * 24) / 24 for hold in self._holds)
        dials = [
            dial(kits[player], "interact", DUCK[player], share) for player, share in zip(Player, shares, strict=True)
        ]
        words = kit.text(phrase("Both hold to skip"), 26, INK, 300, 64)
        pill = kit.panel(kit.row(*dials, words, kit.flat(2, 0, CREAM), gap=9), pad=(8, 8), radius=50)
        pill.draw(whole.surface, self._asked * TICK / SLIDE_SECONDS, topright=whole.inner.topright)


class Poll(NamedTuple):
    choices: tuple[str, ...]


class Votes(Panel[Poll]):
    """A scene's choice. Each duck's face stands by the answer that its player is on, and lights up with the vote."""

    def __init__(self) -> None:
        super().__init__()
        self._ballots: tuple[Ballot, Ballot] = Ballot(), Ballot()

    def wanted(self, frame: Frame) -> Poll | None:
        if not (frame.cutscene and frame.talk and frame.talk.choices):
            return None
        self._ballots = frame.cutscene.ballots
        return Poll(frame.talk.choices)

    def piece(self, kit: Kit, content: Poll) -> Piece:
        ballots, choices = self._ballots, content.choices
        heed = min(ballots, key=lambda ballot: ballot.is_cast).selected  # the list follows whoever has yet to vote
        first = max(0, min(heed - MOST_CHOICES // 2, len(choices) - MOST_CHOICES))
        texts = [kit.paged(choice, self.age, 28, INK, 540, 70) for choice in choices[first : first + MOST_CHOICES]]
        return _poll(kit, tuple(texts), first, ballots)


@cached
def _poll(kit: Kit, texts: tuple[Piece, ...], first: int, ballots: tuple[Ballot, Ballot]) -> Piece:
    width, rows = max(text.width for text in texts) / kit.scale + 170, []
    for index, text in enumerate(texts, first):
        here = [(player, ballot) for player, ballot in zip(Player, ballots, strict=True) if ballot.selected == index]
        fill = SUN if any(ballot.is_cast for _, ballot in here) else CREAM
        bar = kit.flat(width, max(62, text.height / kit.scale + 10), fill, 31)
        layers = [(bar, bar.body), (text, text.rect(center=bar.body.center))]
        for player, ballot in here:
            face = medal(
                kit, reel(f"icon/{player.tag}", kit.thick(ICON))[0], 60 if ballot.is_cast else 46, DUCK[player]
            )
            x = kit.px(36) if player is Player.DUSTIN else bar.width - kit.px(36)
            layers.append((face, face.rect(center=(x, bar.height / 2))))
        rows.append(layered(bar.body, layers))
    caption = kit.display(phrase("{move} {interact} Both of you pick"), 27, width=600)
    return kit.column(caption, kit.panel(kit.column(*rows, gap=0), CREAM, SUN, (13, 13), 38))


@cached
def _bar(width: int, height: int) -> pygame.Surface:
    bar = pygame.Surface((width, height))
    bar.fill("#10213f")
    return bar
