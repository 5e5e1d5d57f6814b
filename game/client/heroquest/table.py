"""The narrator's main screen: the cast at the left, and the next contest's setup beside it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import GOLD, PAPER, SEAT_COLOURS, seat_colour
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.refusals import attempt, refusal_of
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.contest.scene import ContestScene
from game.client.heroquest.help import show_help
from game.client.heroquest.maker.scene import Made, hero_maker
from game.client.heroquest.passing_time import pass_time
from game.client.heroquest.setup import menus
from game.client.heroquest.setup.contestant import ContestantPopup, extras
from game.client.heroquest.sheet import editing
from game.client.heroquest.sheet.scene import SheetScene
from game.client.heroquest.widgets.background import paint_background, top_bar
from game.client.heroquest.widgets.breakdown import target_number
from game.client.heroquest.widgets.odds_bar import odds_bar
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import side_name, summary
from game.client.playing.help import Help
from game.client.playing.log import Log
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, WARNING
from game.client.ui.draw.layout import row, slots
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.rows import MORE, Row
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.heroquest.characters.character import Nature
from rules.heroquest.contest.terms import LONGEST_GOAL, Contestant
from rules.heroquest.ratings import masteries
from rules.heroquest.table.lineup import MOST_IN_A_COLUMN, Lineup

CAST = FRect(12, 62, 292, 646)
CAST_ROWS = slots(FRect(20, 100, 276, 552), 1, 51, 4)
KINDS = FRect(316, 62, 400, 50)
GOAL = FRect(728, 64, 540, 46)
SIDES = (FRect(316, 122, 470, 402), FRect(798, 122, 470, 402))
ODDS = FRect(328, 540, 928, 100)
FOOT = FRect(316, 652, 952, 56)
BEGIN = FRect(1008, 652, 260, 56)


def _portrait(card: FRect, alone: bool) -> FRect:
    size = 262 if alone else card.h
    return card.move_to(size=(size, size))


class NarratorsTable(Scene):
    def __init__(self, app: App, path: Path | None = None) -> None:
        super().__init__(app)
        self.campaign = Campaign(app, path)
        self.lineup = Lineup(self.campaign.cast)
        self.pages = Pages()
        if self.campaign.session and not self.campaign.cast.errand:
            self.lineup.terms = self.campaign.session.game.terms

    def shown(self) -> None:
        campaign = self.campaign
        campaign.depth = self.app.scenes.index(self)
        self.lineup.refresh(campaign.cast)
        if faults := campaign.faults:
            campaign.faults = []
            for fault in faults:
                self.app.notices.record(fault)
            self.app.push(Dialog(self.app, "A saved file would not open", "\n\n".join(faults)))
        elif campaign.session:
            self.app.push(ContestScene(campaign))

    def at_risk(self) -> str:
        return self.campaign.at_risk()

    def on_scroll(self, steps: int) -> None:
        self.pages.turn(steps)

    def _begin(self) -> None:
        self.lineup.set(goal=" ".join(self.lineup.terms.goal.split()))
        self.campaign.begin(self.lineup.terms)
        self.app.push(ContestScene(self.campaign))

    def _chronicle(self) -> None:
        self.app.push(
            Log(self.app, "The story so far", self.campaign.cast.chronicle, lambda _: False)
        )

    def _cast_rows(self) -> Iterator[Row]:
        order = list(Nature)
        cast = sorted(self.campaign.cast.characters, key=lambda each: order.index(each.nature))
        for (number, who), place in self.pages.shown([*enumerate(cast, 1)], CAST_ROWS):
            press = partial(self._open_sheet, who.name)
            picture = partial(draw_portrait, self.app, who, faded=not who.able)
            yield Row(f"cast-{number}", place, press, who.name, note=summary(who), picture=picture)

    def _cards(self, side: int) -> list[tuple[int, FRect]]:
        seats, area = self.lineup.seats(side), SIDES[side].inflate(-20, -20)
        height = min(336 if len(seats) == 1 else 108, 342 / max(1, len(seats)) - 6)
        return list(zip(seats, slots(area, 1, height), strict=False))

    def widgets(self) -> list[Widget]:
        app, campaign, lineup = self.app, self.campaign, self.lineup
        help_, chronicle, time = top_bar(
            ("rules", "Rules", 84, partial(show_help, app)),
            ("chronicle", "Chronicle", 116, self._chronicle),
            ("pass-time", "Let time pass", 150, partial(pass_time, campaign)),
            right=True,
        )
        help_.keys = Help.KEYS
        widgets = [*self._contest_widgets(), *top_bar(("back", "Back", 84, self.back))]
        widgets += (help_, chronicle, time, *self._cast_rows())
        turners = self.pages.buttons(FRect(196, 658, 100, 42))
        place = FRect(20, 658, 170 if turners else 276, 42)
        press = partial(editing.new_character, campaign, self._open_sheet, self._make_hero)
        widgets += (Button("new-character", place, press, "New character", icon="plus"), *turners)
        if bout := lineup.bout():
            widgets.append(odds_bar(app, ODDS, bout, lineup.terms))
        return widgets

    def _make_hero(self, made: Made) -> None:
        self.app.push(hero_maker(self.app, {}, made))

    def _open_sheet(self, name: str) -> None:
        self.app.push(SheetScene(self.campaign, name))

    def _contest_widgets(self) -> list[Widget]:
        lineup, terms = self.lineup, self.lineup.terms
        simple, extended = row(KINDS, 2, 6)
        widgets: list[Widget] = [
            word_tile(
                "simple",
                simple,
                partial(lineup.set, extended=False),
                not terms.extended,
                "Group simple" if terms.group else "Simple",
                note="until a side is out" if terms.group else "one roll each",
            ),
            word_tile(
                "extended",
                extended,
                partial(lineup.set, extended=True),
                terms.extended,
                "Group extended" if terms.group else "Extended",
                note="bid advantage points",
            ),
        ]
        widgets.append(
            TextField(
                "goal",
                GOAL,
                text=terms.goal,
                change=lambda text: lineup.set(goal=text),
                longest=LONGEST_GOAL,
                blank="What is at stake? (optional)",
            )
        )
        for side in (0, 1):
            widgets += self._side_widgets(side)
        begin, ready = partial(attempt, self.app, self._begin), not refusal_of(lineup.check)
        approach = partial(menus.approach, self.app, lineup)
        options = partial(menus.options, self.app, lineup)
        return [
            *widgets,
            Button("begin", BEGIN, begin, "Begin", icon="play", main=True, enabled=ready),
            Button(
                "approach", FOOT.move_to(w=150), approach, "Approach", hint="fight, talk, sneak…"
            ),
            Button("options", FOOT.move_to(x=FOOT.x + 158, w=130), options, "Options"),
        ]

    def _side_widgets(self, side: int) -> list[Widget]:
        app, lineup, widgets = self.app, self.lineup, list[Widget]()
        cards = self._cards(side)
        for seat, card in cards:
            contestant, tally = lineup.terms.contestants[seat], lineup.target(seat)
            id, name, alone = f"seat-{seat + 1}", contestant.character.name, len(cards) == 1
            if alone:
                choose = FRect(card.x, card.bottom - 62, card.w, 58)
                figure = FRect(card.right - 176, card.y + 132, 172, 124)
            else:
                figure = FRect(card.right - 124, card.y, 82, card.h)
                choose = FRect(card.x + card.h + 6, card.y, figure.x - card.x - card.h - 12, card.h)
            ability = tally.lines[0].why
            if lineup.terms.many_sided:
                ability = f"{side_name(lineup.terms, seat)}: {ability}"
            if lineup.terms.group:
                widgets.append(
                    Widget(f"{id}-odds", _portrait(card, alone), partial(lineup.pick, name))
                )
            worth = f" ({tally.value})" * bool(masteries(tally.value))
            caption = f"target number{worth}" * alone
            widgets += (
                Row(
                    f"{id}-prepare",
                    choose,
                    partial(self._prepare, seat),
                    label=ability if alone else name,
                    note=extras(contestant) or "Change ability, add augments" if alone else ability,
                    value=MORE,
                ),
                target_number(
                    app, f"{id}-target", figure, name, tally, seat_colour(contestant.side), caption
                ),
            )
            if not alone:
                place = FRect(card.right - 34, card.centery - 17, 34, 34)
                remove = partial(lineup.put, seat, None)
                widgets.append(Button(f"{id}-remove", place, remove, icon="cross"))
        foot = FRect(SIDES[side].x + 10, SIDES[side].bottom - 50, SIDES[side].w - 20, 42)
        places, hand = row(foot, 1 + (len(cards) == 1), 8), ("left", "right")[side]
        choose_one = partial(menus.choose_contestant, self.campaign, lineup, side)
        if len(cards) == 1:
            swap = partial(choose_one, cards[0][0])
            widgets.append(Button(f"swap-{hand}", places[0], swap, label="Somebody else"))
        add = Button(f"add-{hand}", places[-1], choose_one, "Add to this side", icon="plus")
        add.enabled = len(cards) < MOST_IN_A_COLUMN
        return [*widgets, add]

    def _prepare(self, seat: int) -> None:
        self.app.push(ContestantPopup(self.campaign, self.lineup, seat))

    def paint(self, canvas: Canvas) -> None:
        paint_background(canvas)
        cast, terms = self.campaign.cast, self.lineup.terms
        canvas.shout("The narrator's table", (316, 30), 36, GOLD)
        when = f"Adventure {cast.adventure}, day {cast.day}"
        canvas.text(when, (730, 30), 20, HAZE)
        canvas.box(CAST, PANEL)
        canvas.text("The cast", (CAST.x + 14, CAST.y + 20), 21, PAPER, "Bold", LEFT)
        canvas.box(ODDS.inflate(24, 16), PANEL)
        for side, panel in enumerate(SIDES):
            canvas.box(panel, PANEL, 14, SEAT_COLOURS[side])
            cards = self._cards(side)
            if not cards:
                canvas.text("Nobody yet", panel.center, 24, HAZE)
            for seat, card in cards:
                self._paint_card(canvas, terms.contestants[seat], card, len(cards) == 1)
        refusal = refusal_of(self.lineup.check)
        words = refusal or self._caption()
        place = FRect(FOOT.x + 298, FOOT.y, BEGIN.x - FOOT.x - 308, FOOT.h)
        canvas.paragraph(words, place, 19, WARNING if refusal else HAZE, anchor=CENTRE)

    def _caption(self) -> str:
        terms = self.lineup.terms
        if terms.group:
            return "The odds are for one roll. Press a portrait to see theirs."
        return f"{terms.name(0)} acts first." + " The odds are for one roll." * terms.extended

    def _paint_card(self, canvas: Canvas, contestant: Contestant, card: FRect, alone: bool) -> None:
        who, size = contestant.character, _portrait(card, alone).w
        draw_portrait(self.app, who, _portrait(card, alone), seat_colour(contestant.side))
        if alone:
            words = FRect(card.x + size + 12, card.y, card.w - size - 12, 62)
            below = canvas.paragraph(who.name, words, 25, PAPER, "Bold").bottom + 2
            note = summary(who) if who.wounds or not who.about else who.about
            canvas.paragraph(note, words.move_to(y=below, h=card.y + 124 - below), 16, HAZE)
