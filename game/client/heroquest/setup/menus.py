"""The menus and forms that choose who takes part in a contest, and its options."""

from functools import partial

from game.client.dialogs.form import Field, Form, Pick, PickMany, Text, named, yes_or_no
from game.client.dialogs.menu import Choice, Menu
from game.client.heroquest.campaign import Campaign
from game.client.heroquest.widgets.forms import NO_SCOPE, Rating
from game.client.heroquest.widgets.portraits import draw_portrait
from game.client.heroquest.wording import summary
from game.client.window.app import App
from rules.core.text import plain_name
from rules.heroquest.characters.character import (
    SCOPES,
    TAGS,
    Character,
    best,
    check_distinct,
    flaws_as_obstacles,
    obstacle,
)
from rules.heroquest.contest.terms import Order
from rules.heroquest.ratings import DEFAULT_RESISTANCE
from rules.heroquest.table.lineup import Lineup, entered


def choose_contestant(
    campaign: Campaign, lineup: Lineup, side: int, seat: int | None = None
) -> None:
    """Asks who joins a side, or who replaces the contestant in `seat`."""
    app = campaign.app
    taken = lineup.busy - ({lineup.terms.name(seat)} if seat is not None else set())

    def take(who: Character) -> None:
        lineup.add(who, side) if seat is None else lineup.put(
            seat, entered(who, lineup.terms.contestants[seat].side)
        )

    def bare_resistance() -> None:
        name = Text("What resists", "The obstacle")
        rating = Rating("Rating", DEFAULT_RESISTANCE)

        def submit() -> None:
            check_distinct([*{*campaign.cast.names, *taken}, plain_name(name.text)], "characters")
            take(obstacle(plain_name(name.text), rating.value))

        note = f"A cliff, a storm or a lock. With nothing else to go by, use {DEFAULT_RESISTANCE}."
        app.push(Form(app, "A bare resistance", [name, rating], "Add", submit, note))

    def choice(who: Character) -> Choice:
        refusal = "Already taking part." if who.name in taken else ""
        refusal = refusal if who.able else f"{str(who.health).capitalize()}, and cannot take part."
        return Choice(
            who.name,
            partial(take, who),
            summary(who),
            refusal=refusal,
            picture=partial(draw_portrait, app, who),
        )

    cast = sorted(campaign.cast.characters, key=lambda each: each.hero == bool(side))
    bare = Choice("A bare resistance", bare_resistance, "Just a name and a rating")
    flaws = {
        flaw.name: Choice(
            flaw.name, partial(take, flaw), f"{each.character.name}'s flaw, to overcome"
        )
        for each in lineup.terms.contestants
        for flaw in flaws_as_obstacles(each.character)
        if each.side % 2 != side and flaw.name not in (*taken, *campaign.cast.names)
    }
    app.push(Menu(app, "Who takes part?", [bare, *map(choice, cast), *flaws.values()]))


def approach(app: App, lineup: Lineup) -> None:
    def choice(tag: str) -> Choice:
        everybody = (each.with_loans for each in lineup.terms.contestants)
        abilities = ", ".join(best(who, tag) or "the default" for who in everybody)
        return Choice(tag.capitalize(), partial(lineup.approach, tag), abilities)

    app.push(Menu(app, "Everybody takes their best for…", [choice(tag) for tag in TAGS]))


def options(app: App, lineup: Lineup) -> None:
    terms = lineup.terms
    harmless = yes_or_no("A defeat", terms.harmless, "Leaves a wound", "Leaves no wound")
    scope = PickMany("Wounds hinder", SCOPES, terms.scope)
    order = Pick("First to act", named(Order), terms.order)
    fumbles = yes_or_no("Two fumbles", terms.costly_fumbles, "Are a tie", "Cost both sides")
    fields: list[Field] = [harmless, scope]
    names = [each.character.name for each in terms.contestants]
    swap = Pick("First to act", {name: bool(seat) for seat, name in enumerate(names or [""])})
    if terms.group:
        fields += [order, fumbles] if terms.extended else [fumbles]
    elif len(names) == 2:
        fields.append(swap)

    def submit() -> None:
        lineup.set(
            contestants=terms.contestants[::-1] if swap.value else terms.contestants,
            harmless=harmless.value,
            scope=scope.chosen,
            order=order.value,
            costly_fumbles=fumbles.value,
        )

    note = f"{NO_SCOPE} You can still change it afterwards."
    app.push(Form(app, "Options", fields, "OK", submit, note))
