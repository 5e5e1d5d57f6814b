"""Contests between plain characters, played with chosen dice."""

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.heroquest.characters.character import Ability, AbilityKind, Character, Follower, Nature
from rules.heroquest.contest import queries, verdict
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.terms import Contestant, Terms, Use

# At any target from 5 to 18, a 1 is a critical, a 5 succeeds, a 19 fails and a 20 fumbles.
# The pair of rolls that gives each level, for the first side, at such targets.
ROLLS = {
    4: (1, 20), 3: (5, 20), 2: (5, 19), 1: (2, 3), 0: (20, 20),
    -1: (3, 2), -2: (19, 5), -3: (20, 5), -4: (20, 1),
}  # fmt: skip

SQUIRE = Follower("Squire", (Ability("Spear", 17, kind=AbilityKind.KEYWORD),))


def person(name, rating=15, hero=False, points=0, **more):
    abilities = (
        Ability("Main", rating, ("fight",)),
        Ability("Spare", 18, ("talk",)),
        Ability("Weak", 8),
        Ability("Clumsy", 17, kind=AbilityKind.FLAW),
    )
    nature = Nature.HERO if hero or points else Nature.OPPONENT
    return Character(name, abilities, nature, hero_points=points, **more)


def on(side, character, **more):
    return Contestant(character, side, **{"acts": Use("Main"), **more})


class Play:
    def __init__(self, *contestants, **terms):
        self.terms = Terms(contestants, **terms)
        self.contest = Contest(self.terms)
        self.state = self.contest.start()

    def __call__(self, *actions):
        """A bare number is a roll."""
        for action in actions:
            action = Rolled(action) if isinstance(action, int) else action
            self.state, self.events = self.contest.apply(self.state, action)
        return self

    def refusal(self, action):
        return self.contest.refusal(self.state, action)

    def target(self, seat):
        return queries.target(self.terms, self.state, seat).value

    @property
    def asked(self):
        return str(self.state.phase), self.state.seat

    @property
    def seats(self):
        return range(len(self.terms.contestants))

    @property
    def ap(self):
        return [queries.ap(self.terms, self.state, seat).value for seat in self.seats]

    @property
    def rolling(self):
        return [each.target.value for each in self.state.bout.rollers]

    @property
    def levels(self):
        return [verdict.level(self.terms, self.state, seat) for seat in self.seats]

    @property
    def winners(self):
        return self.contest.outcome(self.state).winners

    @property
    def wounds(self):
        found = verdict.consequences(self.terms, self.state)
        return [(each.follower or each.name, str(each.wound.health)) for each in found]


def duel(first=None, second=None, **terms):
    """Ann against Bob at 15 each, in an extended contest."""
    first, second = first or on(0, person("Ann")), second or on(1, person("Bob"))
    return Play(first, second, **{"extended": True, **terms})


def melee(ann=None, **terms):
    """Ann and Amy against Bob and Ben, at 15 each."""
    everybody = [on(n // 2, person(name)) for n, name in enumerate(("Ann", "Amy", "Bob", "Ben"))]
    everybody[0] = replace(everybody[0], character=ann) if ann else everybody[0]
    return Play(*everybody, **{"extended": True, **terms})
