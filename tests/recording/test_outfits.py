"""A recording shows what the ducks wore, and plays again to the same Frames."""

from game.core.command import AT_REST, Wear
from game.core.frame import Belongings
from game.recording.reader import Recording
from game.recording.recorder import Recorder
from game.recording.verify import verify
from game.sim.world import World
from tests.support.tub import DARLENE, tub_from


def test_clothes_brought_along_and_a_change_of_them_are_recorded(tmp_path):
    world = World(tub_from("1 . 2").world.level, belongings=Belongings(("crown", "tutu"), (("crown",), ())))
    with Recorder(path := tmp_path / "dressing.duckrec", "people") as recorder:
        recorder.begin(world)
        for tick in range(20):
            orders = [Wear(DARLENE, ("tutu",))] * (tick == 10)
            recorder.add((AT_REST, AT_REST), orders, world.step((AT_REST, AT_REST), orders))
    with Recording(path) as recording:
        outfits = [beat.frame.belongings.outfits for beat in recording.beats()]
        assert verify(recording).is_same
    assert (outfits[0], outfits[-1]) == ((("crown",), ()), (("crown",), ("tutu",)))
