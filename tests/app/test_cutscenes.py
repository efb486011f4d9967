"""Scenes in the real app, online, in recordings and in the tools."""

import json
import re

import pygame
import pytest

from game.app.navigation.states import AppState
from game.bots.pair import BotPair
from game.bots.partner.bot import Partner, with_the_talk_handed_over
from game.cli import main
from game.core.command import AT_REST, TICK, Command, ticks
from game.core.events import SceneChanged
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.recording.verify import verify
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.ui.game_view import GameView
from game.view.view_options import SplitLayout, ViewOptions
from tests.support.paths import TESTS
from tests.support.scenes import SHOW, cue, theatre, write_theatre
from tests.support.tub import DARLENE, DUSTIN, EAST, INTERACT, a, map_from, tub_from

HOLD = Command(buttons=INTERACT)
SIZE = 640, 360


def into_the_scene(tub):
    tub.pad(DUSTIN, EAST)
    tub.until(lambda: tub.frame.cutscene)
    tub.pad(DUSTIN)
    return tub


def test_pausing_holds_a_scene_and_two_keys_skip_it(couch, tmp_path):
    couch.play(open_level(str(write_theatre(tmp_path, cue("wait = 30", 'do = ["+seen"]')))))
    couch.swim(until=lambda: couch.frames[-1].cutscene)
    assert couch.state is AppState.PLAYING or AppState.TALKING in couch.context.states
    couch.type(pygame.K_ESCAPE)
    paused_at = couch.frames[-1].tick
    couch.run(30)
    assert (couch.state, couch.frames[-1].tick) == (AppState.PAUSED, paused_at)
    couch.choose("Resume")
    couch.key(pygame.K_e)
    couch.key(pygame.K_l)
    couch.run(120)
    assert (couch.frames[-1].cutscene, couch.frames[-1].variables["seen"]) == (None, 1)


def test_one_player_with_the_bot_skips_by_holding_alone():
    tub = into_the_scene(theatre(cue("wait = 30")))
    bot = Partner(tub.world.level, DARLENE)
    for _ in range(ticks(2)):
        tub.world.step(with_the_talk_handed_over(tub.frame, DARLENE, (HOLD, bot.command(tub.frame))))
    assert not tub.frame.cutscene


@pytest.mark.parametrize(("pad", "is_skipped"), [(HOLD, True), (AT_REST, False)])
def test_a_bot_skips_only_when_its_partner_wants_to(pad, is_skipped):
    tub = into_the_scene(theatre(cue("wait = 30")))
    bots = BotPair(tub.world.level)
    for _ in range(ticks(2.5)):
        tub.world.step((pad, bots.commands(tub.frame)[1]))
    assert (tub.frame.cutscene is None) == is_skipped


def test_a_guest_sees_the_scene_and_has_to_hold_too(online):
    game = online(theatre(*SHOW[:3], cue("wait = 30")))
    game.hosts_pad = Command.of(EAST)
    game.until(lambda: game.shown[-1].cutscene)
    game.hosts_pad = HOLD
    game.hold(3, EAST)
    sent = {frame.tick: frame for frame in game.played}[game.shown[-1].tick]
    assert (game.own.x, game.own.y) == pytest.approx((sent.ducks[1].x, sent.ducks[1].y), abs=0.01)
    assert game.shown[-1].cutscene.performers.keys() == sent.cutscene.performers.keys()
    game.hold(2.5, hold=INTERACT)
    assert not game.shown[-1].cutscene


def test_a_recording_holds_a_scene_and_verifies(tmp_path):
    world = World(open_level(str(write_theatre(tmp_path, *SHOW, L=a("goal")))))
    with Recorder(tmp_path / "run.duckrec", "bots") as recorder:
        frames = list(bot_frames(world, BotPair(world.level), recorder, patience=30))
    with Recording(tmp_path / "run.duckrec") as recording:
        assert verify(recording).is_same
        level = recording.level(recording.takes[0])
        middle = next(frame for frame in frames if frame.cutscene and frame.cutscene.music)
        read = next(beat.frame for beat in recording.beats(0) if beat.frame.tick == middle.tick)
    assert level.graphs["scene.toml"].nodes == world.level.graphs["scene.toml"].nodes
    assert (read.cutscene.music, read.cutscene.performers) == ("dozer", middle.cutscene.performers)
    assert [event.on for frame in frames for event in frame.events if isinstance(event, SceneChanged)] == [True, False]


