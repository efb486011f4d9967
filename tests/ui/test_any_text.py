"""Text in any script is drawn, wraps by its language's rules, and is shown in pages when it is long."""

import itertools
import random
import subprocess
import sys
import tomllib
import unicodedata
from gettext import NullTranslations
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.app.film.captions import draw_lettering
from game.audio.speech import Speech
from game.audio.variations import Variations
from game.content.catalogues.languages import ENGLISH, Language, open_language
from game.content.files import ContentError
from game.content.findings import Findings
from game.content.tables import load_tables
from game.core.command import TICK
from game.core.events import LineBegan
from game.core.paths import ASSETS
from game.gfx.cache import clear_cache
from game.input.glyphs import GlyphSet
from game.tools.check.displayed_text import check_text
from game.tools.check.effects_and_conditions import Place
from game.ui.kit import Kit, text
from game.ui.kit.fonts import BOX, FALLBACK_FONT, GAME_FONT, not_shipped, runs_of
from game.ui.kit.letters import letters
from game.ui.kit.pages import page_of
from game.ui.kit.text import Type, measure, set_in, wrap
from tests.support import hud_scenes as scenes
from tests.support.tub import DUSTIN, INTERACT, a, tub_from

TYPE = Type(30, GlyphSet.XBOX)
ALPHABETS = "ąćęłńśźżčďěňřťůőűğışțăėįųāēģīķļņđơưệẫ абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїђјљњћџўәғқң αβγδεζηθικλμνξπρςστυφχψωάέήίόύώϊ"  # noqa: E501
JAPANESE = "ここにとても立派なスポンジがあるんだ。「お風呂」の中で最後のひとつだから、大切に使ってね。"
FRENCH = "Vous avez retrouvé les canetons\u00a0? Il est «\u202fgrand\u202f» comme une maison\u00a0!"
YARN = " ".join(f"In winter number {number} the taps ran cold, and nobody found the flannel." for number in range(9))


@pytest.fixture(autouse=True)
def a_computer_with_no_fonts(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    set_in(open_language(ENGLISH))
    yield
    set_in(open_language(ENGLISH))


@pytest.fixture
def lettered(monkeypatch):
    """Every line of letters that is set, with its size."""
    lines = []

    def noting(run, size, *rest):
        lines.append((run, size))
        return letters(run, size, *rest)

    monkeypatch.setattr(text, "letters", noting)
    return lines


def pixels(words, make=Kit(1).text):  # noqa: B008
    return pygame.image.tobytes(make(words).image, "RGBA")


def ink(piece):
    return pygame.mask.from_surface(piece.image).count()


@pytest.mark.parametrize("make", [Kit(1).text, Kit(1).display])
def test_latin_greek_and_cyrillic_letters_are_all_drawn(make):
    for letter in (ALPHABETS + ALPHABETS.upper()).replace(" ", ""):
        assert ink(make(letter)) > 30, letter
        assert pixels(letter, make) != pixels(BOX, make), letter


def test_a_letter_that_no_font_has_is_a_box():
    assert pixels("a鴨b") == pixels(f"a{BOX}b")
    assert ink(Kit(1).text("鴨")) > 100


def test_only_the_letters_that_the_games_font_lacks_change_font():
    assert runs_of("Zaża") == (("Za", GAME_FONT), ("ż", FALLBACK_FONT), ("a", GAME_FONT))
    assert runs_of("ox\u0301o") == (("o", GAME_FONT), ("x\u0301", FALLBACK_FONT), ("o", GAME_FONT))
    assert pixels(unicodedata.normalize("NFD", "gęślą й")) == pixels("gęślą й")


def test_mixed_fonts_stand_on_one_baseline():
    feet = [
        (drawn := letters(letter, 100, "black")).image.get_bounding_rect().bottom - drawn.body.y for letter in "HЖΠÉỄ"
    ]
    assert max(feet) - min(feet) <= 2


def test_a_languages_font_comes_first_and_the_games_fill_its_gaps():
    own = Path(pygame.__file__).parent / pygame.font.get_default_font()
    set_in(Language(NullTranslations(), own))
    assert runs_of("Aơ") == (("A", own), ("ơ", FALLBACK_FONT))


def test_the_systems_font_draws_what_the_games_cannot(monkeypatch):
    system = Path(pygame.__file__).parent / pygame.font.get_default_font()
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: ["freesans"])
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(system))
    runs = [run for letter in not_shipped("".join(map(chr, range(0x180, 0x500)))) for run in runs_of(letter)]
    assert {run.font for run in runs if run.text != BOX} == {system}


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_font_is_refused_by_name_or_drawn_around(tmp_path, seed):
    whole, dice = FALLBACK_FONT.read_bytes(), random.Random(seed)
    cut = dice.randrange(len(whole)) if seed else 0
    (file := tmp_path / "fr.ttf").write_bytes(whole[:cut] + dice.randbytes(len(whole) - cut) * (seed % 2))
    try:
        set_in(Language(NullTranslations(), file))
    except ContentError as error:
        assert "fr.ttf" in str(error)
    else:
        assert ink(Kit(1).display("Jouer à Ж")) > 100


