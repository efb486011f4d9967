"""Leads from the list of packs into one of them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.navigation.navigator import Navigator
from game.app.packs.library import Listed, installed
from game.app.packs.screen import Packs
from game.app.playtests.folder import Playtest
from game.app.playtests.menu import playtest_rows
from game.app.saves.chapters import open_campaign
from game.app.screens.dialogs import Question
from game.app.screens.level.loading import LoadRequest
from game.app.screens.screen import Act
from game.content.files import ContentError
from game.content.maps.loading import own_journey
from game.core.i18n import phrase, tr


def show_packs(flow: Navigator, choices_in: Callable[[], dict[str, Act]], selected: Path | None = None) -> None:
    """Lists the packs. Once one is open, `choices_in` gives what can be done with it."""
    story = own_journey()
    packs = [Listed(story.folder, story.manifest), *installed()]

    def refuse(pack: Listed, problem: ContentError | str) -> None:
        show_packs(flow, choices_in, pack.path)
        flow.context.notices.append((phrase("This pack cannot be played"), str(problem)))

    def prepare(pack: Listed, title: str, progress: LoadRequest) -> None:
        progress.title = title
        open_campaign(None if pack.path == story.folder else pack.opened())

    def offer(pack: Listed, title: str, count: int, _: None) -> None:
        show_packs(flow, choices_in, pack.path)
        text = tr("Chapters: {count}", count=count)
        if tester := Playtest().tester:
            text = tr("Recording as {name}", name=tester)
        choices = choices_in() | playtest_rows(flow, partial(offer, pack, title, count, None))
        flow.open(Question(flow.context, title, text, choices))

    def take(pack: Listed) -> None:
        if about := pack.manifest:
            then = partial(offer, pack, about.title, len(about.levels))
            flow.load(partial(prepare, pack, about.title), then, partial(refuse, pack), 0)
        else:
            refuse(pack, pack.problem)

    place = next((place for place, pack in enumerate(packs) if pack.path == selected), 0)
    flow.open(Packs(flow.context, flow.backdrop, packs, place, take, flow.title))
