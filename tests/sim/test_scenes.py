import math
import random

import msgspec
import pytest

from game.content.files import ContentError
from game.core.command import Assist, Assists, RestartCheckpoint
from game.core.events import Chose, EffectPlayed, LineBegan, SceneChanged, SoundPlayed
from game.core.frame import performer_id
from game.sim.save.carry_over import resumed
from game.sim.save.delta import Baseline
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from tests.support.scenes import SHOW, chain, cue, line, theatre
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, JUMP, SOUTH, SPRAY, Tub, a, tub_from


def begun(*nodes, **legend):
    tub = theatre(*nodes, **legend)
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.cutscene)
    tub.pad(DUSTIN)
    return tub


def to_the_end(tub):
    tub.until(lambda: not tub.frame.cutscene, 60)


def skip(tub):
    for player in (DUSTIN, DARLENE):
        tub.pad(player, hold=INTERACT)


def outcome(tub):
    """Return all that play goes on from."""
    tub.pad(DUSTIN)
    tub.pad(DARLENE)
    tub.wait(0.2)
    ducks = [(round(duck.x), round(duck.y), round(duck.z), duck.state) for duck in tub.frame.ducks]
    things = {it.id: (round(it.x), round(it.y), round(it.z), it.state) for it in tub.frame.things.values()}
    return ducks, things, tub.frame.variables, tub.frame.quest, round(tub.frame.water)


def test_a_scene_holds_both_ducks_and_then_lets_them_go():
    tub = begun(cue("wait = 2"))
    tub.wait(0.5)
    held = [(duck.x, duck.y) for duck in tub.frame.ducks]
    for player in (DUSTIN, DARLENE):
        tub.pad(player, SOUTH, JUMP | SPRAY)
    tub.wait(1)
    assert [(duck.x, duck.y, duck.z, duck.stream) for duck in tub.frame.ducks] == [(*at, 0, None) for at in held]
    to_the_end(tub)
    tub.wait(0.5)
    assert all(duck.y > y + 50 and duck.z == 0 for duck, (_, y) in zip(tub.frame.ducks, held, strict=True))
    assert tub.events(SceneChanged) == [SceneChanged("scene", on=True), SceneChanged("scene", on=False)]


def test_actors_take_their_marks_in_the_dark():
    tub = begun(cue('mark = { who = "darlene", at = "M", face = "west" }', "wait = 1"))
    tub.until(lambda: (tub.darlene.x, tub.darlene.y) == tub.place("M"))
    assert tub.frame.cutscene.fade == 1
    assert tub.darlene.facing == pytest.approx(math.pi)
    tub.wait(0.6)
    assert tub.frame.cutscene.fade == 0


def test_an_actor_walks_on_under_the_lines_and_the_scene_waits_for_it():
    tub = begun(cue('move = { who = "grandma", to = "M", seconds = 4 }'), line("grandma", "Hi", "duration = 1"))
    tub.wait(0.5)
    assert tub.frame.talk.text == "Hi"
    assert tub.frame.cutscene.performers[tub["G"].id].motion == "walking"
    tub.wait(2)
    assert tub.frame.cutscene and not tub.frame.talk.text
    to_the_end(tub)
    assert (tub["G"].x, tub["G"].y) == tub.place("M")


def test_a_character_that_was_moved_is_solid_in_its_new_place_only():
    tub = begun(cue('move = { who = "grandma", to = "M" }'))
    to_the_end(tub)
    tub.swim(DUSTIN, "G")
    with pytest.raises(AssertionError, match="did not happen"):
        tub.swim(DUSTIN, "M")


def test_a_duck_stops_beside_whoever_it_goes_to():
    tub = begun(cue('move = { who = "dustin", to = "grandma" }'))
    to_the_end(tub)
    assert 100 < math.dist((tub.dustin.x, tub.dustin.y), tub.place("G")) < 140


def test_a_prop_is_shown_handed_over_and_carried():
    tub = begun(
        cue("wait = 0.5"),
        cue('show = "ball"', 'give = { what = "ball", to = "grandma" }', "wait = 1"),
        cue('move = { who = "grandma", to = "M" }'),
    )
    tub.wait(0.3)
    assert tub["B"].state == "hidden"
    to_the_end(tub)
    assert tub["B"].state == "shown"
    assert math.dist((tub["B"].x, tub["B"].y), tub.place("M")) < 80 and tub["B"].z > 20


def test_everybody_turns_to_whoever_speaks():
    tub = begun(cue('turn = { who = "darlene", to = "west" }'), *[line("grandma", "Hi", "duration = 1")] * 2)
    to_grandma = [math.atan2(tub["G"].y - duck.y, tub["G"].x - duck.x) for duck in tub.frame.ducks]
    tub.wait(0.9)
    assert math.cos(tub.dustin.facing - to_grandma[0]) > 0.98
    assert math.cos(tub.darlene.facing) == pytest.approx(-1)
    tub.wait(0.9)
    assert math.cos(tub.darlene.facing - to_grandma[1]) > 0.98


