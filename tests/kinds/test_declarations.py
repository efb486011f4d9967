"""The looks, the sounds tables and all other code are held to what the kinds declare."""

import ast
from typing import get_args

import pytest

from game.content.findings import Findings
from game.content.tables.tuning import AttackName
from game.kinds.dog.attacks import ATTACKS
from game.kinds.registry import KINDS
from game.sim.things.dog.attacks import ATTACK_RULES
from game.tools.check.tables import check_table
from game.view.look import all_looks
from tests.support.paths import ROOT

WORDS = {
    "kind": set(KINDS),
    "attack": set(ATTACKS),
    "state": {word.value for kind in KINDS.values() for word in (*kind.states, *kind.events)},
}
FISH = ("fish", "visitor")  # a fish is no thing: its states are a Literal, which mypy checks
MIGRATIONS = "format_*.py"


def test_every_visible_kind_has_a_look_and_no_other_has():
    assert all_looks().keys() == {name for name, kind in KINDS.items() if kind.is_visible}


def test_only_terrain_and_things_made_of_parts_are_not_drawn():
    undrawn = {name for name, look in all_looks().items() if not look.draw}
    assert undrawn == {"door", "lily_pond", "reeds", "thicket"}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_kinds_traits_name_only_its_own_states(kind):
    changes = [state for change in kind.impacts_between for state in change]
    states = (*kind.speaks_in, *kind.hit_stop_in, *kind.notices, *changes, *(kind.ride.states if kind.ride else ()))
    assert all(isinstance(state, kind.states) for state in states)
    assert all(isinstance(word, kind.states | kind.events) for word in kind.impacts)


def test_each_attack_that_a_fight_may_list_has_states_rules_an_answer_and_an_impact():
    for name in get_args(AttackName):
        attack = ATTACKS[name]
        assert ATTACK_RULES[name].attack is attack
        assert attack.windup and attack.strike and attack.answer and attack.impact


def problems_in_sounds(folder, text):
    (path := folder / "sounds.toml").write_text(text, encoding="utf-8")
    check_table(path, findings := Findings())
    return [problem.message for problem in findings.problems]


def test_check_reports_a_misspelt_state_or_kind_in_a_sounds_table(tmp_path):
    assert problems_in_sounds(tmp_path, '[bed]\nasleep = { enter = ["flutter"] }') == []
    (state,) = problems_in_sounds(tmp_path, '[bed]\naslep = { enter = ["flutter"] }')
    assert '"aslep"' in state and '"asleep"' in state
    (kind,) = problems_in_sounds(tmp_path, '[bedd]\nasleep = { enter = ["flutter"] }')
    assert '"bedd"' in kind and '"bed"' in kind


def spelt_out(source):
    """Yields each string that is compared or matched with a thing's kind or state."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
        elif isinstance(node, ast.Match):
            sides = [node.subject, *(part for case in node.cases for part in ast.walk(case.pattern))]
        elif isinstance(node, ast.MatchClass):
            sides = [*map(ast.Name, node.kwd_attrs), *(part for each in node.kwd_patterns for part in ast.walk(each))]
        else:
            continue
        parts = [part for side in sides for part in getattr(side, "elts", [side])]
        paths = [ast.unparse(part).split(".") for part in parts if isinstance(part, ast.Name | ast.Attribute)]
        words = {word for path in paths if path[0] not in FISH for word in WORDS.get(path[-1], ())}
        yield from (part for part in parts if isinstance(part, ast.Constant) and part.value in words)


@pytest.mark.parametrize(
    "source",
    [
        'thing.kind == "bed"',
        'seat.state not in ("boarded", other)',
        '(it.kind, it.state) == (a, "busy")',
        'match event.state:\n    case "slam" | 1: pass',
        'match event:\n    case ThingChanged(kind="dozer"): pass',
    ],
)
def test_a_kind_or_state_that_is_spelt_out_is_found(source):
    assert list(spelt_out(source))


def test_no_code_compares_a_kind_or_a_state_with_a_string():
    found = {
        f"{path.relative_to(ROOT)}:{word.lineno} {word.value}"
        for path in (ROOT / "game").rglob("*.py")
        if not path.match(MIGRATIONS)
        for word in spelt_out(path.read_text(encoding="utf-8"))
    }
    assert sorted(found) == []
