"""The first screen. Choose a game from the bottom row; the menu then applies to that game."""

from functools import partial

import pygame
from pygame import FRect

from assets.theme import GOLD, NIGHT, PAPER
from game.client.dialogs.options import settings_button
from game.client.games import SAVE_KINDS, SCREENS
from game.client.saves.kinds import SavedGame, SaveRegistry, show_faults
from game.client.title.game_box import GameBox
from game.client.title_page import MenuItem, TitlePage
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import ToolButton
from game.client.window.app import App
from game.client.window.scene import Scene

MENU = FRect(46, 240, 396, 306)
TOOLS = FRect(MENU.x, 560, MENU.w, 98)
FOOT = [FRect(MENU.x + x, 666, width, 40) for x, width in ((0, 160), (168, 127), (303, 93))]
BOXES = FRect(482, 560, 772, 146)
HELP_KEYS = (pygame.K_r, pygame.K_F1)


class Title(Scene):
    """It opens on `game`, or else on the one with the latest save, or else on the last played."""

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        self.pages = {name: screens.title_page(app) for name, screens in SCREENS.items()}
        self._saves = SaveRegistry(app, SAVE_KINDS)
        latest = max(self.pages, key=lambda n: (self._saves.last_played(n), n == app.settings.game))
        self.page = self.pages[game or latest]
        app.settings.game = self.page.name
        self.saved: list[SavedGame] = []  # of the chosen game
        self._games_with_saves: set[str] = set()
        self._any_saves = False  # of any kind

    def shown(self) -> None:
        self.focus = None
        self.saved, faults = self._saves.find_for_title(self.page.name)
        self.page.shown()
        self._games_with_saves = {name for name in self.pages if self._saves.last_played(name)}
        self._any_saves = self._saves.any_saved()
        show_faults(self.app, f"A saved {self.page.noun} would not open", faults)

    def choose(self, page: TitlePage) -> None:
        self.page = page
        self.app.settings.game = page.name  # stored when the settings are next saved
        self.shown()

    # These screens are imported when they are opened, to keep the title quick.

    def _list_saves(self) -> None:
        from game.client.saves.screen import SavedGames

        saves, faults = self._saves.find_all()
        self.app.push(SavedGames(self.app, saves, self.pages, partial(setattr, self, "page")))
        show_faults(self.app, "A saved game would not open", faults)

    def _lab(self) -> None:
        SCREENS[self.page.name].open_lab(self.app).show_doors(entrance=True)

    def _dungeon_editor(self) -> None:
        SCREENS[self.page.name].open_editor(self.app)

    def _bestiary(self) -> None:
        from game.client.bestiary import Bestiary

        self.app.push(Bestiary(self.app, self.page.name))

    def _print_shop(self) -> None:
        from game.client.printshop.scene import PrintShop

        self.app.push(PrintShop(self.app, self.page.name))

    def widgets(self) -> list[Widget]:
        rules, settings, leave = FOOT
        return [
            *self._menu(),
            *self._tools(),
            Button("rules", rules, self.page.show_rules, "How to play", keys=HELP_KEYS),
            settings_button(self.app, settings),
            Button("quit", leave, self.app.quit, "Quit"),
            *self._boxes(),
        ]

    def _menu(self) -> list[Widget]:
        page, top = self.page, MENU.move_to(h=76)
        lines = [[item] for item in page.menu_items()]
        saves = [MenuItem("Saved games", "", self._list_saves)] * self._any_saves
        if self.saved:
            resume, hint = partial(self.saved[0].open, self.app), self.saved[0].title
            buttons = [
                Button("continue", top, resume, "Continue", icon="play", main=True, hint=hint)
            ]
            lines.insert(0, [MenuItem(f"New {page.noun}", "", page.begin), *saves])
        else:
            buttons = [Button("play", top, page.begin, "Play", icon="play", main=True)]
            lines += [saves] * self._any_saves
        for number, items in enumerate(lines):
            places = row(MENU.move_to(y=top.bottom + 8 + 60 * number, h=52), len(items), 8)
            for item, at in zip(items, places, strict=True):
                id = f"menu-{len(buttons)}"
                buttons.append(
                    Button(id, at, item.press, item.label, icon=item.icon, colour=item.colour)
                )
        return [*buttons]

    def _tools(self) -> list[Widget]:
        lab, editor, bestiary, shop = row(TOOLS, 4, 8)
        return [
            ToolButton("lab", lab, self._lab, "Monster Lab", icon="flask"),
            ToolButton("editor", editor, self._dungeon_editor, "Make a dungeon", icon="door"),
            ToolButton("bestiary", bestiary, self._bestiary, "Bestiary", icon="book"),
            ToolButton("print", shop, self._print_shop, "Print", icon="printer"),
        ]

    def _boxes(self) -> list[GameBox]:
        places = row(BOXES, len(self.pages), 16, widest=150)
        return [
            GameBox(
                f"game-{page.name}",
                place,
                partial(self.choose, page),
                keys=(pygame.K_1 + n,),
                label=page.title,
                page=page,
                chosen=page is self.page,
                has_save=page.name in self._games_with_saves,
            )
            for n, (page, place) in enumerate(zip(self.pages.values(), places, strict=True))
        ]

    def on_key(self, key: int, letter: str) -> bool:
        """Left and Right choose a game, until a button has the focus."""
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key)
        if step is None or self.focus:
            return False
        pages = list(self.pages.values())
        self.app.sound.play("click")
        self.choose(pages[(pages.index(self.page) + step) % len(pages)])
        return True

    def back(self) -> None:
        self.focus = "quit"

    def update(self, seconds: float) -> None:
        self.page.update()

    def paint(self, canvas: Canvas) -> None:
        self.page.paint(canvas)
        canvas.shout("RINGSIDE", (MENU.centerx + 6, 106), 100, GOLD)
        canvas.shout(self.page.title, (MENU.centerx, 190), 40, PAPER, 420)
        words = canvas.text_image(self.page.blurb, 22, PAPER, "SemiBold", BOXES.w - 40)
        banner = FRect(0, 14, words.width / canvas.scale + 40, 42).move_to(centerx=BOXES.centerx)
        canvas.box(banner, NIGHT, 21, alpha=0.8)
        canvas.put(words, banner.center)
