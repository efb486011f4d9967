"""Chooses the one instruction that a player is shown."""

from typing import Any

from game.content.level import Level
from game.core.command import Player
from game.core.frame import Frame
from game.ui.fishing.advice import FishingAdvice
from game.ui.hud.fight import AttackCue, RoleTag
from game.ui.hud.hints import HintPanel
from game.ui.hud.lift import LiftCall, LiftOffer
from game.ui.hud.notices import Waiting
from game.ui.hud.panel import PlayerPanel
from game.ui.hud.prompts import LooseVerb, TutorialPanel


class Instructions:
    """Shows the most urgent panel that has something to say. It takes the place of the last one at once."""

    def __init__(self, player: Player, level: Level) -> None:
        tables = level.tables
        self.by_urgency: list[PlayerPanel[Any]] = [
            AttackCue(player),
            FishingAdvice(player, tables),
            LiftCall(player, tables),
            Waiting(player, level),
            HintPanel(player),
            TutorialPanel(player, tables),
            RoleTag(player),
            LiftOffer(player, tables),
            LooseVerb(player),
        ]
        self.showing: PlayerPanel[Any] | None = None

    def feed(self, frame: Frame) -> None:
        # Every panel is asked on every tick, since some follow events.
        wishes = [(panel, panel.wanted(frame)) for panel in self.by_urgency]
        chosen, content = next((wish for wish in wishes if wish[1] is not None), (self.showing, None))
        if chosen and self.showing and self.showing is not chosen:
            chosen.presence.snap(self.showing.presence.value)
            self.showing.hide()
        if chosen:
            chosen.show(content)
        self.showing = chosen if chosen and chosen.content is not None else None
