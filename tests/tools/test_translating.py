"""Catalogues, and the stretched pseudo-language that shows what they miss."""

import ast
import itertools
import re

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app import window
from game.app.canvas import Canvas
from game.app.navigation.states import AppState
from game.app.options.entries import ButtonEntry
from game.app.play.honours import Award
from game.app.screens.finds.album import Album
from game.app.screens.finds.dressing_up import DressingUp
from game.app.screens.level.results import Results
from game.cli import main
from game.content.catalogues.languages import (
    ENGLISH,
    PSEUDO,
    TEMPLATE,
    catalogues,
    misfits,
    open_language,
    read_catalogue,
    stretched,
)
from game.content.files import ContentError
from game.content.journey import Crossing
from game.content.tables import load_tables
from game.core.frame import Belongings, LiftView
from game.core.i18n import FIELD, tr
from game.tools.translating import extract_texts
from game.tools.virtual_pad import BACK, DOWN, LEFT, RIGHT, START, A, B, X, Y
from game.ui.hud.choices import ChoiceOffer, Choices
from game.ui.hud.hints import HintPanel
from game.ui.hud.prompts import TutorialPanel
from game.ui.hud.quests import QuestLine, QuestStatus
from game.ui.hud.subtitles import Line, Subtitle
from game.ui.kit import Kit, centred
from game.ui.kit.text import set_in
from tests.support import hud_scenes as scenes
from tests.support.paths import ROOT
from tests.support.pond import GOAL, pond
from tests.support.text_spy import TextSpy
from tests.support.tub import tub_from

GAME = ROOT / "game"
FRENCH = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgid "Options"
msgstr "Réglages"

