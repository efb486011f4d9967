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

from game.core.optional_features import FEATURES, MissingLibraryError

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
