"""Makes the Film that a cut list describes, and has bots play the sources that are levels."""

from game.content.maps.loading import chapters
from game.content.rules import folded
from game.recording.cut_list import CutList, WrittenClip, blamed_on, placed, reach_of
from game.recording.film import Film
from game.recording.reader import Recording
from game.tools.video.music import check_tune
from game.tools.video.sources import Sources, is_level


def film_of(cut_list: CutList, sources: Sources) -> Film:
    path, music = cut_list.path, cut_list.tune()
    logos = [path.parent / clip.logo for clip in cut_list.clips if isinstance(clip.logo, str)]
    sources.on_read([path, *logos, *([music.file] if music else [])])
    check_music(cut_list)
    runs = [(source_of(clip, cut_list), clip.seed, clip.sloppy) for clip in cut_list.clips]
    recordings: dict[tuple[str, int, bool], Recording] = {}
    clips = []
    for number, (run, clip) in enumerate(zip(runs, cut_list.clips, strict=True), 1):
        with blamed_on(path, f"clip {number}"):
            if run not in recordings:
                users = [other for its_run, other in zip(runs, cut_list.clips, strict=True) if its_run == run]
                until = None if any(user.at for user in users) else max(1, *map(reach_of, users))
                recordings[run] = sources.open(*run, until)
            clips.append(placed(clip, recordings[run], path.parent))
    return Film(tuple(clips), music or "as in play", cut_list.size, cut_list.fps)


def check_music(cut_list: CutList) -> None:
    if music := cut_list.tune():
        with blamed_on(cut_list.path, "music"):
            check_tune(music.file)


def source_of(clip: WrittenClip, cut_list: CutList) -> str:
    beside = cut_list.file_of(clip)
    is_chapter = folded(clip.source) in chapters() or (is_level(str(beside)) and not beside.suffix)
    return folded(clip.source) if is_chapter else str(beside)
