"""The rules and controls. The rules' text comes from the game's `Ruleset`."""

from dataclasses import replace
from typing import Any

from game.client.playing.help import Help
from game.client.window.app import App
from rules.core.options import house_rules_in_play, with_states
from rules.dungeon.guide import exploring, options_chapter
from rules.dungeon.model.descriptions import CardContent, topic
from rules.dungeon.play.ruleset import Ruleset

CONTROLS = CardContent(
    "Controls",
    "Mouse and keyboard",
    table=(
        ("To", "Mouse", "Keyboard"),
        ("Do the usual thing", "The yellow button", "Enter or Space"),
        ("Walk, fight or pick up", "Click it on the map", "Arrow keys or N, then Enter"),
        ("Do something else", "Its button", "1 to 9, or Tab and Enter"),
        ("End the turn, or explore", "Its button", "E"),
        ("See the odds", "Point at a foe or a button", "N, or Tab"),
        ("Change who acts", "Click the hero’s card", "H"),
        ("Read all about someone", "Point at them, then click their panel", "N, then X"),
        ("Read on; reply", "Next; the reply’s button", "Enter; 1 to 9"),
        ("Use a thing", "Click it, or Things", "N, then Enter"),
        ("Try one of the room’s ideas", "Ideas", "I"),
        ("Try your own, with a referee", "Try", "T"),
        ("Look around", "Drag the map, or click the minimap", "W A S D, and C to come back"),
        ("Zoom", "The + and − buttons, or the wheel", "+ and −"),
        ("Hurry things along", "Click the map, or Speed", "Space, or F"),
        ("Undo, back to a roll or a secret found", "Undo", "Backspace"),
        ("Use the referee’s tools", "Tools", "G"),
        ("Quest, rules, log, sound, menu", "The buttons at the top", "Q, R, L, M, Esc"),
    ),
)


class Rules(Help):
    """`on` holds the options of the game in progress, if there is one."""

    def __init__(self, app: App, rules: Ruleset[Any], on: frozenset[str] | None = None) -> None:
        cards = [*rules.guide(), *rules.cards(), *exploring(rules), *options_chapter(rules)]
        if on is not None:
            cards = [
                topic("this-game", "This game", house_rules_in_play(rules.options, on)),
                *(
                    replace(card, text=[with_states(text, rules.options, on) for text in card.text])
                    for card in cards
                ),
            ]
        super().__init__(app, f"How to play {rules.title}", [*cards, CONTROLS])