msgid "Slot {number}"
msgstr "Partie {numéro}"
"""


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_in(open_language(ENGLISH))


@pytest.fixture
def french(user_folder):
    (user_folder / "languages").mkdir(parents=True)
    return user_folder / "languages" / "fr.po"


@pytest.fixture(scope="module")
def all_text():
    return extract_texts()


def test_the_template_has_all_of_todays_text(all_text):
    stale = {message.id for message in all_text} ^ {message.id for message in read_catalogue(TEMPLATE)}
    assert not stale, "run `python main.py translate`"


def test_no_sentence_in_the_screens_the_hud_or_the_rules_is_left_unmarked():
    tools = ("debug", "kit", "crash.py", "window.py")  # these speak to designers and developers
    unmarked = []
    for path in (path for part in ("app", "ui", "sim") for path in (GAME / part).rglob("*.py")):
        if not set(tools) & set(path.parts):
            nodes, exempt = list(ast.walk(ast.parse(path.read_text("utf-8")))), set()
            for node in nodes:
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("phrase", "tr", "print"):
                    exempt.update(part for argument in node.args[:2] for part in ast.walk(argument))
                elif isinstance(node, ast.Raise) or (
                    isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
                ):
                    exempt.update(ast.walk(node))
            texts = [node for node in nodes if isinstance(node, ast.Constant) and node not in exempt]
            unmarked += [f"{path}:{n.lineno}" for n in texts if re.match(r"(\{\w+\} )*[A-Z][a-z']* [^|]", str(n.value))]
    assert unmarked == []


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [1.0, 1.5])
def test_every_screen_is_translated_and_fits(request, monkeypatch, tmp_path, ship, text_size):
    monkeypatch.setattr(window, "_fitting", lambda _: (1280, 720))
    title = '<property name="title" value="Soap Dish Cove"/>'
    for name in ("cove", "foam"):
        pond(tmp_path, name, title, GOAL.replace('x="700"', 'x="1000"'))
    ship(tmp_path, "cove", "foam")
    couch = request.getfixturevalue("couch")
    couch.context.change(language=PSEUDO)
    reader, seen, (pad, other) = TextSpy(monkeypatch), set(), (couch.plug(), couch.plug())
    monkeypatch.setattr(couch.app, "frame", couch.app.update)

    def look(*buttons):
        couch.tap(pad, *buttons)
        for _ in range(15):
            couch.app.screens.update(0.1)
        canvas = Canvas(
            couch.context.window.surface, Kit.for_window((1280, 720), couch.context.devices.last_used.glyphs, text_size)
        )
        reader.look_at(lambda: couch.screen.draw(canvas))
        seen.add(couch.state)

    def every_page():
        for entry in couch.screen.page.entries:
            if entry.about:
                look()
            if isinstance(entry, ButtonEntry) and entry.label in ("Jump", "Reset"):
                look(A)
                look(X)
                couch.tap(pad, B if couch.state is AppState.CONFIRMING else START)
            elif isinstance(entry, ButtonEntry) and not entry.shows:
                look(A)
                every_page()
                couch.tap(pad, B)
            couch.tap(pad, DOWN)

    couch.app.flow.splash()
    look()
    couch.wait_for(AppState.TITLE)
    look()
    couch.point_out(pad, "Options")
    look(A)
    every_page()
    couch.tap(pad, B)
    couch.tap(stranger := couch.plug(is_known=False), 0)
    look()
    stranger.unplug()
    couch.run()
    couch.point_out(pad, "Play online")
    look(A)
    couch.point_out(pad, "Join")
    look(A)
    while couch.state is not AppState.TITLE:
        couch.type(pygame.K_ESCAPE)
    couch.point_out(pad, "Credits")
    look(A)
    couch.tap(pad, B)
    couch.point_out(pad, "Play")
    look(A)
    look(LEFT)
    couch.tap(other, RIGHT)
    look()
    couch.tap(pad, A)
    couch.wait_for(AppState.PLAYING)
    look(BACK)
    look(START)
    for row in ("Restart checkpoint", "Dressing up", "Fish album", "Controls", "Save and leave"):
        couch.point_out(pad, row)
        look(A)
        couch.tap(pad, B)
    couch.tap(pad, B)
    couch.focus(False)
    look()
    couch.focus(True)
    other.unplug()
    couch.run()
    look()
    for hand in (pad, couch.plug()):
        hand.stick(1, 0)
    couch.wait_for(AppState.RESULTS)
    pad.stick(0, 0)
    look()
    couch.point_out(pad, "Save and leave")
    couch.tap(pad, A)
    couch.point_out(pad, "Saved games")
    look(A)
    look(Y)
    look(B, A)
    couch.app.flow.show_map(Crossing((3,)), couch.app.flow.title)
    couch.app.screens.update(2)
    look()
    assert sorted(reader.faults) == []
    assert len(seen) >= 16


@pytest.mark.parametrize("scene", sorted(scenes.SCENES.keys() - {"rambling"} | {"lift"}))
@pytest.mark.parametrize("text_size", [100, 150])
def test_the_hud_is_translated_and_fits(scene, text_size, monkeypatch):
    set_in(open_language(PSEUDO))
    reader, show = TextSpy(monkeypatch), scenes.Show((1280, 720), text_size=text_size)
    if scene == "lift":
        show.play(dustin={"lift": LiftView(0.5, False)}, darlene={"lift": LiftView(0.5, True)})
    else:
        scenes.SCENES[scene](show)
    frame = show.frame
    made_up = [frame.quest, frame.hint, *((frame.talk.text, *frame.talk.choices) if frame.talk else ()), scenes.QUEST]
    reader.look_at(show.draw)
    assert reader.read
    pages = {f"untranslated: {page}" for page in reader.read if any(page in (text or "") for text in made_up)}
    assert reader.faults - pages == set()


@pytest.mark.slow
def test_every_line_hint_quest_and_prompt_fits_its_panel_in_readable_type(all_text, monkeypatch):
    set_in(open_language(PSEUDO))
    reader, kit, tables = TextSpy(monkeypatch), Kit(720 / 1080), load_tables()
    show = scenes.Show()
    for message in all_text:
        notes = " ".join(message.auto_comments)
        if "Said by" in notes:
            show.panel(Subtitle).piece(kit, Line(tables.character("grandma"), message.id, True, "Skip"))
        elif "A hint" in notes:
            show.panel(HintPanel).piece(kit, message.id)
        elif "A quest" in notes:
            show.panel(QuestLine).piece(kit, QuestStatus(message.id, False))
        elif "An answer" in notes:
            show.panel(Choices).piece(kit, ChoiceOffer(scenes.DUSTIN, (message.id,)))
    for prompt in tables.prompts.values():
        show.panel(TutorialPanel).piece(kit, prompt)
    translated = "\n".join(tr(message.id) for message in all_text if isinstance(message.id, str))
    pages = {f"untranslated: {page}" for page in reader.read if page in translated and {"[", "]"} & set(page)}
    assert sorted(reader.faults - pages) == []
    assert len(reader.read) > 400


@pytest.mark.slow
def test_every_fish_prize_and_award_fits_its_card_in_readable_type(couch, monkeypatch):
    set_in(open_language(PSEUDO))
    world, canvas = tub_from("1 . 2").world, Canvas(pygame.Surface((1280, 720)), Kit(720 / 1080))
    context, tables, reader = couch.context, world.level.tables, TextSpy(monkeypatch)
    context.seats.seat_pads_first()
    album = Album(context, tables, dict.fromkeys(tables.fish, 12), dict.fromkeys(tables.fish, 23.4))
    for kind in tables.fish:
        album.selected = kind
        album.draw(canvas)
    for prizes in ((), tuple(tables.prizes)):
        screen = DressingUp(context, tables, Belongings(prizes), print)
        fitting = screen.fittings[scenes.DUSTIN]
        for place in itertools.product(range(7), range(4)):
            fitting.column, fitting.row = place
            screen.draw(canvas)
    results = Results(context, world.level, world.frame, {"Quit": print}, {}, Belongings())
    for row in tables.awards.values():
        results.awards = Award(row, 123), Award(row, 123)
        results.draw(canvas)
    assert sorted(reader.faults - {f"untranslated: {world.level.title}"}) == []
    assert len(reader.read) > 120


def test_the_proofreader_sees_each_kind_of_fault(monkeypatch):
    set_in(open_language(PSEUDO))
    reader, kit, surface = TextSpy(monkeypatch), Kit(1), pygame.Surface((300, 100))
    kit.text("Nobody marked this")
    kit.text("Restart checkpoint", 30, width=60, height=20)
    centred(kit.card(50, 50), kit.text("Options"))
    reader.look_at(lambda: [kit.text("Resume").draw(surface, topleft=(x, 0)) for x in (200, 210)])
    assert {fault.split(":")[0] for fault in reader.faults} == {
        "untranslated",
        "tiny",
        "overflows",
        "cut off",
        "overlaps",
    }


@given(st.lists(st.sampled_from(["{jump}", "{duck}", "Quack", " ", "a", "!", "{", "rhythm"]), max_size=12).map("".join))
def test_stretching_keeps_every_value_and_glyph(text):
    assert FIELD.findall(stretched(text)) == FIELD.findall(text)
    assert len(stretched(text)) >= len(text) + 2


@pytest.mark.parametrize("saved", [FRENCH.encode(), FRENCH.replace("\n", " \r\n").encode("utf-8-sig")])
def test_a_players_own_catalogue_is_spoken_except_where_it_would_lose_a_value(french, saved):
    french.with_name("FR.PO").write_bytes(saved)
    set_in(open_language(" Fr"))
    assert (tr("Options"), tr("Slot {number}", number=2), tr("Quit")) == ("Réglages", "Slot 2", "Quit")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (FRENCH.encode("latin-1"), "UTF-8"),
        (FRENCH.replace('msgstr "Réglages"', "Réglages").encode(), "line 7"),
        (FRENCH.replace("n > 1", "n >").encode(), "line 4.*Plural-Forms"),
        (b'msgid "Play"\nmsgstr "Jouer', "line 2.*no closing quote"),
        (b'msgid "Play"\nmsgstr "Jouer\\"', "line 2.*no closing quote"),
        (b'msgid "Play"\nmsgstr ""\n"Jouer', "line 3.*no closing quote"),
        (b'#~ msgid "Play"\n#~ msgstr "Jouer', "line 2.*no closing quote"),
        (b'msgid "Play"\nmsgstr Jouer"', "line 2.*no opening quote"),
        ('msgid "Play"\nmsgstr “Jouer”'.encode(), "line 2.*no opening quote"),
        (b'msgid "Play"\nmsgstr "Jouer" # or not', "line 2.*after its closing quote"),
        (b'msgid "Play"\nmsgstr "\\Jouer"', "line 2.*no escape"),
        (b'msgid "Play"\nmsgstr ""\nmsgstr "Jouer"', "line 3.*msgstr where msgid"),
        (b'msgstr "Jouer"', "line 1.*msgstr where msgid"),
        (b'msgid "Play"', "line 1.*no msgstr"),
        (b'msgid "Play"\nmsgstr ""\nmsgid "Play"\nmsgstr "Jouer"', "line 3.*line 1"),
    ],
)
def test_a_broken_catalogue_is_named_with_its_fault(french, content, complaint):
    french.write_bytes(content)
    with pytest.raises(ContentError, match=f"fr.po.*{complaint}"):
        open_language("fr")
    assert main(["translate", "fr"]) == 1
    assert french.read_bytes() == content


def test_stray_spaces_and_the_comments_of_po_editors_are_read(french):
    french.write_text('#~| msgid "Old"\n#~ msgid "Older"\n#~ msgstr "Vieux"\n\n msgid\t"Play"\nmsgstr"Jouer"  ')
    assert open_language("fr").translations.gettext("Play") == "Jouer"


def test_the_command_keeps_old_texts_and_notes_and_refuses_to_drop_a_translation(french, monkeypatch, all_text):
    monkeypatch.setattr("game.tools.translating.extract_texts", lambda _pack: all_text)
    french.write_text('# Ask Marie\nmsgid "Gone"\nmsgstr "Parti"\n\n# Still to do: the fish\n')
    for _ in range(2):
        assert main(["translate", "fr"]) == 0
        assert [french.read_text("utf-8").count(kept) for kept in ("Ask Marie", 'Parti"', "to do: the fish")] == [
            1,
            1,
            1,
        ]
    french.write_text(plural := 'msgid "Quit"\nmsgid_plural "Quits"\nmsgstr[0] "Un"\nmsgstr[1] "Deux"\n')
    assert main(["translate", "fr"]) == 1
    assert french.read_text() == plural


@pytest.mark.parametrize(("broken", "content"), [("fr.po", "nonsense"), ("fr.ttf", "nonsense"), ("fr.ttf", "")])
def test_a_language_that_cannot_be_shown_gets_a_notice_and_english(french, request, broken, content):
    french.write_text(FRENCH, "utf-8")
    french.with_name(broken).write_text(content)
    couch = request.getfixturevalue("couch")
    couch.app.flow.title()
    couch.context.change(language="fr")
    couch.run()
    assert (couch.state, tr("Options")) == (AppState.NOTICE, "Options")


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_a_shipped_language_is_copied_for_a_translator_and_never_changed(code, user_folder, monkeypatch, all_text):
    monkeypatch.setattr("game.tools.translating.extract_texts", lambda _pack: all_text)
    shipped = catalogues()[code]
    before, translation = shipped.read_bytes(), open_language(code).translations.gettext("Resume")
    assert translation != "Resume" and not list(misfits(read_catalogue(shipped)))
    assert main(["translate", code]) == 0
    assert (shipped.read_bytes(), catalogues()[code].parent) == (before, user_folder / "languages")
    assert open_language(code).translations.gettext("Resume") == translation


def test_the_command_starts_a_catalogue_and_keeps_what_is_translated(french, capsys, monkeypatch, all_text):
    monkeypatch.setattr("game.content.catalogues.languages.LANGUAGES", french.parent)
    monkeypatch.setattr("game.tools.translating.extract_texts", lambda _pack: all_text)
    assert main(["translate", "FR"]) == 0
    french.write_text(french.read_text("utf-8").replace('"Quit"\nmsgstr ""', '"Quit"\nmsgstr "Arrêter"'), "utf-8")
    assert main(["translate", "fr"]) == 0
    assert f"{french}: 1 of " in capsys.readouterr().out
    set_in(open_language("fr"))
    assert tr("Quit") == "Arrêter"
    assert main(["translate", "../klingon"]) == 1
