"""Shows the game's own journey and the installed packs."""

from collections.abc import Callable

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.packs.library import Listed
from game.app.screens.cards import Cards
from game.app.screens.screen import Act
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.content.artwork import Artwork, Cutout, Wash
from game.core.i18n import phrase, tr
from game.gfx.atlas import picture
from game.gfx.cache import cached
from game.gfx.pixels import resampled
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import CREAM, INK, SOFT_INK, SUN, WATER, WHITE, mix
from game.view.artwork.pictures import source_of

CARD = (550, 340)
PICTURE = (480, 190)


class Packs(Cards):
    state = AppState.PACKS

    def __init__(
        self,
        context: AppContext,
        backdrop: MenuBackdrop,
        packs: list[Listed],
        selected: int,
        take: Callable[[Listed], None],
        leave: Act,
    ) -> None:
        super().__init__(context, backdrop, len(packs), selected, leave)
        self.packs, self._take = packs, take

    def choose(self) -> None:
        self.context.sound.menu("confirm")
        self._take(self.packs[self.selected])

    def card(self, kit: Kit, index: int, is_selected: bool) -> Piece:
        pack = self.packs[index]
        if not (about := pack.manifest):
            return _card(kit, pack.path.name, phrase("It cannot be read"), b"", is_selected)
        byline = tr("by {author}", author=about.author) if about.author else " "
        return _card(kit, about.title, byline, pack.picture, is_selected)

    def draw(self, canvas: Canvas) -> None:
        self.draw_cards(canvas, phrase("Packs"), (590, 376))
        words = canvas.kit.text(phrase("Drop a .duckpack file on this window to add it"), 28, INK, 900, 50)
        canvas.bring(canvas.kit.panel(words, pad=(24, 10)), 0, 1010, self.age)
        self.draw_offers(canvas, [(phrase("{jump} Select"), self.choose)])


@cached
def _card(kit: Kit, title: str, byline: str, file: bytes, is_selected: bool) -> Piece:
    image = source_of(Artwork({"": file}), Cutout(""), 0, Wash()) if file else picture("icon/app", kit.px(PICTURE[1]))
    zoom = min(kit.px(most) / side for most, side in zip(PICTURE, image.size, strict=True))
    cover = Piece.of(resampled(image, (max(1, image.width * zoom), max(1, image.height * zoom))))
    words = kit.text(title, 40, INK, PICTURE[0], 56), kit.text(byline, 26, SOFT_INK, PICTURE[0], 38)
    card = kit.card(*CARD, CREAM if is_selected else mix(CREAM, WATER, 0.12), SUN if is_selected else WHITE, 44)
    return centred(card, kit.column(cover, *words, gap=6))
