"""Making, describing, copying and removing characters."""

from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec.structs import replace

from cad.figures.vocabulary.likenesses import HERO_LIKENESSES
from cad.figures.vocabulary.words import LIKENESSES
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Form, Pick, Text, named
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.sheet.open_sheet import OpenSheet
from game.client.heroquest.widgets.forms import Rating
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.window.app import App
from rules.core.text import MAX_NAME, capital, plain_line, plain_name
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import WEALTH, Ability, Character, Nature
from rules.heroquest.ratings import DEFAULT_RESISTANCE, write_rating
from rules.heroquest.table import cast

LONGEST_ABOUT = 120


def _figure_field(app: App, like: str, hero: bool) -> Pick[str]:
    options = named([*HERO_LIKENESSES, *sorted(LIKENESSES)] if hero else sorted(LIKENESSES))
    return Pick(
        "Figure",
        {"A plain token": "", **options},
        like,
        lambda like: partial(draw_portrait, app, Character(like, like=like)),
    )


def new_character(campaign: Campaign, opened: Callable[[str], object]) -> None:
    app = campaign.app

    def join(character: Character) -> None:
        campaign.set_cast(cast.added(campaign.cast, character))
        opened(character.name)

    def hero() -> None:
        name, figure = Text("Name"), _figure_field(app, "ranger", hero=True)
        homeland = Text("Homeland", blank="Hill Clans, River Towns…")
        occupation = Text("Occupation", blank="Hunter, Smith, Healer…")
        levels = {
            f"{capital(word)} {write_rating(rating)}": word for word, rating in WEALTH.items()
        }
        wealth = Pick("Wealth", levels, "common")

        def submit() -> None:
            made = growth.new_hero(name.text, homeland.text, occupation.text, wealth.value)
            join(replace(made, like=figure.value))

        fields = (name, homeland, occupation, wealth, figure)
        note = f"Homeland and occupation are keywords: broad abilities at {growth.KEYWORD_RATING}."
        app.push(Form(app, "A new hero", fields, "Choose abilities", submit, note))

    def other(nature: Nature, like: str) -> None:
        name, figure = Text("Name"), _figure_field(app, like, hero=False)
        ability = Text("Main ability", blank="Sharp Claws, Sheer Drop…")
        rating = Rating("Rating", DEFAULT_RESISTANCE)

        def submit() -> None:
            main = Ability(plain_name(ability.text, "an ability's name"), rating.value)
            join(Character(plain_name(name.text), (main,), nature, figure.value))

        note = "13 is able, 17 is a professional, 5M is an expert and 10M2 is a legend."

        app.push(Form(app, f"A new {nature}", [name, ability, rating, figure], "Add", submit, note))

    choices = [
        Choice("A hero", hero, "Made by the rules, and has hero points"),
        Choice("An opponent", partial(other, Nature.OPPONENT, "goblin"), "Anybody whom you play"),
        Choice("An obstacle", partial(other, Nature.OBSTACLE, "boulder"), "It takes no wounds"),
    ]
    choices += (
        Choice(
            each.name,
            partial(join, each),
            "Ready-made, and as good as new",
            picture=partial(draw_portrait, app, each),
        )
        for each in cast.starter_cast().characters
        if each.name not in campaign.cast.names
    )
    app.push(Menu(app, "A new character", choices))


def describe(sheet: OpenSheet) -> None:
    who = sheet.who
    name, figure = Text("Name", who.name), _figure_field(sheet.app, who.like, who.hero)
    about = Text("In a line", who.about, longest=LONGEST_ABOUT)

    def described(who: Character) -> Character:
        line = plain_line(about.text, "that line", LONGEST_ABOUT)
        return replace(who, name=plain_name(name.text), about=line, like=figure.value)

    sheet.ask("Name and figure", [name, about, figure], "OK", described)


def finish(sheet: OpenSheet) -> None:
    done, left = partial(sheet.change, growth.finish), growth.picks_left(sheet.who)
    if not left:
        done()
        return
    text = f"{left} of the free abilities are not chosen. Later, each will cost a hero point."
    sheet.app.push(Dialog(sheet.app, "Finish already?", text, "Go on", [("Finish anyway", done)]))


def copy(sheet: OpenSheet) -> None:
    campaign, stem = sheet.campaign, sheet.name.rstrip("0123456789 ")[: MAX_NAME - 4].strip()
    taken = {name.casefold() for name in campaign.cast.names}
    names = (f"{stem} {number}".strip() for number in count(2))
    name = next(each for each in names if each.casefold() not in taken)
    campaign.set_cast(cast.added(campaign.cast, replace(sheet.who, name=name)))
    sheet.app.push(Dialog(sheet.app, "Copied", f"{name} has joined the cast."))


def remove(sheet: OpenSheet) -> None:
    def confirmed() -> None:
        sheet.campaign.update(sheet.name, None)
        sheet.app.pop()

    text = f"{sheet.name} will leave the cast for good."
    sheet.app.push(Dialog(sheet.app, "Remove?", text, "Keep", [("Remove", confirmed)]))
