import itertools
import math

import numpy as np
import pygame
import pytest

from game.gfx.atlas import Atlas
from game.view.frame_blend import FrameBlend
from game.view.ground_marks import aim_mark, danger_mark, landing_mark, use_mark
from game.view.look import look_of
from game.view.scene import Scene
from game.view.terrain.gate_posts import POST_RADIUS
from game.view.terrain.plan import plan_of
from game.view.things.toys.pipe import uses_of_pipes
from game.view.wiring import NO_WIRE, wire_of
from tests.support.tub import a, tub_from


def wires(tub, names):
    return [wire_of(tub.world.level, tub[name].id) for name in names]


def scene_of(tub):
    return Scene(FrameBlend(tub.frame, tub.frame, 0), Atlas(1), plan_of(tub.world.level), [], [])


@pytest.mark.parametrize(
    ("switch", "worked"),
    [
        (a("plate", opens="W"), a("door")),
        (a("button", do=">W"), a("door")),
        (a("wheel", do="air = 1"), a("dryer", blows="air >= 1")),
        (a("target", undo="-air"), a("fan", blows="air >= 1")),
        (a("wheel", do="air = 1"), a("current", when="air < 1 | ducklings = 0")),
        (a("button", do="+relay"), a("door")),
    ],
)
def test_a_switch_has_the_colour_of_what_it_works_and_its_neighbour_has_another(switch, worked):
    rule = a("rule", when="relay >= 1", do=">W" if worked == a("door") else "+other")
    tub = tub_from("1 S . W . R\n2 P . G . .", S=switch, W=worked, R=rule, P=a("plate", opens="G"), G=a("door"))
    first, its_work, second, gate = wires(tub, "SWPG")
    assert first == its_work != second == gate
    assert NO_WIRE not in (first, second)


def test_a_counter_that_works_nothing_joins_no_switches_and_a_gate_of_the_story_is_grey():
    tub = tub_from(
        "1 P G . Q H . D\n2 . . . . . . .",
        P=a("plate", opens="G", do="+presses"),
        Q=a("plate", opens="H", do="+presses"),
        G=a("door"),
        H=a("door"),
        D=a("door"),
    )
    first, second, of_the_story = wires(tub, "PQD")
    assert first != second
    assert of_the_story == NO_WIRE


def test_a_pipe_shows_how_it_can_be_used():
    pipes = {"A": a("pipe", to="B"), "B": a("pipe", to="A"), "C": a("pipe", to="E"), "E": a("pipe")}
    tub = tub_from("1 . A . B . C . D . E\n2 . . . . . . . . . .", D=a("pipe", to="E", only=" Grandma"), **pipes)
    uses = [uses_of_pipes(tub.world.level)[tub[name].id] for name in "ABCDE"]
    assert uses == [("two_way", ""), ("two_way", ""), ("one_way", ""), ("private", "grandma"), ("outlet", "")]


def test_no_two_marks_have_the_same_shape():
    scene = scene_of(tub_from("1 2"))
    marks = (
        use_mark(scene, 60, "#ff0000"),
        aim_mark(scene, 60, "#ff0000"),
        danger_mark(scene, 60),
        landing_mark(scene, 60),
    )
    inks = [pygame.surfarray.array_alpha(pygame.transform.scale(mark.image, (64, 64))) > 200 for mark in marks]
    for one, other in itertools.combinations(inks, 2):
        assert np.sum(one & other) / np.sum(one | other) < 0.7


def test_a_gates_post_keeps_out_of_a_bottle():
    rows = "1 . C .\n2 . G .\n. . G .\n. . G .\n. . . ."
    tub = tub_from(rows, G=a("door"), C=a("prop", look="shampoo"))
    posts, bottle = plan_of(tub.world.level).posts[tub["G"].id], tub["C"]
    assert len(posts) == 2
    assert all(math.dist(post, (bottle.x, bottle.y)) > 54 + POST_RADIUS for post in posts)


def test_a_bottle_lies_under_dozer_instead_of_standing_in_his_face():
    tub = tub_from(
        "1 . . . D . . . . .\n2 . . . . . . . . .\n. . . . B . . . . C", D=a("dozer"), B=a("bottle"), C=a("bottle")
    )
    scene = scene_of(tub)
    for name in "DBC":
        look_of(tub[name].kind).draw(scene, tub[name], tub.world.level)
    dozer, trodden, clear = scene.figures
    assert trodden.depth < dozer.depth < clear.depth
    assert trodden.rect.height < clear.rect.height
