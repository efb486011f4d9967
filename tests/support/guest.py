"""What an online guest makes of Frames, with no network."""

from game.net.sync.frame_check import FrameCheck


def refusals(level, frames):
    """Returns each different reason for which a guest would hang up."""
    check, reasons = FrameCheck(level), set()
    for frame in frames:
        try:
            check.check(frame)
        except ValueError as error:
            reasons.add(str(error))
    return sorted(reasons)
