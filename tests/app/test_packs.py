"""Packs, as a designer writes them and as a player installs and plays them."""

import shutil
import stat
import struct
import zipfile
import zlib

import pygame
import pytest

from game.app.navigation.states import AppState
from game.app.packs.bundling import bundled
from game.app.packs.library import install, installed
from game.app.saves.chapters import chapter_list
from game.cli import main
from game.content.catalogues.languages import language_names, open_language, read_catalogue
from game.content.files import ContentError
from game.content.packs.manifest import read_pack
from game.core.command import Player
from game.core.paths import EXAMPLES
from game.sim.registry import open_level
from game.tools.report.rounds import analyse_round
from tests.support.tiny_campaign import begin, draw, finish, leave, playing


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLES / "regatta", tmp_path / "regatta")


def zipped(folder, **changes):
    """The folder as a stranger might zip it. A change is a name, or a ZipInfo, and its bytes."""
    files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.*")}
    with zipfile.ZipFile(path := folder.with_suffix(".duckpack"), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (files | dict(changes.values())).items():
            archive.writestr(name, data)
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def tiny_pack(tmp_path, title="Tiny", names=("one", "two")):
    (folder := tmp_path / title).mkdir()
    for name in names:
        draw(folder, name)
    (folder / "pack.toml").write_text(f'title = "{title}"\nlevels = {[f"{name}.tmx" for name in names]}')
    return folder


def drop(game, path, state):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.wait_for(state)


def take_the_pack(game):
    game.type(pygame.K_RETURN)
    game.wait_for(AppState.CONFIRMING)


def test_a_new_pack_is_written_without_leftovers_or_the_designers_folders(tmp_path, capsys):
    folder, file = tmp_path / "my_pack", tmp_path / "my.duckpack"
    assert main(["new", str(folder), "--pack"]) == 0
    (folder / "diary.txt").write_text("private")
    edit(
        folder / "level.tmx",
        ' <properties>\n  <property name="do"',
        f'<editorsettings><export target="{tmp_path}"/></editorsettings><properties><property name="do"',
    )
    assert main(["pack", str(folder), "-o", str(file)]) == 0
    with zipfile.ZipFile(file) as archive:
        assert "diary.txt" not in archive.namelist()
        assert not [name for name in archive.namelist() if str(tmp_path).encode() in archive.read(name)]
        assert b"commands" not in archive.read("duckies.tiled-project")
    assert open_level(str(file)).objects == open_level(str(folder)).objects
    assert read_pack(folder).manifest.title == "My Pack"


def test_a_pack_takes_its_levels_detours_along(folder):
    (folder / "quay.finds.toml").write_text(
        '[[detour]]\nname = "rest"\nleg = [{ both = [{ do = "wait", until = "fish >= 0" }] }]'
    )
    assert folder / "quay.finds.toml" in bundled(read_pack(folder))[1]


def test_a_pack_with_an_error_is_not_written(folder, capsys):
    edit(folder / "inky.toml", '">gate"', '">gait"')
    assert main(["pack", str(folder), "-o", str(file := folder.with_suffix(".duckpack"))]) == 1
    assert "gait" in capsys.readouterr().err
    assert not file.exists()


def test_a_pack_stands_for_its_levels_in_order(tmp_path, capsys):
    file = zipped(tiny_pack(tmp_path))
    assert main(["autoplay", str(file)]) == 0
    assert [line.split(" in ")[0] for line in capsys.readouterr().out.splitlines()] == [
        "one: completed",
        "two: completed",
    ]
    assert open_level(str(file)).next == "two.tmx"


def test_a_new_version_takes_the_place_of_the_old(folder):
    first = install(folder)
    edit(folder / "pack.toml", ', "regatta.tmx"', "")
    assert install(folder) == first
    assert [pack.manifest.levels for pack in installed()] == [("quay.tmx",)]


def test_a_packs_text_is_gathered_and_its_language_can_be_chosen(folder, monkeypatch, tmp_path):
    monkeypatch.setattr("game.content.catalogues.languages.LANGUAGES", tmp_path / "none")
    assert main(["translate", "de", "--pack", str(folder)]) == 0
    texts = {message.id: message.string for message in read_catalogue(folder / "languages/de.po")}
    assert (texts["Captain Inky"], texts["Moonfish"], texts["Aye aye!"]) == ("Käpt'n Inky", "", "")
    assert not texts.keys() & {"Giggle Guppy", "Options"}
    assert "de" not in language_names()
    install(folder)
    assert (language_names()["de"], open_language("de").code) == ("Deutsch", "de")


def huge_png():
    head = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + head + struct.pack(">I", zlib.crc32(head))


def link():
    entry = zipfile.ZipInfo("art/link.txt")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("../escaped.txt", b"x", "leaves the pack"),
        ("art\\..\\..\\escaped.txt", b"x", "leaves the pack"),
        ("C:/escaped.txt", b"x", "leaves the pack"),
        (link(), b"../..", "is a link"),
        ("art/NUL.txt", b"x", "not every computer"),
        ("Quay.TMX", b"x", "two files of one name"),
        ("art/cap.png", (EXAMPLES / "regatta/art/cap.png").read_bytes()[:300], "damaged picture"),
        ("art/cap.png", huge_png(), "limit of 33,554,432 pixels"),
        ("art/shanty.ogg", b"OggS", "is no sound"),
        ("pack.toml", b'title = "x"\nlevels = ["../quay.tmx"]', "leaves the pack"),
        ("pack.toml", b"format = 2", "newer game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_pack_is_refused_by_cause_and_leaves_nothing(folder, user_folder, name, data, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        install(file := zipped(folder, bad=(name, data)))
    assert str(refusal.value).startswith(str(file))
    assert not (user_folder / "packs").exists()


def test_packs_past_the_limits_of_files_and_bytes_are_refused(folder, monkeypatch):
    with pytest.raises(ContentError, match="limit of 2,000 files"):
        install(zipped(folder, **{f"n{number}": (f"{number}.txt", b"") for number in range(2000)}))
    with pytest.raises(ContentError, match="limit of 128 MiB"):
        install(zipped(folder, big=("big.txt", bytes(2**27))))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("quay.tmx", '"inky.toml"', '"../outside/inky.toml"'),
        ("quay.tmx", '"art/shanty.ogg"', '"../outside/art/shanty.ogg"'),
        ("quay.tmx", '<object id="7"', '<object template="../outside/a.tx" id="7"'),
        ("quay.tmx", "<objectgroup", '<tileset firstgid="1" source="../outside/a.tsx"/><objectgroup'),
        ("quay.tmx", "<objectgroup", '<imagelayer><image source="../outside/art/cap.png"/></imagelayer><objectgroup'),
        (
            "quay.tmx",
            '<property name="title"',
            '<property name="next" value="../outside/quay.tmx"/><property name="title"',
        ),
        ("inky.toml", "art/burble.ogg", "../outside/art/burble.ogg"),
        ("tables/props.toml", "art/trophy.png", "../outside/art/trophy.png"),
    ],
)
def test_nothing_that_a_pack_names_is_read_from_outside_it(folder, file, old, new):
    shutil.copytree(folder, folder.with_name("outside"))
    edit(folder / file, old, new)
    with pytest.raises(ContentError, match="leaves the pack"):
        open_level(str(folder))


