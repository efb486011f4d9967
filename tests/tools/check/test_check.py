import json
import re
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.content import tables
from game.content.problems import Code
from game.kinds.registry import CLASSES
from game.tools.check import check, examine
from game.tools.files.output import write_files
from game.tools.tiled_kit import kit_outputs
from game.tools.tiled_kit.starter import starter_files
from tests.support.paths import ROOT
from tests.support.tub import a, map_from

DOCS = ROOT / "docs"
PAGE = (DOCS / "check.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| `([a-z-]+)` \| (\w+) \|[^|]*\| `([^`]+)` \| `([^`]+)` \|$", PAGE, re.MULTILINE)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_files(kit_outputs(folder := tmp_path_factory.mktemp("mine")))
    return folder


@pytest.fixture
def pond(folder):
    """Makes changes to the starter level."""
    write_files(starter_files(folder / "pond.tmx"))

    def changed(*changes):
        for before, after in changes:
            file = next(file for file in folder.glob("pond*") if before in file.read_text(encoding="utf-8"))
            file.write_text(file.read_text(encoding="utf-8").replace(before, after, 1), encoding="utf-8")
        return folder / "pond.tmx"

    yield changed
    for file in folder.glob("pond*"):
        file.unlink()


def codes(*paths):
    return [problem.code for problem in check(paths)]


def test_the_starter_level_is_clean(pond):
    assert codes(pond()) == []


@pytest.mark.parametrize(("code", "severity", "before", "after"), EXAMPLES, ids=[row[0] for row in EXAMPLES])
def test_the_manuals_example_gives_its_code(pond, code, severity, before, after):
    problem = next(problem for problem in check([pond((before, after))]) if problem.code == code)
    assert problem.severity == severity
    assert Path(problem.file).name.startswith("pond")
    assert re.search(r"[.?] [A-Z]", problem.message), "it says what to do"


def test_every_code_is_in_the_manual():
    pages = PAGE + (DOCS / "writing.md").read_text(encoding="utf-8")
    assert [code for code in Code if f"| `{code}` |" not in pages] == []


def test_many_faults_are_all_reported_in_one_run(pond, capsys):
    mild = ("unknown-class", "unknown-name", "unknown-door", "unknown-speaker", "missing-glyph", "too-few-ducklings")
    path = pond(*((before, after) for code, _, before, after in EXAMPLES if code in mild))
    assert main(["check", str(path), "--json"]) == 1
    problems = json.loads(capsys.readouterr().out)["problems"]
    assert {problem["code"] for problem in problems} == {*mild, "unreachable"}
    assert problems[0] == {
        "file": str(path),
        "where": "object 11 at (960, 96)",
        "code": "unknown-name",
        "severity": "error",
        "message": 'prompt "jmup" is unknown. Did you mean "jump"?',
    }


def test_warnings_alone_pass_and_a_note_is_no_warning(pond, capsys):
    assert main(["check", str(pond(('name="music"', 'name="tune"'), ('name="next"', 'name="_next"')))]) == 0
    assert capsys.readouterr().out.endswith("[warning: unknown-property]\n0 errors, 1 warning\n")


def test_a_level_with_a_goal_out_of_reach_can_still_be_played(pond):
    examined = examine(pond(('">gate", ', "")), reach=True)
    assert examined.level and Code.UNREACHABLE in [problem.code for problem in examined.problems]


def test_a_chest_on_a_cliff(tmp_path):
    text, _ = map_from("1 . T T T\n2 . T C T\n. . T T T", T=a("platform", top=600), C=a("chest"))
    (tmp_path / "cliff.tmx").write_text(text)
    assert codes(tmp_path) == ["out-of-reach"]


def test_a_route_that_names_nothing_on_the_map(pond):
    (route := pond().with_suffix(".route.toml")).write_text('[[leg]]\nboth = [{ do = "go", at = "flga" }]')
    assert codes(route) == ["bad-route"]


