"""The narrator's cast: its characters, the date, and a chronicle of what has happened."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import IllegalActionError, RingsideError, quoted
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import as_json, damage_reported, read_json
from rules.heroquest.characters import health, ready_made
from rules.heroquest.characters.character import Ability, Character, check_character, check_distinct
from rules.heroquest.characters.health import Wounds
from rules.heroquest.contest import verdict, words
from rules.heroquest.contest.actions import Engage
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.contest.verdict import Consequence
from rules.heroquest.table import fallout
from rules.heroquest.table.errands import Errand

FORMAT = 1
MOST_CHARACTERS = 200
ENTRIES_KEPT = 1000


class Cast(Struct, frozen=True, omit_defaults=True):
    characters: tuple[Character, ...] = ()
    day: int = 1
    adventure: int = 1
    chronicle: tuple[str, ...] = ()
    # Kept here, so that one write both applies a contest's consequences and closes it.
    contest_open: bool = False
    errand: Errand | None = None

    def __getitem__(self, name: str) -> Character:
        for character in self.characters:
            if character.name == name:
                return character
        raise RingsideError(f"nobody in the cast is called {quoted(name)}")

    @property
    def names(self) -> list[str]:
        return [character.name for character in self.characters]


def starter_cast() -> Cast:
    return Cast((*ready_made.heroes(), *ready_made.opponents()))


def checked(cast: Cast) -> Cast:
    if len(cast.characters) > MOST_CHARACTERS:
        raise RingsideError(f"a cast holds at most {MOST_CHARACTERS} characters")
    check_distinct((check_character(each).name for each in cast.characters), "characters")
    return cast


def added(cast: Cast, character: Character) -> Cast:
    return checked(replace(cast, characters=(*cast.characters, character)))


def changed(cast: Cast, name: str, character: Character | None) -> Cast:
    """The cast with the named character replaced. None removes it."""
    characters = (character if each.name == name else each for each in cast.characters)
    return checked(replace(cast, characters=tuple(each for each in characters if each)))


def recorded(cast: Cast, line: str) -> Cast:
    entries = (*cast.chronicle, f"Day {cast.day}. {line}")
    return replace(cast, chronicle=entries[-ENTRIES_KEPT:])


def after_contest(
    cast: Cast,
    terms: Terms,
    state: State,
    imposed: Iterable[Consequence] | None = None,
    pardoned: bool = False,
) -> Cast:
    """Applies a finished contest to the cast and closes it. Bare resistances are not kept.

    Unless they are `pardoned`, those who defied a community's condemnation are expelled.
    """
    imposed = tuple(verdict.consequences(terms, state) if imposed is None else imposed)
    before = [*(each.character for each in terms.contestants), *terms.outsiders]
    members = {each.name for each in before if each in cast.characters}
    for character in verdict.aftermath(terms, state, imposed):
        if character.name in members:
            cast = changed(cast, character.name, character)
    who = words.names(terms, range(len(terms.contestants)))
    lines = [f"{state.goal or terms.goal or who}: {words.ending(terms, state)}"]
    lines += (f"{c.follower or c.name} is {c.wound.health}." for c in imposed if c.wound.health)
    lines += fallout.shared_fortunes(terms, state)
    for name, home in () if pardoned else fallout.expulsions(terms):
        if name in members:
            cast = changed(cast, name, replace(cast[name], expelled=(*cast[name].expelled, home)))
            lines.append(f"{home} expels {name}.")
    if result := errand_result(cast, terms, state):
        subject, news = result
        cast = changed(cast, subject.name, subject)
        lines.append(news)
    return replace(recorded(cast, " ".join(lines)), contest_open=False, errand=None)


def errand_result(cast: Cast, terms: Terms, state: State) -> tuple[Character, str] | None:
    """The errand's subject afterwards, and a sentence of news. None if it was called off."""
    tied = not terms.extended and state.last and isinstance(state.last.deed, Engage)
    if not (cast.errand and (state.fallen or tied)):
        return None
    return cast.errand.concluded(cast[cast.errand.subject], verdict.level(terms, state, 0))


def _mended(character: Character, mend: Callable[[Wounds], Wounds]) -> Character:
    followers = tuple(replace(each, wounds=mend(each.wounds)) for each in character.followers)
    return replace(character, wounds=mend(character.wounds), followers=followers)


def rested(character: Character, days: int) -> Character:
    """A character and its followers after so many days of rest."""
    return _mended(character, lambda wounds: health.after_days(wounds, days))


def renewed(character: Character, award: int) -> Character:
    """A character made ready for a new adventure. A hero gains `award` hero points."""

    def afresh(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
        return tuple(replace(each, raised=0) for each in abilities)

    return replace(
        character,
        abilities=afresh(character.abilities),
        followers=tuple(
            replace(f, abilities=afresh(f.abilities), absence=None) for f in character.followers
        ),
        hero_points=character.hero_points + award * character.hero,
        failed=(),
    )


def after_days(cast: Cast, days: int) -> Cast:
    """The cast after everybody has rested for so many days."""
    if days < 1:
        raise IllegalActionError("At least a day must pass.")
    characters = tuple(rested(each, days) for each in cast.characters)
    cast = replace(cast, characters=characters, day=cast.day + days)
    return recorded(cast, "A day has passed." if days == 1 else f"{days} days have passed.")


def next_adventure(cast: Cast, award: int, sat_out: Collection[str] = ()) -> Cast:
    """A week passes and heroes get `award`. Those who sat this adventure out lose injuries too."""
    if award < 0:
        raise IllegalActionError("An award cannot be below 0.")
    cast, number = after_days(cast, health.DAYS_IMPAIRED), cast.adventure + 1
    healed = (
        _mended(each, health.after_an_adventure_of_rest) if each.name in sat_out else each
        for each in cast.characters
    )
    characters = tuple(renewed(each, award) for each in healed)
    cast = replace(cast, characters=characters, adventure=number)
    return recorded(cast, f"Adventure {number} begins. Hero points for each hero: {award}.")


class _Stored(Struct):
    format: int
    cast: Cast


def cast_file() -> Path:
    return data_folder() / "heroquest" / "cast.json"


def cast_json(cast: Cast) -> bytes:
    return as_json(_Stored(FORMAT, cast))


def read_cast(path: Path) -> Cast:
    """Raises RingsideError for a damaged file, and leaves the file as it is."""
    cast = read_json(path, _Stored, FORMAT).cast
    with damage_reported(path):
        for character in checked(cast).characters:
            for follower in character.followers:
                character.ability(follower.bond)
        if cast.errand:
            subject = cast[cast.errand.subject]
            cast.errand.terms(subject, subject)
    return cast
