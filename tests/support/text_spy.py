"""Watches all text being set and drawn, and notes whatever is untranslated, tiny, overflowing or off the screen."""

import itertools
import re
import sys
import weakref

from game.gfx.cache import clear_cache
from game.ui.kit import kit, piece, text
from game.ui.kit.piece import Piece

SMALLEST = 10  # px of type at 1280x720
NEEDS_NO_WORDS = re.compile(r"\{\w+\}|\[.*\]|Duckies|English", re.DOTALL)


class TextSpy:
    def __init__(self, monkeypatch):
        self.faults, self.read = set(), set()
        self._texts = weakref.WeakKeyDictionary()  # of each piece that has any, and where in its body
        self._drawn = []
        self._size = 0
        self._typeset, self._letters, self._layered, self._draw = kit.typeset, text.letters, piece.layered, Piece.draw
        monkeypatch.setattr(kit, "typeset", self._set)
        monkeypatch.setattr(text, "letters", self._letter)
        monkeypatch.setattr(Piece, "draw", lambda *args, **anchor: self._put(*args, **anchor))
        for name, module in list(sys.modules.items()):
            if name.startswith("game.") and getattr(module, "layered", None) is self._layered:
                monkeypatch.setattr(module, "layered", self._layer)
        clear_cache(keep_long=True)

    def look_at(self, draw):
        """`draw` makes one picture."""
        self._drawn = []
        draw()
        self._look_for_overlaps(self._drawn)

    def _letter(self, run, size, *rest):
        self._size = size
        return self._letters(run, size, *rest)

    def _set(self, words, *rest):
        self._size = SMALLEST
        made = self._typeset(words, *rest)
        self.read.add(words)
        if re.search("[A-Za-z]{2}", NEEDS_NO_WORDS.sub("", words)):
            self.faults.add(f"untranslated: {words}")
        if self._size < SMALLEST:
            self.faults.add(f"tiny: {words}")
        self._texts[made] = [(words, made.rect(topleft=(0, 0)))]
        return made

    def _placed(self, part, at):
        return [(words, rect.move(at.topleft)) for words, rect in self._texts.get(part, ())]

    def _layer(self, body, layers):
        layers = list(layers)
        made, placed = self._layered(body, layers), [each for part, at in layers for each in self._placed(part, at)]
        self.faults |= {f"overflows: {words}" for words, at in placed if at.left < body.left or at.right > body.right}
        self._look_for_overlaps(placed)
        self._texts[made] = [(words, rect.move(-body.x, -body.y)) for words, rect in placed]
        return made

    def _put(self, part, surface, alpha=1.0, zoom=1.0, **anchor):
        rect = self._draw(part, surface, alpha, zoom, **anchor)
        if alpha > 0.5 and zoom == 1:
            placed, room = self._placed(part, rect), surface.get_clip()
            self.faults |= {f"cut off: {words}" for words, at in placed if at.left < room.left or at.right > room.right}
            self._drawn += placed
        return rect

    def _look_for_overlaps(self, placed):
        for (one, first), (other, second) in itertools.combinations(placed, 2):
            if first.scale_by(1, 0.6).colliderect(second.scale_by(1, 0.6)):
                self.faults.add(f"overlaps: {one} and {other}")
