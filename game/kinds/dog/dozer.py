"""Dozer as a boss, with the HUD's advice for each phase of a fight."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.content.tables.tuning import Opening
from game.core.i18n import phrase
from game.kinds.dog.attacks import ATTACKS
from game.kinds.dog.dog import BARK_IMPACT, MUSIC, DogState, DogView
from game.kinds.kind import Kind
from game.kinds.traits import Advice, Foe


class DozerProperties(Properties, frozen=True, kw_only=True):
    """One of the three fights with Dozer. The second needs at least one `bottle` within its `radius`."""

    fight: Annotated[int, Meta(ge=1, le=3)] = 1  # which fight it is. The phases of each are in tuning.toml
    radius: Distance = 700.0  # px within which he stays. He wakes when both ducks are inside
    wakes: Conditions = Conditions()  # he sleeps until these hold
    soap: Annotated[int, RefersTo(("cargo",))] = 0  # for the phases that need soap. With none, water is enough
    do: Effects = Effects()  # runs when he is clean

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.radius, needs=self.wakes, wanted="maybe", repeats=False)


Need: TypeAlias = Literal["water", "water from behind", "soap", "rinse"]
Setback: TypeAlias = Literal["caught", "both out"]


class DozerView(DogView, frozen=True):
    opening: Opening = "distracted"  # how he can be washed in this phase
    needs: Need = "water"  # what the present patch of mud takes next
    setback: Setback | None = None  # what has just gone wrong, for as long as the HUD explains it
    thrown_at: int = 0  # the tick on which the squeaker was last thrown
    waits_for_one: bool = False  # in a game, the duck that he is not after has earned its half


_WASH = phrase("{spray} Spray him clean!")
PLAIN_ADVICE = phrase("He's after you! Keep him busy"), _WASH
_BOTH_JETS = phrase("When he sits up, {spray} both spray!")
_BY_OPENING: dict[Opening, Advice] = {
    "distracted": PLAIN_ADVICE,
    "sprawled": (
        phrase("He's after you! Hide behind a puddle"),
        phrase("{spray} Tip a bottle. Wash him when he slips"),
    ),
    "spluttering": (phrase("He's after you! Wait for him to drink"), phrase("Get ready to wash him")),
    "crown": (_BOTH_JETS, _BOTH_JETS),
    "skipping": (phrase("Both {jump} jump the rope of mud!"),) * 2,
    "statues": (phrase("Both {spray} while he hides his eyes"),) * 2,
    "piggy": (phrase("{quack} Throw the squeaker over him!"), phrase("Get on the other side of him")),
}
_WHILE_OPEN: dict[DogState, Advice] = {
    DogState.SPRAWLED: (phrase("He's down! {spray} Tip the next bottle"), _WASH),
    DogState.SPLUTTERING: (phrase("Well done! Now your friend washes"), _WASH),
    DogState.STARING: (phrase("Got it! Now he wants you"), _WASH),
    DogState.BEGGING: (phrase("{spray} Both spray him at the same time!"),) * 2,
}


_BY_NEED: dict[Need, Advice] = {
    "water from behind": (
        phrase("He's after you! Turn his tail to your friend"),
        phrase("Get behind him, and {spray}!"),
    ),
    "soap": (phrase("He's after you! Lead him past the soap"), phrase("{interact} Carry the soap to his tail")),
    "rinse": (phrase("That tickled! Now he's after you"), phrase("{spray} Rinse off the bubbles!")),
}
_SOAP_ON_TOP = phrase("One holds the soap. One launches it at his head!")
_AFTER: dict[Setback, Advice] = {
    "caught": (phrase("He got your friend! Now he's after you"), phrase("Caught! That patch is muddy again")),
    "both out": (phrase("Up you get! The clean patches stay clean"),) * 2,
}


def _advice(dozer: DozerView) -> Advice:
    if dozer.setback:
        return _AFTER[dozer.setback]
    if dozer.waits_for_one:
        return _BY_OPENING[dozer.opening][0], phrase("Your half is clean! Cheer your friend on")
    if dozer.opening == "crown" and dozer.needs == "soap":
        return _SOAP_ON_TOP, _SOAP_ON_TOP
    if dozer.opening == "distracted" and dozer.needs in _BY_NEED:
        return _BY_NEED[dozer.needs]
    return _WHILE_OPEN.get(dozer.state, _BY_OPENING[dozer.opening])


DOZER = Kind(
    "dozer",
    DogState,
    properties=DozerProperties,
    view=DozerView,
    obstacle_in=(DogState.ASLEEP, DogState.WAITING, DogState.CLEAN),
    foe=Foe(MUSIC, _advice, is_boss=True),
    speaks_in=frozenset(DogState),
    hit_stop_in=(DogState.CLEAN,),
    impacts={
        **{attack.strike: attack.impact for attack in ATTACKS.values() if attack.strike},
        DogState.BARK: BARK_IMPACT,
        DogState.SPRAWLED: 0.55,
        DogState.SHAKING: 0.3,
        DogState.CLEAN: 0.55,
    },
)
