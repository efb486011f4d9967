"""A small, sensible map for any class, made from its declaration."""

import msgspec.inspect

from game.content.files import ContentError
from game.content.properties import KeyOf, RefersTo
from game.kinds.registry import CLASSES
from game.sim.registry import open_level
from tests.support.odd_maps import OddMap

_PLACES = ((500, 540), (760, 420), (260, 520), (760, 640), (300, 260))  # the first is just south of the spawns
_SHAPES = {
    "point": ("", "<point/>"),
    "area": ('width="200" height="140"', ""),
    "path": ("", '<polyline points="0,0 250,60 500,0"/>'),
}


class SampleMap(OddMap):
    """One object of the class and whatever it refers to. The seed picks its looks and its other choices."""

    _SIZE = 30, 16  # a boat that overshoots the end of its course is still well inside

    def _populate(self, kind, seed):
        self._add(kind, oddness=0)

    def _add(self, kind, oddness):
        id_, form = self._new_id(kind), CLASSES[kind].form
        x, y = _PLACES[(id_ - 3) % len(_PLACES)]
        is_first = id_ == 3
        fields = [field for field in CLASSES[kind].declared() if field.required or (is_first and _is_choice(field))]
        properties = {field.name: self._value(field) for field in fields}
        size, shape = _SHAPES[form]
        self._write(id_, f'x="{x - 100 * (form == "area")}" y="{y}" {size}', shape, properties)
        return id_


def sample_level(kind, folder):
    """Returns the first such map that loads. A class may refuse some rows of the table that it picks from."""
    for seed in range(50):
        try:
            return open_level(str(SampleMap(kind, seed).save_in(folder)))
        except ContentError as error:
            refusal = error
    raise refusal


def _is_choice(field):
    marks = getattr(field.type, "__metadata__", ())
    is_listed = isinstance(msgspec.inspect.type_info(field.type), msgspec.inspect.LiteralType)
    return is_listed or any(isinstance(mark, KeyOf | RefersTo) for mark in marks)
