"""The version follows what the types declare, and not how their source is written."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from game.kinds.registry import KINDS
from game.recording import type_digest
from game.recording.type_digest import digest_of, rules_digest


def frame(name="View", module="here", field="lean", shape=float, default=0.0, states="on off", prose="Leans."):
    fields = [("state", StrEnum(f"{name}State", states)), (field, Annotated[shape, Meta(description=prose)], default)]
    view = defstruct(name, fields, module=module, namespace={"__doc__": prose})
    return digest_of(defstruct("Frame", [("things", dict[int, view])]))


def test_prose_class_names_and_modules_do_not_count():
    assert frame(name="Other", module="there", prose="Tilts.") == frame()


@pytest.mark.parametrize("change", [{"field": "tilt"}, {"shape": int}, {"default": 1.0}, {"states": "on off stuck"}])
def test_fields_and_states_count(change):
    assert frame(**change) != frame()


def test_each_kind_and_the_stated_rules_count(monkeypatch):
    digests = [rules_digest.__wrapped__()]
    monkeypatch.setattr(type_digest, "RULES_VERSION", -1)
    digests.append(rules_digest.__wrapped__())
    monkeypatch.setitem(KINDS, "door", replace(KINDS["door"], properties=KINDS["plate"].properties))
    digests.append(rules_digest.__wrapped__())
    monkeypatch.delitem(KINDS, "door")
    assert len({*digests, rules_digest.__wrapped__()}) == 4