@settings(max_examples=60, derandomize=True)
@given(st.text(st.characters(), max_size=30))
def test_any_characters_can_be_set(words):
    assert Kit(1).display(words, width=200).width <= 200


@pytest.mark.parametrize("width", range(200, 900, 37))
def test_lines_break_only_where_the_language_allows(width):
    for words in (FRENCH, FRENCH.replace("\u00a0", " "), "Tu as vu les canetons ? Oui ! Ici : un, deux ; trois !"):
        assert not any(line[0] in "?!:;»\u00a0\u202f" or line[-1] == "«" for line in wrap(words, TYPE, width))
    lines = wrap(JAPANESE, TYPE, width)
    assert not any(line[0] in "。、」っ" or line[-1] == "「" for line in lines)
    assert "".join(lines) == JAPANESE and all(measure(line, TYPE) <= width for line in lines)


def test_a_long_word_breaks_at_a_soft_hyphen_and_never_before_an_accent():
    assert wrap("Bade\u00adwannen\u00adstöpsel", TYPE, 220) == ["Bade\u00adwannen-", "stöpsel"]
    assert not any(unicodedata.combining(line[0]) for line in wrap("x\u0301" * 40, TYPE, 100))


def test_plain_english_loads_neither_the_line_breaker_nor_the_systems_fonts():
    script = """
        import sys, pygame.sysfont
        from game.ui.kit import Kit
        Kit(1).text("Press {jump} to hop, dear! " * 9, width=400)
        assert "uniseg" not in sys.modules and not pygame.sysfont.Sysfonts"""
    subprocess.run([sys.executable, "-c", dedent(script)], cwd=ASSETS.parent, check=True, capture_output=True)


def test_check_passes_what_is_shipped_and_warns_of_the_rest():
    check_text(ALPHABETS + FRENCH, Place(ASSETS, "here"), findings := Findings())
    assert not findings.problems
    check_text("鴨", Place(ASSETS, "here"), findings)
    assert [(problem.code, problem.severity) for problem in findings.problems] == [("missing-glyph", "warning")]
    assert not_shipped("a鴨") == ["鴨"]


