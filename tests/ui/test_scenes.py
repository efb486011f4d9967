"""What must hold for the HUD in every scene."""

import itertools
import math

import pygame
import pytest

from game.content.catalogues.languages import ENGLISH, PSEUDO, open_language
from game.core.moves import FISHING, MoveState
from game.ui.kit.text import set_in
from tests.support.hud_scenes import SCENES, WINDOWS, Show, duck

LAYOUTS = ("split", "merged", "stacked", "dustin")
VIEWS = [(size, "split", 100) for size in WINDOWS]
VIEWS += [((1280, 720), layout, text_size) for layout in LAYOUTS for text_size in (100, 150)]


@pytest.fixture(params=[ENGLISH, PSEUDO])
def language(request):
    set_in(open_language(request.param))
    yield
    set_in(open_language(ENGLISH))


@pytest.mark.parametrize(("size", "layout", "text_size"), VIEWS)
@pytest.mark.parametrize("scene", SCENES)
def test_panels_stay_in_the_window_and_off_the_ducks_and_each_other(scene, size, layout, text_size):
    show = SCENES[scene](Show(size, layout=layout, text_size=text_size)).draw()
    renderer, taken = show.renderer, show.hud.taken
    assert taken and all(show.surface.get_rect().contains(rect) for rect in taken)
    assert not any(first.colliderect(second) for first, second in itertools.combinations(taken, 2))
    for player in renderer.watchers:
        x, y = renderer.to_screen(player, duck(player).x, duck(player).y, 40)
        assert pygame.Rect(x, y, 0, 0).inflate(100 * renderer.scale, 85 * renderer.scale).collidelist(taken) < 0


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text_size", [100, 150])
def test_panels_cover_at_most_15_percent_of_the_half_of_a_duck_that_is_free_to_move(language, layout, text_size):
    covered = {}
    for scene, play in SCENES.items():
        show = play(Show((960, 540), layout=layout, text_size=text_size)).draw()
        for player in show.renderer.watchers:
            half, state = show.renderer.own_half(player), show.frame.duck(player).state
            if state is not MoveState.TALKING and state not in FISHING:
                area = sum(math.prod(rect.clip(half).size) for rect in show.hud.taken)
                covered[scene, player.tag] = round(area / math.prod(half.size), 3)
    assert max(covered.values()) > 0.02
    assert {place: share for place, share in covered.items() if share > 0.15} == {}


@pytest.mark.parametrize("scene", SCENES)
def test_a_still_matches_the_picture_of_a_game_that_was_drawn_all_along(scene):
    still, live = Show((640, 360)), Show((640, 360))
    feed = live.hud.feed
    live.hud.feed = lambda frame: (feed(frame), live.draw())
    for show in (still, live):
        SCENES[scene](show)
    still.draw()
    pairs = zip(still.hud.taken, live.hud.taken, strict=True)
    assert all(pygame.Vector2(one.center).distance_to(other.center) <= 2 for one, other in pairs)
