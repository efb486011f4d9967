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

pytest.register_assert_rewrite("tests.support")

from game.app import window
from game.app.saves.chapters import chapter_list
from game.content.maps import loading
from game.core.memory import tune_memory
from game.core.optional_features import FEATURES, MissingLibraryError
from tests.support.couch import Couch
from tests.support.preloading import load_only_on_demand

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def an_english_computer(monkeypatch):
    monkeypatch.setattr("pygame.system.get_pref_locales", list)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped for want of something")


def pytest_sessionstart(session):
    tune_memory()
    for feature in FEATURES if session.config.getoption("--no-skips") else ():
        try:
            feature.require()
        except MissingLibraryError as error:
            raise pytest.UsageError(str(error)) from None


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failing_if_skipped((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _failing_if_skipped((yield), item.config)


def _failing_if_skipped(report, config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"{report.longrepr[2]} (--no-skips forbids this)"
    return report


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist reads the groups
def pytest_collection_modifyitems(items):
    """Runs the slow tests first, so that the quick ones fill the gaps and no core idles at the end.

    The quick tests of a file stay in one process, where they share its fixtures and caches.
    """
    items.sort(key=lambda item: not item.get_closest_marker("slow"))
    for item in items:
        if not (item.get_closest_marker("slow") or item.get_closest_marker("xdist_group")):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))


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
    from tests.support.relay import POOR

    games = []

    def online(tub, network=POOR, join=True):
        games.append(game := Game(tub, network))
        if join:
            game.join()
        return game

    yield online
    for game in games:
        game.close()
