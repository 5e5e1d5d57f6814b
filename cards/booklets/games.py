"""What each game's booklet has beside its rules. A booklet is registered here and nowhere else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cad.figures import mayhem
from cad.figures.look import Look
from cards.booklets import dice_diagrams, map_diagrams, ring_diagrams
from cards.booklets.diagram import Diagram, cards_diagram, likeness
from cards.deck.games import GAME_CARDS
from cards.kits.mayhem import starter_deck
from cards.kits.needs import NEEDS
from rules.dungeon import library
from rules.dungeon.adventure import MAX_HEROES
from rules.dungeon.guide import EXPLORING, exploring
from rules.dungeon.kinds import of_role
from rules.dungeon.words import Leaf
from rules.games import DUNGEON_GAMES, MAYHEM
from rules.heroquest.guide import narrating
from rules.mayhem import guide
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS

_OURS = "The words, the art and the house rules in this booklet are Ringside’s own."
_CREDITS = {
    MAYHEM: "Monstrous Mayhem is by the makers of Pocket-Tactics and Wayfarer Tactics, who call "
    "it open source.",
    "heroes": "Heroes and Monsters is a free game whose rulebook names no author.",
    "polyhedragon": "Polyhedragon is from The Graverobber’s Guide blog, 2020.",
    "patrol": "Monster Patrol is by mike cremer, after Jason Morningstar’s Dungeon Squad, under "
    "the Creative Commons licence BY-NC-SA 2.5 (creativecommons.org/licenses/by-nc-sa/2.5).",
    "heroquest": "These contests follow the first edition of the role-playing game HeroQuest "
    "(Issaries, 2003). The name is now Hasbro’s trademark, and is used here only to say which "
    "rules are meant.",
}
# Likenesses for the cover, from left to right.
_CASTS = {
    "heroes": "one-armed-dragon warrior princess magician big-boss",
    "polyhedragon": "many-eyed-beast barbarian wizard thief skeleton-king",
    "patrol": "troll dwarf knight witch goblin",
    "heroquest": "small-dragon ranger bard scholar ghost",
}
# Beside the headings of the rules.
_ORNAMENTS = {
    "Who plays": "dungeon-guy", "Setting out": "signpost", "Searching": "lens",
    "Retreating": "boots", "The end": "crown", "With no map": "book", "Fighting": "sword",
    "Traps and power-ups": "hammer", "Monsters": "goblin", "Fights": "sword", "Tricks": "mirror",
    "What tricks do": "lunch", "Ideas and allies": "dog-person", "Traps and treasure": "chest",
    "Running away": "dragon", "How scary?": "ghost", "Magic-o-Meter": "wand", "Tool Table": "rope",
    "Decider 1–10": "d20", "Decider 11–20": "jelly-cube", "Shooting": "goblin-archer",
    "Falling and helping": "cleric", "Rogue rolls": "thief", "Locks and traps": "spikes",
    "Chasms": "rope", "More tricks": "clockwork-mouse",
    "Casting spells": "wand", "Spells that last": "scroll", "Rests": "lunch", "Healing": "potion",
    "Making a hero": "halfling", "Races": "dwarf", "In town": "merchant",
    "What comes of it": "bell", "Getting past": "troll", "Help and hindrance": "amulet",
    "Improvising": "bard", "A finale": "dragon", "Bids and leaders": "coins", "First aid": "potion",
    "Any ability": "scholar", "Extended contests": "sword", "Asking a community": "villager",
}  # fmt: skip

# Chapters on other ways to play.
_MORE: dict[str, Callable[[], dict[str, list[Leaf]]]] = {
    "heroquest": lambda: {"The narrator’s table": narrating()}
}


@dataclass(frozen=True)
class Contents:
    blurb: str
    players: str
    needs: Sequence[str]
    dice: Diagram
    cast: Sequence[Look]
    chapters: Mapping[str, Sequence[Leaf]]
    diagrams: Mapping[str, Diagram]  # by the title of the rule that each shows
    ornaments: Mapping[str, Look]
    credit: str


def _mayhem() -> Contents:
    starters, chapters = starter_deck().monsters, guide.chapters()
    return Contents(
        "Two monsters, nine tiles, and a red die and a blue one each.",
        f"For {MIN_PLAYERS} players, or up to {MAX_PLAYERS} in a rumble",
        (
            "A card and a figure for each player’s monster.",
            "A red die and a blue die for each player.",
            "The ring, and hearts. A sheet ruled 3 × 3, with a diamond in the middle, and a "
            "handful of buttons will do.",
        ),
        dice_diagrams.RED_AND_BLUE,
        [*map(mayhem.look_of, starters)],
        {
            title: [Leaf(title, topic.heading, text=[topic.text]) for topic in chapters[title]]
            for title in sorted(chapters, key=lambda title: title not in ("Rules", "First match"))
        },
        {**ring_diagrams.DIAGRAMS, "Your card": cards_diagram(GAME_CARDS[MAYHEM], starters[:2])},
        {},
        f"{_CREDITS[MAYHEM]} {_OURS}",
    )


def _dungeon(game: str) -> Contents:
    rules, needs = DUNGEON_GAMES[game], NEEDS[game]
    kinds = library.shipped(rules)
    samples = [of_role(kinds, "hero")[0], of_role(kinds, "monster")[0]]
    who_plays, *shared = exploring(rules)
    dice = sorted(needs.dice.items())
    return Contents(
        rules.blurb,
        f"For 1 to {MAX_HEROES} heroes and the {rules.referee}",
        (
            f"Dice: {needs.dice_in_words}. The number says how many sides.",
            "The game’s cards, a pencil and some paper.",
            "If you like, an adventure’s map and key, with figures or standees.",
        ),
        dice_diagrams.row_of([sides for sides, count in dice for _ in range(count)]),
        [*map(likeness, _CASTS[game].split())],
        {"Rules": [who_plays, *rules.guide()], EXPLORING: shared} | _MORE.get(game, dict)(),
        {
            **map_diagrams.DIAGRAMS,
            **dice_diagrams.DIAGRAMS[game](),
            "Getting ready": cards_diagram(GAME_CARDS[game], samples),
        },
        {title: likeness(like) for title, like in _ORNAMENTS.items()},
        f"{_CREDITS[game]} {_OURS}",
    )


def contents(game: str) -> Contents:
    return _mayhem() if game == MAYHEM else _dungeon(game)