def test_nothing_notices_a_duck_that_a_scene_leads_past_it():
    tub = begun(
        cue('move = { who = "dustin", to = "L" }', "wait = 4"),
        cue('move = { who = "dustin", to = "grandma" }'),
        L=a("duckling"),
    )
    to_the_end(tub)
    tub.wait(0.2)
    assert tub.frame.tally.ducklings == 0


def test_one_player_alone_cannot_skip_a_scene_or_a_line():
    tub = begun(line("grandma", "Hi", "duration = 5"))
    tub.tap(DUSTIN, INTERACT)
    tub.hold(DARLENE, 3, hold=INTERACT)
    assert tub.frame.talk.text == "Hi"


@pytest.mark.parametrize("after", [0, 0.4, 2.1, 4.3])
def test_skipping_leaves_the_world_as_watching_would(after):
    watched, skipped = begun(*SHOW), begun(*SHOW)
    to_the_end(watched)
    skipped.wait(after)
    skip(skipped)
    skipped.until(lambda: not skipped.frame.cutscene, 2)
    assert skipped.events(SceneChanged)[-1].skipped
    assert outcome(skipped) == outcome(watched)
    assert (watched.frame.water, watched["D"].state, watched.frame.variables["echo"]) == (40, "open", 1)


def test_what_is_skipped_is_neither_said_nor_heard():
    tub = begun(cue("wait = 3"), *SHOW)
    skip(tub)
    to_the_end(tub)
    assert tub.events(LineBegan | SoundPlayed | EffectPlayed) == []


def random_cue(dice):
    who, to = dice.choice(["ducks", "dustin", "grandma", "ball", "partner"]), dice.choice(["M", "grandma", "darlene"])
    aim = f'who = "{who}", to = "{to}"'
    directions = [f"move = {{ {aim} }}", f"hop = {{ {aim}, times = 2 }}", f'mark = {{ who = "{who}", at = "{to}" }}']
    directions += [f'give = {{ what = "ball", to = "{who}" }}', f'hide = "{who}"', 'show = "ball"', 'do = ["+n"]']
    return cue(dice.choice(directions), f"wait = {dice.choice([0, 0.3, 1.7])}")


@pytest.mark.parametrize("seed", range(12))
def test_any_scene_ends_alike_whether_watched_skipped_or_saved_halfway(seed):
    dice = random.Random(seed)
    nodes = [cue("wait = 0.6"), *(random_cue(dice) for _ in range(8))]
    watched, skipped, saved = (begun(*nodes) for _ in range(3))
    skip(skipped)
    saved.wait(dice.uniform(0, 2))
    saved = Tub(World(saved.world.level, saved=Snapshot.from_json(saved.world.snapshot().as_json())))
    for tub in (watched, skipped, saved):
        to_the_end(tub)
    assert outcome(skipped) == outcome(watched) == outcome(saved)


def test_a_game_saved_in_a_scene_goes_on_with_it():
    watched, tub = begun(*SHOW), begun(*SHOW)
    tub.wait(2)
    baseline = Baseline(tub.world.level)
    stored = msgspec.json.encode(delta := baseline.delta_of(tub.world.snapshot()))
    loaded = Tub(resumed(msgspec.json.decode(stored, type=type(delta)), baseline, {}))
    assert loaded.frame.cutscene
    to_the_end(loaded)
    to_the_end(watched)
    assert outcome(loaded) == outcome(watched)


def test_restarting_in_a_scene_keeps_all_its_effects():
    tub = begun(*SHOW)
    tub.wait(1)
    tub.step(RestartCheckpoint())
    tub.wait(1.5)
    assert (tub.frame.cutscene, tub.frame.quest, tub["D"].state) == (None, "Follow Grandma", "open")
    assert (tub.dustin.x, tub.dustin.y) == tub.place("1")


def test_a_scene_that_loops_for_ever_does_not_hang_the_game():
    looping = chain(cue("wait = 0.1")).replace("next = []", 'next = ["n1"]')
    tub = tub_from("1 2 R", {"loop.toml": looping}, R=a("rule", dialogue="loop.toml"))
    skip(tub)
    tub.wait(2)
    assert tub.frame.cutscene


ASKING = """scene = true
[nodes.start]
kind = "start"
next = ["wait"]
[nodes.wait]
kind = "cue"
wait = 9
next = ["tea", "cake"]
[nodes.tea]
kind = "choice"
text = "Tea"
[nodes.cake]
kind = "choice"
text = "Cake"
"""


