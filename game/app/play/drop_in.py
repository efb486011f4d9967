"""Builds the pause menu's row by which a friend drops out, or one with no pad drops in."""

from collections.abc import Callable
from functools import partial

from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.dialogs import Question
from game.app.screens.screen import Act, Screen
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.ui.names import name_of


def drop_in_row(context: AppContext, show: Callable[[Screen], None]) -> dict[str, Act]:
    seats = context.seats

    def then_resume(change: Callable[[], object]) -> None:
        change()
        context.states.leave(AppState.CONFIRMING)
        context.states.leave(AppState.PAUSED)

    changes: dict[str, Callable[[], object]]
    if duck := seats.bots_duck:
        heading = phrase("Add a player")
        text = tr("A friend can take {duck} at any time, by pressing Start on a pad. Or pick:", duck=name_of(duck))
        spares = [device for device in context.devices if not seats.player_of(device)]
        changes = {device.name: partial(seats.drop_in, device) for device in spares[-2:]}
    else:
        heading = phrase("Play alone")
        text = phrase("The bot takes one duck, until a friend presses Start. Who is leaving?")
        changes = {name_of(player): partial(seats.drop_out, player) for player in reversed(Player)}
    choices: dict[str, Act] = {label: partial(then_resume, change) for label, change in changes.items()}
    return {heading: lambda: show(Question(context, heading, text, choices))}
