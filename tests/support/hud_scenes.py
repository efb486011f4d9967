"""Moments of play built by hand, to show on a HUD with no world behind it."""

from pathlib import Path

import pygame
from msgspec.structs import replace
from shapely import box

from game.content.level import Level, MapObject
from game.content.tables import load_tables
from game.core.command import TICK, Player
from game.core.events import BossHealth, Catch, PrizeWon, QuestDone, ThingChanged, TrashCaught
from game.core.frame import CatchView, CollectionView, DuckView, FishingView, FishView, Frame, Mark, TalkView, Tally
from game.core.moves import MoveSet, MoveState
from game.gfx.pixels import scale_for
from game.input.glyphs import GlyphSet
from game.kinds.story.goal import GoalProperties, GoalView
from game.kinds.story.npc import NpcView
from game.ui.hud.hud import Hud
from game.view.camera.split_screen import Framing, panes
from game.view.view_options import ViewOptions
from game.view.world_renderer import STACKED_ZOOM

DUSTIN, DARLENE = Player
GOAL, GRANDMA = 1, 2
WINDOWS = [(640, 360), (1280, 720), (1920, 1080), (3840, 2160), (700, 1100), (2560, 600), (1001, 757)]


class StillStage:
    """A stage whose cameras stay where the ducks begin. Its `layout` is "split", "merged", "stacked" or "dustin"."""

    def __init__(self, size, layout="split"):
        self.size, self.is_merged, self.has_strips = size, layout == "merged", layout == "stacked"
        self.scale = scale_for(size) * (STACKED_ZOOM if self.has_strips else 1)
        self._panes = panes(Framing.DUSTIN if layout == "dustin" else Framing.SPLIT, size, stacked=self.has_strips)
        self.watchers, self.nearby = list(self._panes), []
        self.viewing, self.is_merging = ViewOptions(), False

    def half(self, player):
        return pygame.Rect((0, 0), self.size) if self.is_merged else self.own_half(player)

    def own_half(self, player):
        return self._panes.get(player, self._panes[DUSTIN]).copy()

    def scale_in(self, player):
        return self.scale

    def to_screen(self, player, x, y, z):
        half, home = self.half(player), duck(DUSTIN, x=1500) if self.is_merged else duck(player)
        return half.centerx + (x - home.x) * self.scale, half.centery + (y - z - home.y + 30) * self.scale


def duck(player, **changes):
    x = 1000.0 if player == DUSTIN else 2000.0
    moving = (0, 0, 0, 0, MoveState.IDLE, 0, MoveSet.STANDARD, False, None)
    return replace(DuckView(player, x, 800, 0, 0, "water", *moving, None, None, None, 0, (), None, None), **changes)


class Show:
    """A HUD, and the Frame it is fed again and again."""

    def __init__(self, size=(1920, 1080), tick=600, layout="split", text_size=100):
        goal = MapObject(GOAL, "", "goal", 1000, 800, 200, 200, 0, box(900, 700, 1100, 900), GoalProperties())
        level = Level(
            "cove", "Soap Dish Cove", Path(), 3200, 1600, (), {}, (), {GOAL: goal}, {}, (), None, load_tables()
        )
        self.renderer = StillStage(size, layout)
        self.renderer.viewing = ViewOptions(text_size=text_size)
        self.hud = Hud(level, self.renderer)
        self.surface = pygame.Surface(size)
        things = {GRANDMA: NpcView(GRANDMA, 1130, 780, 0, "idle", model="grandma", radius=40)}
        tally = Tally(0, 10, 1, 1, 0, {})
        self.frame = Frame(tick, (duck(1), duck(2)), things, (), None, None, None, None, None, {}, tally, False, ())

    def play(self, seconds=0.7, dustin=None, darlene=None, **changes):
        ducks = tuple(duck(player, **own or {}) for player, own in zip(Player, (dustin, darlene), strict=True))
        self.frame = replace(self.frame, ducks=ducks, **changes)
        for _ in range(max(1, round(seconds / TICK))):
            self.hud.feed(self.frame)
            self.frame = replace(self.frame, tick=self.frame.tick + 1, events=())
        return self

    def draw(self, dustin=GlyphSet.XBOX, darlene=GlyphSet.KEYBOARD):
        self.surface.fill("#35a8dc")
        self.hud.draw(self.surface, TICK, {DUSTIN: dustin, DARLENE: darlene})
        return self

    def panel(self, kind, player=DUSTIN):
        half = self.hud.halves[player]
        panels = [*self.hud.shared.panels, *half.instructions.by_urgency, *half.signs]
        return next(panel for panel in panels if type(panel) is kind)

    def instructions(self, player):
        """The classes of the instructions that this player can see."""
        return [type(it) for it in self.hud.halves[player].instructions.by_urgency if it.content is not None]

    def pixels(self, player):
        return pygame.image.tobytes(self.surface.subsurface(self.renderer.half(player)), "RGB")


