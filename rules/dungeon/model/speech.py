"""The short way to give someone words: `says`, with perhaps a riddle, a want, a toll or a gift.

It is on the piece's sheet, so it comes with a kind wherever that turns up. `talks_from` makes
ordinary talks of it.
"""

import re
from collections.abc import Collection, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.core.errors import RingsideError
from rules.core.phrases import counted, listed
from rules.core.user_files.fields import Field, Flag, Group, Names, Number, Text
from rules.dungeon.model.story import Clause, Clauses, Offer, Talk

MAX_SPEECH, MAX_TOLL = 400, 999
_Count = Annotated[int, Meta(ge=0, le=99_999)]  # the limits are for what is read from a save


class Speech(Struct, frozen=True):
    """The thanks, the healing and the gifts need the riddle answered and the want met."""

    says: str = ""
    riddle: str = ""
    answers: tuple[str, ...] = ()  # the right one first
    wants: str = ""  # an item
    toll: _Count = 0
    thanks: str = ""
    heals: Annotated[int, Meta(ge=0, le=200)] = 0  # a strength, for `StoryRules.heal`
    coins: _Count = 0
    holds: tuple[str, ...] = ()

    @property
    def price(self) -> str:
        toll = [counted(self.toll, "coin")] * bool(self.toll)
        return listed([self.wants] * bool(self.wants) + toll, "or")

    @property
    def has_terms(self) -> bool:
        return bool(self.riddle or self.wants or self.toll)


class _Heals(Flag):
    """It may be a die, as in a game where that says how much."""

    def parse(self, written: object) -> bool:
        return bool(re.fullmatch(r"1?d\d+(\+d\d+)*", str(written))) or super().parse(written)


def _speech(heals: int, **values: Any) -> Speech | None:
    speech = Speech(heals=int(heals), **values)
    answers = speech.answers
    if bool(speech.riddle) != (len(answers) > 1) or len(set(answers)) < len(answers):
        cause = 'a "riddle" goes with two or more different answers, the right one first'
        raise RingsideError(cause, "answers")
    return None if speech == Speech() else speech


def speech_fields(
    foe: bool, heals: Field[Any] | None = None, but: Collection[str] = ()
) -> Group[Speech | None]:
    """The keys, for a sheet's `talk`: all `but` the gifts for which it has fields of its own."""
    when = "As a fight begins, or when it is called to." if foe else "When a hero talks to it."
    gifts = (
        Number("coins", help="It gives these, once it is satisfied.", high=MAX_TOLL),
        Names("holds", help="It gives these too."),
    )
    return Group(
        _speech,
        Text("says", "It says", when, longest=MAX_SPEECH),
        Text("riddle", help="It asks this, and there is one guess.", longest=MAX_SPEECH),
        Text("thanks", help="Its last words, once it is satisfied.", longest=MAX_SPEECH),
        Names("answers", help="The right one comes first. Heroes see them shuffled."),
        Text("wants", help="An item that it asks for.", longest=40),
        Number("toll", help="Coins that it asks for.", high=MAX_TOLL),
        heals or _Heals("heals", help="It heals the party, once."),
        *(field for field in gifts if field.key not in but),
        into="talk",
    )


def content(who: str) -> str:
    """The flag for someone who has had their say, and whatever they asked for."""
    return f"{who} is content"


def talks_from(
    speech: Speech, who: str, foe: bool = False, band: Sequence[str] = ()
) -> tuple[Talk, ...]:
    """A `foe` that is satisfied makes peace, and so does the rest of its `band`. With no terms, its
    words are only a taunt."""
    done, solved, failed = content(who), f"{who} is answered", f"{who} is answered wrongly"
    taunt, over = foe and not speech.has_terms, (Clause("flag", done), Clause("flag", failed))
    healing = (Clause("heal", str(speech.heals)),) * bool(speech.heals)
    peace = [Clause("turn", each, "friend") for each in (who, *band) if foe]
    coins = [Clause("earn", str(speech.coins))] * bool(speech.coins)
    gifts = (*peace, *coins, *(Clause("give", each) for each in speech.holds))
    reward = () if taunt else (Clause("set", done), *gifts)
    talks = []
    if not speech.has_terms:
        thanks = Clause("say", speech.thanks, who)
        then = (*healing, *[thanks] * bool(speech.thanks), *reward)
        talks.append(Talk(who, speech.says, then=then, unless=over, once=taunt))
    if speech.price:
        words = speech.says if speech.says and not speech.riddle else f"My price is {speech.price}."
        ways = _ways_to_pay(speech, (*healing, *reward))
        talks.append(
            Talk(who, words, ways, (), (Clause("flag", solved),) * bool(speech.riddle), over)
        )
    if speech.riddle:
        right, *others = speech.answers
        won = (Clause("set", solved),) if speech.price else (*healing, *reward)
        lost = (Clause("set", failed), *[Clause("turn", who, "foe")] * foe)
        replies = (
            Offer(right, "Right!" if speech.price else speech.thanks or "Right!", won),
            *(Offer(wrong, f"Wrong! It was “{right}”.", lost) for wrong in others),
        )
        words = f"{speech.says} {speech.riddle}".strip()
        talks.append(Talk(who, words, replies, unless=over, riddle=True))
    if not taunt and (afterwards := speech.thanks or speech.says):
        talks.append(Talk(who, afterwards, needs=over[:1]))
    return tuple(talks)


def _ways_to_pay(speech: Speech, reward: Clauses) -> tuple[Offer, ...]:
    item, toll = speech.wants, str(speech.toll)
    give = f"Give {item}", Clause("has", item), Clause("take", item)
    pay = f"Pay {counted(speech.toll, 'coin')}", Clause("coins", toll), Clause("pay", toll)
    ways = [give] * bool(item) + [pay] * bool(speech.toll)
    return tuple(Offer(text, speech.thanks, (cost, *reward), (need,)) for text, need, cost in ways)


def card_words(speech: Speech | None) -> list[str]:
    """What anyone may read on the card of someone who is no monster."""
    return [f"“{words}”" for words in (speech.says, speech.riddle) if words] if speech else []
