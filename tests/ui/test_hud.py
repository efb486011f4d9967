"""How the HUD's panels answer what happens in play."""

import pytest
from msgspec.structs import replace

from game.content.tables import load_tables
from game.core.events import BossHealth, Catch, PrizeWon, QuestDone, ThingChanged, TrashCaught
from game.core.frame import CutsceneView, Mark
from game.core.moves import MoveState
from game.input.glyphs import GlyphSet
from game.kinds.dog.dozer import DozerView
from game.kinds.switches.button import ButtonView
from game.kinds.switches.switch import SwitchState
from game.ui.fishing.advice import HOOK, FishingAdvice
from game.ui.fishing.catch_card import CatchCard
from game.ui.fishing.pond import Pond
from game.ui.hud.boss_bar import BossBar
from game.ui.hud.choices import Choices
from game.ui.hud.dock import GHOST, VEIL
from game.ui.hud.fight import AttackCue, RoleTag
from game.ui.hud.hints import HintPanel
from game.ui.hud.markers import Verb
from game.ui.hud.notices import Toast, Waiting
from game.ui.hud.prompts import LooseVerb, TutorialPanel, flipbook_for, is_for
from game.ui.hud.quests import CollectionCounter, QuestLine, QuestStatus
from game.ui.hud.subtitles import Subtitle
from tests.support.hud_scenes import (
    BITING,
    DARLENE,
    DUSTIN,
    FLOCK,
    GRANDMA,
    HELD,
    LINE,
    QUEST,
    SCENES,
    STRUGGLE,
    Show,
    angling,
    talk,
)


@pytest.fixture
def show():
    return Show((1280, 720))


def test_a_collection_slides_the_quest_line_down_and_back(show):
    def quest_tops(**changes):
        return [show.play(0, **changes).draw().panel(QuestLine).rect.top for _ in range(24)]

    home = show.play(quest=QUEST).draw().panel(QuestLine).rect.top
    down = quest_tops(collection=FLOCK)
    assert down == sorted(down) and len(set(down)) > 10
    assert down[-1] > show.panel(CollectionCounter).rect.bottom
    assert down[1] - down[0] > down[15] - down[14]
    back = quest_tops(collection=None)
    assert back == sorted(back, reverse=True) and len(set(back)) > 10
    assert back[-1] == home


def test_a_finished_quest_is_ticked_off_before_the_next_one_shows(show):
    show.play(quest=QUEST).play(quest="Find Dylan", events=(QuestDone("fetch"),))
    assert show.panel(QuestLine).content == QuestStatus(QUEST, done=True)
    assert show.play(2).panel(QuestLine).content == QuestStatus("Find Dylan", done=False)


def test_finishing_a_buried_quest_does_not_tick_off_the_one_on_show(show):
    show.play(quest=QUEST).play(events=(QuestDone("buried"),))
    assert show.panel(QuestLine).content == QuestStatus(QUEST, done=False)


def test_a_prompt_follows_its_own_players_device_in_the_very_next_picture(show):
    show.play(dustin={"prompt": "jump"}, darlene={"prompt": "jump"})
    seen = [(show.draw(dustin=glyphs).pixels(DUSTIN), show.pixels(DARLENE)) for glyphs in list(GlyphSet)[:4]]
    assert len({dustins for dustins, _ in seen}) == 4
    assert len({darlenes for _, darlenes in seen}) == 1
    assert show.panel(TutorialPanel).rect.width > show.draw(dustin=GlyphSet.XBOX).panel(TutorialPanel).rect.width


def test_a_bubble_shows_only_in_the_half_of_the_duck_that_is_near(show):
    before = show.play().draw().pixels(DUSTIN), show.pixels(DARLENE)
    show.play(dustin={"bubbles": (GRANDMA,)}).draw()
    assert show.pixels(DUSTIN) != before[0] and show.pixels(DARLENE) == before[1]
    assert show.play().draw().pixels(DUSTIN) == before[0]


@pytest.mark.parametrize("choices", [(), ("Yes", "No")])
def test_a_conversation_shows_the_buttons_of_the_player_who_began_it(show, choices):
    def picture(*glyphs):
        return show.draw(*glyphs).pixels(DUSTIN), show.pixels(DARLENE)

    show.play(talk=talk(LINE, choices))
    usual = picture(GlyphSet.XBOX, GlyphSet.XBOX)
    assert picture(GlyphSet.XBOX, GlyphSet.KEYBOARD) == usual != picture(GlyphSet.KEYBOARD, GlyphSet.XBOX)


