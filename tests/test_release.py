"""What a built program says about itself, and which language it starts in."""

import re
from importlib import metadata

import pytest

import start
from assets.source.release.licences import write_licences
from game.app.credits_data import credits_data
from game.cli import main
from game.content.catalogues.languages import best_for
from game.core.i18n import tr
from game.core.release import VERSION
from tests.support.paths import TESTS


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"duckies {VERSION}\n" and re.fullmatch(r"\d+\.\d+\.\d+", VERSION)


def test_the_credits_name_every_dependency():
    files = (TESTS.parent / f"requirements{part}.txt" for part in ("", "-editor"))
    lines = [line for file in files for group in start.read_requirements(file).values() for line in group]
    named = " ".join(credits_data().thanks.values()).lower().replace("dear pygui", "dearpygui").replace("pyav", "av")
    assert {re.match(r"[\w-]+", line)[0] for line in lines} - set(re.findall(r"[\w-]+", named)) == set()


def test_a_build_gets_the_licences_of_the_packages_whose_files_it_holds(tmp_path):
    package = metadata.distribution("pymunk")
    (tmp_path / "sources.txt").write_text(str(package.locate_file("pymunk/__init__.py")), encoding="utf-8")
    write_licences(tmp_path, tmp_path / "sources.txt")
    listed = (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")
    assert f"pymunk {package.version}: MIT" in listed and "numpy" not in listed
    assert any("Permission is hereby granted" in it.read_text() for it in (tmp_path / "licences/pymunk").iterdir())


@pytest.fixture
def esperanto(user_folder):
    (user_folder / "languages").mkdir(parents=True)
    (user_folder / "languages" / "eo.po").write_text('msgid "Play"\nmsgstr "Ludi"\n')


@pytest.mark.parametrize(
    ("preferred", "code"),
    [([("eo", "CH")], "eo"), ([("xx", None), ("eo", None)], "eo"), ([("en", "GB"), ("eo", None)], "en"), ([], "en")],
)
def test_the_first_language_with_a_catalogue_is_taken(esperanto, preferred, code):
    assert best_for(preferred) == code


@pytest.mark.parametrize(("settings", "word"), [(None, "Ludi"), ('{"format": 3, "language": "en"}', "Play")])
def test_the_game_takes_the_computers_language_until_one_is_chosen(
    esperanto, user_folder, monkeypatch, request, settings, word
):
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": "eo", "country": None}])
    if settings:
        (user_folder / "settings.json").write_text(settings)
    request.getfixturevalue("couch")
    assert tr("Play") == word
