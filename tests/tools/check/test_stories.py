import itertools
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.dialogue import graph_of, load_graph, voice_stem
from game.content.findings import Findings
from game.content.tables import load_tables
from game.core.paths import ASSETS
from game.sim.story.dialogue_runner import visit, what_follows
from game.sim.story.state import Story
from game.tools.bench.dialogue import write_cast
from game.tools.check import check
from game.tools.check.stories import explore
from tests.support.paths import ROOT
from tests.support.tub import a, map_from, properties_xml

MANUAL = (ROOT / "docs" / "writing.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| `([a-z-]+)` \| (error|warning) \|.*\| `(.*)` \|$", MANUAL, re.MULTILINE)


def node(kind, following, when, do, **more):
    split = {"next": following.split(), "when": when.split(";") if when else [], "do": do.split(";") if do else []}
    return {"kind": kind, **split, **more}


def line(following="", when="", do="", speaker="pip", text="Peep.", **more):
    return node("line", following, when, do, speaker=speaker, text=text, **more)


def choice(following="", when="", do="", text="Yes"):
    return node("choice", following, when, do, text=text)


def talk(first, do="", **nodes):
    return {"start": node("start", first, "", do), **nodes}


@pytest.fixture
def checked(tmp_path):
    def checked(*paths, **talks):
        """The message of each problem in a conversation, by its node and its code."""
        for name, nodes in talks.items():
            rows = ([f"[nodes.{id_}]", *(f"{k} = {json.dumps(v)}" for k, v in n.items())] for id_, n in nodes.items())
            (tmp_path / f"{name}.toml").write_text("\n".join(itertools.chain(*rows)))
        problems = check([tmp_path / path for path in paths or (f"{name}.toml" for name in talks)])
        return {(p.where.split('"')[-2:][0], p.code): p.message for p in problems if p.file.endswith(".toml")}

    return checked


@pytest.fixture
def level(tmp_path):
    def level(name="tub", about=None, **legend):
        text, _ = map_from("1 . 2 . " + " . ".join(legend), **legend)
        text = text.replace("<objectgroup>", properties_xml(about or {}) + "<objectgroup>")
        (tmp_path / f"{name}.tmx").write_text(text)

    return level


@pytest.mark.parametrize(("code", "severity", "example"), EXAMPLES, ids=[row[0] for row in EXAMPLES])
def test_each_example_in_the_manual_gives_its_code_and_no_other(tmp_path, code, severity, example):
    beginning = '[nodes]\nstart = { kind = "start", next = ["a"] }\n'
    (path := tmp_path / "talk.toml").write_text(beginning + example.replace("`<br>`", "\n"))
    assert [(problem.code, problem.severity) for problem in check([path])] == [(code, severity)]


def test_a_condition_that_the_choices_before_it_rule_out_is_found_with_those_choices(checked):
    nodes = talk(
        "ask",
        ask=line("tea cake"),
        tea=choice("so", do="tea = 1; cake = 0", text="Tea"),
        cake=choice("so", do="tea = 0; cake = 1", text="Cake"),
        so=line("both plain"),
        both=line(when="tea = 1; cake = 1"),
        plain=line(),
    )
    assert list(problems := checked(talk=nodes)) == [("both", "never-holds")]
    assert problems["both", "never-holds"].endswith('To get there: choose "Tea" (tea).')


def test_what_is_said_on_the_third_visit_can_be_reached_and_its_faults_say_how(checked):
    nodes = talk("third other", third=line("lost", when="met = 2"), other=line("ok"), ok=choice(do="+met"))
    assert list(problems := checked(talk=nodes)) == [("third", "unknown-node")]
    assert problems["third", "unknown-node"].endswith('(ok), talk again, choose "Yes" (ok), talk again.')


def test_a_node_behind_one_that_is_always_open_is_never_reached(checked):
    problems = checked(talk=talk("hello again", hello=line(do="+met"), again=line("bye", when="met >= 1"), bye=line()))
    assert list(problems) == [("again", "unused-node"), ("bye", "unused-node")]
    assert "an earlier node always comes first" in problems["again", "unused-node"]


def test_a_way_out_that_only_some_values_are_offered_leaves_a_trap_for_the_rest(checked):
    nodes = talk(
        "toll free",
        toll=line("wait pay", when="trash >= 2"),
        wait=choice("ask"),
        ask=line("wait pay"),
        pay=choice(when="fish >= 1"),
        free=line(),
    )
    ((_, code), message), *others = checked(talk=nodes).items()
    assert (code, others) == ("endless-loop", [])
    assert "trash = 2" in message


