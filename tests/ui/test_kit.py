"""Lettering, glyphs, motion and menus."""

import tomllib

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.paths import ASSETS, LEVELS
from game.gfx.cache import next_frame
from game.input.glyphs import Action, GlyphSet
from game.ui.fishing.album import fish_picture
from game.ui.kit import Kit
from game.ui.kit.blur import blurred
from game.ui.kit.letters import font
from game.ui.kit.menu import Menu, Row
from game.ui.kit.motion import Spring, Tween
from game.ui.kit.text import Type, measure, wrap
from tests.support.hud_scenes import WINDOWS

WORDS = st.sampled_from(["a", "duck", "Jjygq", "{jump}", "{move},", "{nonsense}", "\n", "W" * 60, "{crouch}" * 9, "É…"])


def pixels(drawn):
    return pygame.image.tobytes(drawn.image, "RGBA")


@settings(max_examples=150)
@given(
    words=st.lists(WORDS, max_size=25),
    window=st.sampled_from(WINDOWS),
    glyphs=st.sampled_from(GlyphSet),
    width=st.integers(60, 900),
    height=st.integers(40, 300),
)
def test_text_stays_inside_its_box_in_any_window(words, window, glyphs, width, height):
    kit = Kit.for_window(window, glyphs)
    text = kit.text(" ".join(words), 32, width=width, height=height)
    assert text.width <= kit.px(width) and text.height <= kit.px(height)
    ink = text.image.get_bounding_rect(min_alpha=64)
    room = text.body.inflate(kit.px(4) + 2, kit.px(4) + 2)
    accent = (2 + kit.px(2)) * ("É…" in words)  # a capital keeps to the baseline, so its accent stands above the line
    assert not ink or room.union(room.move(0, -accent)).contains(ink)


@given(words=st.lists(WORDS, max_size=20), width=st.integers(150, 900))
def test_wrapping_loses_no_letter_and_splits_no_glyph(words, width):
    text, type_ = " ".join(words), Type(30, GlyphSet.KEYBOARD)
    lines = wrap(text, type_, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert sum(line.count("{crouch}") for line in lines) == text.count("{crouch}")
    assert all(measure(line, type_) <= width for line in lines)


@pytest.mark.parametrize("text", ["", "\0", "\u200b", "鴨 🦆", "{", "quack " * 3000])
@pytest.mark.parametrize("window", [(16, 9), (1920, 1080)])
def test_odd_text_still_fits(text, window):
    kit = Kit.for_window(window)
    for drawn in (kit.text(text, width=600, height=200), kit.display(text, width=600, height=200)):
        assert drawn.width <= kit.px(600) and drawn.height <= kit.px(200)


def test_the_font_covers_all_shipped_text():
    files = [*ASSETS.glob("tables/*.toml"), *ASSETS.glob("dialogue/**/*.toml")]
    texts = [str(tomllib.loads(file.read_text(encoding="utf-8"))) for file in files]
    code = ASSETS.parent / "game"
    texts += [file.read_text(encoding="utf-8") for file in (*LEVELS.glob("*.tmx"), *code.glob("[ua]*/**/*.py"))]

    def inked(letter):
        return pygame.mask.from_surface(font(32).render(letter, True, "black")).count()

    def covered(letter):
        left, right, *_ = font(32).metrics(letter)[0] or (0, 0)
        return right > left and inked(letter) > 0

    assert not covered("鴨")
    assert [letter for letter in sorted(set("".join(texts))) if not letter.isspace() and not covered(letter)] == []


def test_an_inline_glyph_takes_its_own_width():
    pad, keys = Kit(1, GlyphSet.XBOX), Kit(1, GlyphSet.KEYBOARD)
    wider = keys.glyph("jump", 39).width - pad.glyph("jump", 39).width
    assert keys.text("Press {jump} now", 30).width - pad.text("Press {jump} now", 30).width == wider > 0


@pytest.mark.parametrize("glyphs", [GlyphSet.XBOX, GlyphSet.PLAYSTATION, GlyphSet.NINTENDO, GlyphSet.KEYBOARD])
def test_no_two_controls_of_a_device_look_alike(glyphs):
    assert len({pixels(Kit(1, glyphs).glyph(action)) for action in Action}) == len(Action)


@pytest.mark.parametrize("window", [(1920, 1080), (3840, 2160)])
def test_a_screenful_of_cards_stays_in_the_cache_in_a_window_of_any_size(window):
    kit = Kit.for_window(window)
    next_frame(kit.scale)
    first, again = ([kit.card(1800, 200 + row) for row in range(5)] for _ in range(2))
    assert first == again


def test_a_tween_eases_out_and_turns_back_from_where_it_is():
    tween = Tween(0, seconds=0.3)
    tween.to(420)
    tween.update(0.15)
    assert tween.value == pytest.approx(315)
    tween.to(0)
    assert tween.value == pytest.approx(315)
    tween.update(0.3)
    assert tween.value == 0


def test_a_spring_moves_the_same_at_any_frame_rate():
    slow, fast = Spring(), Spring()
    slow.target = fast.target = 1
    slow.update(0.16)
    for _ in range(40):
        fast.update(0.004)
    assert slow.value == pytest.approx(fast.value) and slow.value > 1


def test_a_menu_wraps_round_and_finds_the_row_under_a_pointer():
    menu = Menu([Row("Resume"), Row("Music", 0.5), Row("Rumble", True)])
    menu.move(-1)
    menu.draw(pygame.Surface((1280, 720)), Kit.for_window((1280, 720)), (640, 100))
    assert menu.selected == 2
    assert menu.row_at(menu.rects[1].center) == 1 and menu.row_at((5, 5)) is None
    assert (menu.share_at(menu.rects[1].left), menu.share_at(menu.rects[1].right)) == (0, 1)


def test_blurring_softens_an_edge():
    picture = pygame.Surface((640, 360))
    picture.fill("white", (320, 0, 320, 360))
    soft = blurred(picture, dim=0)
    assert soft.get_at((300, 180)).r < soft.get_at((318, 180)).r < soft.get_at((340, 180)).r


def test_a_fish_is_a_silhouette_in_the_album_until_it_is_caught():
    def colours(*, known):
        picture = fish_picture(Kit(0.5), "guppy", 150, 110, known)
        return len({tuple(pixel) for pixel in pygame.surfarray.array3d(picture.image).reshape(-1, 3)})

    assert colours(known=False) == 1 < colours(known=True)
