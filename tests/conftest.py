import os

os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
    DUCKIES_BIND="127.0.0.1",  # no test listens, or looks for games, beyond this machine
    PYGAME_HIDE_SUPPORT_PROMPT="1",
)

import pytest
from hypothesis import settings

from game.app import window
from game.app.saves.chapters import chapter_list
from game.content.maps import loading
from game.core.optional_features import FEATURES, MissingLibraryError
from tests.support.couch import Couch
from tests.support.preloading import load_only_on_demand
from tests.support.relay import POOR

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--require-features", action="store_true", help="fail if an optional library cannot be loaded")


def pytest_sessionstart(session):
    for feature in FEATURES if session.config.getoption("--require-features") else ():
        try:
            feature.require()
        except MissingLibraryError as error:
            raise pytest.UsageError(str(error)) from None


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("DUCKIES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def preloading(request, monkeypatch):
    if not request.node.get_closest_marker("preloads"):
        load_only_on_demand(monkeypatch)


@pytest.fixture
def small_window(monkeypatch):
    monkeypatch.setattr(window, "_SIZES", (window.SMALLEST,))


@pytest.fixture
def couch(small_window):
    """The real app, to be stepped one frame at a time."""
    couch = Couch()
    yield couch
    couch.leave()


@pytest.fixture
def ship(monkeypatch):
    """Makes the maps in a folder the game's chapters."""

    def ship(folder, *names):
        (folder / "journey.toml").write_text(f"chapters = {list(names)}")
        monkeypatch.setattr(loading, "LEVELS", folder)
        chapter_list.cache_clear()

    yield ship
    chapter_list.cache_clear()


@pytest.fixture
def online():
    """Hosts a world from `tub_from`, and lets a guest join it. The host is Dustin."""
    pytest.importorskip("aioquic.quic.connection", exc_type=ImportError)
    from tests.support.online import Game

    games = []

    def online(tub, network=POOR, join=True):
        games.append(game := Game(tub, network))
        if join:
            game.join()
        return game

    yield online
    for game in games:
        game.close()