@pytest.mark.parametrize("laps", [3, 100, 10**12])
def test_a_loop_that_counts_its_way_out_is_sound(checked, laps):
    assert not checked(talk=talk("lap", "n = 0", lap=line("out lap", do="+n"), out=line(when=f"n = {laps}")))


def test_a_loop_that_counts_past_its_way_out_is_not(checked):
    problems = checked(talk=talk("lap", "n = 0", lap=line("out lap", do="+n; +n"), out=line(when="n = 7")))
    assert set(problems) == {("lap", "endless-loop"), ("out", "never-holds")}


def test_one_conversation_sets_what_another_reads_but_only_from_nodes_that_are_reached(checked):
    reader = talk("open", open=line(when="key >= 1", do="+thanked"))
    assert not checked(reader=reader, giver=talk("give", give=line(do="+key")))
    problems = checked(reader=reader, giver=talk("give", give=line(when="thanked >= 1", do="+key")))
    assert set(problems) == {("open", "never-holds"), ("give", "never-holds")}


def test_a_misspelt_variable_is_reported_once_with_the_one_that_was_meant(checked):
    problems = checked(talk=talk("a b", a=line("c", when="greated >= 1"), b=line(do="+greeted"), c=line()))
    assert list(problems) == [("a", "unset-variable")]
    assert 'Did you mean "greeted"?' in problems["a", "unset-variable"]


@pytest.mark.parametrize("named", ["tub.tmx", "talk.toml"])
def test_the_map_gives_variables_their_values_whichever_file_is_named(checked, level, named):
    nodes = talk("new two three", new=line(when="met = 0", do="+met"), two=line(when="n = 2"), three=line(when="n = 3"))
    legend = {"N": a("npc", name="pip", dialogue="talk.toml"), "A": a("rule", do="+n"), "B": a("rule", do="+n")}
    level(**legend)
    assert set(checked(named, talk=nodes)) == {("new", "may-be-unset"), ("three", "never-holds")}
    level(about={"do": "met = 0; n = 1"}, **legend)
    assert not checked(named, talk=nodes)


def test_a_variable_is_not_unset_in_a_scene_that_waits_for_it(checked, level):
    nodes = talk("few many", few=line(when="n < 2"), many=line())
    level(Z=a("rule", when="n >= 1", dialogue="talk.toml"), A=a("rule", do="+n"), B=a("rule", do="+n"))
    assert not checked("tub.tmx", talk=nodes)


def test_a_choice_made_in_an_earlier_level_is_remembered(checked, level):
    earlier = talk("yes no", yes=choice(do="brave = 1"), no=choice(do="brave = 0"))
    later = talk("a b c", a=line(when="brave = 1"), b=line(when="brave = 0"), c=line(when="brave = 2"))
    level("one", {"next": "two.tmx"}, Z=a("rule", dialogue="earlier.toml"))
    level("two", Z=a("rule", dialogue="later.toml"))
    assert set(checked("two.tmx", earlier=earlier, later=later)) == {("c", "never-holds")}


def test_speakers_and_doors_are_those_of_the_map_that_uses_the_file(checked, level):
    nodes = talk("a", a=line("b", speaker="Otto", do=">gat"), b=line(speaker="oto"))
    assert set(checked(talk=nodes)) == {("a", "uncast-speaker"), ("b", "uncast-speaker")}
    level(N=a("npc", name="otto", dialogue="talk.toml"), D=a("door", name="gate"))
    assert set(checked(talk=nodes)) == set(checked("tub.tmx")) == {("a", "unknown-door"), ("b", "unknown-speaker")}


def test_a_quest_s_place_must_be_on_the_map(checked, level):
    level(N=a("npc", name="grandma", dialogue="talk.toml"), D=a("landmark", name="rock"))
    nodes = talk("a", a=line("b", do="quest go at Rock | grandma: Go"), b=line(do="quest on at rock | rok: Go on"))
    assert set(checked(talk=nodes)) == set(checked("tub.tmx")) == {("b", "unknown-name")}


