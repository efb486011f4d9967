"""The commands that turn play into pictures, videos and reports."""

import argparse
from contextlib import suppress
from pathlib import Path

from game.cli.arguments import Add, add_seed, seconds, size
from game.core.optional_features import VIDEO

_SOURCE = "a recording, a cut list (.toml, or the name trailer), or a level for bots to play"


def declare(add: Add) -> None:
    shot = add("shot", _shot, "save one frame of a recording or a bot run")
    _add_view(shot)
    shot.add_argument("--time", metavar="S", type=seconds, default=5.0, help="seconds into it (default: 5)")
    shot.add_argument("-o", "--output", metavar="FILE.png", type=Path, required=True)

    video = add("video", _video, "make a video of a recording, a bot run or a cut list")
    _add_view(video)
    video.add_argument("--start", metavar="S", type=seconds, default=0.0, help="seconds into it (default: 0)")
    video.add_argument("--end", metavar="S", type=seconds, help="seconds into it (default: its end)")
    video.add_argument("--fps", metavar="N", type=_rate, help="frames a second (default: 60, and 15 for a GIF)")
    video.add_argument("--no-music", action="store_true", help="effects and voices only")
    video.add_argument("--quiet", action="store_true", help="no progress bar")
    video.add_argument("-o", "--output", metavar="FILE", type=_video_file, required=True, help=".mp4, .webm or .gif")
    video.set_defaults(refuse=video.error)

    report = add("report", _report, "pool recordings into a playtest report")
    report.add_argument(
        "recordings", metavar="RECORDING", type=Path, nargs="+", help="a recording, a tester's file, or a folder"
    )
    report.add_argument("--against", metavar="OLDER", type=Path, nargs="+", default=[], help="an earlier round")
    report.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="gets index.html")


def _add_view(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=_SOURCE)
    parser.add_argument("--size", metavar="WxH", type=size, help="(default: 1920x1080, and 480x270 for a GIF)")
    parser.add_argument("--upright", action="store_true", help="taller than wide, for a phone")
    framings = "split", "dustin", "darlene", "shared"
    parser.add_argument("--framing", type=str.lower, choices=framings, help="split screen, one duck, or one camera")
    parser.add_argument("--zoom", metavar="N", type=_zoom, help="from 0.3 to 3 (default: 1, and 1.8 for a small GIF)")
    parser.add_argument("--language", metavar="CODE", default="en", help="of the HUD and the subtitles (default: en)")
    parser.add_argument("--no-hud", action="store_true", help="the tub alone")
    parser.add_argument("--pads", action="store_true", help="show what each player presses")
    parser.add_argument("--sloppy", action="store_true", help="let the bots make mistakes")
    add_seed(parser)


def _rate(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 9 and 1 <= int(text) <= 240):
        raise argparse.ArgumentTypeError(f'"{text}" should be a whole number from 1 to 240')
    return int(text)


def _zoom(text: str) -> float:
    with suppress(ValueError):
        if 0.3 <= float(text) <= 3:
            return float(text)
    raise argparse.ArgumentTypeError(f'"{text}" should be a number from 0.3 to 3')


def _video_file(text: str) -> Path:
    if Path(text).suffix.lower() not in (".mp4", ".webm", ".gif"):
        raise argparse.ArgumentTypeError(f'"{text}" should end in .mp4, .webm or .gif')
    return Path(text)


def _shot(options: argparse.Namespace) -> int:
    from game.tools.video.jobs import Job, shoot

    shoot(Job.of(options), options.time)
    return 0


def _video(options: argparse.Namespace) -> int:
    VIDEO.require()
    from game.core.command import ticks
    from game.tools.video.gif import FASTEST
    from game.tools.video.jobs import Job, film

    is_gif = options.output.suffix.lower() == ".gif"
    if options.end is not None and ticks(options.end) <= ticks(options.start):
        options.refuse("--end should be later than --start")
    if is_gif and (options.fps or 0) > FASTEST:
        options.refuse(f"a GIF has at most {FASTEST} frames a second")
    if not is_gif and options.size and any(side % 2 for side in options.size):
        options.refuse("the width and the height of a video should be even numbers")
    film(Job.of(options), options.start, options.end, options.fps, not options.no_music, options.quiet)
    return 0


def _report(options: argparse.Namespace) -> int:
    from game.tools.report.page import write_report

    print(write_report(options.recordings, options.against, options.output))
    return 0
