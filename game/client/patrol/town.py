"""The town between adventures. It shows the offers that the rules make, and saves each deal."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, PAPER, mix
from game.client.dungeon.saved_party import SavedParty
from game.client.patrol.crowd import Crowd
from game.client.patrol.pictures import draw_size, draw_tag, likeness
from game.client.patrol.stall import Stall, Ware
from game.client.patrol.street import paint_street
from game.client.pictures.figures import draw_portrait
from game.client.playing.scene import UNDO_KEYS
from game.client.ui.animation.particles import Particles
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import Tile, word_tile
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import IllegalActionError, RingsideError
from rules.core.phrases import counted, listed
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.kinds import Kinds
from rules.patrol.campaign import gossip, town
from rules.patrol.campaign.town import Offer
from rules.patrol.magic.wording import item_label
from rules.patrol.sheet import TALENTS, Piece

TABS = FRect(316, 14, 944, 50)
HEROES = row(FRect(20, 76, 1240, 84), MAX_HEROES, 10)
SHEET = FRect(20, 172, 284, 450)
COUNTER = FRect(TABS.x, SHEET.y, TABS.w, SHEET.h)
NEWS = FRect(180, 634, 800, 72)
UNDO, ONWARD = FRect(20, 642, 140, 56), FRect(1000, 634, 260, 72)
HANDFULS = (1, 10, 50)  # of coins, to pass to a friend
STREET = "street"
SHOP, SELL, TRAINING, SHARE, INN = "shop", "sell", "training", "share", "inn"
# Each place's name, what its keeper says, and how they look.
PLACES = {
    STREET: ("Street", "Hear ye! {}", "guard"),
    SHOP: ("Shop", "Click a thing to buy it for {}.", "merchant"),
    SELL: ("Sell", "Click a thing of {}’s to sell it. I pay half price.", "merchant"),
    TRAINING: ("Training", "Click a lesson for {}. What you learn, you keep.", "captain"),
    SHARE: ("Share", "{} can pass coins and things to a friend.", "child"),
    INN: ("Inn", "A bed and a hot supper for whoever needs them.", "villager"),
}


def call_to_the_inn(heroes: Sequence[Piece]) -> str:
    """Advice to visit the inn, if someone needs it and the party can pay. Otherwise empty."""
    if town.inn(heroes).refusal:
        return ""
    weary = listed([hero.name for hero in heroes if town.needs_the_inn(hero)])
    return f"{weary} could do with a night at the inn."


class Town(Scene):
    """A deal takes effect only once the party is saved. `changed` is then called."""

    def __init__(
        self, app: App, kinds: Kinds, saved_party: SavedParty, changed: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._kinds, self.saved_party, self._changed = kinds, saved_party, changed
        self.stall, self._particles = Stall(app, COUNTER), Particles()
        self._earlier: list[tuple[Piece, ...]] = []
        self.who, self.news, self._refused = 0, "", False
        self.crowd = Crowd(app, gossip.talk_of_the_town(saved_party.party), SHEET.union(COUNTER))
        welcomed, saved_party.just_home = saved_party.just_home, False
        self.go_to(STREET if welcomed else self._first_call())

    def _first_call(self) -> str:
        return INN if call_to_the_inn(self.heroes) else SHOP

    @property
    def heroes(self) -> tuple[Piece, ...]:
        return self.saved_party.party.heroes

    def go_to(self, place: str) -> None:
        self.place = place
        self.stall.open("")
        self._serve(self.who)

    def _serve(self, who: int) -> None:
        self.who, self.news, self._refused = who, "", False
        self.stall.wares = [self._ware(offer) for offer in self._offers()]

    def _offers(self) -> Iterator[Offer]:
        heroes, who = self.heroes, self.who
        if self.place == SHOP:
            yield from town.shop(heroes, who, self._kinds)
        elif self.place == SELL:
            yield from town.selling(heroes, who)
        elif self.place == TRAINING:
            yield from town.training(heroes, who, self._kinds)
        elif self.place == INN:
            yield town.inn(heroes)
        elif self.place == SHARE:
            purse = heroes[who].sheet.coins
            handfuls = [*(coins for coins in HANDFULS if coins < purse), *[purse] * bool(purse)]
            for to in (place for place in range(len(heroes)) if place != who):
                gifts = [town.give_coins(heroes, who, to, coins) for coins in handfuls]
                for gift in (*gifts, *town.give_items(heroes, who, to)):
                    yield replace(gift, group=f"To {heroes[to].name}")
            if len(heroes) > 1:
                yield replace(town.share_evenly(heroes), group="Everyone")

    def _ware(self, offer: Offer) -> Ware:
        tag = "" if not offer.price else f"+{-offer.price}" if offer.price < 0 else str(offer.price)
        like, accept = offer.like or self._lesson_picture(offer.id), partial(self._accept, offer)
        words = offer.group, offer.label, offer.text
        return Ware(offer.id, *words, like, accept, tag, priced=True, refusal=offer.refusal)

    def _lesson_picture(self, taught: str) -> str:
        """A picture for a skill or a talent, by an id such as `Sword` or `spell:Bolt`."""
        if taught.startswith("spell:"):
            return likeness(taught.removeprefix("spell:"), self._kinds)
        return likeness(taught if taught in TALENTS else taught.lower(), {})

    def _accept(self, offer: Offer) -> None:
        before, name = self.heroes, self.heroes[self.who].name
        try:
            after = town.accept(offer)
        except IllegalActionError as refusal:
            self._refuse(str(refusal))
            return
        if self._save(after):
            self._earlier.append(before)
            coins = counted(abs(offer.price), "coin")
            self.news = {
                SHOP: f"{name} buys: {offer.label}, for {coins}.",
                SELL: f"{name} sells: {offer.label}, for {coins}.",
                TRAINING: f"{name} has learned well! {offer.label}.",
                SHARE: "Handed over.",
                INN: "Everyone wakes up as good as new.",
            }[self.place]
            self.app.sound.play("heal")
            for old, new, place in zip(before, after, HEROES, strict=False):
                if old != new:
                    self._particles.spray("star", (place.x + 44, place.bottom), 6, 20, GOLD)

    def _undo(self) -> None:
        if self._save(self._earlier[-1]):
            self._earlier.pop()
            self.news = "That is undone."

    def _save(self, heroes: tuple[Piece, ...]) -> bool:
        try:
            self.saved_party.change(heroes=heroes)
        except RingsideError as error:
            self._refuse(f"That could not be saved, so nothing has changed. {error}")
            return False
        self._serve(self.who)
        self._changed()
        return True

    def _refuse(self, reason: str) -> None:
        self.app.sound.play("refuse")
        self.news, self._refused = reason, True

    @property
    def moving(self) -> bool:
        return bool(self._particles.flying)

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)

    def on_scroll(self, steps: int) -> None:
        (self.crowd.pages if self.place == STREET else self.stall).turn(1 if steps > 0 else -1)

    def widgets(self) -> list[Widget]:
        return [
            *(
                word_tile(
                    place, at, partial(self.go_to, place), place == self.place, PLACES[place][0]
                )
                for place, at in zip(PLACES, row(TABS, len(PLACES), 8), strict=True)
            ),
            *(
                Tile(
                    f"hero-{n + 1}",
                    HEROES[n],
                    partial(self._serve, n),
                    paint=partial(self._paint_hero, hero),
                    chosen=n == self.who,
                    fill=PLUM,
                    keys=(pygame.K_1 + n,),
                )
                for n, hero in enumerate(self.heroes)
            ),
            *(self.crowd if self.place == STREET else self.stall).widgets(),
            *self._corners(),
        ]

    def _corners(self) -> list[Widget]:
        if self.place == STREET:
            call = self._first_call()
            on = partial(self.go_to, call)
            return [
                Button("leave", UNDO, self.back, "Leave", icon="left"),
                Button(
                    "onward", ONWARD, on, f"To the {call}", icon="play", main=True, hint="Enter"
                ),
            ]
        can_undo = bool(self._earlier)
        return [
            Button("undo", UNDO, self._undo, "Undo", icon="undo", enabled=can_undo, keys=UNDO_KEYS),
            Button("ready", ONWARD, self.back, "Ready!", icon="play", main=True, hint="Enter"),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("street", paint_street)
        canvas.shout("In town", (SHEET.centerx, TABS.centery), 48, GOLD)
        hero, (_, patter, keeper) = self.heroes[self.who], PLACES[self.place]
        if self.place == STREET:
            self.crowd.paint(canvas)
        else:
            self._draw_sheet(canvas, hero)
            bare = "There is nothing to do here just now."
            usual = "Point at a thing to read about it." if self.stall.wares else bare
            self.stall.paint(canvas, self.focus, usual)
        canvas.box(NEWS, PANEL, 14, HEART if self._refused else GREEN if self.news else PLUM, 3)
        draw_portrait(self.app, keeper, {"like": keeper}, canvas, FRect(NEWS.x + 4, 626, 78, 78))
        words = FRect(NEWS.x + 88, NEWS.y + 4, NEWS.w - 102, NEWS.h - 8)
        ink = lighter(HEART, 0.7) if self._refused else PAPER
        about = gossip.tidings(self.saved_party.party) if self.place == STREET else hero.name
        canvas.paragraph(self.news or patter.format(about), words, 22, ink, "SemiBold", LEFT)

    def paint_over(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)

    def _paint_hero(self, hero: Piece, canvas: Canvas, rect: FRect, ink: str) -> None:
        sheet, x = hero.sheet, rect.x + 80
        draw_portrait(self.app, hero.kind, hero.look, canvas, FRect(rect.x + 3, rect.y + 4, 76, 76))
        canvas.text(hero.name, (x, rect.y + 22), 22, ink, "Bold", LEFT, rect.right - x - 8)
        canvas.icon("heart", (x + 8, rect.y + 59), 17, mix(HEART, PLUM, 0.6 * bool(sheet.wounds)))
        health = f"{sheet.health}" + f"/{sheet.most_health}" * bool(sheet.wounds)
        canvas.text(health, (x + 20, rect.y + 59), 18, ink, "Bold", LEFT, 50)
        draw_tag(canvas, (rect.right - 8, rect.y + 59), str(sheet.coins), GOLD)

    def _draw_sheet(self, canvas: Canvas, hero: Piece) -> None:
        sheet, x, inside = hero.sheet, SHEET.centerx, SHEET.inflate(-32, -20)
        canvas.box(SHEET, PANEL, 16, PLUM)
        canvas.text(hero.name, (x, SHEET.y + 28), 26, GOLD, "BlackItalic", room=inside.w)
        for n, talent in enumerate(TALENTS):
            size = sheet.talent(talent)
            draw_size(canvas, (x + 88 * (n - 1), SHEET.y + 78), 46 if size < 6 else 34, size, GREEN)
            canvas.text(talent, (x + 88 * (n - 1), SHEET.y + 116), 17, PAPER, "Bold")
        carried = Counter(map(item_label, sheet.items))
        top = SHEET.y + 150
        for heading, entries, most in (
            ("Skills", [f"{skill.label} {skill.die}" for skill in sheet.skills], 110),
            ("Carrying", [name + f" ×{n}" * (n > 1) for name, n in carried.items()], inside.h),
        ):
            canvas.text(heading, (x, top), 17, HAZE, "Italic")
            place = inside.move_to(y=top + 12, h=min(most, inside.bottom - top - 12))
            words = ("\n" if len(entries) * 23 <= place.h else ", ").join(entries) or "Nothing"
            top = canvas.paragraph(words, place, 19, anchor=(CENTRE[0], 0)).bottom + 22
