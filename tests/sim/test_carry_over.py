"""A world carried over to an edited level."""

import dataclasses
import functools
import random

import msgspec
import pytest

from game.content.maps.loading import chapters
from game.content.properties import RefersTo, marked
from game.core.command import AT_REST, Command, RestartCheckpoint, Teleport
from game.sim.jumps.flight import TECHNIQUES
from game.sim.jumps.preview import preview_jump
from game.sim.registry import open_level
from game.sim.save.carry_over import carry_over, carry_story_over
from game.sim.save.delta import Baseline, SaveDelta
from game.sim.world import World
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, a, tub_from


def kept(world):
    delta = Baseline(world.level).delta_of(world.snapshot())
    return msgspec.json.decode(msgspec.json.encode(delta), type=SaveDelta)


def edited(tub, picture, files=None, **legend):
    """Objects are numbered in reading order, so an edit must keep that order to keep their ids."""
    new = tub_from(picture, files, **legend)
    new.world = carry_over(kept(tub.world), Baseline(new.world.level))
    new.wait(0.1)
    return new


def talk(*texts, quest="Find the soap"):
    nodes = [
        f'[nodes.n{n}]\nkind = "line"\nspeaker = "gran"\ntext = "{t}"\nnext = ["n{n + 1}"]' for n, t in enumerate(texts)
    ]
    end = f'[nodes.n{len(texts)}]\nkind = "end"\nquest = {{ id = "soap", text = "{quest}", receiver = "gran" }}'
    return {"gran.toml": "\n".join(["format = 1", '[nodes.start]\nkind = "start"\nnext = ["n0"]', *nodes, end])}


GRAN = a("npc", name="gran", dialogue="gran.toml")


def test_ducks_story_and_solved_puzzles_stay_while_what_was_moved_or_added_follows_the_map():
    legend = {"P": a("plate", opens="G"), "G": a("door", stays=True, do="+opened"), "d": a("duckling"), "F": a("float")}
    tub = tub_from("1 . d . P . . G . F . . .\n2 . . . . . . G . . . . .", **legend)
    tub.swim(DUSTIN, to="P")
    tub.swim(DUSTIN, to="d")
    new = edited(tub, "1 . d . P . . G . . . F .\n. 2 . . . . . G . . . . e", **legend, e=a("duckling"))
    assert (new.dustin.x, new.darlene.x) == pytest.approx((tub.dustin.x, tub.darlene.x), abs=1)
    assert (new["G"].state, new["d"].state, new.frame.variables["opened"]) == ("open", "following", 1)
    assert (new["F"].x, new["e"].state, new.frame.tally.ducklings_total) == (new.place("F")[0], "lost", 2)


def test_a_duck_lets_go_of_what_has_become_something_else():
    picture = "1 . S . d . . .\n2 . . . . . . ."
    tub = tub_from(picture, S=a("cargo"), d=a("duckling"))
    tub.swim(DUSTIN, to="S")
    tub.tap(DUSTIN, INTERACT)
    tub.swim(DUSTIN, to="d")
    assert tub.dustin.carrying
    new = edited(tub, picture, S=a("checkpoint"), d=a("landmark"))
    assert (new.dustin.carrying, new.dustin.move_set, new["d"]) == (None, "standard", None)


def test_a_duck_that_a_new_wall_lands_on_is_put_beside_it():
    tub = tub_from("1 . . 2\n. . . .\n. . X .\n. . . .")
    tub.swim(DUSTIN, to="X")
    new = edited(tub, "1 . . 2\n. . . .\n. . # .\n. . . .")
    assert 59 < max(abs(new.dustin.x - 160), abs(new.dustin.y - 160)) < 100


def test_a_tutorial_shows_its_new_prompt_and_none_once_it_is_gone():
    picture = "1 . T T\n2 . T T"
    tub = tub_from(picture, T=a("tutorial", prompt="jump"))
    tub.swim(DUSTIN, to="T")
    new = edited(tub, picture, T=a("tutorial", prompt="spray"))
    assert (tub.dustin.prompt, new.dustin.prompt) == ("jump", "spray")
    assert edited(new, picture, T=a("landmark")).dustin.prompt is None


def test_a_conversation_goes_on_in_its_new_words_and_begins_again_if_its_line_is_gone():
    picture = "1 . N . .\n2 . . . ."
    tub = tub_from(picture, talk("One.", "Two.", "Three.", "Four."), N=GRAN)
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub.frame.talk.text == "Three.")
    new = edited(tub, picture, talk("One.", "Two.", "Three.", "Five!"), N=GRAN)
    new.until(lambda: new.frame.talk.text == "Five!")
    short = edited(tub, picture, talk("Hello."), N=GRAN)
    assert short.frame.talk.text == "Hello."
    short.until(lambda: short.frame.quest and short.dustin.state == "idle")
    assert edited(short, picture, talk("Hello.", quest="Find the flannel"), N=GRAN).frame.quest == "Find the flannel"
    assert edited(tub, picture, N=a("npc", name="gran")).dustin.state == "idle"