def test_each_bad_row_of_a_table_is_reported(tmp_path):
    (tmp_path / "props.toml").write_text('kraken = { radius = 40 }\nbuoy = { radius = "wide" }\npalm = { radius = 9 }')
    assert [(each.where, each.code) for each in check([tmp_path])] == [
        ('row "kraken"', "missing-asset"),
        ('row "buoy"', "bad-value"),
    ]


def test_each_bad_section_of_the_tuning_is_reported(tmp_path):
    tuning = Path(shutil.copy(tables.TABLES / "tuning.toml", tmp_path))
    assert codes(tuning) == []
    tuning.write_text(tuning.read_text("utf-8").replace("run_speed", "ran").replace("gravity =", "g ="), "utf-8")
    assert [problem.where for problem in check([tuning])] == ["[paddle]", "[air]"]


@pytest.mark.parametrize(("name", "value"), [("gravity", "0"), ("jump_height", "-1"), ("run_speed", "nan")])
def test_tuning_that_the_rules_cannot_work_with_is_refused(tmp_path, name, value):
    text = (tables.TABLES / "tuning.toml").read_text("utf-8")
    (tmp_path / "tuning.toml").write_text(re.sub(rf"(?m)^{name} = \S+", f"{name} = {value}", text), "utf-8")
    [problem] = check([tmp_path])
    assert name in problem.message


@pytest.mark.parametrize("name", ["gone.tmx", "gone", "x" * 300 + ".toml", "."])
def test_a_path_with_nothing_to_check_is_an_error(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert codes(name) == ["missing-file"]


def test_too_many_nodes_are_refused_before_the_file_is_parsed(tmp_path):
    nodes = "".join(f'[nodes.n{number}]\nkind = "end"\n' for number in range(20_001))
    (tmp_path / "crowd.toml").write_text(f"{nodes}not even TOML")
    assert codes(tmp_path / "crowd.toml") == ["over-limit"]


def drawn(folder, picture, **legend):
    (path := folder / "drawn.tmx").write_text(map_from(picture, **legend)[0])
    return path


@pytest.mark.parametrize("name", ["start", "bridge", "gate"])
def test_a_class_like_none_of_its_shape_gets_one_error_and_no_guess(pond, name):
    [problem] = check([pond(('type="float"', f'type="{name}"'))])
    assert problem.message.startswith(f'class "{name}" is unknown. Choose from: ')
    assert problem.message.endswith(f" and {len(CLASSES) - 30} more.")


@pytest.mark.parametrize("name", ["dorr", "portcullis"])
def test_a_wire_to_an_object_of_an_unknown_class_is_not_blamed(tmp_path, name):
    path = drawn(tmp_path, "1 P G\n2 . G", P=a("plate", opens="G"), G=a("door"))
    path.write_text(path.read_text().replace('"door"', f'"{name}"'))
    assert codes(path) == ["unknown-class"]


def test_a_guessed_class_is_not_held_against_the_object(pond):
    assert codes(pond(('type="float"', 'type="tutorail"'), ('type="tutorial"', 'type="boot"'))) == ["unknown-class"] * 2


def test_a_boat_wired_to_nothing_is_one_error(tmp_path):
    assert codes(drawn(tmp_path, "1 B L\n2 . .", B=a("boat", course="L"), L=a("landmark"))) == ["dangling-wire"]


CATALOGUE = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\nmsgid "Press {jump}"\n'


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("cuts.toml", '[[clip]]\nsource = "cove"\nlength = 2', None),
        ("cuts.toml", '[[clip]]\nsource = "cove"\nlenght = 2', 'clip 1: field "lenght" is unknown'),
        ("cuts.toml", '[[clip]]\nsource = "coev"\nlength = 2', 'Did you mean "cove"?'),
        ("cuts.toml", '[[clip]]\nsource = "run.duckrec"\nlength = 2', "run.duckrec is missing"),
        ("fr.po", CATALOGUE + 'msgstr "Appuie sur {jump}"\n', None),
        ("fr.po", CATALOGUE + 'msgstr "Appuie sur {saut}"\n', 'line 4: the translation of "Press {jump}"'),
        ("fr.po", CATALOGUE + "nonsense\n", "line 5"),
        ("talk.yarn", "title: Start\n---\nHello\n===", "does not read a .yarn file"),
        ("notes.toml", "[shopping]\nsoap = 1", "is TOML of a kind that check does not read"),
        ("talk.toml", '[node.start]\nkind = "start"', "Begin with [nodes.start]"),
        ("pond.xml", map_from("1 2")[0], None),
    ],
    ids=lambda value: str(value)[:10],
)
def test_a_file_is_checked_as_what_it_is(tmp_path, name, text, said):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert [said and said in str(problem) for problem in check([tmp_path / name])] == [True] * bool(said)


