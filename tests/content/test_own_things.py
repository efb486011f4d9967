"""A designer's own tables, sounds and translations."""

import shutil
from types import SimpleNamespace

import msgspec
import numpy as np
import pytest

from game.audio.clips import RATE, read
from game.audio.cue_builder import CueBuilder
from game.bots.pair import BotPair
from game.content.files import ContentError
from game.content.tables import load_tables
from game.content.tables.media import OwnMedia
from game.core.i18n import prefer_languages, tr
from game.core.paths import EXAMPLES
from game.gfx.atlas import Atlas, index
from game.net.sync.frame_sender import _whole
from game.net.sync.replica import _level_of
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.sim.registry import open_level
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.check import check, examine
from game.ui.hud.subtitles import portrait_of
from game.ui.own_media import use_own_media


@pytest.fixture
def folder(tmp_path):
    """The example's files, as they would be beside a lone map."""
    shutil.copytree(EXAMPLES / "regatta", tmp_path, dirs_exist_ok=True)
    (tmp_path / "pack.toml").unlink()
    yield tmp_path
    use_own_media(OwnMedia())
    prefer_languages(())


def quay(folder):
    return open_level(str(folder / "quay.tmx"))


def test_the_example_has_no_problems():
    assert check([EXAMPLES / "regatta"]) == []


def test_rows_get_their_own_pictures_or_a_stock_look(folder):
    tables = quay(folder).tables
    use_own_media(tables.own)
    assert (tables.cast["marshal"].name, tables.cast["marshal"].model) == ("The Marshal", "barnaby")
    assert portrait_of(tables.cast["inky"]) == "portrait/own_inky"
    assert Atlas(1).sprite("prop/trophy").image.size == (100, 130)
    assert Atlas(1).sprite("own_inky/idle").image.get_at((80, 62))[:3] == pytest.approx((154, 108, 245), abs=3)
    assert "inky" not in load_tables().cast


def test_a_stock_picture_comes_back_after_a_level_that_replaced_it(folder):
    baked = Atlas(1).sprite("prop/buoy").image.size
    (folder / "tables/props.toml").write_text('trophy.picture = "art/cap.png"\nbuoy.picture = "art/cap.png"')
    use_own_media(quay(folder).tables.own)
    assert Atlas(1).sprite("prop/buoy").image.size == (120, 70)
    use_own_media(OwnMedia())
    assert (Atlas(1).sprite("prop/buoy").image.size, index()["prop/buoy"].box[2:]) == (baked, baked)


def test_a_recording_keeps_the_pictures_and_sounds_after_the_folder_has_gone(folder):
    level = quay(folder)
    with Recorder(path := folder / "run.duckrec", "bots") as recorder:
        list(bot_frames(World(level), BotPair(level), recorder))
    shutil.rmtree(folder / "art")
    with Recording(path) as recording:
        kept = recording.level(recording.takes[0])
        builder = CueBuilder(kept.tables, theme=kept.music)
        cues = [builder.hear(beat.frame) for beat in recording.beats()]
    assert kept.tables.own == level.tables.own
    [voice] = {it.say.clip for it in cues if it.say and it.say.clip.startswith("voices/")}
    assert len(read(voice)) / RATE == pytest.approx(2.4, abs=0.01)
    assert len(music := read(f"music/{cues[0].music}")) / RATE == pytest.approx(9.6, abs=0.01)
    assert np.abs(music).max() > 3000


def test_a_guest_gets_the_hosts_rows_pictures_and_music(folder):
    level = quay(folder)
    sent = msgspec.msgpack.decode(msgspec.msgpack.encode(_whole(level)))
    got = _level_of(SimpleNamespace(level=sent))
    assert (got.tables, got.music) == (level.tables, level.music)
    del sent["tables"]["own"]["sprites"]["fish/moonfish"]
    with pytest.raises(ValueError, match="no picture"):
        _level_of(SimpleNamespace(level=sent))


@pytest.mark.parametrize(("languages", "name"), [(["de_AT", "de"], "Käpt'n Inky"), (["en", "de"], "Captain Inky")])
def test_a_catalogue_is_used_if_the_player_prefers_its_language(folder, languages, name):
    prefer_languages(languages)
    use_own_media(quay(folder).tables.own)
    assert tr("Captain Inky") == name


def test_every_file_is_watched_even_a_table_that_is_yet_to_be_written(folder):
    names = {path.relative_to(folder).as_posix() for path in examine(folder / "quay.tmx").sources}
    assert names >= {"art/inky.png", "art/burble.ogg", "art/shanty.ogg", "languages/de.po", "tables/music.toml"}


def test_case_and_stray_spaces_change_nothing(folder):
    clean = quay(folder).tables
    (folder / "tables/props.toml").write_bytes(
        b'\xef\xbb\xbf[" Trophy "]\r\nPicture = " art\\\\trophy.png "\r\nHEIGHT = 130\r\nradius = 34\r\n'
    )
    assert quay(folder).tables == clean


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('name = "I"\npictur = "a.png"', 'Did you mean "picture"'),
        ('name = "I"\npicture = "art/inkey.png"', 'Did you mean "inky.png"'),
        ('name = "I"\nlook = "barnabee"', 'Did you mean "barnaby"'),
        ('name = "I"\npicture = "art/inky.png"\nframes = 3', "640 px wide"),
        ('name = "I"\ncolour = "mauve"', "colour"),
    ],
)
def test_a_bad_row_is_refused_by_cause(folder, row, cause):
    (folder / "tables/cast.toml").write_text(f"[inky]\n{row}")
    with pytest.raises(ContentError, match=cause):
        quay(folder)
