"""Makes input and music follow the app's states. Screens do so in `screen_stack`."""

from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.input.devices import Mode


def switch_input(context: AppContext, state: AppState, came: bool) -> None:
    """No button carries over from one screen to another: the A that closes a menu makes no jump."""
    if state is not AppState.TALKING:
        states = context.states
        context.devices.drop_buttons()
        context.devices.mode = (
            Mode.PLAY if states.is_live else Mode.CATCH if AppState.REBINDING in states else Mode.MENU
        )


def switch_music(context: AppContext, state: AppState, came: bool) -> None:
    states, sound = context.states, context.sound
    if state is AppState.TALKING:
        return
    sound.set_paused(AppState.PLAYING in states and not states.is_live and AppState.RESULTS not in states)
    match state, came:
        case AppState.SPLASH, True:
            sound.menu("splash")
        case AppState.TITLE | AppState.HOSTING | AppState.JOINING | AppState.MAP, True:
            sound.play_title()
        case AppState.PAUSED | AppState.UNPLUGGED, True:
            sound.menu("pause")
        case AppState.RESULTS, True:
            sound.menu("results")
        case AppState.STUDIO | AppState.WATCHING, False if AppState.PAUSED not in states:
            sound.leave_level()
            sound.play_title()
        case AppState.PLAYING, False:
            sound.leave_level()