def test_a_door_that_nothing_opens_is_a_warning(tmp_path):
    legend = {"P": a("plate", opens="G"), "G": a("door"), "H": a("door"), "O": a("door", open=True)}
    [problem] = check([drawn(tmp_path, "1 P G H\n2 . O W", **legend, W=a("door", when="fish = 0"))])
    assert (problem.code, problem.severity, '"H"' in problem.where) == ("idle-door", "warning", True)


CORRIDOR = """
    1 . A . . B . . G . . C . . D . . F F
    2 . . . . B . . G . . C . . . . . F F
    . . . . . B . . G . . C . . . . . F F
"""
OPEN, SHUTS = a("door", open=True), a("zone", do="!g")


@pytest.mark.parametrize(
    ("legend", "is_dead_end"),
    [
        ({"G": OPEN, "B": SHUTS}, True),
        ({"G": OPEN, "C": SHUTS}, False),
        ({"G": OPEN, "B": SHUTS, "A": a("button", opens="G")}, False),
        ({"G": OPEN, "B": SHUTS, "D": a("button", opens="G")}, True),
        ({"G": OPEN, "B": SHUTS, "A": a("chest", do=">g")}, False),
        ({"G": OPEN, "B": SHUTS, "A": a("pipe", to="D"), "D": a("pipe")}, False),
        ({"G": OPEN, "B": a("zone", do="+late"), "D": a("rule", when="late = 1", do="!g")}, True),
        ({"G": OPEN, "C": a("zone", do="+late"), "A": a("rule", when="late = 1", do="!g")}, False),
        ({"G": a("door"), "A": a("button", do=">g"), "B": SHUTS}, True),
        ({"G": a("door"), "A": a("plate", do=">g"), "B": SHUTS}, False),
        ({"G": a("door"), "A": a("button", do=">g"), "C": SHUTS}, False),
    ],
)
def test_a_door_that_is_shut_for_good_before_the_ducks_are_through(tmp_path, legend, is_dead_end):
    assert codes(drawn(tmp_path, CORRIDOR, F=a("goal"), **legend)) == ["shut-for-good"] * is_dead_end


def test_a_conversation_that_opens_a_door_only_once_cannot_open_it_again(pond):
    zone = '<object id="99" type="zone" x="600" y="0" width="64" height="900"><properties>'
    path = pond(('<object id="7"', f'{zone}<property name="do" value="!gate"/></properties></object><object id="7"'))
    assert codes(path) == ["shut-for-good"]
    assert codes(pond(('when = ["met >= 1"]', 'when = ["met >= 1"]\ndo = [">gate"]'))) == []


@pytest.mark.parametrize(
    ("row", "when", "is_noted"), [("A B . .", "", True), ("A B . .", "ducklings = 0", False), ("A . . B", "", False)]
)
def test_a_solid_thing_inside_another_is_pointed_out(tmp_path, row, when, is_noted):
    path = drawn(tmp_path, f"1 . . {row}\n2 . . . . . .", A=a("prop", look="whale"), B=a("prop", look="bin", when=when))
    assert codes(path) == ["overlap"] * is_noted
