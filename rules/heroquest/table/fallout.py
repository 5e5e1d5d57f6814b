"""What a contest means for the communities that backed it, or condemned it."""

from collections.abc import Iterator

from rules.heroquest.characters import community
from rules.heroquest.characters.community import Support
from rules.heroquest.contest import verdict
from rules.heroquest.contest.state import State
from rules.heroquest.contest.terms import Terms
from rules.heroquest.results import Level


def _answers(terms: Terms) -> Iterator[tuple[int, str, Support]]:
    """Each community's answer that counts in this contest, after the seat that it was given to."""
    for seat, contestant in enumerate(terms.contestants):
        for line in contestant.character.pledges:
            if line in contestant.modifiers:
                yield seat, *community.pledged(line)


def expulsions(terms: Terms) -> list[tuple[str, str]]:
    """Who is expelled, and from what: one who defied a condemnation, and members who helped."""
    found = []
    for seat, name, support in _answers(terms):
        side = [each for n, each in enumerate(terms.contestants) if not terms.opposed(seat, n)]
        party = [each.character for each in side]
        party += (helper.character for each in side for helper in each.helpers)
        members = (who for who in party if name in who.ability_names and name not in who.expelled)
        if support is Support.CONDEMNATION:
            found += [(who.name, name) for who in members]
    return list(dict.fromkeys(found))


def shared_fortunes(terms: Terms, state: State) -> Iterator[str]:
    """A sentence for each community that stands or falls with a contestant."""
    for seat, name, support in _answers(terms):
        level = verdict.level(terms, state, seat)
        if support is Support.TOTAL and level is not Level.TIE:
            yield f"{name} gave total support, and shares the {level}."
        elif support is Support.EXTRAORDINARY and level < Level.TIE:
            yield f"{name} gave {support}, and may suffer for the defeat."
