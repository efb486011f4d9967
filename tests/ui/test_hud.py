"""How the HUD's panels answer what happens in play."""

import pytest

from game.core.events import BossHealth, Catch, QuestDone, ThingChanged, TrashCaught
from game.core.frame import Mark
from game.core.moves import MoveState
from game.input.glyphs import GlyphSet
from game.kinds.dog.dozer import DozerView
from game.ui.fishing.advice import HOOK, FishingAdvice
from game.ui.fishing.catch_card import CatchCard
from game.ui.fishing.pond import Pond
from game.ui.hud.boss_bar import BossBar
from game.ui.hud.choices import Choices
from game.ui.hud.fight import AttackCue, RoleTag
from game.ui.hud.notices import Toast, Waiting
from game.ui.hud.panel import GHOST
from game.ui.hud.prompts import TutorialPanel
from game.ui.hud.quests import CollectionCounter, QuestLine, QuestStatus
from game.ui.hud.subtitles import Subtitle
from tests.support.hud_scenes import (
    BITING,
    DARLENE,
    DUSTIN,
    FLOCK,
    GRANDMA,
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
def test_only_the_duck_who_began_a_conversation_is_shown_its_buttons(show, choices):
    show.play(talk=talk(LINE, choices)).draw(GlyphSet.XBOX, GlyphSet.XBOX)
    before = show.pixels(DUSTIN), show.pixels(DARLENE)
    show.draw(GlyphSet.KEYBOARD, GlyphSet.KEYBOARD)
    assert show.pixels(DUSTIN) != before[0] and show.pixels(DARLENE) == before[1]


def test_a_duck_who_swims_on_gets_a_slimmer_subtitle(show):
    SCENES["listening"](show).draw()
    assert show.panel(Subtitle, DARLENE).rect.height < 0.6 * show.panel(Subtitle, DUSTIN).rect.height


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
    assert [show.panel(RoleTag, player).content for player in (DUSTIN, DARLENE)] == [True, False]
    assert [show.panel(AttackCue, player).content for player in (DUSTIN, DARLENE)] == ["lick", None]
    show.play(chased=DARLENE, marks=(Mark("flop", 2000, 700, 300, 0.1, False),))
    assert [show.panel(RoleTag, player).content for player in (DUSTIN, DARLENE)] == [False, True]
    assert [show.panel(AttackCue, player).content for player in (DUSTIN, DARLENE)] == ["flop", "flop"]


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
    assert show.play(quest=QUEST, dustin={"y": 330}).draw().panel(QuestLine).opacity == GHOST
    assert show.play().draw().panel(QuestLine).opacity == 1


@pytest.mark.parametrize("y", [950, 1200])
def test_lines_and_answers_are_never_faded_wherever_the_duck_is(show, y):
    answers = ("Where did they go?", "How do I get past?", "Who is that dog?", "Nothing, thanks.")
    show.play(talk=talk(LINE, answers), dustin={"y": y, "state": MoveState.TALKING}).draw()
    assert [show.panel(kind).opacity for kind in (Subtitle, Choices)] == [1, 1]


def test_a_prompt_moves_aside_for_a_duck_that_swims_behind_it(show):
    home = show.play(dustin={"prompt": "jump"}).draw().panel(TutorialPanel).rect
    show.play(dustin={"prompt": "jump", "y": 1210}).draw()
    duck = show.renderer.to_screen(DUSTIN, show.frame.ducks[0].x, 1210, 30)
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
    assert show.play(1.8).panel(Toast).content[0] == "star"
    assert show.play(1.8).panel(Toast).content is None


def test_each_duck_is_told_who_is_waiting_at_the_goal(show):
    SCENES["goal"](show)
    assert show.panel(Waiting, DUSTIN).content == "Waiting for Darlene…"
    assert show.panel(Waiting, DARLENE).content.startswith("Dustin is waiting")


def test_the_title_shows_at_the_start_and_then_goes():
    show = Show((640, 360), tick=0)
    later = Show((640, 360)).play().draw().pixels(DUSTIN)
    assert show.play(1).draw().pixels(DUSTIN) != later
    assert show.play(4).draw().pixels(DUSTIN) == later
