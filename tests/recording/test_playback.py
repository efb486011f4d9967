"""One Playhead serves the replay window and every export."""

import pygame

from game.app.film.renderer import FilmRenderer
from game.recording.film import Clip, Film, Style
from game.recording.playback import Playhead
from game.recording.reader import Recording
from game.tools.offscreen import offscreen
from tests.support.paths import TESTS

SAMPLE = TESTS / "samples/format-2/puddle.duckrec"
SIZE = 320, 180


def test_a_film_that_is_wound_back_shows_what_a_playhead_shows_there():
    with Recording(SAMPLE) as recording, offscreen(SIZE) as surface:
        style = Style(zoom=1.5, hud=False)
        renderer = FilmRenderer(Film((Clip(recording, 0, 120, style),)), surface)
        later, earlier = (pygame.image.tobytes(renderer.show(tick), "RGB") for tick in (110, 30))
        Playhead(recording, 30, SIZE, style).draw(surface, 1.0, 0.0)
        assert earlier == pygame.image.tobytes(surface, "RGB") != later
