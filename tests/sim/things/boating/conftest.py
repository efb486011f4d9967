import pytest

from game.sim.registry import open_level
from game.sim.world import World
from tests.support.boating import (
    COURSE,
    END,
    MIDDLE,
    boat_of,
    put,
)
from tests.support.tub import DARLENE, DUSTIN, INTERACT, SOUTH, Tub, tmx


@pytest.fixture
def harbour(tmp_path):
    def build(*extras, needs="", route=None, **boat):
        objects = (
            put("course", 200, line=f"0,0 {END - 200},0"),
            'name="boat" ' + put("boat", 400, **{"course": COURSE} | boat),
            put("landing", 400, 100, needs=needs, onward="+left"),
            put("landing", END, 100, do="+arrived"),
            put("spawn", 360, 170, player=1),
            put("spawn", 440, 170, player=2),
            *extras,
        )
        body = "".join(f'<object id="{number}" {text}</object>' for number, text in enumerate(objects, 1))
        (tmp_path / "run.tmx").write_text(tmx(f"<objectgroup>{body}</objectgroup>", 62, 16), encoding="utf-8")
        if route:
            (tmp_path / "run.route.toml").write_text(route, encoding="utf-8")
        tub = Tub(World(open_level(str(tmp_path / "run.tmx"))))
        tub.wait(0.1)
        return tub

    return build


@pytest.fixture
def afloat(harbour):
    """Under way in the middle of the course, Dustin steering."""

    def build(*extras, **boat):
        tub = harbour(*extras, **boat)
        tub.tap(DUSTIN, INTERACT)
        tub.tap(DARLENE, INTERACT)
        tub.until(lambda: boat_of(tub).state == "sailing")
        tub.pad(DUSTIN, SOUTH)
        tub.until(lambda: boat_of(tub).y > MIDDLE - 44)
        tub.pad(DUSTIN)
        return tub

    return build
