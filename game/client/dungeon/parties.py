"""The saved parties of one game: pick one, or throw it away."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.dungeon.company import Company
from game.client.dungeon.vault import draw_portrait
from game.client.ui.list_picker import ListPicker, RowContent
from rules.core.files import delete_file
from rules.dungeon.words import counted, listed

if TYPE_CHECKING:
    from game.client.app import App


class Parties(ListPicker[Company]):
    empty = "Whoever survives an adventure is saved here, ready for the next."

    def __init__(
        self, app: "App", companies: list[Company], pick: Callable[[Company], object]
    ) -> None:
        super().__init__(app, "Saved parties", companies)
        self._pick = pick
        self._away = {company.path for company in companies if company.out_on}

    def label(self, item: Company) -> RowContent:
        party = item.party
        notes = [
            "Out on an adventure" * (item.path in self._away),
            listed([hero.name for hero in (*party.heroes, *party.at_home)]),
            f"{counted(len(party.won), 'adventure')} won",
        ]
        faces = [partial(draw_portrait, self.app, hero.kind, hero.look) for hero in party.heroes]
        return RowContent(party.name, "  ·  ".join(filter(None, notes)), faces)

    def buttons(self, item: Company) -> dict[str, Callable[[], object]]:
        delete = partial(self.ask_to_delete, item, "party", partial(delete_file, item.path))
        word = "Go on" if item.path in self._away else "Pick"
        return {word: partial(self._choose, item), "Delete": delete}

    def _choose(self, company: Company) -> None:
        self.app.pop()
        self._pick(company)