def test_a_line_edited_since_the_voices_were_baked_is_stale(checked):
    said = load_graph(ASSETS / "dialogue" / "cove" / "grandma.toml").nodes.values()
    kept = next(each for each in said if voice_stem(each.speaker, each.text) in load_tables().voices)
    take = voice_stem(kept.speaker, kept.text)
    nodes = talk(
        "kept",
        kept=line("edited", speaker=kept.speaker, text=kept.text),
        edited=line("borrowed", speaker=kept.speaker, text=kept.text + " Dear."),
        borrowed=line("fitting", text="Other words.", voice=take),
        fitting=line(text=kept.text, voice=take),
    )
    assert set(checked(talk=nodes)) == {("edited", "stale-voice"), ("borrowed", "stale-voice")}


def menu(topics, way_out):
    asks = {f"ask{n}": choice("menu", when=f"t{n} = 0", do=f"t{n} = 1") for n in range(topics)}
    zeros = ";".join(f"t{n} = 0" for n in range(topics))
    return talk("menu", zeros, menu=line(" ".join([*asks, "all", "bye"])), **asks, bye=choice(when=way_out)) | {
        "all": choice(when=zeros.replace("= 0", "= 1"))
    }


def test_a_menu_of_forty_topics_is_explored_to_the_end_if_it_can_always_be_left(checked):
    assert not checked(talk=menu(40, way_out=""))


def test_it_says_when_it_has_to_stop_and_still_reports_what_it_has_ruled_out(checked):
    problems = checked(talk=menu(40, way_out="t0 = 2"))
    assert set(problems) == {("nodes", "unexplored"), ("bye", "never-holds")}
    assert 'whether there is always a way out from "start", "menu"' in problems["nodes", "unexplored"]


def test_the_benchmarks_cast_is_as_large_as_it_says_and_sound(tmp_path):
    paths = write_cast(tmp_path, 15, 2000)
    assert sum(len(load_graph(path).nodes) for path in paths) == 2000
    assert check(paths) == []


def test_the_games_own_conversations_have_no_errors():
    problems = check(sorted((ASSETS / "dialogue").rglob("*.toml")))
    assert [str(problem) for problem in problems if problem.severity == "error"] == []


NAMES = list("abcdef")
CLAUSES = st.builds("{}{} {} {}".format, *map(st.sampled_from, (["", "|"], "xy", ["<", "=", ">="], [0, 1, 2])))
NODES = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["line", "line", "choice", "choice", "end"]),
        "next": st.lists(st.sampled_from(NAMES), max_size=3),
        "when": st.lists(CLAUSES, max_size=2),
        "do": st.lists(st.sampled_from(["+x", "x = 0", "x = 2", "-y", "y = 1", "y = 2"]), max_size=1),
    }
)


def played_every_way(graph):
    """By the game's runner: the nodes entered, and whether any moment has no way to the end."""
    first = graph.start, ()
    onward, due, free = {}, [first], set()
    while due:
        if (moment := due.pop()) in onward:
            continue
        story = Story(dict(moment[1]))
        visit(graph.nodes[moment[0]], story)
        # x only rises and y only falls, and no clause can tell these from any further.
        values = tuple(sorted((name, max(-1, min(3, number))) for name, number in story.variables.items()))
        onward[moment] = [(each.id, values) for each in what_follows(graph, graph.nodes[moment[0]], story)]
        due += onward[moment] or [(graph.start, values)]
    while more := {m for m, following in onward.items() if not following or free.intersection(following)} - free:
        free |= more
    return {name for name, _ in onward}, len(free) < len(onward)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(NAMES), min_size=2, max_size=4), st.lists(NODES, min_size=6, max_size=6))
@pytest.mark.slow
def test_exploring_agrees_with_playing_every_way(first, nodes):
    written = {name: {"speaker": "pip", "text": "Peep."} | each for name, each in zip(NAMES, nodes, strict=True)}
    written |= talk(" ".join(first), spare=line(do="+x; -y"))
    graph = graph_of(Path("talk.toml"), written, findings := Findings())
    explore([graph], [], findings)
    entered, has_trap = played_every_way(graph)

    def named(*codes):
        return {problem.where.split('"')[1] for problem in findings.problems if problem.code in codes}

    never = graph.nodes.keys() - entered
    assert named("unused-node", "never-holds") == never - named("may-be-unset")
    assert bool(named("endless-loop")) == has_trap


def test_it_says_when_a_file_reads_too_many_variables_to_explore(checked):
    nodes = {f"n{n}": line(f"n{n + 1}", when=f"v{n} >= 1", do=f"+v{n + 1}") for n in range(2001)}
    problems = checked(talk=talk("n0", "+v0", **nodes, n2001=line(), spare=line()))
    assert set(problems) == {("nodes", "unexplored"), ("spare", "unused-node")}
