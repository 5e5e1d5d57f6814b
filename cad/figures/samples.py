"""Looks to try the library on: made-up monsters, and sets that show every part."""

from collections.abc import Iterator

from cad.figures.look import Build, Look, choose_look
from cad.figures.words import HELD, choices
from rules.core.dice import Dice


def seeded_look(seed: int) -> Look:
    """The look that a monster with random stats and no `[look]` would get."""
    dice = Dice(f"figure {seed}")
    build = Build(dice.fraction(), dice.fraction(), dice.fraction() * 0.8, dice.fraction() < 0.35)
    return choose_look(f"No. {seed}", build, {})


def every_part(body: str) -> Iterator[Look]:
    """The fewest looks that show every word that this body takes, all worn at once."""
    taken = choices({"body": body}) | {"body": (body,)}
    lists = {
        key: Dice(f"{body} {key}").shuffled(words)
        for key, words in taken.items()
        if key not in ("colour", "accent", "trim")
    }
    for index in range(max(map(len, lists.values()))):
        words = {key: each[index % len(each)] for key, each in lists.items()}
        # A full hand is a fist, so the shield is put down while each kind of arm has its turn.
        if index < len(lists["arms"]):
            words[HELD[1]] = "none"
        yield choose_look(f"{body} {index}", Build(), words)
