"""The narrator's table."""

from msgspec.structs import replace

from game.client.heroquest.table import NarratorsTable
from rules.heroquest.characters import ready_made
from tests.game.client.heroquest.narrator import BRENNA, MEG, TROLL, WICK, fill, press


def duel(user):
    user.app.push(NarratorsTable(user.app))
    yield "table"
    press(user, f"Prepare {BRENNA}", "Augment with Brave", "Augment with Strong as an Ox")
    yield "prepare"
    press(user, "Target number")
    yield "how"
    press(user, "OK", "Done", "Begin")
    yield "simple"
    press(user, "Menu")
    yield "menu"
    press(user, "Abandon it", "Abandon", "Extended", "Begin", "Dice", "Bid normal")
    yield "bidding"
    press(user, "Go", 9)
    yield "real-dice"
    press(user, 2)
    yield "hero-point"
    press(user, "Keep the roll", "Bid determined", "Go", 2, 12, "Keep the roll")
    press(user, "Bid desperate", "Go", 1, 9)
    yield "parting-shot"
    press(user, "Let it rest")
    yield "over"
    press(user, "Consequences")
    yield "consequences"
    press(user, "Apply", "Rules")
    yield "rules"


def group(user):
    user.app.push(NarratorsTable(user.app))
    press(user, "Extended", "Add left", WICK, "Add left", "Isolde Lark", "Add right")
    yield "who"
    press(user, MEG)
    fill(user, "Goal", "Take the bridge")
    yield "table"
    press(user, "Options")
    yield "options"
    press(user, "OK", "Begin", "Dice", f"Also {MEG}", "Bid determined")
    yield "declaring"
    press(user, "Go", "Other actions")
    yield "other-actions"
    press(user, "Lend AP")
    yield "lend"
    press(user, "Do it", "Go", "Go", "Go")
    yield "declared"
    press(user, "Go", 1, 9, 19)
    yield "divide"
    press(user, "Split it evenly", f"AP of {TROLL}")
    yield "ap"
    press(user, "OK", "Log")
    yield "log"


def sheets(user):
    user.app.push(NarratorsTable(user.app))
    press(user, f"Sheet of {BRENNA}", "Give a wound", "State: Impaired", "OK", "Raise Brave")
    yield "sheet"
    press(user, "Healing")
    yield "healing"
    press(user, "Cancel", "Back", "New character", "A hero")
    for field, text in (("Name", "Sorrel"), ("Homeland", "Deep Woods"), ("Occupation", "Hunter")):
        fill(user, field, text)
    yield "new-hero"
    press(user, "Choose abilities", "New ability", "A skill", "Good for: fight")
    fill(user, "Name", "Longbow")
    yield "new-ability"
    press(user, "Add", "Raise Longbow")
    yield "making"


def long_names(user):
    """As many contestants as fit, with the longest names."""
    user.app.push(table := NarratorsTable(user.app))
    table.lineup.set(contestants=(), extended=True, goal="Hold the gate until dawn " * 3)
    for number, who in enumerate([*ready_made.heroes(), *ready_made.opponents()[:2]] * 2):
        name = f"Her Most Serene Highness Wilhelmina {number:04}"
        table.lineup.add(replace(who, name=name), number // 6)
    yield "long-table"
    press(user, "Begin", *(f"Also {table.lineup.terms.name(seat)}" for seat in range(7, 12)))
    yield "long-declaring"
