"""The map of the tub, which leads from one chapter of a saved game to the next."""

import itertools
import math
import random
from contextlib import closing

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.screens.tub_map.convoy import Convoy
from game.app.screens.tub_map.scenery import stops_of
from game.content.journey import Crossing, Place
from game.content.maps.loading import journey
from game.content.problems import Code
from game.tools.check.files_and_folders import check
from game.tools.soak.outcome import SoakOutcome
from game.tools.soak.run import SoakRun
from game.tools.virtual_pad import A
from tests.support.tiny_campaign import begin, finish, playing


def to_the_map(game):
    game.swim(until=lambda: game.state is AppState.RESULTS)
    game.choose("Next chapter")
    assert game.state is AppState.MAP


def test_the_nest_takes_in_each_chapters_ducklings_and_the_map_leads_on_by_itself(game, monkeypatch):
    begin(game)
    finish(game, "Next chapter")
    to_the_map(game)
    shown, counts, heard = game.screen, [], []
    monkeypatch.setattr(game.context.sound, "effect", heard.append)
    while game.state is AppState.MAP:
        counts.append(shown.convoy.in_nest(shown.age))
        game.app.frame(0.1)
    assert (counts[0], counts[-1], heard.count("peep_glad")) == (1, 2, 1)
    assert 5 < shown.age < 7
    game.wait_for(AppState.PLAYING)
    assert playing(game) == "three"


def test_any_device_skips_it_but_not_with_a_press_that_was_meant_for_the_results(game):
    begin(game)
    to_the_map(game)
    pad = game.plug()
    game.type(pygame.K_RETURN)
    assert game.state is AppState.MAP
    game.app.screens.update(0.6)
    game.tap(pad, A)
    assert game.state is not AppState.MAP
    game.wait_for(AppState.PLAYING)
    assert playing(game) == "two"


@pytest.mark.parametrize("found", [0, 1, 8, 9, 500])
def test_the_count_in_the_nest_only_grows_and_ends_at_the_number_found(found):
    convoy = Convoy(Crossing((3, 4, found)), 600, 1100)
    counts = [convoy.in_nest(tenth / 10) for tenth in range(60)]
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (7, 7 + found)


@pytest.mark.parametrize("count", [None, *range(2, 13)])
def test_places_lie_apart_and_in_order_whether_or_not_the_journey_says_where(count):
    stops = stops_of([Place()] * count if count else [journey().places[name] for name in journey().chapters])
    assert all(first.along < second.along for first, second in itertools.pairwise(stops))
    assert all(math.dist(a.at, b.at) > 220 * a.size for a, b in itertools.combinations(stops, 2))


@pytest.mark.parametrize("size", [(640, 360), (700, 900), (1280, 400)])
def test_the_bathroom_fills_a_window_of_any_shape(game, size):
    game.context.window.resize(size)
    game.app.flow.show_map(Crossing((2,)), game.app.flow.title)
    for _ in range(8):
        game.app.frame(0.1)
    surface = game.context.window.surface
    for x, y in itertools.product((6, size[0] - 7), (6, size[1] - 7)):
        assert min(pygame.transform.average_color(surface, (x - 6, y - 6, 12, 12))[:3]) > 150


def test_a_slip_in_the_journey_is_reported_and_the_map_does_without_it(game, tmp_path):
    path = tmp_path / "journey.toml"
    path.write_text(path.read_text() + '\nplaces.two.pictures = ["prop/lighthose"]\nplaces.thre = {}')
    problems = check([path])
    assert [problem.code for problem in problems] == [Code.UNKNOWN_NAME] * 2
    assert all(f'Did you mean "{name}"?' in " ".join(map(str, problems)) for name in ("three", "prop/lighthouse"))
    game.app.flow.show_map(Crossing((2,)), game.app.flow.title)
    game.run()
    assert game.state is AppState.MAP


def test_the_soak_passes_through_it(game):
    outcome = SoakOutcome()
    with closing(SoakRun(game.app, random.Random(0), outcome)) as run:
        list(itertools.islice(run.turn("two", 3000), 400))
    assert outcome.screens["MAP"] and outcome.screens["TITLE"] and not outcome.faults
