"""The sheet that every piece has."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.dungeon.model import state
from rules.dungeon.model.speech import Speech
from rules.dungeon.play import play, world_view
from rules.heroquest.characters.character import Ability, Character, Nature
from rules.heroquest.characters.health import Health
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms

MOST_ALARM, PER_ALARM = 3, 2


class Approach(Struct, frozen=True, omit_defaults=True):
    """One way past an obstacle."""

    tag: str
    rating: int
    against: str  # the name of the resistance
    how: str  # ends the sentence "Wick tries to …"
    won: str = ""


class Tool(Struct, frozen=True):
    name: str
    tag: str
    bonus: int


class Showdown(Struct, frozen=True):
    """The stored state of a finale in progress. `pieces` and `tags` are indexed by seat."""

    terms: Terms
    state: State
    pieces: tuple[int, ...]
    tags: tuple[str, ...]  # the approach that each took last
    awaited: int | None = None  # the piece whose turn has begun and is not yet spent

    @property
    def heroes(self) -> int:
        return sum(each.character.hero for each in self.terms.contestants)

    def seat(self, piece: "Piece") -> int:
        return self.pieces.index(piece.id)


class Sheet(Struct, omit_defaults=True):
    character: Character | None = None  # a hero's; read it with `character_of`
    hero_points: int = 0
    modifier: int = 0  # to every target number
    tools: tuple[Tool, ...] = ()
    remedies: tuple[Ability, ...] = ()  # minor magic, each good for one use
    unnursed: bool = False  # its wounds will mend only as the author says, after this adventure
    # These are for opponents, obstacles and traps.
    approaches: tuple[Approach, ...] = ()
    lifeless: bool = False
    finale: bool = False
    talk: Speech | None = None
    boon: str = ""
    hard_way: str = ""
    # These belong to the whole party, and are kept on `party_sheet`.
    alarm: int = 0
    together: bool = False
    showdown: Showdown | None = None


Piece = state.Piece[Sheet]
WorldView = world_view.WorldView[Sheet]
Play = play.Play[Sheet]


def party_sheet(view: WorldView) -> Sheet:
    """The sheet that holds the party's shared state: the first hero's, even if they are gone."""
    return view[0].sheet


def character_of(piece: Piece) -> Character:
    """A hero's character; or, for any other piece, one with an ability for each approach."""
    sheet, like = piece.sheet, piece.look.get("like", "")
    if sheet.character:
        return _named(sheet.character, piece.name, sheet.hero_points)
    abilities = tuple(Ability(each.against, each.rating, (each.tag,)) for each in sheet.approaches)
    nature = Nature.OBSTACLE if sheet.lifeless else Nature.OPPONENT
    return Character(piece.name, abilities, nature, like, piece.flavor)


def pictured(piece: Piece) -> Character:
    """Its character, with the look and the words that the piece has."""
    return replace(character_of(piece), look=tuple(piece.look.items()), about=piece.flavor)


@lru_cache(maxsize=64)
def _named(hero: Character, name: str, points: int) -> Character:
    """Cached, so that the caches which use the result as a key match it by identity."""
    return replace(hero, name=name, hero_points=points)


def store_character(hero: Piece, character: Character) -> None:
    """Stores a character on a hero's sheet. Hero points go apart, for the narrator to edit."""
    hero.sheet.character = replace(character, hero_points=0)
    hero.sheet.hero_points = character.hero_points


def health_of(piece: Piece) -> Health:
    return piece.sheet.character.health if piece.sheet.character else Health.HEALTHY


def approach_to(piece: Piece, tag: str) -> Approach | None:
    return next((each for each in piece.sheet.approaches if each.tag == tag), None)


def allies(view: WorldView) -> list[Piece]:
    return [piece for piece in view.party() if piece.role != "hero"]