def test_an_npc_whose_next_waypoint_is_gone_takes_up_the_new_route():
    picture = "1 . N . . . . . . W\n2 . . . . . V . . ."
    tub = tub_from(picture, talk("Go."), N=a("npc", **GRAN[1], route="W"), W=a("waypoint"), V=a("waypoint"))
    tub.tap(DUSTIN, INTERACT)
    tub.until(lambda: tub["N"].state == "swimming")
    new = edited(tub, picture, talk("Go."), N=a("npc", **GRAN[1], route="V"), W=a("landmark"), V=a("waypoint"))
    new.until(lambda: (new["N"].x, new["N"].y) == new.place("V"))


def test_when_the_last_checkpoint_is_gone_the_one_before_it_counts():
    picture = "1 . . . A . . . . B . .\n2 . . . . . . . . . . ."
    tub = tub_from(picture, A=a("checkpoint", radius=100), B=a("checkpoint", radius=100))
    tub.pad(DARLENE, EAST)
    tub.hold(DUSTIN, 2.5, EAST)
    assert tub["B"].state == "on"
    new = edited(tub, picture, A=a("checkpoint", radius=100), B=a("landmark"))
    new.step(RestartCheckpoint())
    assert new.dustin.x == new.place("A")[0] - 56


def test_as_a_last_resort_only_the_story_and_the_ducks_places_are_kept():
    tub = tub_from("1 . . C . . d\n2 . . . . . .", C=a("duckling", do="+met"), d=a("duckling"))
    tub.swim(DUSTIN, to="C")
    frame = carry_story_over(kept(tub.world), Baseline(tub.world.level)).frame
    assert (frame.duck(DUSTIN).x, frame.variables["met"]) == (tub.dustin.x, 1)


@functools.cache
def chapter(name):
    return open_level(name)


def scrambled(level, chance, stops):
    """Both ducks are dropped here and there, and their buttons mashed."""
    world = World(level, chance.randrange(99))
    for placed in chance.sample(list(level.objects.values()), stops):
        orders = [Teleport(player, placed.x, placed.y) for player in (DUSTIN, DARLENE)]
        for tick in range(30):
            pads = [Command.of((chance.uniform(-1, 1), chance.uniform(-1, 1)), hold=chance.randrange(32)) for _ in "12"]
            world.step(tuple(pads), orders if tick == 0 else ())
    return world


def thinned(level, chance):
    """The level without a third of its objects, and without the references to them."""
    objects = {n: o for n, o in level.objects.items() if o.kind == "spawn" or chance.random() > 1 / 3}
    while broken := [
        number
        for number, placed in objects.items()
        if any(getattr(placed.properties, name) not in objects for name, _ in marked(placed.properties, RefersTo))
    ]:
        objects = {number: placed for number, placed in objects.items() if number not in broken}
    return dataclasses.replace(level, objects=objects)


@pytest.mark.parametrize("name", chapters())
@pytest.mark.slow
def test_a_chapter_in_any_state_carries_over_unchanged_and_plays_on_with_objects_missing(name):
    chance = random.Random(0)
    world = scrambled(chapter(name), chance, 12)
    delta = kept(world)
    same = carry_over(delta, Baseline(world.level)).frame
    assert (same.variables, same.tally, same.quest) == (world.frame.variables, world.frame.tally, world.frame.quest)
    assert {n: t.state for n, t in same.things.items()} == {n: t.state for n, t in world.frame.things.items()}
    thin = carry_over(delta, Baseline(thinned(world.level, chance)))
    for _ in range(60):
        thin.step((AT_REST, AT_REST))
    assert thin.frame.variables.keys() >= world.frame.variables.keys()


def test_the_arc_of_a_jump_is_the_jump_and_finding_it_disturbs_nothing():
    def run_up():
        tub = tub_from("1 . . . . F . . . . . . .\n2 . . . . . . . . . . . .", F=a("float", look="block"))
        tub.pad(DUSTIN, EAST)
        tub.until(lambda: tub.dustin.vx == tub.world.level.tables.tuning.paddle.run_speed)
        return tub

    watched, unwatched = run_up(), run_up()
    arc = preview_jump(watched.world, DUSTIN, TECHNIQUES["jump"])
    for tub in (watched, unwatched):
        tub.pad(DUSTIN, EAST, JUMP)
        for _ in arc.points[1:]:
            tub.step()
            for technique in TECHNIQUES.values() if tub is watched else ():
                preview_jump(tub.world, DUSTIN, technique)
    assert watched.frames == unwatched.frames
    assert (watched.dustin.x, watched.dustin.y, watched.dustin.z) == pytest.approx(arc.points[-1], abs=1)


def test_each_technique_goes_further_or_higher_than_a_jump():
    world = tub_from("1 . . . . . . . . . .\n2 . . . . . . . . . .").world
    arcs = {name: preview_jump(world, DUSTIN, technique) for name, technique in TECHNIQUES.items()}
    assert arcs["jump"].rise == pytest.approx(world.tub.tuning.air.jump_height, abs=5)
    assert arcs["high jump"].rise == pytest.approx(world.tub.tuning.air.high_jump_height, abs=5)
    assert min(arcs["flutter"].length, arcs["dive"].length) > arcs["jump"].length + 100
