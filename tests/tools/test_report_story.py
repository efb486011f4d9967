"""What the report says of answers, scenes and hints."""

from game.core.command import AT_REST, Button, Command, ticks
from game.tools.report.rounds import analyse_round
from tests.support.tub import a, tub_from
from tests.support.videos import record

SCENE = """
scene = true
[nodes]
start = { kind = "start", next = ["pause"] }
pause = { kind = "cue", wait = 3, next = ["ask"] }
ask = { kind = "line", speaker = "dustin", text = "Tea?", next = ["yes", "no"] }
yes = { kind = "choice", text = "Yes" }
no = { kind = "choice", text = "No" }
"""


def test_answers_skipped_scenes_and_hints_are_counted_over_runs(tmp_path):
    def run(name, pads):
        legend = {"S": a("zone", dialogue="tea.toml"), "H": a("hint", text="Go east", after=1.0)}
        world = tub_from("1 S H . . .\n2 S H . . .", files={"tea.toml": SCENE}, **legend).world
        return record(tmp_path / f"{name}.duckrec", world, ticks(14), pads)

    def patient(frame):
        asked = frame.talk and frame.talk.choices and frame.tick % 2
        east = Command.of((0.5, 0)) if frame.ducks[0].x < 150 and not frame.cutscene else AT_REST
        return Command.of(hold=Button.JUMP) if asked else east, AT_REST

    def hasty(frame):
        skip = Command.of(hold=Button.INTERACT)
        return (skip, skip) if frame.cutscene and not frame.talk.choices else patient(frame)

    [pool] = analyse_round([run("a", patient), run("b", hasty)], "").pools
    assert pool.answers == [{"Yes": 2, "No": 0}]
    assert list(pool.scenes.values()) == [(1, 1)]
    assert pool.hints == {"Go east": 2}
