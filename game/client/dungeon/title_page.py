"""A dungeon game on the title screen. Its other screens are imported when they are opened."""

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from assets.theme import GREEN
from game.client.dungeon.extras import DungeonExtras, ExtraScreen, deal_name
from game.client.dungeon.saved_party import read_parties
from game.client.dungeon.stonework import GATE, draw_gateway, draw_standing
from game.client.pictures.figures import draw_portrait
from game.client.title_page import MenuItem, TitlePage
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from rules.dungeon.saves.party import parties_folder

if TYPE_CHECKING:
    from game.client.dungeon.setup.scene import PartySetup

# Where each figure's feet are, from the gate, and its size.
HEROES = (((-105, 520), 270), ((-300, 505), 240), ((-205, 448), 215))
MONSTERS = (((105, 524), 240), ((250, 476), 300))


class DungeonTitlePage(TitlePage):
    noun = "adventure"

    def __init__(self, app: App, extras: DungeonExtras) -> None:
        self._app, self._extras, rules = app, extras, extras.rules
        self.name, self.blurb = rules.name, rules.blurb
        self._has_parties = False

    def shown(self) -> None:
        self._has_parties = any(parties_folder(self._extras.rules).glob("*.json"))

    def _open_setup(self) -> "PartySetup":
        from game.client.dungeon.adventure_scene import new_party_setup

        setup = new_party_setup(self._app, self._extras)
        self._app.push(setup)
        return setup

    def begin(self) -> None:
        """A game with a town is a campaign, so its setup opens with the latest saved party."""
        setup = self._open_setup()
        if self._extras.town:
            parties = read_parties(self._extras.rules, self._app.notices.add)
            setup.use_party(next((each for each in parties if not each.adventure_save), None))

    def show_rules(self) -> None:
        from game.client.dungeon.play.help import Rules

        self._app.push(Rules(self._app, self._extras.rules))

    def menu_items(self) -> list[MenuItem]:
        extras = self._extras
        items = [
            MenuItem(deal_name(d), "star", partial(self._deal, d), GREEN)
            for d in extras.rules.deals
        ]
        items += [MenuItem(a.name, a.icon, partial(self._open, a), GREEN) for a in extras.screens]
        if extras.maker:
            items.append(
                MenuItem("Make a hero", "flask", lambda: self._open_setup().make_leader(), GREEN)
            )
        parties = MenuItem("Saved parties", "shield", lambda: self._open_setup().choose_party())
        return [*items[:2], *[parties] * self._has_parties]

    def _deal(self, deal: str) -> None:
        setup = self._open_setup()
        setup.destination.choose(deal)
        setup.set_out()

    def _open(self, screen: ExtraScreen) -> None:
        self._app.push(screen.scene(self._app))

    def paint(self, canvas: Canvas) -> None:
        app, cover = self._app, self._extras
        draw_gateway(canvas, self.colour, app.idle_clock)
        cast = zip((*cover.heroes, *cover.monsters), (*HEROES, *MONSTERS), strict=True)
        clock = app.idle_clock
        for n, (like, ((x, y), size)) in enumerate(sorted(cast, key=lambda each: each[1][0][1])):
            hop = 90 * max(0, math.sin(clock * 2.2 + n * 1.3) - 0.85) * bool(clock)
            draw_standing(app, like, {"like": like}, (GATE + x, y), size, hop=hop, turned=x > 0)

    def paint_cover(self, canvas: Canvas, left: FRect, right: FRect) -> None:
        cover = self._extras
        for like, place in ((cover.monsters[0], right), (cover.heroes[0], left)):
            draw_portrait(self._app, like, {"like": like}, canvas, place)