def test_a_line_is_drawn_once_across_both_halves_and_is_slimmer_on_the_move(show):
    large = show.play(talk=talk(LINE), dustin=HELD).draw().panel(Subtitle).rect
    assert [rect for rect in show.hud.taken if rect.top > 450] == [large] and abs(large.centerx - 640) <= 1
    assert show.play().draw().panel(Subtitle).rect.height < 0.8 * large.height


def test_the_quest_line_leaves_once_read_and_returns_while_both_ducks_rest(show):
    swimming = {"state": MoveState.RUNNING}
    assert show.play(3, swimming, quest=QUEST).panel(QuestLine).content
    assert not show.play(6, swimming).panel(QuestLine).content
    assert not show.play(2).panel(QuestLine).content
    assert show.play(20).panel(QuestLine).content
    assert not show.play(3, darlene=swimming).panel(QuestLine).content


def test_a_quest_given_in_a_long_talk_is_still_news_after_it(show):
    assert not show.play(30, HELD, quest=QUEST, talk=talk(LINE)).panel(QuestLine).content
    assert show.play(3, {"state": MoveState.RUNNING}, talk=None).panel(QuestLine).content


def test_a_count_shrinks_when_nothing_has_changed_and_leaves_for_a_fight(show):
    full = show.play(collection=FLOCK).draw().panel(CollectionCounter).rect
    assert show.play(5).draw().panel(CollectionCounter).rect.width < full.width / 2
    show.play(chased=DUSTIN, quest=QUEST, events=(BossHealth(6, 6),)).draw()
    assert [rect.bottom < 110 * 720 / 1080 for rect in show.hud.taken if rect.top < 300] == [True]


def test_only_the_most_urgent_instruction_shows_even_as_one_replaces_another(show):
    verb, card = {"verb": "Put down"}, {"verb": "Put down", "prompt": "jump"}
    steps = [
        (LooseVerb, verb, {}),
        (RoleTag, verb, {"chased": DUSTIN}),
        (TutorialPanel, card, {}),
        (HintPanel, card, {"hint": "Try the plate"}),
        (AttackCue, card, {"marks": (Mark("charge", 1000, 700, 300, 0.1, False),)}),
        (HintPanel, card, {"marks": ()}),
        (TutorialPanel, card, {"hint": None}),
    ]
    for expected, dustin, changes in steps:
        assert show.play(0, dustin, **changes).instructions(DUSTIN) == [expected]


def test_the_verb_by_a_target_is_only_a_button_while_a_card_shows(show):
    near = {"target": GRANDMA, "verb": "Talk"}
    worded = show.play(dustin=near).draw().panel(Verb).rect.width
    assert show.play(dustin=near | {"prompt": "jump"}).draw().panel(Verb).rect.width < 0.6 * worded


def test_a_hint_is_drawn_once_unless_the_players_need_different_buttons(show):
    show.play(hint="Try {spray} on the wheel")
    assert len(show.draw(GlyphSet.XBOX, GlyphSet.XBOX).hud.taken) == 1 + 2  # with both partner markers
    assert len(show.draw(GlyphSet.XBOX, GlyphSet.KEYBOARD).hud.taken) == 2 + 2


def test_every_card_has_a_picture_of_its_own_for_darlene():
    tables = load_tables()
    shared = {name for name, it in tables.prompts.items() if flipbook_for(DARLENE, it) == flipbook_for(DUSTIN, it)}
    assert shared == {"polo", "king", "race", "lilies"}  # both players read one card before a game


def test_a_long_list_of_answers_scrolls_instead_of_growing(show):
    answers = tuple(f"Answer {number}" for number in range(30))
    pictures = set()
    for selected in (0, 15, 29):
        pictures.add(show.play(talk=talk(LINE, answers, selected)).draw().pixels(DUSTIN))
        assert show.panel(Choices).rect.height < 720 / 4
    assert len(pictures) == 3


