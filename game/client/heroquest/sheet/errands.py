"""The forms that begin an errand's contest from a sheet: healing, and asking a community."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client.dialogs.form import Field, Form, Pick, PickMany, named
from game.client.heroquest.contest.scene import ContestScene
from game.client.heroquest.sheet.open_sheet import CastSheet
from game.client.heroquest.widgets.odds_bar import odds_bar
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.ui.widgets.buttons import Widget
from rules.core.errors import IllegalActionError
from rules.heroquest.characters import community, healing
from rules.heroquest.characters.character import AbilityKind, Character, Nature, best, rated
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import Engage
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import signed, write_rating
from rules.heroquest.table.errands import Errand, Petition, Treatment


def ask_errand(
    sheet: CastSheet,
    title: str,
    fields: Sequence[Field],
    errand: Callable[[], Errand],
    note: str | Callable[[], str],
    actor: Pick[Character] | None = None,
) -> None:
    """A form that shows the odds of an errand's contest, and then begins it."""

    def terms() -> Terms:
        return errand().terms(actor.value if actor else sheet.who, sheet.who)

    def odds(place: FRect) -> list[Widget]:
        bout = queries.bout_for(terms(), Contest(terms()).start(), 0, Engage((1,)))
        return [odds_bar(sheet.app, place, bout, terms())] if bout else []

    def begin() -> None:
        sheet.campaign.begin(terms(), errand())
        sheet.app.push(ContestScene(sheet.campaign))

    sheet.app.push(Form(sheet.app, title, fields, "Begin", begin, note, odds))


def treat(sheet: CastSheet, follower: str = "") -> None:
    who = sheet.who
    if not (who.follower(follower) if follower else who).wounds:
        raise IllegalActionError(f"{follower or who.name} has no wound to heal.")

    def skill(healer: Character) -> int:
        return rated(healer, best(healer, "heal")).value

    people = (c for c in sheet.campaign.cast.characters if c.nature is not Nature.OBSTACLE)
    able = sorted((each for each in people if each.able), key=skill, reverse=True)
    if not able:
        raise IllegalActionError("Nobody in the cast is fit to heal.")
    healer = Pick(
        "Healer",
        {f"{each.name}, {write_rating(skill(each))}": each for each in able},
        pictured=lambda who: partial(draw_portrait, sheet.app, who),
    )
    care = Pick("By", named(healing.METHODS))
    extended = Pick("Contest", {"Simple": False, "Extended": True})

    def errand() -> Treatment:
        return Treatment(who.name, care.value, follower, extended.value)

    note = "One try a day. After a failure, only stronger healing or time will help."
    note += " A disaster makes it worse."

    ask_errand(
        sheet, f"Heal {follower or who.name}", [healer, care, extended], errand, note, healer
    )


def petition(sheet: CastSheet) -> None:
    who = sheet.who
    ties = {each.name: each for each in who.abilities if each.kind is AbilityKind.COMMUNITY}
    if not ties:
        raise IllegalActionError(f"{who.name} belongs to no community. Add one as a new ability.")
    tie, asked = Pick("Community", ties), Pick("Asks for", named(community.BASE_RESISTANCES))

    names = [each.name for each in who.followers]
    members = PickMany("Also members", names, names)

    def errand() -> Petition:
        strangers = tuple(name for name in names if name not in members.chosen)
        return Petition(who.name, tie.value.name, asked.value, strangers)

    def note() -> str:
        bonus = signed(community.bonus(asked.value, tie.value.support))
        return f"Worth {bonus} in one contest. It takes a minor victory; a defeat may anger them."

    fields: list[Field] = [tie, asked, members] if names else [tie, asked]
    ask_errand(sheet, "Ask a community", fields, errand, note)
