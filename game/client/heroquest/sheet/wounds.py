"""Wounds, healing, the help of a community, and the passing of time."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Field, Form, Number, Pick, PickMany, Text, named
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.contest.scene import ContestScene
from game.client.heroquest.sheet.open_sheet import OpenSheet
from game.client.heroquest.widgets.breakdown import Workings
from game.client.heroquest.widgets.forms import OddsForm
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.ui.widgets.rows import MORE
from rules.core.errors import IllegalActionError
from rules.core.text import capital, plain_line
from rules.heroquest.characters import community, healing
from rules.heroquest.characters.character import TAGS, AbilityKind, Character, Nature, best, rated
from rules.heroquest.characters.health import DAYS_IMPAIRED, EFFECTS, Health, Wound, Wounds, worst
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import Engage
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Bout
from rules.heroquest.contest.terms import LONGEST_GOAL, Terms
from rules.heroquest.ratings import signed, write_rating
from rules.heroquest.table import cast as casts
from rules.heroquest.table.cast import Cast
from rules.heroquest.table.errands import Errand, Petition, Treatment

USUAL_AWARD = 3


def ask_errand(
    sheet: OpenSheet,
    title: str,
    fields: Sequence[Field],
    errand: Callable[[], Errand],
    note: str | Callable[[], str],
    actor: Pick[Character] | None = None,
) -> None:
    """A form that shows the odds of an errand's contest, and then begins it."""

    def terms() -> Terms:
        return errand().terms(actor.value if actor else sheet.who, sheet.who)

    def bout() -> Bout | None:
        return queries.bout_for(terms(), Contest(terms()).start(), 0, Engage((1,)))

    def begin() -> None:
        sheet.campaign.begin(terms(), errand())
        sheet.app.push(ContestScene(sheet.campaign))

    sheet.app.push(OddsForm(sheet.app, title, fields, "Begin", begin, note, bout))


def treat(sheet: OpenSheet, follower: str = "") -> None:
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

    note = "After a failure, only stronger healing or time will help. A disaster makes it worse."
    fields: list[Field] = [healer, care, extended]
    ask_errand(sheet, f"Heal {follower or who.name}", fields, errand, note, healer)


def petition(sheet: OpenSheet) -> None:
    who = sheet.who
    ties = {each.name: each for each in who.abilities if each.kind is AbilityKind.COMMUNITY}
    if not ties:
        raise IllegalActionError(f"{who.name} belongs to no community. Add one as a new ability.")
    tie, asked = Pick("Community", ties), Pick("Asks for", named(community.BASE_RESISTANCES))

    def errand() -> Petition:
        return Petition(who.name, tie.value.name, asked.value)

    def note() -> str:
        bonus = signed(community.bonus(asked.value, tie.value.support))
        return f"Worth {bonus} in one contest. It takes a minor victory; a defeat may anger them."

    ask_errand(sheet, "Ask a community", [tie, asked], errand, note)


def give_wound(sheet: OpenSheet) -> None:
    health = Pick("State", named(each for each in Health if each))
    cause, scope = Text("Cause", longest=LONGEST_GOAL), PickMany("Hinders", TAGS)

    def wounded(who: Character) -> Character:
        wound = Wound(health.value, plain_line(cause.text, "a cause", LONGEST_GOAL), scope.chosen)
        return replace(who, wounds=(*who.wounds, wound))

    note = "For harm that came outside a contest. With no tag chosen, it hinders every ability."
    fields: list[Field] = [health, cause, scope]
    sheet.app.push(
        Form(sheet.app, "Give a wound", fields, "OK", partial(sheet.change, wounded), note)
    )


def notes(sheet: OpenSheet) -> list[Choice]:
    wounds = sheet.who.wounds

    def show(place: int) -> None:
        wound, kept = wounds[place], (*wounds[:place], *wounds[place + 1 :])
        lines = [wound.cause, f"It hinders {', '.join(wound.scope) or 'every ability'}."]
        lines += ["The patient is stable."] * wound.stable
        lines += [f"Healing has failed: it needs {wound.needs}."] * bool(wound.needs)
        lines += [f"Rested for {wound.days} of {DAYS_IMPAIRED} days."] * bool(wound.days)
        strike = ("Strike off", partial(sheet.change, lambda who: replace(who, wounds=kept)))
        text = "\n".join(filter(None, lines))
        sheet.app.push(Dialog(sheet.app, capital(wound.health), text, "Keep", [strike]))

    return [
        Choice(f"{capital(w.health)}: {EFFECTS[w.health]}", partial(show, place), w.cause, MORE)
        for place, w in enumerate(wounds)
    ]


def _wounds(cast: Cast) -> dict[str, Wounds]:
    leaders = {each.name: each.wounds for each in cast.characters}
    return leaders | {
        f"{f.name} ({c.name})": f.wounds for c in cast.characters for f in c.followers
    }


def pass_time(campaign: Campaign) -> None:
    app, cast = campaign.app, campaign.cast

    def become(later: Cast) -> None:
        before, after = _wounds(cast), _wounds(later)
        campaign.keep(later)
        lines = [
            (
                f"{name} was {worst(wounds)}",
                f"{'still' if worst(after[name]) == worst(wounds) else 'now'} {worst(after[name])}",
            )
            for name, wounds in before.items()
            if wounds
        ]
        title = f"Adventure {later.adventure}, day {later.day}"
        app.push(Workings(app, title, lines or [("Nobody has a wound to rest.", "")]))

    def adventure() -> None:
        award = Number("Hero points each", USUAL_AWARD, 0, 99)
        injured = [
            each.name
            for each in cast.characters
            if Health.INJURED in (each.health, *(worst(f.wounds) for f in each.followers))
        ]
        rested = PickMany("Sat it out", injured)

        def submit() -> None:
            become(casts.next_adventure(cast, award.value, rested.chosen))

        note = "A week passes. An injury mends only if the whole of the last one was spent resting."
        fields: list[Field] = [award, rested] if injured else [award]
        app.push(Form(app, "The next adventure", fields, "Begin it", submit, note))

    choices = [
        Choice("A day", lambda: become(casts.after_days(cast, 1)), "Everybody mends one hurt"),
        Choice(
            "A week", lambda: become(casts.after_days(cast, DAYS_IMPAIRED)), "Impairments mend too"
        ),
        Choice("The next adventure", adventure, "New hero points, and lost attempts are forgotten"),
    ]
    app.push(Menu(app, "Let time pass", choices))