def test_the_wheel_carries_the_fallback_font_with_its_licence():
    project = tomllib.loads((ASSETS.parent / "pyproject.toml").read_text("utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert FALLBACK_FONT.parent.relative_to(ASSETS.parent).as_posix() in carried
    assert "SIL OPEN FONT LICENSE" in FALLBACK_FONT.with_name("OFL.txt").read_text("utf-8")


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(st.sampled_from(["duck ", "Quack. ", "{crouch}", "鴨。", "x\u0301", "\n", "W" * 40]), max_size=40),
    st.integers(1, 9),
)
def test_pages_lose_no_letter_and_split_no_glyph(parts, count):
    pages = [page_of(words := "".join(parts), page, count) for page in range(count)]
    assert "".join("".join(pages).split()) == "".join(words.split())
    assert sum(page.count("{crouch}") for page in pages) == words.count("{crouch}")
    assert not any(page.startswith("\u0301") for page in pages)


def storyteller(line=YARN):
    talk = f"""[nodes]
    start = {{ kind = "start", next = ["yarn"] }}
    yarn = {{ kind = "line", speaker = "barnaby", text = "{line}" }}"""
    tub = tub_from("1 . N\n2 . .", files={"talk.toml": talk}, N=a("npc", name="barnaby", dialogue="talk.toml"))
    tub.tap(DUSTIN, INTERACT)
    return tub


def read_off(show, lettered, size):
    """The words on Dustin's half that are set in that size."""
    clear_cache(keep_long=True)
    lettered.clear()
    show.renderer.watchers = [DUSTIN]
    show.draw()
    return " ".join(run for run, set_at in lettered if set_at == size)


def add_new(pages, page):
    if page and [page] != pages[-1:]:
        pages.append(page)


@pytest.mark.parametrize(("percent", "size"), [(100, 31), (150, 46)])
def test_a_long_line_is_read_whole_at_the_normal_size_and_is_one_line_in_the_log(lettered, percent, size):
    tub, show, pages = storyteller(), scenes.Show(), []
    show.renderer.viewing = replace(show.renderer.viewing, text_size=percent)
    while tub.frame.talk:
        show.play(TICK, scenes.HELD, talk=tub.frame.talk, tick=tub.frame.tick)
        add_new(pages, read_off(show, lettered, size))
        tub.wait(2)
    assert " ".join(pages) == YARN
    assert [line.text for line in tub.events(LineBegan)] == [YARN]


def test_a_press_turns_one_page():
    tub, seen = storyteller(), []
    while tub.frame.talk:
        seen.append(tub.frame.talk.page)
        tub.wait(0.5)
        tub.tap(DUSTIN, INTERACT)
    assert seen == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("waits", [False, True])
def test_a_long_translation_or_an_old_recording_turns_its_own_pages_and_repeats_them_while_it_waits(lettered, waits):
    show, pages = scenes.Show(), []
    talk = replace(scenes.talk(YARN), since=600, until=600 + 45 * 60, waits=waits)
    for _ in range(14):
        show.play(3, scenes.HELD, talk=talk)
        add_new(pages, read_off(show, lettered, 31))
    assert " ".join(pages[1:] + pages[:1] if waits else pages) == YARN


@pytest.mark.parametrize(
    ("shown", "size"), [({"hint": YARN}, 28), ({"quest": YARN}, 28), ({"talk": scenes.talk("", (YARN,))}, 28)]
)
def test_a_long_hint_quest_or_answer_turns_its_pages(lettered, shown, size):
    show, pages = scenes.Show(), []
    for _ in range(24):
        show.play(3, **shown)
        pages.append(read_off(show, lettered, size).replace("Psst!", "").split(" Dustin picks")[0].strip())
    assert YARN in " ".join(page for page, _ in itertools.groupby(pages))


def test_a_recorded_voice_runs_on_across_its_pages():
    tables, frame = load_tables(), scenes.Show().frame
    speech, talk = (
        Speech(tables, Variations(random.Random(0))),
        replace(scenes.talk(YARN), voice=next(iter(tables.voices)), pages=2),
    )
    cue, _ = speech.follow(replace(frame, talk=talk))
    assert cue
    assert speech.follow(replace(frame, talk=replace(talk, page=1, since=700))) == (None, False)
    assert speech.follow(frame) == (None, True)


def test_a_long_caption_is_shown_in_pages_over_its_clip(lettered):
    style = SimpleNamespace(caption=YARN, caption_at="top", title="", logo=False, blur=False, hud=False, fade_out=0)
    for second in range(20):
        draw_lettering(pygame.Surface((1920, 1080)), SimpleNamespace(style=style, seconds=20), second)
    assert " ".join(run for run, size in lettered if size == 62) == YARN
