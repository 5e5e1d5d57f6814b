"""Questions that several deeds put: how many, and what a defeat costs."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.model.state import Choice
from rules.heroquest.characters.character import TAGS
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.contest.verdict import Consequence
from rules.heroquest.dungeon.sheet import Piece, Play

MOST_CHOICES = 8


def ask_number(play: Play, piece: Piece, text: str, usual: Mapping[int, Choice], most: int) -> int:
    """Asks for one of the `usual` numbers, or any other from 1 to `most`."""
    choices = list(usual.values())
    if any(number not in usual for number in range(1, most + 1)):
        choices.append(Choice("another", "Another number", f"Any from 1 to {most}."))
    if (chosen := play.ask(piece, text, choices)) < len(usual):
        return list(usual)[chosen]
    left = range(1, most + 1)
    while len(left) > 1:
        size = -(-len(left) // MOST_CHOICES)
        parts = [left[start : start + size] for start in range(0, len(left), size)]
        labels = {
            f"{part[0]}-{part[-1]}": f"{part[0]} to {part[-1]}" if part[1:] else str(part[0])
            for part in parts
        }
        left = parts[play.ask(piece, text, labels)]
    return left[0]


def wound_words(wound: Wound) -> str:
    """A wound in a word or two, with the approach that it hinders if there is only one."""
    if wound.scope and wound.health < Health.DYING:
        return f"{wound.health} ({wound.scope[0]})"
    return "in despair" if wound.scope and wound.health is Health.DYING else str(wound.health)


def ruled_wounds(play: Play, suggested: Sequence[Consequence]) -> list[Consequence]:
    """Lets a human narrator waive, soften or narrow the wounds that a contest suggests."""
    if not suggested:
        return []
    wounds = listed(
        [f"{each.follower or each.name} {wound_words(each.wound)}" for each in suggested]
    )
    choices = {"usual": "So be it", "no-wound": "No wound", "otherwise": "Something else"}
    ruling = play.ask_referee(f"The defeat would leave {wounds}.", choices)
    if ruling < 2:
        return [] if ruling else list(suggested)
    return [ruled for each in suggested if (ruled := _ruled_wound(play, each)).wound.health]


def _ruled_wound(play: Play, each: Consequence) -> Consequence:
    name, wound = each.follower or each.name, each.wound
    states = list(dict.fromkeys((wound.health, *(h for h in Health if h < Health.DEAD))))
    labels = {state.name.lower(): str(state).capitalize() for state in states}
    health = states[play.ask_referee(f"How does {name} fare?", labels)]
    if health != wound.health:
        wound = replace(wound, health=health, ap=None)
    if Health.HEALTHY < health < Health.DYING:
        scopes = list(dict.fromkeys((wound.scope, (), *((tag,) for tag in TAGS))))
        labels = {s[0] if s else "all": s[0].capitalize() if s else "Everything" for s in scopes}
        wound = replace(wound, scope=scopes[play.ask_referee("What does it hinder?", labels)])
    return replace(each, wound=wound)
