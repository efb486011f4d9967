"""Dozer as the pursuer in a chase."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.i18n import phrase
from game.kinds.dog.attacks import POUNCE_LANDING
from game.kinds.dog.dog import BARK_IMPACT, MUSIC, DogState, DogView
from game.kinds.kind import Kind
from game.kinds.traits import Foe


class ChaserProperties(Properties, frozen=True, kw_only=True):
    """Dozer chases the pair along this line. A pounce that lands on either duck sends both to the checkpoint."""

    form = "path"
    # px/s at his usual `gap`. He is slower when nearer, and faster when further
    speed: Annotated[float, Meta(ge=50, le=900)] = 330.0
    gap: Annotated[float, Meta(ge=250, le=2000)] = 400.0  # px that he keeps behind the last duck
    sprawls: Seconds = 4.0  # seconds for which a bottle's spill holds him up
    # once these hold he gives up, and runs on to the end. With none, he does so once both ducks are past it
    ends: Conditions = Conditions()
    do: Effects = Effects()  # runs when he reaches the end

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nothing", needs=self.ends, repeats=False)


class ChaserView(DogView, frozen=True):
    pass


_ADVICE = phrase("He's after you! Run!"), phrase("Run! Keep ahead of Dozer")

CHASER = Kind(
    "chaser",
    DogState,
    properties=ChaserProperties,
    view=ChaserView,
    foe=Foe(MUSIC, lambda view: _ADVICE),
    impacts={DogState.ALERTED: BARK_IMPACT, DogState.BARK: BARK_IMPACT},
    impacts_between=POUNCE_LANDING,
)
