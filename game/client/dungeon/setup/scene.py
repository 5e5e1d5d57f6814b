"""Who goes, where, and on what terms. It opens ready to set out."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, MUTED, PAPER, seat_colour
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.names import checked_name
from game.client.dungeon import adventure_scene as outing
from game.client.dungeon import saved_party as companies
from game.client.dungeon.extras import DungeonExtras
from game.client.dungeon.play.session import adventure_files
from game.client.dungeon.saved_party import SavedParty
from game.client.dungeon.setup.card_text import gist, stat_line
from game.client.dungeon.setup.destination import Plan
from game.client.dungeon.setup.hero_picker import HeroPicker
from game.client.dungeon.setup.options import Terms
from game.client.dungeon.setup.party_picker import Parties
from game.client.dungeon.setup.roster import Recruit, Roster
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
TERMS = FRect(166, 640, 818, 60)
FIGURE = 176


class PartySetup(Scene):
    def __init__(self, app: App, extras: DungeonExtras) -> None:
        super().__init__(app)
        self._extras, self._rules = extras, extras.rules
        self._usual = app.settings.musters.get(self._rules.name, LastSetup())
        self._kinds: dict[str, Kind] = {}
        self._told: set[str] = set()
        self._stale = False  # the user has gone to a screen that can change their files
        self._read_kinds()
        self.roster = Roster(self._rules, self._kinds)
        self.plan = Plan(app, self._rules, self._kinds, self._warn, self._edit)
        self.terms = Terms(app, self._rules, self._usual)
        self.company: SavedParty | None = None
        self.party_name = ""
        self.lead(None)

    def _warn(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.app.notices.add(notice)

    def _read_kinds(self) -> None:
        """In place, since the roster and the plan share them."""
        stock, faults = library.all_kinds_or_shipped(self._rules)
        for fault in faults:
            self._warn(f"A file of yours is left out. {fault}")
        self._kinds.clear()
        self._kinds.update(stock)

    def _edit(self, story: Adventure | None) -> None:
        self._stale = True
        self._extras.open_editor(self.app, self._rules.name, story)

    def lead(self, company: SavedParty | None) -> None:
        """Take a saved party, or start a new one."""
        if company and company.out_on:
            self.app.go_home()
            resume = partial(outing.resume, self.app, self._extras, company.out_on)
            open_save(self.app, adventure_files(self._rules), resume)
            return
        self.company, self.party_name = company, company.party.name if company else ""
        if company:
            self.roster.gather(company)
        else:
            self.roster.start_afresh(self._usual)
        self.plan.follow(company.party.won if company else ())

    def shown(self) -> None:
        if self._stale:
            self._stale = False
            self._read_kinds()
            self.roster.refresh()
            self.plan.refresh()
        if self.company and not self.company.path.exists():  # it has just been deleted
            self.lead(None)

    def choose_party(self) -> None:
        self.app.push(
            Parties(self.app, companies.saved(self._rules, self.app.notices.add), self.lead)
        )

    def _pick(self, seat: int) -> None:
        take = partial(self.roster.take_on, seat=seat)
        make = partial(self._make, take) if self._extras.maker else None
        self.app.push(HeroPicker(self.app, seat, self.roster.candidates(), take, make))

    def make_first(self) -> None:
        """Make a hero to lead the party. It joins those made before, or else takes a seat."""

        def take(recruit: Recruit) -> None:
            going, ready_made = self.roster.going, library.shipped(self._rules)
            seats = (n for n, each in enumerate(going) if each.piece.kind in ready_made)
            seat = next(seats, min(len(going), MAX_HEROES - 1))
            if seat < len(going):
                self.roster.drop(seat)
            self.roster.take_on(recruit, len(going))
            going.insert(seat, going.pop())

        self._make(take)

    def _make(self, take: Callable[[Recruit], object]) -> None:
        def made(kind: Kind) -> None:
            self._kinds[kind.name] = kind
            recruit = self.roster.recruit(kind)
            take(recruit)
            recruit.typed = ""
            self._remember()

        assert self._extras.maker
        self._stale = True
        self.app.push(self._extras.maker(self.app, self._kinds, made, None))

    def _keep_company(self) -> SavedParty:
        """Save the party as it stands here. Raises RingsideError."""
        heroes = self.roster.party()
        company = self.company or SavedParty.founded(self._rules, heroes, self.app.notices.add)
        name = checked_name(self.party_name.strip() or company.party.name, "a party's name")
        at_home = tuple(recruit.named() for recruit in self.roster.at_home)
        company.change(name=name, heroes=heroes, at_home=at_home)
        self.company, self.party_name = company, company.party.name
        self.roster.gather(company)
        return company

    def visit_town(self) -> None:
        assert self._extras.town
        try:
            company = self._keep_company()
        except RingsideError as error:
            self._refuse(error)
            return
        changed = partial(self.roster.gather, company)
        self.app.push(self._extras.town(self.app, self._kinds, company, changed))

    def _check_and_set_out(self) -> None:
        calls = self._extras.town_calls
        if reason := calls and calls([recruit.piece for recruit in self.roster.going]):
            answers = [("To town", self.visit_town), ("Go anyway", self.set_out)]
            self.app.push(Dialog(self.app, "Not so fast!", reason, "Back", answers))
        else:
            self.set_out()

    def set_out(self) -> None:
        terms = self.terms
        try:
            party = self.roster.party()
            adventure = self.plan.adventure(party)
            setup = Setup(self._rules, adventure, party, self._kinds, terms.options, terms.refereed)
            if self.company:
                self._keep_company()
            self._remember()
            outing.set_out(self.app, self._extras, setup, terms.real_dice, self.company)
        except RingsideError as error:
            self._refuse(error)

    def _remember(self) -> None:
        heroes = [(each.piece.kind, each.typed.strip()) for each in self.roster.going]
        usual = LastSetup(self._usual.heroes if self.company else heroes, self.terms.switches)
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
            widgets.append(Button("Add a hero", place, partial(self._pick, going), icon="plus"))
        start = FRect(1000, 634, 260, 72)
        return [
            *widgets,
            *self._party_widgets(),
            *self.plan.widgets(),
            Button("Back", FRect(20, 642, 130, 56), self.back, icon="left"),
            *self.terms.widgets(TERMS),
            Button(
                "Set out!", start, self._check_and_set_out, icon="play", main=True, hint="Enter"
            ),
        ]

    def _party_widgets(self) -> list[Widget]:
        saved = HEAD.move_to(w=190, right=HEAD.right)
        town, new = (saved.move_to(w=150, right=saved.x - 8 - 158 * n) for n in range(2))
        widgets: list[Widget] = []
        if self.company:
            new = new if self._extras.town else town
            field = HEAD.move_to(w=new.x - HEAD.x - 8)
            rename = partial(setattr, self, "party_name")
            widgets += [
                _field("Party name", field, self.party_name, rename, self.company.party.name),
                Button("New party", new, partial(self.lead, None)),
            ]
        if self._extras.town:
            widgets.append(Button("Town", town, self.visit_town, icon="crown", colour=GREEN))
        return [*widgets, Button("Saved parties", saved, self.choose_party, icon="shield")]

    def _hero_widgets(self, seat: int) -> list[Widget]:
        recruit, column, number = self.roster.going[seat], COLUMNS[seat], seat + 1
        field = FRect(column.x + 12, column.y + FIGURE + 10, column.w - 24, 40)
        rename, pick = partial(setattr, recruit, "typed"), partial(self._pick, seat)
        corner = FRect(column.right - 46, column.y + 10, 36, 38)
        figure = FRect(column.x + 52, column.y + 12, column.w - 104, FIGURE - 12)
        change = FRect(column.x + 12, column.bottom - 46, column.w - 24, 36)
        drop = partial(self.roster.drop, seat)
        return [
            _field(f"Name {number}", field, recruit.typed, rename, recruit.piece.name),
            Widget(f"Figure {number}", figure, pick),
            Button(f"Change {number}", change, pick, label="Change hero"),
            *[Button(f"Drop {number}", corner, drop, label="", icon="cross")]
            * (len(self.roster.going) > 1),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        canvas.put(canvas.shout_image("Who’s going?", 44, GOLD), (20, HEAD.centery), LEFT)
        for seat, column in enumerate(COLUMNS):
            if seat < len(self.roster.going):
                self._draw_hero(canvas, seat, column)
            else:
                canvas.box(column, PANEL, 18, MUTED, alpha=0.45)
        self.plan.paint(canvas)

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


def _field(
    name: str, rect: FRect, text: str, change: Callable[[str], object], blank: str
) -> TextField:
    return TextField(
        name, rect, lambda: None, text=text, change=change, longest=MAX_NAME, blank=blank
    )
