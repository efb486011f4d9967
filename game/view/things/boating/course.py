"""Draws the streaks that run along a course, near the cameras only. They stop while a boat is in a backwater."""

from game.content.level import Level
from game.content.spline import curve_of
from game.gfx.pixels import chance
from game.kinds.boating.boat import BoatView
from game.kinds.boating.course import CourseProperties, CourseView
from game.view.effects.streaks import lay_streak
from game.view.look import Look
from game.view.scene import Scene

SEEN = 800  # px along a course, either way from what a camera is on
STREAK_SPACING, STREAK_RUN = 46, 190  # px along it


def _course(scene: Scene, course: CourseView, level: Level) -> None:
    now = scene.moment.now
    if isinstance(boat := now.things.get(now.ducks[0].riding or 0), BoatView) and boat.is_becalmed:
        return
    placed = level.objects[course.id]
    assert isinstance(placed.properties, CourseProperties)
    curve, about, slots = curve_of(placed), placed.properties, set[int]()
    for x, y in {duck.focus or (duck.x, duck.y) for duck in scene.moment.now.ducks}:
        distance, aside = curve.locate(x, y)
        if abs(aside) < SEEN + about.width / 2:
            first, last = max(0.0, distance - SEEN), min(curve.length - STREAK_RUN, distance + SEEN)
            slots.update(range(int(first / STREAK_SPACING), int(last / STREAK_SPACING)))
    for slot in slots:
        life = (scene.seconds * about.speed * 0.55 / STREAK_RUN + chance(slot)) % 1
        distance = slot * STREAK_SPACING + life * STREAK_RUN
        x, y = curve.at(distance, (slot * 0.618 % 1 - 0.5) * about.width)
        lay_streak(scene, x, y, 0, curve.heading(distance), slot % 3 > 0, life)


LOOK = Look(CourseView, _course, sheets=("river/",))