def asked(seed=0):
    tub = tub_from("1 2 R", {"ask.toml": ASKING}, seed, R=a("rule", dialogue="ask.toml"))
    skip(tub)
    tub.wait(3)
    assert tub.frame.talk.choices == ("Tea", "Cake")
    tub.pad(DUSTIN)
    tub.hold(DARLENE, 0.1, SOUTH)
    return tub


def test_a_choice_waits_for_the_second_vote_but_not_for_ever():
    tub = asked()
    tub.tap(DARLENE, INTERACT)
    tub.wait(5)
    assert tub.frame.talk.choices
    tub.wait(1.5)
    assert [choice.text for choice in tub.events(Chose)] == ["Cake"]


def test_either_player_can_win_a_split_vote():
    winners = set()
    for seed in range(8):
        tub = asked(seed)
        tub.tap(DARLENE, INTERACT)
        tub.tap(DUSTIN, JUMP)
        winners.add(tub.events(Chose)[0].text)
    assert winners == {"Tea", "Cake"}


def test_with_the_assist_a_line_waits_for_either_player():
    tub = begun(line("grandma", "Hi", "duration = 1"))
    tub.step(Assist(DUSTIN, Assists(patient_lines=True)))
    tub.wait(3)
    assert tub.frame.talk.waits
    tub.tap(DARLENE, INTERACT)
    assert not tub.frame.cutscene


def test_a_line_shows_a_variable():
    tub = begun(cue('do = ["pears = 3"]'), line("grandma", "{$Pears} pears and { $plums } plums"))
    to_the_end(tub)
    assert tub.events(LineBegan) == [LineBegan("grandma", "3 pears and 0 plums")]


def test_a_pose_and_an_emote_reach_the_frame():
    tub = begun(cue('POSE = { Who = " Ducks", as = "Joy" }', 'emote = { who = "dustin", as = "heart" }', "wait = 1"))
    tub.wait(0.1)
    dustin, darlene = (tub.frame.cutscene.performers[performer_id(player)] for player in (DUSTIN, DARLENE))
    assert (dustin.pose, dustin.emote, darlene.pose, darlene.emote) == ("joy", "emote/heart", "joy", "")


CHATTER = chain(line("pip", "One", "duration = 9"), line("pip", "Two", 'do = ["+heard"]'), is_scene=False)


def test_a_scene_cuts_in_on_talk_in_passing_whose_effects_still_run():
    tub = begun(cue("wait = 1"), files={"chat.toml": CHATTER}, L=a("rule", dialogue="chat.toml"))
    assert tub.frame.tick < 120
    assert ([it.text for it in tub.events(LineBegan)], tub.frame.variables["heard"]) == (["One"], 1)


def test_talk_in_passing_that_has_waited_too_long_is_dropped():
    files = {"first.toml": chain(line("pip", "First", "duration = 9"), is_scene=False), "late.toml": CHATTER}
    tub = tub_from("1 2 A B", files, A=a("rule", dialogue="first.toml"), B=a("rule", dialogue="late.toml"))
    tub.wait(12)
    assert ([it.text for it in tub.events(LineBegan)], tub.frame.variables["heard"]) == (["First"], 1)


def test_a_line_about_something_far_off_is_dropped():
    lines = line("pip", "Far", 'about = "F"', 'do = ["+heard"]'), line("pip", "Near", 'about = "N"')
    legend = {"R": a("rule", dialogue="talk.toml"), "N": a("landmark"), "F": a("landmark")}
    tub = tub_from("1 2 R N" + " ." * 16 + " F", {"talk.toml": chain(*lines, is_scene=False)}, **legend)
    tub.wait(1)
    assert ([it.text for it in tub.events(LineBegan)], tub.frame.variables["heard"]) == (["Near"], 1)


@pytest.mark.parametrize(
    ("direction", "message"),
    [
        ('move = { woh = "pip", to = "M" }', 'move: part "woh" is unknown'),
        ('move = { who = "pip" }', "move: Object missing required field `to`"),
        ("zoom = 9", "zoom: Expected `float` <= 2.0"),
        ('emote = { who = "pip" }', "either `as` or `shows`"),
        ("wait = nan", "wait: Expected"),
        ("wiat = 1", 'Did you mean "wait"'),
        ("show = [" + '"a",' * 101 + "]", "the limit is 100"),
    ],
)
def test_a_wrong_direction_is_refused_with_its_place(direction, message):
    with pytest.raises(ContentError, match=f'scene.toml: node "n1": .*{message}'):
        theatre(cue(direction))


def test_a_cue_needs_a_scene():
    with pytest.raises(ContentError, match="Add scene = true"):
        tub_from("1 2 R", {"talk.toml": chain(cue("wait = 1"), is_scene=False)}, R=a("rule", dialogue="talk.toml"))
