import io
import json
from pathlib import Path

import pytest

from game.cli import main

TALK = """
[nodes]
start = { kind = "start", next = ["again", "hello"] }
again = { kind = "line", speaker = "grandma", text = "Back so soon?", when = ["met >= 1"] }
hello = { kind = "line", speaker = "Grandma", text = "Will you?", do = ["+met"], next = ["yes", "no", "fish"] }
yes = { kind = "choice", text = "Of course!", do = [">gate"], next = ["done"] }
no = { kind = "choice", text = "What?", next = ["hello"] }
fish = { kind = "choice", text = "Have a fish.", when = ["fish >= 1"], do = ["-fish"] }
done = { kind = "end", quest = { id = "fetch", text = "Find the ducklings" } }
round = { kind = "line", speaker = "pip", text = "Again!", do = ["+laps"], next = ["round"] }
"""


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    def run(arguments="", typed=""):
        Path(path := tmp_path / "talk.toml").write_text(TALK)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["dialogue", "run", str(path), *arguments.split()]), *capsys.readouterr()

    return run


def test_choices_given_in_advance_play_to_the_end(run):
    status, out, _ = run("--choose no --choose YES --json")
    assert status == 0
    assert json.loads(out) == {
        "lines": [{"speaker": "grandma", "text": "Will you?"}] * 2,
        "offered": [["yes", "no"]] * 2,
        "state": {"met": 2},
        "doors": {"gate": True},
        "quest": "Find the ducklings",
    }


def test_variables_and_a_starting_node_change_what_is_said(run):
    assert json.loads(run("--set Met=1 --json")[1])["lines"][0]["text"] == "Back so soon?"
    result = json.loads(run("--set met=1 --set fish=1 --from hello --json")[1])
    assert (result["offered"], result["state"]) == ([["yes", "no", "fish"]], {"met": 2, "fish": 1})


def test_it_asks_for_each_choice_by_number_or_name(run):
    status, out, _ = run(typed="2\n\n Yes \n")
    assert status == 0
    assert out.count("Grandma: Will you?\n  1. Of course! [yes]\n  2. What? [no]\n") == 2
    assert out.endswith("The end.\nVariables: met = 2\nDoors: gate open\nQuest: Find the ducklings\n")


def test_it_stops_at_a_choice_when_the_answers_run_out(run):
    assert "Stopped at a choice." in run()[1]
    assert "Stopped at a choice." in run("--choose no", typed="1\n")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--choose fish --json", 'choice "fish" is not on offer. Choose from: yes ("Of course!"), no ("What?").'),
        ("--choose yes --choose no", 'choice "no" is not on offer. The conversation is over.'),
        ("--from helo", 'node "helo" is unknown. Did you mean "hello"?'),
        ("--from round", 'node "round": is in a loop'),
    ],
)
def test_what_cannot_be_played_is_an_error_that_says_why(run, arguments, message):
    status, _, error = run(arguments)
    assert status == 1
    assert message in error
