"""The followers on a sheet."""

from functools import partial

from game.client.dialogs.form import Field, Pick, PickMany, Text, named
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.sheet import errands
from game.client.heroquest.sheet.abilities import keyword_field
from game.client.heroquest.sheet.open_sheet import CastSheet, OpenSheet
from game.client.heroquest.widgets.forms import Rating
from game.client.ui.widgets.rows import MORE
from rules.core.phrases import counted
from rules.heroquest.characters import followers, growth
from rules.heroquest.characters.character import (
    ROLES,
    TAGS,
    Ability,
    AbilityKind,
    Character,
    Follower,
)
from rules.heroquest.characters.health import worst
from rules.heroquest.ratings import DEFAULT_RESISTANCE
from rules.heroquest.table.errands import Persuasion


def _price(who: Character, cost: int) -> str:
    if who.in_making:
        return "The bond counts as one ability"
    return counted(cost, "hero point") if who.hero and cost else "Free"


def _skills() -> list[Text]:
    return [Text(f"Ability {n + 1}") for n in range(followers.SIDEKICK_ABILITIES)]


def recruit(sheet: OpenSheet) -> None:
    who = sheet.who

    def ask(title: str, skills: list[Text]) -> None:
        name, keyword = Text("Name"), Text("Keyword", blank="Squire, Cook, Hound…")
        typical = keyword_field(who, "Typical of")

        def joined(who: Character) -> Character:
            names = [each.text for each in skills]
            return followers.recruit(who, name.text, keyword.text, names, typical.value)

        note = f"The bond starts at {growth.NEW_RATING}, or {growth.KEYWORD_RATING} if typical."
        note += " One that is not human needs no keyword." * bool(skills)
        sheet.ask(title, [name, keyword, *skills, typical], "Add", joined, note)

    retainer = f"One keyword. {_price(who, followers.RETAINER_COST)}."
    sidekick = f"A keyword and three abilities. {_price(who, followers.SIDEKICK_COST)}."
    choices = [
        Choice("A retainer", partial(ask, "A retainer", []), retainer),
        Choice("A sidekick", partial(ask, "A sidekick", _skills()), sidekick),
    ]
    sheet.app.push(Menu(sheet.app, "A new follower", choices))


def notes(sheet: OpenSheet) -> list[Choice]:
    return [
        Choice(
            each.name,
            partial(_options, sheet, each),
            f"{'Sidekick' if each.sidekick else 'Retainer'} · {each.absence or worst(each.wounds)}",
            MORE,
        )
        for each in sheet.who.followers
    ]


def _errands(sheet: CastSheet, follower: Follower) -> list[Choice]:
    name = follower.name

    def persuade() -> None:
        doubts = Rating("Resistance", DEFAULT_RESISTANCE)
        note = "The more it asks beyond the follower's duties, the higher the resistance."

        def errand() -> Persuasion:
            return Persuasion(sheet.name, name, doubts.value)

        errands.ask_errand(sheet, f"Persuade {name}", [doubts], errand, note)

    well = f"{name} has no wound." * (not follower.wounds)
    return [
        Choice("Persuade", persuade, "To exceed its duties, or defy its community"),
        Choice("Healing", partial(errands.treat, sheet, name), refusal=well),
    ]


def _options(sheet: OpenSheet, follower: Follower) -> None:
    app, who, name = sheet.app, sheet.who, follower.name

    def promote() -> None:
        skills = _skills()

        def changed(who: Character) -> Character:
            return followers.promote(who, name, [s.text for s in skills])

        sheet.ask(f"{name} becomes a sidekick", skills, "Promote", changed)

    def teach() -> None:
        title, tags = Text("Name", blank="Keen Nose, Afraid of Fire…"), PickMany("Good for", TAGS)
        rating = Rating("Rating", growth.NEW_RATING)
        sorts = {
            "An ability, granted": (AbilityKind.SKILL, True),
            "An ability, bought": (AbilityKind.SKILL, False),
            "A flaw": (AbilityKind.FLAW, True),
        }
        sort = Pick("It is", sorts)

        def changed(who: Character) -> Character:
            kind, granted = sort.value
            ability = Ability(title.text, rating.value, tags.chosen, kind)
            return followers.teach(who, name, ability, granted)

        note = (
            "The narrator grants flaws and a species' abilities for nothing. One that is bought "
            f"starts at {growth.NEW_RATING}, and costs {growth.NEW_ABILITY_COST} hero point."
        )
        fields: list[Field] = [title, sort, tags, rating]
        sheet.ask(f"Something new for {name}", fields, "Add", changed, note)

    def succeed() -> None:
        successor = Text("Successor's name")

        def changed(who: Character) -> Character:
            return followers.replace_lost(who, name, successor.text)

        sheet.ask(f"Replace {name}", [successor], "Replace", changed)

    def release() -> None:
        roles: dict[str, AbilityKind | None] = {"Gone": None, **named(ROLES)}
        role = Pick("From now on", roles)
        note = "A supporting character is played by the narrator."

        def changed(who: Character) -> Character:
            return followers.release(who, name, role.value)

        sheet.ask(f"Part with {name}", [role], "Part", changed, note)

    demote = partial(sheet.change, partial(followers.demote, name=name))
    choices = [
        Choice("Make a retainer", demote, "Nothing is refunded")
        if follower.sidekick
        else Choice("Make a sidekick", promote, _price(who, followers.PROMOTION_COST)),
        Choice("Replace", succeed, _price(who, followers.NEW_SIDEKICK_COST * follower.sidekick)),
        Choice("Part with", release, "For good, or into a supporting role"),
    ]
    if follower.sidekick:
        choices.insert(0, Choice("New ability or flaw", teach, "Such as its species has"))
    if isinstance(sheet, CastSheet):
        choices[:0] = _errands(sheet, follower)
    if follower.absence:
        recall = partial(sheet.change, partial(followers.recall, name=name))
        choices.insert(1, Choice("Serves again", recall, "By the narrator's word"))
    app.push(Menu(app, name, choices))
