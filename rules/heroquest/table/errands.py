"""Errands: contests whose terms the rules set, for healing, petitions and persuasion.

Each has `terms`, which sets its contest up, and `concluded`, which returns the changed subject
and a sentence of news.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.core.phrases import listed
from rules.heroquest.characters import community, followers, healing
from rules.heroquest.characters.character import (
    AbilityKind,
    Absence,
    Character,
    best,
    obstacle,
    with_follower,
)
from rules.heroquest.characters.community import Support
from rules.heroquest.characters.health import Care, Health, Wounds
from rules.heroquest.contest.terms import Contestant, Terms, Use
from rules.heroquest.ratings import DEFAULT_RESISTANCE, signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Tally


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


class Petition(Struct, frozen=True, omit_defaults=True, tag="petition"):
    subject: str
    community: str  # the relationship on the subject's sheet
    asked: Support
    strangers: tuple[str, ...] = ()  # the subject's followers who are not of that community

    def terms(self, actor: Character, subject: Character) -> Terms:
        tie = subject.ability(self.community)
        if tie.kind is not AbilityKind.COMMUNITY:
            raise IllegalActionError(f"{self.community} is not a community.")
        if self.community in subject.expelled:
            raise IllegalActionError(f"{self.community} has expelled {subject.name}.")
        if any(line.why.startswith(f"{self.community}: ") for line in subject.pledges):
            raise IllegalActionError(f"{self.community} has answered already, for one contest.")
        resistance = community.resistance(self.asked, tie.support)
        goal = f"{str(self.asked).capitalize()} from {self.community}"
        terms = _against(actor, self.community, "The community", resistance, goal)
        # The dying cannot act, but one who is condemned may still choose to go on.
        terms = replace(terms, harmless=False, gravest=Health.INJURED)
        return replace(terms, repeatable=False, scope=(self.community,))

    def concluded(self, subject: Character, level: Level) -> tuple[Character, str]:
        answer = community.answer(self.asked, level)
        pledge = community.pledge(self.community, answer, subject.ability(self.community).support)
        worth = "no bonus, and no penalty"
        if pledge.amount or answer is Support.CONDEMNATION:
            subject = replace(subject, pledges=(*subject.pledges, pledge))
            worth = f"{signed(pledge.amount)} in one contest"
        news = [f"The answer is {answer}: {worth}."]
        members = [f for f in subject.followers if f.able and f.name not in self.strangers]
        if members and answer <= Support.OBJECTION:
            objects = answer is Support.OBJECTION
            absence = Absence.OBJECTS if objects else Absence.DESERTED
            for each in members:
                subject = with_follower(subject, replace(each, absence=absence))
            until = "persuaded" if objects else "the next adventure"
            news.append(f"{listed([each.name for each in members])} will not serve until {until}.")
        if answer is Support.CONDEMNATION:
            news.append("Whoever goes on with it will be expelled.")
        return subject, " ".join(news)


class Persuasion(Struct, frozen=True, tag="persuasion"):
    """Talking a follower into something beyond its duties, or against its community's wishes."""

    subject: str
    follower: str
    resistance: int = DEFAULT_RESISTANCE

    def terms(self, actor: Character, subject: Character) -> Terms:
        follower = subject.follower(self.follower)
        if follower.absence is not Absence.OBJECTS:
            follower.check_able()
        doubts = Tally.of("Reluctance", self.resistance)
        return _against(actor, follower.bond, follower.name, doubts, f"Persuade {follower.name}")

    def concluded(self, subject: Character, level: Level) -> tuple[Character, str]:
        if level > Level.TIE:
            return followers.recall(subject, self.follower), f"{self.follower} agrees."
        return subject, f"{self.follower} will not do it."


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
