"""The narrator's table."""

from msgspec.structs import replace

from game.client.heroquest.table import NarratorsTable
from rules.heroquest.characters import ready_made
from tests.game.client.heroquest.narrator import BRENNA, MEG, TROLL, WICK, fill, press


def duel(user):
    user.app.push(NarratorsTable(user.app))
    yield "table"
    press(user, (BRENNA, "prepare"), ("Brave", "augment"), ("Strong as an Ox", "augment"))
    yield "prepare"
    press(user, "target")
    yield "how"
    press(user, "OK", "Done", "Begin")
    yield "simple"
    press(user, "Menu")
    yield "menu"
    press(user, "Abandon it", "Abandon", "extended", "Begin", "dice", "bid-normal")
    yield "bidding"
    press(user, "go", 9)
    yield "real-dice"
    press(user, 2)
    yield "hero-point"
    press(user, "Keep the roll", "bid-determined", "go", 2, 12, "Keep the roll")
    press(user, "bid-desperate", "go", 1, 9)
    yield "parting-shot"
    press(user, "Let it rest")
    yield "over"
    press(user, "Consequences")
    yield "consequences"
    press(user, "Apply", "Rules")
    yield "rules"


def group(user):
    user.app.push(NarratorsTable(user.app))
    press(user, "extended", "add-left", WICK, "add-left", "Isolde Lark", "add-right")
    yield "who"
    press(user, MEG)
    fill(user, "goal", "Take the bridge")
    yield "table"
    press(user, "Options")
    yield "options"
    press(user, "OK", "Begin", "dice", (MEG, "also"), "bid-determined")
    yield "declaring"
    press(user, "go", "Other actions")
    yield "other-actions"
    press(user, "Lend AP")
    yield "lend"
    press(user, "Do it", "go", "go", "go")
    yield "declared"
    press(user, "go", 1, 9, 19)
    yield "divide"
    press(user, "Split it evenly", (TROLL, "ap"))
    yield "ap"
    press(user, "OK", "Log")
    yield "log"


def three_sides(user):
    user.app.push(NarratorsTable(user.app))
    press(user, "extended", "add-left", WICK, "add-right", MEG, (MEG, "prepare"), "Side 2")
    yield "which-side"
    press(user, "A side of their own", "Done")
    yield "three-sides"
    press(user, "Begin", "go", "go", "go", "go")
    yield "three-sided-contest"


def sheets(user):
    user.app.push(NarratorsTable(user.app))
    press(user, BRENNA, "Give a wound", "State: Impaired", "OK", ("Brave", "raise"))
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
    press(user, "Add", ("Longbow", "raise"))
    yield "making"
    press(user, "Pick a look")
    yield "look"


def long_names(user):
    """As many contestants as fit, with the longest names."""
    user.app.push(table := NarratorsTable(user.app))
    table.lineup.set(contestants=(), extended=True, goal="Hold the gate until dawn " * 3)
    for number, who in enumerate([*ready_made.heroes(), *ready_made.opponents()[:2]] * 2):
        name = f"Her Most Serene Highness Wilhelmina {number:04}"
        table.lineup.add(replace(who, name=name), number // 6)
    yield "long-table"
    press(user, "Begin", *((table.lineup.terms.name(seat), "also") for seat in range(7, 12)))
    yield "long-declaring"
