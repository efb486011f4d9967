"""How far along a course the pair has come: the distance along its spline over its length."""

import pygame

from game.core.frame import CourseProgress, Frame
from game.core.maths import clamp
from game.gfx.cache import cached
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.palette import CORAL, CREAM, MINT, SUN, WATER, WHITE, mix
from game.ui.pictures import ICON, flag, has_art, medal, reel

SIZE = (560, 52)
TRACK = (490, 14)
KNOB = 52
EASING = 0.2  # share of the gap that a knob closes each tick, so that it slides back to a checkpoint


def knob_centre(track: pygame.Rect, knob_width: int, share: float) -> tuple[float, float]:
    """Return where the knob goes. All of it stays on the track, whatever the share."""
    return track.left + knob_width / 2 + (track.width - knob_width) * clamp(share), track.centery


class CourseBar(Panel[str]):
    """Shows the pair's place on a course, and the chaser's. Its content is the icon on the knob."""

    fades = True

    def __init__(self) -> None:
        super().__init__()
        self.shown = CourseProgress(0.0, "")

    def wanted(self, frame: Frame) -> str | None:
        if not (course := frame.course):
            return None
        was = course if self.content is None else self.shown
        self.shown = CourseProgress(_eased(was.share, course.share), course.icon, course.chaser)
        if was.chaser is not None and course.chaser is not None:
            self.shown = CourseProgress(self.shown.share, course.icon, _eased(was.chaser, course.chaser))
        return course.icon if has_art(f"icon/{course.icon}") else "duckling"

    def piece(self, kit: Kit, content: str) -> Piece:
        return _casing(kit)

    def animate(self, half: Half, content: str, rect: pygame.Rect, alpha: float) -> None:
        kit, track = half.kit, _track(half.kit, rect)
        knob = medal(kit, reel(f"icon/{content}", kit.thick(ICON))[0], KNOB, SUN)
        centre = knob_centre(track, knob.width, self.shown.share)
        done = kit.flat(*TRACK, WATER).image
        behind = done.subsurface(0, 0, min(done.width, round(centre[0]) - track.left), done.height)
        Piece.of(behind).draw(half.surface, alpha, topleft=track.topleft)
        if self.shown.chaser is not None:
            chaser = medal(kit, reel("icon/paw", kit.thick(ICON))[0], KNOB - 8, CORAL)
            chaser.draw(half.surface, alpha, center=knob_centre(track, knob.width, self.shown.chaser))
        knob.draw(half.surface, alpha, center=centre)


def _eased(shown: float, share: float) -> float:
    return shown + (share - shown) * EASING


def _track(kit: Kit, bar: pygame.Rect) -> pygame.Rect:
    return kit.flat(*TRACK, WATER).rect(midleft=(bar.left + kit.px(16), bar.centery))


@cached
def _casing(kit: Kit) -> Piece:
    body = pygame.Rect(0, 0, kit.px(SIZE[0]), kit.px(SIZE[1]))
    pill, finish = kit.pill(SIZE[0], 38, CREAM), flag(kit, 32, MINT)
    parts = [
        (pill, pill.rect(center=body.center)),
        (kit.flat(*TRACK, mix(WATER, WHITE, 0.7)), _track(kit, body)),
        (finish, finish.rect(midright=(body.right - kit.px(14), body.centery))),
    ]
    return layered(body, parts)
