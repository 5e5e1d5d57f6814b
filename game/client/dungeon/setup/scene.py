"""The screen for choosing the party, the destination and the options."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from assets.theme import GOLD, GREEN, MUTED, PAPER, seat_colour
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.names import checked_name
from game.client.dungeon.extras import DungeonExtras
from game.client.dungeon.play.session import adventure_files
from game.client.dungeon.saved_party import SavedParty, read_parties
from game.client.dungeon.setup.card_text import gist, stat_line
from game.client.dungeon.setup.destination import Destination
from game.client.dungeon.setup.hero_picker import HeroPicker
from game.client.dungeon.setup.options import PlayOptions
from game.client.dungeon.setup.party_picker import PartyPicker
from game.client.dungeon.setup.roster import Roster
from game.client.dungeon.stonework import draw_standing, draw_wall
from game.client.saves.kinds import open_save
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.window.settings import LastSetup
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, sentence
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.setup import Setup

HEAD = FRect(400, 14, 860, 48)
COLUMNS = row(FRect(20, 76, 1240, 364), MAX_HEROES, 12)
OPTIONS = FRect(166, 640, 818, 60)
FIGURE = 176


class PartySetup(Scene):
    """`start` takes the setup, whether the dice are real, and the saved party if there is one.

    `resume` opens the save of a party that is already out on an adventure.
    """

    def __init__(
        self,
        app: App,
        extras: DungeonExtras,
        start: Callable[[Setup[Any], bool, SavedParty | None], object],
        resume: Callable[[Path], Scene],
    ) -> None:
        super().__init__(app)
        self._start, self._resume = start, resume
        self._extras, self._rules = extras, extras.rules
        self._last_setup = app.settings.musters.get(self._rules.name, LastSetup())
        self._kinds: dict[str, Kind] = {}
        self._warned: set[str] = set()
        self._stale = False  # the user has gone to a screen that can change their files
        self._read_kinds()
        self.roster = Roster(self._rules, self._kinds)
        self.destination = Destination(app, self._rules, self._kinds, self._warn, self._edit)
        self.options = PlayOptions(app, self._rules, self._last_setup)
        self.saved_party: SavedParty | None = None
        self.party_name = ""
        self.use_party(None)

    def _warn(self, notice: str) -> None:
        if notice not in self._warned:
            self._warned.add(notice)
            self.app.notices.add(notice)

    def _read_kinds(self) -> None:
        """Update the kinds in place, since the roster and the destination share them."""
        stock, notices = library.all_kinds_or_shipped(self._rules)
        for notice in notices:
            self._warn(notice)
        self._kinds.clear()
        self._kinds.update(stock)

    def _edit(self, story: Adventure | None) -> None:
        self._stale = True
        self._extras.open_editor(self.app, self._rules.name, story)

    def use_party(self, saved: SavedParty | None) -> None:
        """Take a saved party or, with None, start a new one. A party that is away is resumed."""
        if saved and saved.adventure_save:
            self.app.go_home()
            resume = partial(self._resume, saved.adventure_save)
            open_save(self.app, adventure_files(self._rules), resume)
            return
        self.saved_party, self.party_name = saved, saved.party.name if saved else ""
        if saved:
            self.roster.load(saved)
        else:
            self.roster.start_afresh(self._last_setup)
        self.roster.welcome(self._last_setup.newcomers)
        self.destination.suggest(saved.party.won if saved else ())

    def files_dropped(self) -> None:
        self._stale = True

    def shown(self) -> None:
        if self._stale:
            self._stale = False
            self._read_kinds()
            self.roster.refresh()
            met = self._last_setup.newcomers
            self._last_setup = self.app.settings.musters.get(self._rules.name, LastSetup())
            self.roster.welcome([each for each in self._last_setup.newcomers if each not in met])
            self.destination.refresh()
        if self.saved_party and not self.saved_party.path.exists():  # it has just been deleted
            self.use_party(None)

    def choose_party(self) -> None:
        self.app.push(
            PartyPicker(self.app, read_parties(self._rules, self.app.notices.add), self.use_party)
        )

    def _pick(self, seat: int) -> None:
        take = partial(self.roster.take_on, seat=seat)
        make = partial(self._make, seat) if self._extras.maker else None
        shipped = library.shipped(self._rules)
        own = {name: kind for name, kind in self._kinds.items() if kind != shipped.get(name)}
        self.app.push(HeroPicker(self.app, seat, self.roster.candidates(), take, make, own))

    def make_leader(self) -> None:
        """Open the hero maker. The new hero replaces the first ready-made one, if there is one."""
        going, ready_made = self.roster.going, library.shipped(self._rules)
        seats = (n for n, each in enumerate(going) if each.piece.kind in ready_made)
        self._make(next(seats, min(len(going), MAX_HEROES - 1)))

    def _make(self, seat: int, changing: Kind | None = None) -> None:
        def made(kind: Kind) -> None:
            self._kinds[kind.name] = kind
            self.roster.refresh()
            if changing and any(each.piece.kind == kind.name for each in self.roster.going):
                return
            recruit = self.roster.recruit(kind)
            self.roster.take_on(recruit, seat)
            recruit.typed = ""
            self._remember()

        assert self._extras.maker
        self._stale = True
        self.app.push(self._extras.maker(self.app, self._kinds, made, changing))

    def _save_party(self) -> SavedParty:
        """Save the party as it stands here. Raises RingsideError."""
        heroes = self.roster.party()
        saved = self.saved_party or SavedParty.new(self._rules, heroes, self.app.notices.add)
        name = checked_name(self.party_name.strip() or saved.party.name, "a party's name")
        at_home = tuple(recruit.named() for recruit in self.roster.at_home)
        saved.change(name=name, heroes=heroes, at_home=at_home)
        self.saved_party, self.party_name = saved, saved.party.name
        self.roster.load(saved)
        return saved

    def visit_town(self) -> None:
        assert self._extras.town
        try:
            saved = self._save_party()
        except RingsideError as error:
            self._refuse(error)
            return
        changed = partial(self.roster.load, saved)
        self.app.push(self._extras.town(self.app, self._kinds, saved, changed))

    def _check_and_set_out(self) -> None:
        calls = self._extras.town_calls
        if reason := calls and calls([recruit.piece for recruit in self.roster.going]):
            answers = [("To town", self.visit_town), ("Go anyway", self.set_out)]
            self.app.push(Dialog(self.app, "Not so fast!", reason, "Back", answers))
        else:
            self.set_out()

    def set_out(self) -> None:
        options = self.options
        try:
            party = self.roster.party()
            adventure = self.destination.adventure(party)
            setup = Setup(
                self._rules, adventure, party, self._kinds, options.switched_on, options.refereed
            )
            if self.saved_party:
                self._save_party()
            self._remember()
            self._start(setup, options.real_dice, self.saved_party)
        except RingsideError as error:
            self._refuse(error)

    def _remember(self) -> None:
        heroes = [(each.piece.kind, each.typed.strip()) for each in self.roster.going]
        usual = LastSetup(
            self._last_setup.heroes if self.saved_party else heroes, self.options.switches
        )
        self.app.settings.musters[self._rules.name] = usual
        self.app.save_settings()

    def _refuse(self, error: RingsideError) -> None:
        text = str(error) if error.where else sentence(error.cause)
        self.app.push(Dialog(self.app, "Not quite ready", text))

    def widgets(self) -> list[Widget]:
        going = len(self.roster.going)
        widgets = [each for seat in range(going) for each in self._hero_widgets(seat)]
        if going < MAX_HEROES:
            place = FRect(0, 0, 200, 54).move_to(center=COLUMNS[going].center)
            add = partial(self._pick, going)
            widgets.append(Button("add-hero", place, add, "Add a hero", icon="plus"))
        start, go = FRect(1000, 634, 260, 72), self._check_and_set_out
        return [
            *widgets,
            *self._party_widgets(),
            *self.destination.widgets(),
            Button("back", FRect(20, 642, 130, 56), self.back, "Back", icon="left"),
            *self.options.widgets(OPTIONS),
            Button("set-out", start, go, "Set out!", icon="play", main=True, hint="Enter"),
        ]

    def _party_widgets(self) -> list[Widget]:
        saved = HEAD.move_to(w=190, right=HEAD.right)
        town, new = (saved.move_to(w=150, right=saved.x - 8 - 158 * n) for n in range(2))
        widgets: list[Widget] = []
        if self.saved_party:
            new = new if self._extras.town else town
            field = HEAD.move_to(w=new.x - HEAD.x - 8)
            rename = partial(setattr, self, "party_name")
            widgets += [
                _field("party-name", field, self.party_name, rename, self.saved_party.party.name),
                Button("new-party", new, partial(self.use_party, None), "New party"),
            ]
        if self._extras.town:
            widgets.append(
                Button("town", town, self.visit_town, "Town", icon="crown", colour=GREEN)
            )
        return [
            *widgets,
            Button("parties", saved, self.choose_party, "Saved parties", icon="shield"),
        ]

    def _hero_widgets(self, seat: int) -> list[Widget]:
        recruit, column, number = self.roster.going[seat], COLUMNS[seat], seat + 1
        field = FRect(column.x + 12, column.y + FIGURE + 10, column.w - 24, 40)
        rename, pick = partial(setattr, recruit, "typed"), partial(self._pick, seat)
        corner = FRect(column.right - 46, column.y + 10, 36, 38)
        figure = FRect(column.x + 52, column.y + 12, column.w - 104, FIGURE - 12)
        change = FRect(column.x + 12, column.bottom - 46, column.w - 24, 36)
        drop = partial(self.roster.drop, seat)
        return [
            _field(f"name-{number}", field, recruit.typed, rename, recruit.piece.name),
            Widget(f"figure-{number}", figure, pick),
            Button(f"change-{number}", change, pick, "Change hero"),
            *[Button(f"drop-{number}", corner, drop, icon="cross")] * (len(self.roster.going) > 1),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.put(canvas.shout_image("Who’s going?", 44, GOLD), (20, HEAD.centery), LEFT)
        for seat, column in enumerate(COLUMNS):
            if seat < len(self.roster.going):
                self._draw_hero(canvas, seat, column)
            else:
                canvas.box(column, PANEL, 18, MUTED, alpha=0.45)
        self.destination.paint(canvas)

    def _draw_hero(self, canvas: Canvas, seat: int, column: FRect) -> None:
        recruit = self.roster.going[seat]
        hero, card = recruit.piece, recruit.card
        canvas.box(column, PANEL, 18, seat_colour(seat), 3)
        draw_seat(canvas, (column.x + 28, column.y + 28), 32, seat)
        draw_standing(
            self.app, hero.kind, hero.look, (column.centerx, column.y + FIGURE - 6), FIGURE
        )
        words = FRect(column.x + 10, column.y + FIGURE + 76, column.w - 20, 62)
        stats = stat_line(card, 3)
        if card.subtitle and len(card.subtitle + stats) < 28:
            stats = f"{card.subtitle} · {stats}"
        canvas.text(stats, (words.centerx, words.y - 12), 17, PAPER, "Bold", room=words.w)
        canvas.paragraph(gist(card), words, 17, HAZE, anchor=(CENTRE[0], 0))


def _field(id: str, rect: FRect, text: str, change: Callable[[str], object], blank: str) -> Widget:
    return TextField(id, rect, text=text, change=change, longest=MAX_NAME, blank=blank)
