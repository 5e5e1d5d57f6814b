"""The bestiary: every card of every game, by group, with buttons to edit or print each."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import GOLD
from game.client.games import SCREENS
from game.client.lab.browse.entries import GROUPS, HEROES, MONSTERS, YOURS, Entry, entries
from game.client.lab.browse.showcase import FOOT, SHELVES, Showcase
from game.client.lab.editing.monsters import LabMonster
from game.client.lab.editing.saving import ask_to_delete, ask_to_forget, restore
from game.client.sharing import add_from_file, share, take_to
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import Kind
from rules.games import DUNGEON_GAMES, GAMES

GAME_TABS = FRect(250, 16, 1010, 50)
GROUP_TABS = FRect(SHELVES.x, 80, SHELVES.w, 40)
ADD, SHARE, TAKE, DELETE = row(FRect(396, 648, SHELVES.right - 396, 56), 4, 6)


class Bestiary(Showcase):
    pager = FRect(156, 652, 234, 48)

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self.group = MONSTERS
        self.groups: dict[str, list[Entry]] = {}

    def shown(self) -> None:
        """Something may have been made or deleted meanwhile."""
        self.groups = entries(self.game, self.app.notices.add)
        self._open(self.group, self.entry.name if self.grid.items else "")

    def _open(self, group: str, name: str = "") -> None:
        self.group = group if group in self.groups else MONSTERS
        self.show(self.groups[self.group], name)

    def _turn_to(self, game: str) -> None:
        self.game = game
        self.shown()

    def _own_widgets(self) -> list[Widget]:
        widgets = self._entry_buttons(self.entry)
        add = partial(add_from_file, self.app)
        widgets.append(Button("add", ADD, add, "Add…", hint="from a file"))
        for game, at in zip(GAMES, row(GAME_TABS, len(GAMES), 8), strict=True):
            press, title = partial(self._turn_to, game), GAMES[game].title
            widgets.append(word_tile(f"game-{game}", at, press, game == self.game, title))
        places = row(GROUP_TABS, len(self.groups), 5, widest=170)
        for group, at in zip(self.groups, places, strict=True):
            press, label = partial(self._open, group), GROUPS.get(group, group.capitalize())
            widgets.append(word_tile(f"group-{group}", at, press, group == self.group, label))
        return widgets

    def _entry_buttons(self, entry: Entry) -> list[Widget]:
        if gone := entry.gone:
            back = partial(restore, self.app, GAMES[self.game].library, gone, self._restored)
            forget = partial(ask_to_forget, self.app, gone, self.shown)
            return [
                Button("bring-back", FOOT, back, "Bring it back", icon="undo", main=True),
                Button("delete", DELETE, forget, "Delete", hint="for good"),
            ]
        buttons: list[Widget] = []
        edit, label = FOOT.move_to(w=FOOT.w - 120), "Edit" if entry.file else "Edit a copy"
        if entry.group == MONSTERS:
            press = partial(self._to_the_lab, entry)
            buttons.append(
                Button("edit", edit, press, label, hint="in the Lab", icon="flask", main=True)
            )
        elif entry.group == HEROES and SCREENS[self.game].hero_maker:
            press = partial(self._to_the_maker, entry)
            buttons.append(Button("edit", edit, press, label, icon="pencil", main=True))
        place = FOOT.move_to(x=FOOT.right - 110, w=110) if buttons else FOOT
        buttons.append(Button("print", place, partial(self._print, entry), "Print"))
        if entry.group in (MONSTERS, HEROES) and isinstance(entry.subject, LabMonster):
            whose = self.app, self.game, entry.subject
            buttons += [
                Button("share", SHARE, partial(share, *whose), "Share", hint="with a friend"),
                Button("take-to", TAKE, partial(take_to, *whose), "Take it…", hint="to a game"),
            ]
        if entry.file:
            ask = partial(ask_to_delete, self.app, entry.name, entry.file, self.shown)
            buttons.append(Button("delete", DELETE, ask, "Delete"))
        return buttons

    def _restored(self, monster: LabMonster, _: Path) -> None:
        self.shown()
        self._open(YOURS, monster.name)

    def _to_the_lab(self, entry: Entry) -> None:
        SCREENS[self.game].open_lab(self.app).offer(entry.subject, entry.file)

    def _to_the_maker(self, entry: Entry) -> None:
        maker, hero = SCREENS[self.game].hero_maker, entry.subject
        assert maker
        assert isinstance(hero, Kind)
        kinds = library.all_kinds_or_shipped(DUNGEON_GAMES[self.game])[0]
        self.app.push(maker(self.app, kinds, lambda made: self._open(HEROES, made.name), hero))

    def _print(self, entry: Entry) -> None:
        from game.client.printshop.forms import RULES_CARDS
        from game.client.printshop.scene import PrintShop

        self.app.push(PrintShop(self.app, self.game, entry.subject, what=RULES_CARDS))

    def paint(self, canvas: Canvas) -> None:
        SCREENS[self.game].backdrop(canvas)
        super().paint(canvas)
        canvas.shout("Bestiary", (128, 42), 48, GOLD)
