import shutil
import subprocess
import sys

import pytest

from game.cli import main
from game.content.dialogue import load_graph
from game.tools.dialogue.editor.display import can_open_a_window
from tests.support.paths import ROOT


@pytest.fixture
def display(monkeypatch):
    """Always one of its own, so that the test never types on somebody's desktop."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("driving the editor's window needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x760x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
            if not can_open_a_window():
                pytest.skip("Xvfb has no OpenGL here: install Mesa")
            yield
        finally:
            server.terminate()


@pytest.mark.usefixtures("display")
@pytest.mark.slow
def test_a_writer_edits_undoes_links_and_saves_in_the_window(tmp_path):
    command = [sys.executable, "-m", "tests.support.editor_driver", path := tmp_path / "talk.toml"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    said = {name: (node.text, node.next) for name, node in load_graph(path).nodes.items()}
    assert said == {
        "start": ("", ("hello",)),
        "hello": ("Hello!", ("choice_1",)),
        "choice_1": ("Hi", ("spare",)),
        "spare": ("", ()),
    }


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "dearpygui.dearpygui", None)
    assert main(["dialogue", "edit", "talk.toml"]) == 1
    assert 'pip install ".[editor]"' in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    pytest.importorskip("dearpygui.dearpygui", exc_type=ImportError)
    monkeypatch.delenv("DISPLAY", raising=False)
    assert main(["dialogue", "edit", str(tmp_path / "talk.toml")]) == 1
    assert "needs a display" in capsys.readouterr().err
    assert not (tmp_path / "talk.toml").exists()
