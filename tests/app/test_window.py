"""The window that a desktop gets."""

import pygame
import pytest

from game.app.context import AppContext


def starts_in_full_screen():
    context = AppContext()
    try:
        return context.settings.full_screen
    finally:
        context.close()


@pytest.mark.parametrize(
    ("desktop", "is_full"), [((1280, 800), True), ((1366, 768), True), ((1440, 900), False), ((1920, 1080), False)]
)
def test_a_first_start_fills_a_desktop_that_would_get_only_a_small_window(monkeypatch, desktop, is_full):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert starts_in_full_screen() is is_full


def test_a_player_who_chose_a_window_on_a_small_desktop_keeps_it(monkeypatch, user_folder):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1280, 800)])
    user_folder.mkdir()
    (user_folder / "settings.json").write_text('{"format": 2, "full_screen": false}')
    assert not starts_in_full_screen()
