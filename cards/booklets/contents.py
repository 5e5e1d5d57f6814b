"""What is in a booklet: Mayhem's, and any dungeon game's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from assets.theme import CANVAS, GAME_COLOURS
from cad.figures.look import Look
from cad.figures.monsters import look_of
from cards.booklets import dice_diagrams, map_diagrams, ring_diagrams
from cards.booklets.diagram import Diagram, cards_diagram, likeness
from cards.faces.card import USUAL
from cards.faces.dungeon.scenery import floor_of
from cards.faces.fronts import dungeon_fronts, mayhem_fronts
from cards.needs import Needs
from rules.dungeon.guide import EXPLORING, HOUSE_RULES, exploring, options_chapter
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.descriptions import CardContent, topic
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.mayhem import guide
from rules.mayhem.deck import starter_deck
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

_OURS = "The words, the art and the house rules in this booklet are Ringside’s own."
# Beside the headings of the rules, by their ids.
_ORNAMENTS = {
    "who-plays": "dungeon-guy", "setting-out": "signpost", "searching": "lens",
    "retreating": "boots", "ending": "crown", "with-no-map": "book", "fighting": "sword",
    "traps-and-power-ups": "hammer", "monsters": "goblin", "fights": "sword", "tricks": "mirror",
    "what-tricks-do": "lunch", "ideas-and-allies": "dog-person", "traps-and-treasure": "chest",
    "running-away": "dragon", "how-scary": "ghost", "magic-o-meter": "wand", "tool-table": "rope",
    "decider-1": "d20", "decider-11": "jelly-cube", "shooting": "goblin-archer",
    "falling-and-helping": "cleric", "rogue-rolls": "thief", "locks-and-traps": "spikes",
    "chasms": "rope", "more-tricks": "clockwork-mouse",
    "casting-spells": "wand", "spells-that-last": "scroll", "rests": "lunch", "healing": "potion",
    "making-a-hero": "halfling", "races": "dwarf", "in-town": "merchant",
    "what-comes-of-it": "bell", "getting-past": "troll", "help-and-hindrance": "amulet",
    "improvising": "bard", "finale": "dragon", "bids-and-leaders": "coins", "first-aid": "potion",
    "any-ability": "scholar", "extended-contests": "sword", "asking-a-community": "villager",
}  # fmt: skip


@dataclass(frozen=True)
class BookletContents:
    blurb: str
    players: str
    needs: Sequence[str]
    dice: Diagram
    cast: Sequence[Look]  # on the cover, from left to right
    ground: str  # the colour that they stand on
    chapters: Mapping[str, Sequence[CardContent]]
    diagrams: Mapping[str, Diagram]  # by the id of the rule that each shows
    ornaments: Mapping[str, Look]
    credit: str
    labels: Mapping[str, str] = field(default_factory=dict)  # of the paragraphs that are options
    secret: str = ""  # the title of a last chapter, which players should not read


def mayhem_contents(credit: str) -> BookletContents:
    starters, chapters = starter_deck().monsters, guide.chapters()
    fronts = [mayhem_fronts(each, USUAL)[0] for each in starters[:2]]
    first = guide.RULES, guide.FIRST_MATCH
    return BookletContents(
        "Two monsters, nine tiles, and a red die and a blue one each.",
        f"For {MIN_PLAYERS} players, or up to {MAX_PLAYERS} in a rumble",
        (
            "A card and a figure for each player’s monster.",
            "A red die and a blue die for each player.",
            "The ring, and hearts. A sheet ruled 3 × 3, with a diamond in the middle, and a "
            "handful of buttons will do.",
        ),
        dice_diagrams.RED_AND_BLUE,
        [*map(look_of, starters)],
        CANVAS,
        {
            title: [
                topic(each.id, each.heading, each.text, group=title) for each in chapters[title]
            ]
            for title in sorted(chapters, key=lambda title: chapters[title] not in first)
        },
        {**ring_diagrams.DIAGRAMS, "your-card": cards_diagram(fronts)},
        {},
        f"{credit} {_OURS}",
    )


def dungeon_contents(
    rules: Ruleset[Any],
    needs: Needs,
    cast: str,
    diagrams: Mapping[str, Diagram],
    more_chapters: Mapping[str, Sequence[CardContent]],
    secrets: Collection[str],
    credit: str,
) -> BookletContents:
    """`secrets` are the ids of the guide's topics that are for the referee alone."""
    kinds = library.shipped(rules)
    # The monster whose card gives least away.
    foe = min(of_role(kinds, "monster"), key=lambda k: len(rules.referee_notes(piece_of(rules, k))))
    samples = [of_role(kinds, "hero")[0], foe]
    fronts = [dungeon_fronts(rules, each, USUAL)[0] for each in samples]
    who_plays, *shared = exploring(rules)
    topics = [*rules.guide()]
    said = {text for each in (*topics, *shared) for text in each.text}
    whose, *options = options_chapter(rules)
    unsaid = [each for each in options if not any(each.text[0] in text for text in said)]
    chapters = {
        "Rules": [who_plays, *(each for each in topics if each.id not in secrets)],
        EXPLORING: [each for each in shared if each.id not in secrets],
        HOUSE_RULES: [whose, *unsaid],
        **more_chapters,
    }
    if secret := f"For the {rules.referee}’s eyes only" * bool(secrets):
        chapters[secret] = [each for each in (*topics, *shared) if each.id in secrets]
    dice = sorted(needs.dice.items())
    return BookletContents(
        rules.blurb,
        f"For 1 to {MAX_HEROES} heroes and the {rules.referee}",
        (
            f"Dice: {needs.dice_in_words}. The number says how many sides.",
            "The game’s cards, a pencil and some paper.",
            "If you like, an adventure’s map and key, with figures or standees.",
        ),
        dice_diagrams.row_of([sides for sides, count in dice for _ in range(count)]),
        [*map(likeness, cast.split())],
        floor_of(GAME_COLOURS[rules.name]),
        chapters,
        {**map_diagrams.DIAGRAMS, **diagrams, "getting-ready": cards_diagram(fronts)},
        {rule: likeness(like) for rule, like in _ORNAMENTS.items()},
        f"{credit} {_OURS}",
        {each.marked: each.label for each in rules.options if each.marked in said},
        secret,
    )
