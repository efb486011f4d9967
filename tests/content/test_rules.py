import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.rules import Add, Conditions, Effects, FinishQuest, Quest, Set, SwingDoor

COMPARE = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
numbers = st.integers(-2, 2)
clauses = st.tuples(st.sampled_from(["", "&", "|"]), st.sampled_from("abc"), st.sampled_from(list(COMPARE)), numbers)


@given(
    st.lists(clauses, max_size=5), st.dictionaries(st.sampled_from("abc"), numbers), st.sampled_from(["", " ", " \t"])
)
def test_clauses_fold_left_to_right_however_they_are_spaced(parts, variables, space):
    expected = True
    for index, (prefix, name, comparison, number) in enumerate(parts):
        holds = name in variables and COMPARE[comparison](variables[name], number)
        expected = holds if index == 0 else (expected | holds) if prefix == "|" else (expected & holds)
    texts = [space.join(["", *map(str, part), ""]).upper() for part in parts]
    assert Conditions.parse(texts).hold(variables) == expected
    assert Conditions.from_property("\n".join(texts)).hold(variables) == expected


def test_there_is_no_precedence_and_an_unset_variable_equals_nothing():
    assert not Conditions.from_property("a = 1 | b = 1 & c = 1").hold({"a": 1, "b": 0, "c": 0})
    assert not Conditions.parse(["met = 0"]).hold({})


def test_every_form_of_effect():
    effects = Effects.from_property("+Met; - met\n>Cove Gate;!gate; fish = -3; Quest Fetch: Find: Them; done FETCH")
    assert effects.steps == (
        Add("met", 1),
        Add("met", -1),
        SwingDoor("cove gate", open=True),
        SwingDoor("gate", open=False),
        Set("fish", -3),
        Quest("fetch", "Find: Them"),
        FinishQuest("fetch"),
    )


@given(st.text(alphabet="ab +-<>=!&|:;19é\n", max_size=12) | st.text(max_size=12))
@pytest.mark.parametrize("language", [Conditions, Effects])
def test_any_text_is_either_understood_or_quoted_back(language, text):
    try:
        language.parse([text])
    except ValueError as error:
        assert f'"{text.strip()}" is not' in str(error)
