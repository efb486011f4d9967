"""Two real processes, `host --bot` and `join --bot`, play each chapter through a poor network on 127.0.0.1.

python -m benchmarks.online [LEVEL...]
"""

import json
import select
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from game.content.maps.loading import chapters
from game.net.transport.invite import read_invite
from tests.support.relay import POOR, Relay

MAIN = Path(__file__).parent.parent / "main.py"
MOST_KB_PER_S, LARGE_PX, LEAST_SMALL = 30, 8, 0.95


class Run(NamedTuple):
    statuses: list[int]
    logs: list[list[dict]]  # the host's events, and the guest's
    relay: Relay
    corrections: Counter

    @property
    def is_finished(self):
        return self.statuses == [0, 0] and all(log and "level_complete" in str(log[-9:]) for log in self.logs)

    def share_small(self, least=0.0):
        sizes = {px: count for px, count in self.corrections.items() if px >= least}
        return sum(count for px, count in sizes.items() if px < LARGE_PX) / sum(sizes.values()) if sizes else 1.0


def play(level, network=POOR):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def start(side, *arguments):
            line = [sys.executable, MAIN, side, *arguments, "--bot", "--log", folder / side]
            process = stack.enter_context(subprocess.Popen(line, stdout=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            return process

        host = start("host", level, "--bind", "127.0.0.1", "--port", "0")
        invite = read_invite(host.stdout.readline())
        relay = stack.enter_context(closing(Relay(invite.address, **network)))
        guest = start("join", f"{invite.code}@{relay.address}", "--figures")
        while guest.poll() is None or (guest.returncode == 0 and host.poll() is None):
            select.select(list(relay.plugs.values()), [], [], 0.003)
            relay.pump()
        figures = json.loads(guest.stdout.read() or '{"corrections_px": []}')
        logs = [_events(folder / side) for side in ("host", "join")]
        return Run([host.poll(), guest.poll()], logs, relay, Counter(dict(figures["corrections_px"])))


def _events(log):
    """Without poses, speeds and places, which cross the wire rounded."""
    entries = (json.loads(line) for line in log.read_text().splitlines() if '"pose"' not in line)
    return [{key: value for key, value in entry.items() if not _is_measure(key, value)} for entry in entries]


def _is_measure(key, value):
    return isinstance(value, float) or key in ("x", "y", "z", "size")  # the host may hold a whole number as an int


def main(levels):
    print("| Level | Finished | Same events | Lines | kB/s down, peak | kB/s up, peak | Under 8 px | Of those not 0 |")
    print("|---|---|---|---|---|---|---|---|")
    is_good = True
    for level in levels:
        run = play(level)
        down, up, is_same = run.relay.rates("down"), run.relay.rates("up"), run.logs[0] == run.logs[1]
        moved = sum(count for px, count in run.corrections.items() if px)
        print(
            f"| {level} | {'yes' if run.is_finished else 'NO'} | {'yes' if is_same else 'NO'}"
            f" | {sum(entry['event'] == 'line' for entry in run.logs[1])}"
            f" | {down[0]:.1f}, {down[1]:.0f} | {up[0]:.1f}, {up[1]:.0f}"
            f" | {run.share_small():.2%} of {run.corrections.total()} | {run.share_small(0.1):.0%} of {moved} |",
            flush=True,
        )
        is_good &= run.is_finished and is_same and max(down[0], up[0]) <= MOST_KB_PER_S
        is_good &= run.share_small() >= LEAST_SMALL
    return 0 if is_good else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or chapters()))
