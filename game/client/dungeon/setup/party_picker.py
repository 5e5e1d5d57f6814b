"""A list of one game's saved parties, to pick from or delete."""

from collections.abc import Callable
from functools import partial

from game.client.dialogs.list_picker import ListPicker, RowContent
from game.client.dungeon.saved_party import SavedParty
from game.client.pictures.figures import draw_portrait
from game.client.window.app import App
from rules.core.phrases import counted, listed
from rules.core.storage.files import delete_file


class PartyPicker(ListPicker[SavedParty]):
    empty = "Whoever survives an adventure is saved here, ready for the next."

    def __init__(
        self, app: App, parties: list[SavedParty], pick: Callable[[SavedParty], object]
    ) -> None:
        super().__init__(app, "Saved parties", parties)
        self._pick = pick
        self._away = {saved.path for saved in parties if saved.adventure_save}

    def label(self, item: SavedParty) -> RowContent:
        party = item.party
        notes = [
            "Out on an adventure" * (item.path in self._away),
            listed([hero.name for hero in (*party.heroes, *party.at_home)]),
            f"{counted(len(party.won), 'adventure')} won",
        ]
        faces = [partial(draw_portrait, self.app, hero.kind, hero.look) for hero in party.heroes]
        return RowContent(party.name, "  ·  ".join(filter(None, notes)), faces)

    def buttons(self, item: SavedParty) -> dict[str, Callable[[], object]]:
        delete = partial(self.ask_to_delete, item, "party", partial(delete_file, item.path))
        word = "Go on" if item.path in self._away else "Pick"
        return {word: self.close_then(partial(self._pick, item)), "Delete": delete}