def test_the_boss_bar_follows_health_events_alone(show):
    dozer = DozerView(7, 0, 0, 0, "chasing", mud=0.9)
    bar = show.play(chased=DUSTIN, things={7: dozer}).panel(BossBar)
    assert bar.content is None
    show.play(chased=None, things={}, events=(BossHealth(200, 200),))
    assert bar.content and bar.share.value == 1
    show.play(events=(BossHealth(50, 200),))
    assert bar.share.value == 0.25
    show.play(3, events=(BossHealth(0, 200),))
    assert bar.content is None
    assert show.play(events=(BossHealth(3, 3),)).panel(BossBar).content


def test_the_roles_swap_and_only_a_duck_in_danger_gets_the_cue(show):
    show.play(chased=DUSTIN, marks=(Mark("lick", 1000, 700, 300, 0.1, False),))
    assert [show.instructions(player) for player in (DUSTIN, DARLENE)] == [[AttackCue], [RoleTag]]
    assert [show.panel(AttackCue, player).content for player in (DUSTIN, DARLENE)] == ["lick", None]
    show.play(chased=DARLENE, marks=(Mark("flop", 2000, 700, 300, 0.1, False),))
    assert [show.panel(AttackCue, player).content for player in (DUSTIN, DARLENE)] == ["flop", "flop"]
    show.play(marks=())
    assert [show.panel(RoleTag, player).content.is_chased for player in (DUSTIN, DARLENE)] == [False, True]


def test_a_duck_behind_a_lick_is_left_to_spray(show):
    lick = (Mark("lick", 1800, 800, 400, 0.1, False, angle=3.1, spread=0.7),)
    assert show.play(chased=DUSTIN, marks=lick).panel(AttackCue, DARLENE).content is None
    assert show.play(darlene={"x": 1600}).panel(AttackCue, DARLENE).content == "lick"


@pytest.mark.parametrize(("x", "y", "edge"), [(3000, 800, "right"), (-900, 800, "left"), (1000, 2500, "bottom")])
def test_the_marker_sits_on_the_edge_toward_a_partner_who_is_out_of_view(show, x, y, edge):
    marker = show.hud.halves[DUSTIN].partner
    show.play(darlene={"x": x, "y": y}).draw()
    assert abs(getattr(marker.rect, edge) - getattr(show.renderer.half(DUSTIN), edge)) < 20
    show.play(darlene={"x": 1200}).draw()
    assert marker.rect is None


def test_a_panel_fades_while_the_duck_swims_behind_it(show):
    assert show.play(quest=QUEST, dustin={"x": 1420, "y": 310}).draw().panel(QuestLine).opacity == GHOST
    assert show.play().draw().panel(QuestLine).opacity == 1


@pytest.mark.parametrize("y", [950, 1200])
def test_lines_and_answers_are_never_faded_wherever_the_duck_is(show, y):
    answers = ("Where did they go?", "How do I get past?", "Who is that dog?", "Nothing, thanks.")
    show.play(talk=talk(LINE, answers), dustin={"y": y, "state": MoveState.TALKING}).draw()
    assert [show.panel(kind).opacity for kind in (Subtitle, Choices)] == [1, 1]


def test_a_prompt_moves_aside_for_a_duck_that_swims_behind_it(show):
    home = show.play(dustin={"prompt": "jump"}).draw().panel(TutorialPanel).rect
    show.play(dustin={"prompt": "jump", "x": 750, "y": 1230}).draw()
    duck = show.renderer.to_screen(DUSTIN, 750, 1230, 30)
    assert home.collidepoint(duck)
    assert (show.panel(TutorialPanel).opacity, show.panel(TutorialPanel).rect.collidepoint(duck)) == (1, False)


def test_a_catch_plays_in_the_anglers_half_while_the_partner_is_asked_to_help(show):
    show.play(0, dustin=angling(MoveState.FISH_WAITING, fish=BITING))
    assert show.panel(FishingAdvice).content is HOOK
    show.play(dustin=angling(MoveState.FISH_CATCHING, "guppy", STRUGGLE))
    assert show.panel(Pond).content == "guppy" and show.panel(Pond, DARLENE).content is None
    assert "{spray}" in show.panel(FishingAdvice, DARLENE).content.phrases[0]


