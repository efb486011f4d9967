"""The cache of pictures keeps to its budget, and keeps what is in use."""

import random
import weakref
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.gfx.cache import ENTRY_BYTES, Share, cached, cached_long, clear_cache

PERIOD = 5
TILE = 4 * 64 * 64 + ENTRY_BYTES


@pytest.fixture
def share():
    share = Share(10 * TILE, PERIOD)
    yield share
    share.clear()


@pytest.fixture
def made():
    return []


@pytest.fixture
def tile(share, made):
    @share.cached
    def tile(name):
        made.append(name)
        return pygame.Surface((64, 64), pygame.SRCALPHA)

    return tile


def test_a_picture_is_made_once_however_many_frames_pass(share, tile, made):
    first = tile("duck")
    for _ in range(3 * PERIOD):
        share.next_frame(1)
    assert tile("duck") is first
    assert made == ["duck"]


def test_over_the_budget_the_oldest_pictures_are_freed(share, tile):
    pictures = [weakref.ref(tile(number)) for number in range(25)]
    assert [picture() is not None for picture in pictures] == [False] * 15 + [True] * 10
    assert share.bytes == 10 * TILE


@pytest.mark.parametrize("frames_before", range(1, 2 * PERIOD + 2))
def test_a_burst_evicts_nothing_that_is_used_every_frame(share, tile, made, frames_before):
    for frame in range(frames_before + 2):
        share.next_frame(1)
        for number in range(100 * (frame == frames_before + 1)):
            tile(number)
        tile("duck")
        assert share.bytes <= 10 * TILE
    assert made.count("duck") == 1


def test_a_frame_that_needs_more_than_the_budget_keeps_what_it_has_been_using_and_later_lets_it_go(share, tile, made):
    for count in range(1, 16):
        for _ in range(2):
            share.next_frame(1)
            for number in range(count):
                tile(number)
    assert made == list(range(15))
    for _ in range(PERIOD + 2):
        share.next_frame(1)
    tile("duck")
    assert share.bytes == 10 * TILE


def test_twice_the_scale_has_four_times_the_budget(share, tile):
    share.next_frame(2)
    for number in range(100):
        tile(number)
    assert share.bytes == 40 * TILE


def test_pixels_count_once_whether_a_result_or_an_argument_holds_them(share, tile):
    halves = share.cached(lambda image: {"top": [image.subsurface(0, 0, 64, 32)]})
    halves(tile("duck"))
    assert share.bytes == TILE + ENTRY_BYTES
    share.cached(lambda image: None)(pygame.Surface((64, 64), pygame.SRCALPHA))
    assert share.bytes == 2 * TILE + ENTRY_BYTES


def test_threads_that_share_it_get_the_right_pictures_and_leave_the_count_right(share):
    square = share.cached(lambda side: pygame.Surface((side, side), pygame.SRCALPHA))

    def ask(seed):
        for side in random.Random(seed).choices(range(40, 80), k=2000):
            assert square(side).width == side
            if side == 40:
                share.next_frame(1)

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(ask, range(3)))
    share.clear()
    assert share.bytes == 0


def test_clearing_can_spare_what_is_slow_to_load():
    text, sheet = cached(lambda: object()), cached_long(lambda: object())
    before = text(), sheet()
    clear_cache(keep_long=True)
    assert text() is not before[0] and sheet() is before[1]
    clear_cache()
    assert sheet() is not before[1]
