import pytest

from tests.support.tiny_campaign import draw


@pytest.fixture
def game(couch, ship, tmp_path):
    """The app on its title screen, with a campaign of three tiny chapters."""
    for name in ("one", "two", "three"):
        draw(tmp_path, name)
    ship(tmp_path, "one", "two", "three")
    couch.app.flow.title()
    return couch
