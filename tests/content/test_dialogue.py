import pytest

from game.content.dialogue import load_graph
from game.content.files import ContentError

CLEAN = """format = 1
[nodes.start]
kind = "start"
next = ["hello"]
[nodes.hello]
kind = "line"
speaker = "grandma"
text = "Café?"
when = ["met >= 1"]
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        (path := tmp_path / "talk.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_graph(path)

    return load


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"grandma"', '" Grandma "').replace('"line"', '"Line"').replace('["hello"]', '["Hello"]'),
        CLEAN.replace("met >= 1", "  MET>=1 ").replace("speaker", "Speaker"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == load(CLEAN)


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        (CLEAN.replace('["hello"]', '["helo"]'), 'node "start": next node "helo" is unknown. Did you mean "hello"?'),
        (CLEAN.replace('"line"', '"lien"'), 'node "hello": kind "lien" is unknown. Did you mean "line"?'),
        (CLEAN.replace("speaker", "speakr"), 'node "hello": field "speakr" is unknown. Did you mean "speaker"?'),
        (CLEAN.replace(">=", "=>"), 'node "hello": "met => 1" is not a condition'),
        (CLEAN + 'do = ["met++"]', 'node "hello": "met++" is not an effect'),
        (CLEAN + 'next = ["start"]', 'node "hello": leads to the start node'),
        (CLEAN + "duration = -1", "duration"),
        (CLEAN.replace('"Café?"', '""'), 'node "hello": a line needs a text'),
        (CLEAN.replace('"start"', '"end"'), 'exactly one needs kind = "start"'),
        (CLEAN.replace('"Café?"', '"Café?'), "line 8"),
        (CLEAN.encode("cp1252"), "line 8: is not UTF-8"),
        (CLEAN.replace("format = 1", "format = 2"), "reads format 1"),
        ("", "there are none"),
        ("[nodes]\n" + "".join(f"n{n} = 1\n" for n in range(20_001)), "the limit is 20,000"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) and "\n" not in value else "",
)
def test_a_broken_file_is_refused_with_its_name_and_the_place(load, broken, message):
    with pytest.raises(ContentError, match=r"talk\.toml: ") as refusal:
        load(broken)
    assert message in str(refusal.value)
