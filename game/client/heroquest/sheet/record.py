"""The Record panel of a sheet: wounds, support, expulsions, cemented gains and lost attempts."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.client.dialogs.dialog import Dialog
from game.client.dialogs.form import Pick, PickMany, Text, named
from game.client.dialogs.menu import Choice
from game.client.heroquest.sheet.open_sheet import CastSheet
from game.client.heroquest.widgets.forms import NO_SCOPE
from game.client.heroquest.wording import hindered
from game.client.ui.widgets.rows import MORE
from rules.core.text import capital, plain_line
from rules.heroquest.characters import growth
from rules.heroquest.characters.character import SCOPES, Character
from rules.heroquest.characters.health import DAYS_IMPAIRED, EFFECTS, Health, Wound
from rules.heroquest.contest.terms import LONGEST_GOAL


def give_wound(sheet: CastSheet) -> None:
    health = Pick("State", named(each for each in Health if each))
    cause, scope = Text("Cause", longest=LONGEST_GOAL), PickMany("Hinders", SCOPES)

    def wounded(who: Character) -> Character:
        wound = Wound(health.value, plain_line(cause.text, "a cause", LONGEST_GOAL), scope.chosen)
        return replace(who, wounds=(*who.wounds, wound))

    note = f"For harm that came outside a contest. {NO_SCOPE}"

    sheet.ask("Give a wound", [health, cause, scope], "OK", wounded, note)


def cement(sheet: CastSheet) -> None:
    gain = Text("What was gained", blank="The troll's gratitude", longest=80)
    note = f"For {growth.CEMENT_COST} hero point, it cannot be lost without a chance to keep it."
    sheet.ask("Cement a gain", [gain], "Cement", lambda who: growth.cement(who, gain.text), note)


def _strike_off(sheet: CastSheet, field: str, index: int, title: str, text: str) -> None:
    """Shows one entry of the character's tuple `field`, and offers to remove it."""

    def without(who: Character) -> Character:
        entries = getattr(who, field)
        return replace(who, **{field: entries[:index] + entries[index + 1 :]})

    strike = "Strike off", partial(sheet.change, without)
    sheet.app.push(Dialog(sheet.app, title, text, "Keep", [strike]))


def wound_notes(sheet: CastSheet) -> Iterator[Choice]:
    for index, wound in enumerate(sheet.who.wounds):
        lines = [wound.cause, f"It hinders {hindered(wound.scope)}."]
        lines += ["The patient is stable."] * wound.stable
        lines += [f"Healing has failed: it needs {wound.needs}."] * bool(wound.needs)
        lines += (f"{capital(str(care))} has done all that it can today." for care in wound.tried)
        lines += [f"Rested for {wound.days} of {DAYS_IMPAIRED} days."] * bool(wound.days)
        health, text = capital(wound.health), "\n".join(filter(None, lines))
        show = partial(_strike_off, sheet, "wounds", index, health, text)
        yield Choice(f"{health}: {EFFECTS[wound.health]}", show, wound.cause, MORE)


def other_notes(sheet: CastSheet) -> Iterator[Choice]:
    def note(field: str, index: int, label: str, words: str, advice: str) -> Choice:
        show = partial(_strike_off, sheet, field, index, words, f"{label}\n{advice}")
        return Choice(label, show, words)

    for index, line in enumerate(sheet.who.pledges):
        worth = f"{line.amount:+} in one contest"
        yield note("pledges", index, line.why, worth, "It is used up then.")
    for index, home in enumerate(sheet.who.expelled):
        yield note("expelled", index, home, "Expelled", "It gives no support. Has it relented?")
    for index, gain in enumerate(sheet.who.cemented):
        yield note("cemented", index, gain, "Cemented", "Has it been lost?")
    for index, failed in enumerate(sheet.who.failed):
        how = f"Lost with {failed.ability or 'no ability'}"
        advice = "It may be tried this way again only if things have changed."
        yield note("failed", index, capital(failed.goal), how, advice)
