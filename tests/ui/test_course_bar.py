import pygame
import pytest
from msgspec.structs import replace

from game.core.frame import CourseProgress
from game.ui.hud.course_bar import CourseBar, knob_centre
from tests.support.tub import tub_from


@pytest.mark.parametrize(("share", "left"), [(-3, 100), (0, 100), (0.5, 350), (1, 600), (1.2, 600)])
def test_the_knob_never_passes_either_end(share, left):
    assert knob_centre(pygame.Rect(100, 0, 560, 16), 60, share)[0] - 30 == left


def test_the_bar_follows_the_pair_and_their_chaser_and_leaves_with_the_course():
    frame, bar = tub_from("1 . 2").frame, CourseBar()
    bar.feed(replace(frame, course=CourseProgress(0.6, "duckling", 0.5)))
    assert (bar.content, bar.shown.share) == ("duckling", 0.6)
    for _ in range(60):
        bar.feed(replace(frame, course=CourseProgress(0.3, "duckling", 0.1)))
    assert (bar.shown.share, bar.shown.chaser) == pytest.approx((0.3, 0.1), abs=1e-3)
    for _ in range(60):
        bar.feed(frame)
    assert bar.content is None
