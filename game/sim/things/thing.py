"""The base class of every thing in a level, with the hooks that the world calls."""

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from game.content.level import SKY, TUB_FLOOR, MapObject
from game.content.properties import Properties
from game.core.command import Vec, ticks
from game.core.events import Poke, ThingChanged
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.kind import AnyKind, Still
from game.sim.cutscenes.stage import Performer
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.reactions.state import Responder

if TYPE_CHECKING:
    from game.sim.world import World

P = TypeVar("P", bound=Properties, covariant=True)
S = TypeVar("S", bound=State)


MOST_PARTS = 1000


class Tag(Enum):
    """Picks the logic by which a thing is used."""

    TALK = auto()
    PICK_UP = auto()
    OPEN = auto()
    TELEPORT = auto()
    FISH = auto()
    WORK = auto()  # the thing's own `work` method does it


class Thing(Struct, Generic[P, S], dict=True, kw_only=True, eq=False):
    """A thing in a level. Its fields are all of it that changes, and so all that is saved. `attach` supplies the
    rest.
    """

    kind: ClassVar[AnyKind]
    tag: ClassVar[Tag | None] = None
    verb: ClassVar[str] = phrase("Use")  # the label of Interact, for a thing with Tag.WORK
    has_parts: ClassVar[bool] = False
    is_buoyant: ClassVar[bool] = False  # rising water lifts it off a platform, rather than covering it
    lets_riders_spray: ClassVar[bool] = False
    lets_riders_skip: ClassVar[bool] = False  # a rider may also skip a line that began on the partner
    rider_reach: ClassVar[float] = 0.0  # px that it adds to its riders' reach for what hangs in the air
    hub_height: ClassVar[float] = 0.0  # px up to the part that any jet which hits it is seen to land on
    sways: ClassVar[bool] = False  # it pushes ducks about, by more than being solid
    is_responsive: ClassVar[bool] = False  # it answers pokes, as its `responder` says
    plays_in_scenes: ClassVar[bool] = False  # it takes its turns during a scene, while all else stands still
    stays_where_left: ClassVar[bool] = False  # by a scene that has moved it. Other things go back to where they were

    x: float
    y: float
    z: float
    state: S = Still.STILL  # type: ignore[assignment]  # a kind that has other states gives its first
    since: int = 0
    until: int = 0
    angle: float = 0.0
    present: bool = False

    @classmethod
    def is_needed_for(cls, placed: MapObject[Properties]) -> bool:
        """Says whether this object of its class has any rules to run."""
        return True

    def attach(self, placed: MapObject[P], world: "World") -> None:
        self.placed, self.properties, self.id = placed, placed.properties, placed.id
        self.world, self.tub, self.story, self.tuning = world, world.tub, world.story, world.tub.tuning
        self.radius, self.is_visible = max(placed.width, placed.height) / 2, self.kind.is_visible
        self.solid: Solid | None = None
        self.build()

    def build(self) -> None:
        """Derive the radius and the solid from the properties and the fields."""

    def connect(self) -> None:
        """Find the other things it is wired to, now that all are built."""

    def appear(self) -> None:
        """Run when the thing's `when` comes to hold."""

    def vanish(self) -> None:
        """Run when the thing's `when` ceases to hold."""

    def tick(self) -> None:
        """Runs while a duck is near or the thing is busy."""

    def sway(self, duck: Duck) -> None:
        """Push a duck for one tick, if the class sets `sways`. An online guest predicts with it."""

    def mirror(self, view: ThingView) -> None:
        """On an online guest, copy from the host's view whatever `sway` depends on."""

    def reset(self) -> None:
        """Run when the ducks go back to a checkpoint. What is solved stays solved."""

    def take_place(self, performer: Performer) -> None:
        """Run when a scene ends in which the thing took part."""
        if not self.stays_where_left:
            return
        self.angle = performer.angle
        if performer.is_moved:
            self.x, self.y, self.z = performer.x, performer.y, performer.z
            self.follow_with_solid()

    def follow_with_solid(self) -> None:
        """Bring the thing's solid to its new place."""
        if self.solid and self.solid.body:
            self.solid.body.position = self.x, self.y
        elif self.solid:
            self.tub.remove(self.solid)
            self.build()
            self.update_solid()

    @property
    def is_in_the_wings(self) -> bool:
        """Whether it is unseen until a cue shows it."""
        return False

    def before_saving(self) -> None:
        """Copy into the fields whatever state pymunk holds for this thing."""

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        """Take one tick of a duck's spray. Return whether the spray is washing the thing."""
        return False

    def push(self, way: Vec, impulse: float) -> None:
        """Take one tick of a pull, such as the magnet's. The impulse is in px/s, for a mass of 1."""

    def pounded(self, duck: Duck, radius: float) -> None:
        """Run when a pound lands, however far away, if the thing is awake."""

    def quacked_at(self, duck: Duck) -> None:
        """Run when a duck quacks, however far away, if the thing is awake."""

    @property
    def responder(self) -> Responder | None:
        """How it answers a poke now, if the class sets `is_responsive`. By default it does as any plastic toy."""
        return Responder(self.kind.name, "toy")

    def character(self, tag: str, fallback: str = "character") -> Responder:
        """Return the responder of a character, which has a row of its own or else a common one."""
        return Responder(tag or fallback, tag if tag in self.tub.tables.reactions else fallback)

    def poked(self, poke: Poke) -> None:
        """Run when it has answered a poke."""

    @property
    def label(self) -> str:
        """What Interact is called at this thing now."""
        return self.verb

    def can_be_worked(self, duck: Duck) -> bool:
        return True

    def work(self, duck: Duck) -> None:
        """Run when a duck presses Interact on a thing with Tag.WORK."""

    def unseat(self, duck: Duck) -> None:
        """Run when a duck that rode the thing has got off, for whatever reason."""

    def duckling_seat(self, duckling: int) -> tuple[float, float, float] | None:
        """Return where that duckling sits while its duck rides the thing. With None it huddles by its duck."""
        return None

    def settle(self) -> None:
        """Come to rest on the platform or the water at its place. It is called again whenever the water moves."""
        bed = self.tub.bed_at(self.x, self.y)
        self.z = self.tub.floor_at(self.x, self.y) if self.is_buoyant or bed == TUB_FLOOR else bed

    def parts(self) -> list[ThingView]:
        """Return the views of the thing's parts, each with an id from `part_id`, if the class sets `has_parts`."""
        return []

    def part_id(self, number: int) -> int:
        return -(self.id * MOST_PARTS + number % MOST_PARTS)

    @property
    def is_busy(self) -> bool:
        return False

    @property
    def stars_held(self) -> int:
        """How many of the level's stars are this thing's, taken or not."""
        return 0

    @property
    def stars_taken(self) -> int:
        return 0

    @property
    def is_solid(self) -> bool:
        return True

    @property
    def is_tin(self) -> bool:
        """Whether the magnet can tow it now."""
        return False

    @property
    def notice_radius(self) -> float:
        """How far from its centre it cares about ducks."""
        return (self.placed.width + self.placed.height) / 2 + self.radius

    def aim_priority(self, duck: Duck) -> float:
        """Return how strongly aim assist is drawn to the thing, or 0 for not at all."""
        return 0.0

    def stand(self, radius: float, height: float = SKY) -> None:
        """Make the thing a round, fixed obstacle."""
        self.radius = radius
        self.solid = self.tub.post(
            (self.x, self.y), radius, Solid(TUB_FLOOR, self.z + height, self.placed.kind, self.id)
        )

    def update_solid(self) -> None:
        if self.solid:
            (self.tub.add if self.present and self.is_solid else self.tub.remove)(self.solid)

    def become(self, state: S, seconds: float = 0.0) -> None:
        self.state, self.since, self.until = state, self.tub.tick, self.tub.tick + ticks(seconds)
        self.update_solid()
        self.world.mark_changed(self)
        if self.is_visible:
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, state, self.x, self.y, self.z))

    @property
    def is_due(self) -> bool:
        return self.tub.tick >= self.until

    def common(self) -> tuple[int, float, float, float, S, int, int, float, float]:
        """Returns the fields that every view begins with."""
        return self.id, self.x, self.y, self.z, self.state, self.since, self.until, self.angle, self.radius

    def view(self) -> ThingView:
        """Return the thing's view. A kind whose view has fields of its own overrides this."""
        view: ThingView = self.kind.view(*self.common())
        return view


AnyThing: TypeAlias = Thing[Any, Any]