def talk(text, choices=(), selected=0, speaker="grandma"):
    return TalkView(DUSTIN, speaker, text, "", "talk", 0, 9999, choices, selected)


def angling(state, kind=None, catch=None, fish=(), is_new=False):
    return {"state": state, "fishing": FishingView(1000, 600, 1, fish, kind, is_new, catch)}


HELD = {"state": MoveState.TALKING}
QUEST = "Bring the ducklings to Grandma"
FLOCK = CollectionView("Ducklings", "duckling", 3, 5)
LINE = "Oh, my feathers! That great soggy dog has scattered my ducklings all over the tub. Will you fetch them?"
STRUGGLE = CatchView(0.3, -0.2, 0.5, 0.2, -0.1, 0.3, 0.7, True, True, 0.4, True)
BITING = (FishView(1, "guppy", 1000, 610, 0, "biting"),)
RAMBLE = "Rubadubdub" * 12 + " and on and on" * 14

SCENES = {
    "exploring": lambda show: show.play(
        quest=QUEST,
        collection=FLOCK,
        hint="Try {spray} on the wheel while your partner swims through",
        dustin={"bubbles": (GRANDMA,), "target": GRANDMA, "verb": "Talk", "prompt": "talk"},
        darlene={"prompt": "launch", "verb": "Put down"},
    ),
    "chatting on the move": lambda show: show.play(
        quest=QUEST,
        collection=FLOCK,
        talk=talk(LINE),
        dustin={"prompt": "launch"},
        darlene={"prompt": "seesaw", "verb": "Put down"},
    ),
    "learning": lambda show: show.play(
        quest=QUEST, collection=FLOCK, dustin={"prompt": "launch"}, darlene={"prompt": "seesaw", "verb": "Put down"}
    ),
    "quest done": lambda show: show.play(quest=QUEST).play(
        0.4,
        quest=None,
        events=(QuestDone("fetch"), ThingChanged(9, "chest", "open", 0, 0, 0)),
        darlene={"settling": 0.6},
    ),
    "listening": lambda show: show.play(quest=QUEST, talk=talk(LINE), dustin=HELD, darlene={"prompt": "jump"}),
    "choosing": lambda show: show.play(
        talk=talk(LINE, ("Of course!", "What's in it for us?", "Quack."), 1), dustin=HELD
    ),
    "rambling": lambda show: show.play(
        quest=RAMBLE, collection=CollectionView(RAMBLE, "unheard_of", 7, 500), talk=talk(RAMBLE, speaker=RAMBLE)
    ),
    "bite": lambda show: show.play(
        dustin=angling(MoveState.FISH_WAITING, fish=BITING), darlene=angling(MoveState.FISH_AIMING)
    ),
    "catching": lambda show: show.play(quest=QUEST, dustin=angling(MoveState.FISH_CATCHING, "clownfish", STRUGGLE)),
    "landed": lambda show: show.play(
        quest=QUEST,
        events=(Catch(DUSTIN, "shark", True, 23.4), TrashCaught(DARLENE, "sock", 18.0)),
        dustin=angling(MoveState.FISH_CHEERING, "shark", is_new=True),
        darlene=angling(MoveState.FISH_SULKING, "sock"),
    ),
    "lost": lambda show: show.play(
        events=(Catch(DUSTIN, "puffer", False), ThingChanged(9, "checkpoint", "on", 0, 0, 0)),
        dustin=angling(MoveState.FISH_SULKING, "puffer"),
    ),
    "prize": lambda show: show.play(events=(PrizeWon("wizard_hat", is_new=True),)).play(1),
    "fight": lambda show: show.play(events=(BossHealth(6, 6),), chased=DUSTIN).play(
        0.3, events=(BossHealth(4, 6),), marks=(Mark("slam", 1000, 800, 150, 0.5, False),)
    ),
    "goal": lambda show: show.play(things={GOAL: GoalView(GOAL, 1000, 800, 0, "on", share_inside=0.5)}),
}