def test_a_link_out_of_a_folder_is_not_followed(folder):
    (outside := folder.with_name("secret.png")).write_bytes((cap := folder / "art/cap.png").read_bytes())
    cap.unlink()
    try:
        cap.symlink_to(outside)
    except OSError:  # Windows lets few users make links
        edit(folder / "tables/prizes.toml", "art/cap.png", outside.as_posix())
    with pytest.raises(ContentError, match="leaves the pack"):
        bundled(read_pack(folder))


def test_a_dropped_pack_is_played_with_saves_of_its_own(game, tmp_path, user_folder):
    drop(game, zipped(tiny_pack(tmp_path, names=("two", "one"))), AppState.PACKS)
    take_the_pack(game)
    begin(game)
    assert playing(game) == "two"
    finish(game, "Next chapter")
    assert playing(game) == "one"
    leave(game)
    game.context.writer.submit(int).result()
    assert [file.parent.name[:5] for file in (user_folder / "saves").rglob("slot1.json")] == ["tiny-"]
    assert game.screen.menu.rows[0].label == "Play"
    game.choose("Packs")
    game.type(pygame.K_RIGHT)
    take_the_pack(game)
    begin(game, "Continue")
    assert playing(game) == "one"


def test_a_character_with_one_picture_speaks_and_is_drawn(couch, folder):
    couch.play(open_level(str(folder)))
    couch.swim(until=lambda: couch.duck(Player.DUSTIN).x > 380)
    couch.type(pygame.K_e)
    for _ in range(12):
        couch.run(5)
        couch.app.draw()
    assert couch.frames[-1].talk.speaker == "inky"


def test_a_pack_is_hosted_from_its_card(game, tmp_path, monkeypatch):
    pytest.importorskip("aioquic")
    monkeypatch.setenv("DUCKIES_BIND", "127.0.0.1:0")
    drop(game, tiny_pack(tmp_path, names=("pond",)), AppState.PACKS)
    take_the_pack(game)
    game.choose("Host online")
    assert (game.state, list(chapter_list())) == (AppState.HOSTING, ["pond"])
    game.type(pygame.K_ESCAPE)
    assert (game.state, list(chapter_list())) == (AppState.TITLE, ["one", "two", "three"])


def test_a_dropped_file_that_is_no_pack_is_explained(game, tmp_path, capsys):
    (file := tmp_path / "half.duckpack").write_bytes(b"PK\x03\x04")
    drop(game, file, AppState.NOTICE)
    assert "is damaged" in capsys.readouterr().err


def write(game, text):
    game.run()
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    game.type(pygame.K_RETURN)


def test_a_testers_runs_and_notes_come_back_as_one_file(game, tmp_path, user_folder):
    begin(game)  # the game's own journey, which is not this designer's to see
    leave(game)
    drop(game, zipped(tiny_pack(tmp_path, names=("pond", "lake"))), AppState.PACKS)
    take_the_pack(game)
    game.choose("Playtest")
    write(game, "Sam <b>")
    begin(game)
    finish(game, "Next chapter")
    game.run(10)
    game.type(pygame.K_ESCAPE)
    for row in ("Playtest", "Write a note", "Confusing"):
        game.choose(row)
    write(game, "Which way?")
    game.choose("Playtest")
    game.choose("Save as one file")
    assert game.state is AppState.NOTICE
    [sent] = (user_folder / "playtests").glob("*.duckplay")
    pools = analyse_round([sent, shutil.copy(sent, tmp_path / "again.duckplay")], "", tmp_path / "out").pools
    runs = [(it.level, it.tester, it.is_complete, it.is_cut_short) for pool in pools for it in pool.attempts]
    assert runs == [("lake", "Sam <b>", False, False), ("pond", "Sam <b>", True, False)]
    assert [(note.kind, note.text) for _, note in pools[0].notes] == [("confusing", "Which way?")]
