"""Letting days or a whole adventure pass, and reporting whose wounds mend."""

from game.client.dialogs.form import Field, Form, Number, PickMany
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.widgets.breakdown import Breakdown
from rules.heroquest.characters.health import DAYS_IMPAIRED, Health, Wounds, worst
from rules.heroquest.table import cast as casts
from rules.heroquest.table.cast import Cast

USUAL_AWARD = 3


def _wounds(cast: Cast) -> dict[str, Wounds]:
    leaders = {each.name: each.wounds for each in cast.characters}
    return leaders | {
        f"{f.name} ({c.name})": f.wounds for c in cast.characters for f in c.followers
    }


def pass_time(campaign: Campaign) -> None:
    app, cast = campaign.app, campaign.cast

    def become(later: Cast) -> None:
        before, after = _wounds(cast), _wounds(later)
        campaign.set_cast(later)
        changes = ((name, worst(was), worst(after[name])) for name, was in before.items() if was)
        lines = [
            (f"{name} was {was}", f"{'still' if now == was else 'now'} {now}")
            for name, was, now in changes
        ]
        title = f"Adventure {later.adventure}, day {later.day}"
        app.push(Breakdown(app, title, lines or [("Nobody has a wound to rest.", "")]))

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