@pytest.mark.parametrize(
    ("event", "how"),
    [
        (Catch(DUSTIN, "guppy", True), "caught"),
        (Catch(DUSTIN, "guppy", False), "lost"),
        (TrashCaught(DUSTIN, "cap"), "trash"),
    ],
)
def test_each_end_of_a_cast_has_its_own_card_until_the_next_cast(show, event, how):
    show.play(events=(event,), dustin=angling(MoveState.FISH_CHEERING))
    assert show.panel(CatchCard).content.how == how and show.panel(CatchCard, DARLENE).content is None
    assert show.play(dustin=angling(MoveState.FISH_CASTING)).panel(CatchCard).content is None


def test_toasts_take_turns_and_leave(show):
    news = (ThingChanged(8, "checkpoint", "on", 0, 0, 0), ThingChanged(9, "chest", "open", 0, 0, 0))
    assert show.play(events=news).panel(Toast).content[0] == "flag"
    assert show.play(1.8).panel(Toast).content[0] == "chest"
    assert show.play(1.8).panel(Toast).content is None


def test_a_prize_is_named_for_long_enough_to_read_its_joke(show):
    show.play(events=(PrizeWon("crown", is_new=True),))
    assert show.play(4).panel(Toast).content == ("prize", "crown")
    assert show.play(1).panel(Toast).content is None


def test_each_duck_is_told_who_is_waiting_at_the_goal(show):
    SCENES["goal"](show)
    assert show.panel(Waiting, DUSTIN).content == "Waiting for Darlene…"
    assert show.panel(Waiting, DARLENE).content.startswith("Dustin is waiting")


def test_the_title_shows_at_the_start_and_then_goes():
    show = Show((640, 360), tick=0)
    later = Show((640, 360)).play().draw().pixels(DUSTIN)
    assert show.play(1).draw().pixels(DUSTIN) != later
    assert show.play(4).draw().pixels(DUSTIN) == later


@pytest.mark.parametrize(
    ("rule", "own", "partners"),
    [("has_tool", {"tool": 7}, {}), ("rides", {"riding": 7}, {}), ("partner_rides", {}, {"riding": 7})],
)
@pytest.mark.parametrize("wanted", [True, False])
def test_a_prompt_is_only_for_a_duck_that_fits(show, rule, own, partners, wanted):
    duck, partner = show.play().frame.ducks
    prompt = replace(load_tables().prompts["jump"], **{rule: wanted})
    assert is_for(prompt, replace(duck, **own), replace(partner, **partners)) is wanted
    assert is_for(prompt, duck, partner) is not wanted


def test_the_title_does_not_follow_a_scene_that_a_replay_begins_in():
    scene = CutsceneView("later", (), (0, 0), None, 0, 0, "", {}, (0, 0), (), 0)
    show, later = Show((640, 360)), Show((640, 360)).play().draw().pixels(DUSTIN)
    assert show.play(cutscene=scene).play(1.5, cutscene=None).draw().pixels(DUSTIN) == later


def with_a_button(show, x, y, state):
    button = ButtonView(9, x, y, 0, state)
    show.renderer.nearby = [button]
    return {"things": {**show.frame.things, button.id: button}}


@pytest.mark.parametrize(("state", "opacity"), [(SwitchState.OFF, VEIL), (SwitchState.ON, 1)])
def test_a_top_panel_shows_a_button_behind_it_until_that_is_pounded(show, state, opacity):
    show.play(quest=QUEST, **with_a_button(show, 1420, 310, state)).draw()
    assert show.panel(QuestLine).opacity == opacity


def test_a_count_that_has_been_read_gives_way_to_a_goal(show):
    show.play(3, collection=FLOCK, **with_a_button(show, 1470, 330, SwitchState.OFF)).draw()
    assert show.panel(CollectionCounter).opacity == GHOST


def test_a_prompt_slides_off_a_button_and_stays_there(show):
    home = show.play(dustin={"prompt": "jump"}).draw().panel(TutorialPanel).rect
    button = show.renderer.to_screen(DUSTIN, 700, 1260, 30)
    assert home.collidepoint(button)
    show.play(dustin={"prompt": "jump"}, **with_a_button(show, 700, 1260, SwitchState.OFF)).draw()
    aside = show.panel(TutorialPanel).rect
    assert not aside.collidepoint(button) and aside.bottom == home.bottom
    show.renderer.nearby = []
    assert show.play(dustin={"prompt": "jump"}).draw().panel(TutorialPanel).rect == aside
