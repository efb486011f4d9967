"""Turns off the work that the game does ahead of need, which costs a second or two in every test that starts it.

Whatever a test does draw or play is still loaded, on the spot, by the same code.
"""

import functools
from types import SimpleNamespace

from game.app.screens.level import loading
from game.audio import output
from game.gfx.atlas import Atlas
from game.ui import preload

_load_soon = Atlas.load_soon
_read_clip = functools.lru_cache(64)(output.read)


def load_only_on_demand(monkeypatch):
    """Also keeps pictures and decoded sounds from one test to the next."""
    monkeypatch.setattr(Atlas, "load_soon", lambda atlas, prefixes: _load_soon(atlas, ()))
    monkeypatch.setattr(preload, "_WORKER", SimpleNamespace(submit=lambda *args, **kwargs: SimpleNamespace(result=int)))
    monkeypatch.setattr(output, "_kept_clips", list)
    monkeypatch.setattr(output, "read", _read_clip)
    for housekeeping in ("clear_cache", "freeze_loaded_objects", "release_memory"):
        monkeypatch.setattr(loading, housekeeping, lambda: None)
