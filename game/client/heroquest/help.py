"""The help of the narrator's table."""

from game.client.playing.help import Help
from game.client.window.app import App
from rules.dungeon.model.descriptions import CardContent
from rules.heroquest import guide

CONTROLS = CardContent(
    "Controls",
    "Mouse and keyboard",
    table=(
        ("To", "Mouse", "Keyboard"),
        ("Do the usual thing", "The yellow button", "Enter or Space"),
        ("Do something else", "Its button", "Tab or the arrows, then Enter"),
        ("See how a figure was reached", "Anything marked ?", "Tab to it, then Enter"),
        ("Change the bid", "The buttons beside it", "+ and −"),
        ("Lend, heal, withdraw and so on", "Other actions", "O"),
        ("Spend a hero point", "Its button", "H"),
        ("Give a real die’s roll", "Its number", "Type it, then Enter"),
        ("Undo", "Undo", "Backspace"),
        ("Rules, log, menu", "The buttons at the top", "R, L, Esc"),
    ),
)


def show_help(app: App) -> None:
    cards = [guide.contest(), guide.results(), *guide.narrating(), CONTROLS]
    app.push(Help(app, "How contests work", cards))
