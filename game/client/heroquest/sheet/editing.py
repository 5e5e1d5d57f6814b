"""Making, describing, copying and removing characters."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from msgspec.structs import replace

from cad.figures.sculpting.library import PROPS
from cad.figures.vocabulary.likenesses import CREATURES, HERO_LIKENESSES
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Field, Form, Pick, Text, named
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.refusals import attempt
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.sheet.keeping import keep, own_heroes
from game.client.heroquest.sheet.open_sheet import CastSheet, OpenSheet
from game.client.heroquest.widgets.forms import Rating
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.lab.body.catalogue import FURNITURE
from game.client.ui.widgets.rows import Picture
from game.client.window.app import App
from rules.core.text import MAX_NAME, plain_line, plain_name
from rules.dungeon.kind_files.library import MAX_FLAVOR
from rules.dungeon.model.kinds import Kind
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import Ability, Character, Nature
from rules.heroquest.dungeon.hero_files import hero_of
from rules.heroquest.ratings import DEFAULT_RESISTANCE
from rules.heroquest.table import cast


def figures_for(nature: Nature) -> list[str]:
    """The likeliest first. Only an obstacle may be a piece of furniture."""
    creatures, props = sorted(CREATURES), sorted(PROPS.keys() - set(FURNITURE))
    return {
        Nature.HERO: [*HERO_LIKENESSES, *creatures],
        Nature.OPPONENT: [*creatures, *props],
        Nature.OBSTACLE: [*props, *creatures, *FURNITURE],
    }[nature]


def _figure_field(app: App, like: str, nature: Nature, own: Character | None = None) -> Pick[str]:
    """With `own`, the first choice is to keep that character's look."""
    options = named(figures_for(nature))

    def picture(like: str) -> Picture:
        return partial(draw_portrait, app, own if own and not like else Character(like, like=like))

    return Pick("Figure", {"Their own" if own else "A plain token": "", **options}, like, picture)


def new_character(
    campaign: Campaign,
    opened: Callable[[str], object],
    make_hero: Callable[[Callable[[Kind], object]], object],
) -> None:
    app = campaign.app

    def join(character: Character) -> None:
        campaign.set_cast(cast.added(campaign.cast, character))
        opened(character.name)

    def enlist(kind: Kind) -> None:
        attempt(app, lambda: join(hero_of(kind)))

    def other(nature: Nature, like: str) -> None:
        name, figure = Text("Name"), _figure_field(app, like, nature)
        ability = Text("Main ability", blank="Sharp Claws, Sheer Drop…")
        rating = Rating("Rating", DEFAULT_RESISTANCE)

        def submit() -> None:
            main = Ability(plain_name(ability.text, "an ability's name"), rating.value)
            join(Character(plain_name(name.text), (main,), nature, figure.value))

        note = "13 is able, 17 is a professional, 5M is an expert and 10M2 is a legend."

        app.push(Form(app, f"A new {nature}", [name, ability, rating, figure], "Add", submit, note))

    choices = [
        Choice("A hero", partial(make_hero, enlist), "Made by the rules, for adventures too"),
        Choice("An opponent", partial(other, Nature.OPPONENT, "goblin"), "Anybody whom you play"),
        Choice("An obstacle", partial(other, Nature.OBSTACLE, "boulder"), "It takes no wounds"),
    ]
    choices += (
        Choice(
            kind.name,
            partial(enlist, kind),
            "A hero of your own",
            picture=partial(draw_portrait, app, hero_of(kind)),
        )
        for kind in own_heroes().values()
        if kind.name not in campaign.cast.names
    )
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
    figure = _figure_field(sheet.app, who.like, who.nature, who if who.look else None)

    def pictured(who: Character) -> Character:
        return replace(who, like=figure.value, look=() if figure.value else who.look)

    rename(sheet, "Name and figure", [figure], pictured)


def rename(
    sheet: OpenSheet,
    title: str = "Name and story",
    more: Sequence[Field] = (),
    also: Callable[[Character], Character] = lambda who: who,
) -> None:
    name = Text("Name", sheet.who.name)
    about = Text("In a line", sheet.who.about, longest=MAX_FLAVOR)

    def described(who: Character) -> Character:
        line = plain_line(about.text, "that line", MAX_FLAVOR)
        return also(replace(who, name=plain_name(name.text), about=line))

    sheet.ask(title, [name, about, *more], "OK", described)


def keep_for_adventures(sheet: OpenSheet) -> None:
    def kept(hero: Kind) -> None:
        text = f"{hero.name} can be picked for adventures, and printed or shared from the Bestiary."
        sheet.app.push(Dialog(sheet.app, "Kept", text))

    keep(sheet.app, sheet.who, kept)


def finish(sheet: OpenSheet) -> None:
    done, left = partial(sheet.change, growth.finish), growth.picks_left(sheet.who)
    if not left:
        done()
        return
    text = f"{left} of the free abilities are not chosen. Later, each will cost a hero point."
    sheet.app.push(Dialog(sheet.app, "Finish already?", text, "Go on", [("Finish anyway", done)]))


def copy(sheet: CastSheet) -> None:
    campaign, stem = sheet.campaign, sheet.name.rstrip("0123456789 ")[: MAX_NAME - 4].strip()
    taken = {name.casefold() for name in campaign.cast.names}
    names = (f"{stem} {number}".strip() for number in count(2))
    name = next(each for each in names if each.casefold() not in taken)
    campaign.set_cast(cast.added(campaign.cast, replace(sheet.who, name=name)))
    sheet.app.push(Dialog(sheet.app, "Copied", f"{name} has joined the cast."))


def remove(sheet: CastSheet) -> None:
    def confirmed() -> None:
        sheet.campaign.update(sheet.name, None)
        sheet.app.pop()

    text = f"{sheet.name} will leave the cast for good."
    sheet.app.push(Dialog(sheet.app, "Remove?", text, "Keep", [("Remove", confirmed)]))
