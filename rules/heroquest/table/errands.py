"""Errands: contests whose terms the rules set, for healing, petitions and persuasion.

Each has `terms`, which sets its contest up, and `concluded`, which returns the changed subject
and a sentence of news.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.heroquest.characters import community, healing
from rules.heroquest.characters.character import (
    AbilityKind,
    Character,
    best,
    obstacle,
    with_follower,
)
from rules.heroquest.characters.community import Support
from rules.heroquest.characters.health import Care, Wounds
from rules.heroquest.contest.terms import Contestant, Terms, Use
from rules.heroquest.ratings import DEFAULT_RESISTANCE, signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Line, Tally


class Treatment(Struct, frozen=True, omit_defaults=True, tag="treatment"):
    subject: str  # the patient, or the patient's leader
    care: Care
    follower: str = ""
    extended: bool = False  # as major magic often is

    def _wounds(self, subject: Character) -> Wounds:
        return (subject.follower(self.follower) if self.follower else subject).wounds

    def terms(self, healer: Character, subject: Character) -> Terms:
        resistance = healing.resistance(self._wounds(subject), self.care)
        goal = f"{str(self.care).capitalize()} for {self.follower or self.subject}"
        terms = _against(healer, best(healer, "heal"), "The wound", resistance, goal)
        return replace(terms, extended=self.extended)

    def concluded(self, subject: Character, level: Level) -> tuple[Character, str]:
        before = self._wounds(subject)
        after = healing.treated(before, self.care, level)
        news = healing.report(self.follower or self.subject, before, after)
        if not self.follower:
            return replace(subject, wounds=after), news
        return with_follower(subject, replace(subject.follower(self.follower), wounds=after)), news


class Petition(Struct, frozen=True, tag="petition"):
    subject: str
    community: str  # the relationship on the subject's sheet
    asked: Support

    def terms(self, actor: Character, subject: Character) -> Terms:
        tie = subject.ability(self.community)
        if tie.kind is not AbilityKind.COMMUNITY:
            raise IllegalActionError(f"{self.community} is not a community.")
        if any(line.why.startswith(f"{self.community}: ") for line in subject.pledges):
            raise IllegalActionError(f"{self.community} has answered already, for one contest.")
        resistance = community.resistance(self.asked, tie.support)
        goal = f"{str(self.asked).capitalize()} from {self.community}"
        terms = _against(actor, self.community, "The community", resistance, goal)
        return replace(terms, harmless=False, repeatable=False, scope=(self.community,))

    def concluded(self, subject: Character, level: Level) -> tuple[Character, str]:
        answer = community.answer(self.asked, level)
        bonus = community.bonus(answer, subject.ability(self.community).support)
        if not bonus:
            return subject, f"The answer is {answer}: no bonus, and no penalty."
        pledges = (*subject.pledges, Line(f"{self.community}: {answer}", bonus))
        news = f"The answer is {answer}: {signed(bonus)} in one contest."
        return replace(subject, pledges=pledges), news


class Persuasion(Struct, frozen=True, tag="persuasion"):
    """Talking a follower into something beyond its duties."""

    subject: str
    follower: str
    resistance: int = DEFAULT_RESISTANCE

    def terms(self, actor: Character, subject: Character) -> Terms:
        follower = subject.follower(self.follower)
        follower.check_able()
        doubts = Tally.of("Reluctance", self.resistance)
        return _against(actor, follower.bond, follower.name, doubts, f"Persuade {follower.name}")

    def concluded(self, subject: Character, level: Level) -> tuple[Character, str]:
        return subject, f"{self.follower} {'agrees' if level > Level.TIE else 'will not do it'}."


Errand = Treatment | Petition | Persuasion


def _against(actor: Character, ability: str, name: str, resistance: Tally, goal: str) -> Terms:
    """Terms for one character against a bare resistance called `name`."""
    base, *modifiers = resistance.lines
    force = obstacle(name, base.amount, base.why)
    contestants = (
        Contestant(actor, 0, Use(ability)),
        Contestant(force, 1, Use(base.why), modifiers=tuple(modifiers)),
    )
    return Terms(contestants, goal=goal, harmless=True, repeatable=True)
