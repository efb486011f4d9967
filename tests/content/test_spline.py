import math
import random

import pytest

from game.content.spline import Spline


def wandering(seed):
    dice, heading, points = random.Random(seed), 0.0, [(0.0, 0.0)]
    for _ in range(6):
        heading, stride = dice.uniform(-0.7, 0.7), dice.uniform(300, 900)
        points.append((points[-1][0] + stride * math.cos(heading), points[-1][1] + stride * math.sin(heading)))
    return points


def test_two_points_make_a_straight_line_that_carries_on_past_its_ends():
    line = Spline([(100, 0), (100, 0), (100, 400)])
    assert line.length == pytest.approx(400)
    assert line.heading(30) == pytest.approx(math.pi / 2)
    assert line.at(100, aside=20) == pytest.approx((80, 100))
    assert [*line.at(-50), *line.at(450)] == pytest.approx([100, -50, 100, 450])


def test_one_point_is_no_course():
    with pytest.raises(ValueError, match="two different points"):
        Spline([(5, 5), (5, 5)])


@pytest.mark.parametrize("seed", range(5))
def test_it_passes_through_every_point_at_an_even_pace_and_with_no_corner(seed):
    curve = Spline(points := wandering(seed))
    assert all(abs(curve.locate(*point)[1]) < 1e-6 for point in points)
    for distance in range(0, int(curve.length) - 10, 10):
        assert math.dist(curve.at(distance), curve.at(distance + 10)) == pytest.approx(10, rel=0.01)
        assert abs(curve.heading(distance + 10) - curve.heading(distance)) < 0.15


@pytest.mark.parametrize("seed", range(5))
def test_a_place_beside_it_is_found_again(seed):
    curve, dice = Spline(wandering(seed)), random.Random(seed)
    for _ in range(20):
        distance, aside = dice.uniform(0, curve.length), dice.uniform(-40, 40)
        assert curve.locate(*curve.at(distance, aside)) == pytest.approx((distance, aside), abs=5)
