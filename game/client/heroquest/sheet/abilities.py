"""Adding and changing the abilities on a sheet."""

from functools import partial

from msgspec.structs import replace

from game.client.dialogs.form import Field, Number, Pick, PickMany, Text, named, yes_or_no
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.refusals import refusal_of
from game.client.heroquest.sheet.open_sheet import CastSheet, OpenSheet
from game.client.heroquest.widgets.forms import Rating
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import ROLES, TAGS, Ability, AbilityKind, Character
from rules.heroquest.ratings import HIGHEST

USUAL_SUPPORT = 10
KINDS = {
    AbilityKind.SKILL: ("A skill", "Swordplay, Haggling, Track Deer"),
    AbilityKind.TRAIT: ("A trait", "Brave, Nosy, Patient"),
    AbilityKind.ITEM: ("An item", "Singing Sword, Seven-League Boots"),
    AbilityKind.FLAW: ("A flaw", "Afraid of the Dark, Greedy"),
    AbilityKind.RELATIONSHIP: ("A relationship", "Loves Her Brother, Hates Pirates"),
    AbilityKind.ALLY: (
        "A supporting character",
        "An adversary, ally, contact, dependent or patron",
    ),
    AbilityKind.COMMUNITY: ("A community", "A clan, guild or temple that may lend support"),
}


def keyword_field(who: Character, label: str) -> Pick[str]:
    keywords = {each.name: each.name for each in who.abilities if each.kind is AbilityKind.KEYWORD}
    return Pick(label, {"No keyword": "", **keywords})


def learn(sheet: OpenSheet) -> None:
    choices = [
        Choice(label, partial(_learn, sheet, kind), examples)
        for kind, (label, examples) in KINDS.items()
    ]
    sheet.app.push(Menu(sheet.app, "A new ability", choices))


def _learn(sheet: OpenSheet, kind: AbilityKind) -> None:
    who, (label, examples) = sheet.who, KINDS[kind]
    name = Text("Name", blank="" if kind in (*ROLES, AbilityKind.COMMUNITY) else examples)
    tags = PickMany("Good for", TAGS)
    rating = Rating("Rating", growth.NEW_RATING)
    keyword, role = keyword_field(who, "Comes from"), Pick("Role", named(ROLES), kind)
    support = Number("Total support", USUAL_SUPPORT, 0, HIGHEST)
    by_the_rules = who.hero and kind is not AbilityKind.FLAW
    fields: list[Field] = [name, tags, keyword if by_the_rules else rating]
    fields += [role] if kind in ROLES else [support] if kind is AbilityKind.COMMUNITY else []

    def learnt(who: Character) -> Character:
        total = support.value if kind is AbilityKind.COMMUNITY else 0
        new = Ability(name.text, rating.value, tags.chosen, role.value, keyword.value, total)
        return growth.learn(who, new)

    def note() -> str:
        if not by_the_rules:
            return "It costs nothing." + " In play, it takes off a tenth." * (
                kind is AbilityKind.FLAW
            )
        price = f"costs {growth.NEW_ABILITY_COST} hero point"
        if who.in_making:
            left = growth.picks_left(who)
            price = "is free" if keyword.value else f"is one of {left} still to choose"
        return f"It starts at {growth.starting_rating(who, keyword.value)}, and {price}."

    sheet.ask(label, fields, "Add", learnt, note)


def options(sheet: OpenSheet, name: str) -> None:
    who = sheet.who

    def choice(label: str, note: str, how: partial[Character]) -> Choice:
        return Choice(
            label, partial(sheet.change, how), note, refusal=refusal_of(partial(how, who))
        )

    editable = "Its name, its tags or, by your word, its rating"
    editable = editable if isinstance(sheet, CastSheet) else "Its name, and what it is good for"
    choices = [
        Choice("Edit", partial(_edit, sheet, name), editable),
        choice("Lower by 1", "", partial(growth.take_back, name=name)),
        choice("Remove", "Hero points are not refunded", partial(growth.forget, name=name)),
    ]
    if who.ability(name).kind in ROLES:
        choices.append(Choice("Change role", partial(_change_role, sheet, name)))
    sheet.app.push(Menu(sheet.app, name, choices))


def _edit(sheet: OpenSheet, title: str) -> None:
    old = sheet.who.ability(title)
    name, tags = Text("Name", old.name), PickMany("Good for", TAGS, old.tags)
    rating = Rating("Rating", old.rating)
    support = Number("Total support", old.support, 0, HIGHEST)
    narrated = isinstance(sheet, CastSheet)
    fields: list[Field] = [name, tags, rating] if narrated else [name, tags]
    fields += [support] if old.kind is AbilityKind.COMMUNITY else []

    def edited(who: Character) -> Character:
        new = replace(old, name=name.text, tags=tags.chosen, support=support.value)
        if rating.value != old.rating:
            new = replace(new, rating=rating.value, gifted=0, raised=0)
        return growth.rewrite(who, title, new)

    note = "A change made here is the narrator's word, and costs no points." * narrated
    sheet.ask(title, fields, "OK", edited, note)


def _change_role(sheet: OpenSheet, name: str) -> None:
    role = Pick(
        "New role", named(each for each in ROLES if each is not sheet.who.ability(name).kind)
    )
    waived = yes_or_no("Cost", False, f"{growth.ROLE_COST} hero point", "Waived")

    def changed(who: Character) -> Character:
        return growth.change_role(who, name, role.value, waived.value)

    sheet.ask(name, [role, waived], "Change", changed)
