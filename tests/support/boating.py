"""A straight course that runs east along y = 500, for tests of the boat."""

from game.core.events import ThingChanged
from game.kinds.boating.boat import CANNON_SEAT
from tests.support.tub import SPRAY, properties_xml

COURSE, BOAT, FIRST = 1, 2, 7  # ids; what a test adds is numbered from FIRST
MIDDLE, END = 500, 3600


def put(kind, x, y=MIDDLE, size=None, line=None, **properties):
    extent = f' width="{size[0]}" height="{size[1]}"' if size else ""
    shape = f'<polyline points="{line}"/>' if line else ""
    return f'type="{kind}" x="{x}" y="{y}"{extent}>{properties_xml(properties)}{shape}'


def across(kind, x, length=56, **properties):
    return put(kind, x, 100, (length, 800), **properties)


def boat_of(tub):
    return tub.frame.things[BOAT]


def hearts(tub):
    return boat_of(tub).hearts


def sail_to(tub, x):
    tub.until(lambda: boat_of(tub).x >= x)


def happenings(tub, kind):
    return [event.state for event in tub.events(ThingChanged) if event.kind == kind]


def is_ashore(tub):
    return "arrived" in tub.frame.variables and boat_of(tub).state == "moored"


def drive_to(tub, helm, x, y):
    """Drive the boat to a place in a backwater, and stop there."""
    for _ in range(240):
        boat = boat_of(tub)
        tub.pad(helm, (max(-0.7, min(0.7, (x - boat.x) / 150)), max(-0.7, min(0.7, (y - boat.y) / 150))))
        tub.step()
    tub.pad(helm)


def shoot(tub, gunner, number):
    """Swing the cannon round to the thing with that id, and fire once."""
    for hold in (*[0] * 15, SPRAY, 0):
        thing, boat = tub.frame.things[number], boat_of(tub)
        tub.pad(gunner, hold=hold, aim=(thing.x - boat.x - CANNON_SEAT, thing.y - boat.y))
        tub.step()
    tub.pad(gunner)