@pytest.mark.parametrize("halves", SplitLayout)
def test_a_scene_is_one_view_of_what_its_cue_looks_at_with_no_hud(halves):
    tub = theatre(cue('look = "grandma"', "zoom = 1.4", "wait = 3", 'do = ["quest on: Go on"]'))
    view, surface = GameView(tub.world.level, SIZE, viewing=ViewOptions(halves=halves)), pygame.Surface(SIZE)
    into_the_scene(tub).wait(2)
    for frame in tub.frames:
        view.feed(frame)
    view.draw(surface, 1.0, TICK)
    x, y = view.renderer.to_screen(DUSTIN, tub["G"].x, tub["G"].y, 40)
    assert view.renderer.is_merged and abs(x - SIZE[0] / 2) < 40 and abs(y - SIZE[1] / 2) < 50
    assert view.renderer.scale_in(DUSTIN) == pytest.approx(1.4 * view.renderer.scale)
    assert view._hud.taken == []


@pytest.mark.parametrize(
    ("direction", "code", "words"),
    [
        ('move = { who = "grandmo", to = "M" }', "unknown-name", 'Did you mean "grandma"'),
        ('look = ["M", "nowhere"]', "unknown-name", 'look: actor or place "nowhere"'),
        ('pose = { who = "grandma", as = "wory" }', "unknown-name", 'Did you mean "worry"'),
        ('sound = "splashh"', "unknown-name", 'Did you mean "splash"'),
        ('music = "dozzer"', "unknown-name", 'Did you mean "dozer"'),
        ('emote = { who = "ducks", shows = "prop/red_bal" }', "unknown-name", 'Did you mean "prop/red_ball"'),
        ('hop = { who = "M" }', "ignored", "is a landmark, which cannot act"),
    ],
)
def test_check_knows_cues(tmp_path, capfd, direction, code, words):
    main(["check", str(write_theatre(tmp_path, cue(direction), *SHOW)), "--json"])
    (problem,) = (it for it in json.loads(capfd.readouterr().out)["problems"] if it["file"].endswith("scene.toml"))
    assert (problem["where"], problem["code"]) == ('node "n1"', code) and words in problem["message"]


def test_the_manuals_first_scene_passes_check_and_can_be_pictured(tmp_path, capfd):
    page = (TESTS.parent / "docs" / "scenes.md").read_text(encoding="utf-8")
    (tmp_path / "ball.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    cast = {"G": a("npc", name="grandma"), "C": a("actor", name="chick"), "B": a("actor", name="ball", look="red_ball")}
    places = {"Z": a("zone", dialogue="ball.toml"), "J": a("landmark", name="jetty")}
    picture = "\n".join([". " * 13, ". 1 . Z . J . . G . . C .", ". 2 . Z . . . . . . . B .", ". " * 13])
    (tmp_path / "pond.tmx").write_text(map_from(picture, **cast, **places)[0])
    assert main(["check", str(tmp_path), "--json"]) == 0
    assert json.loads(capfd.readouterr().out) == {"problems": []}
    stills = ["dialogue", "stills", str(tmp_path / "ball.toml"), "--level", str(tmp_path / "pond.tmx")]
    assert main([*stills, "-o", str(tmp_path / "ball.png")]) == 0
    assert pygame.image.load(tmp_path / "ball.png").size == (1932, 1092)


def test_a_scene_lifts_its_shot_clear_of_the_answers():
    scene = """scene = true
    [nodes]
    start = { kind = "start", next = ["look"] }
    look = { kind = "cue", look = "ducks", pan = [0, -200], zoom = 1.0, next = ["ask"] }
    ask = { kind = "line", speaker = "grandma", text = "Tea?", next = ["yes", "no"] }
    yes = { kind = "choice", text = "Yes" }
    no = { kind = "choice", text = "No" }
    """
    rows = [". " * 8] * 16
    rows[8:10] = ". 1 Z . G . . .", ". 2 . . . . . ."
    legend = {"Z": a("zone", dialogue="scene.toml"), "G": a("npc", name="grandma")}
    tub = into_the_scene(tub_from("\n".join(rows), {"scene.toml": scene}, **legend))
    tub.until(lambda: tub.frame.talk.choices)
    picture = GameView(tub.world.level, SIZE)
    picture.feed(tub.frame)
    for duck in tub.frame.ducks:
        assert picture.renderer.to_screen(DUSTIN, duck.x, duck.y, duck.z)[1] < 0.62 * SIZE[1]
