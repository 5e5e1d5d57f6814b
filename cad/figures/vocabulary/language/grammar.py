"""Works out what is said of what: in "a red cat with a blue hat", which of them is red."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cad.figures.vocabulary.language.lexicon import Term, forms, table
from cad.figures.vocabulary.language.reading import Said

# Every figure has these, so a "red eyed" one has red eyes, where a "red winged" one may be red.
_ALWAYS = ("head", "eyes", "ears", "nose", "mouth", "hair", "neck", "arms", "legs", "tail", "body")
# Where parts go in any case, so that "on its head" asks for nothing more.
_PLACES = {
    "head": ("hat", "horns", "hair", "ears", "eyes", "mouth", "nose", "markings"),
    "back": ("back", "wings", "pattern"),
    "chest": ("chest", "pattern"),
    "body": ("pattern", "back", "markings"),
    "neck": ("neckwear",),
    "arms": ("weapon", "shield", "arms"),
    "legs": ("legs",),
}
_SAYS_SO = {"in", "dressed-in", "it", "its", "he", "hes", "she", "shes", "all"}
_MORE = {"big": "huge", "small": "tiny"}


@dataclass
class PartWish:
    part: Said
    details: list[Said]  # its number, size, colour and sort
    denial: Said | None = None  # the "no" in "no legs"
    held: bool = False


@dataclass
class Wishes:
    nouns: list[Said] = field(default_factory=list)  # creatures and roles
    halves: list[Said] = field(default_factory=list)  # each "half" or "mixed with"
    materials: list[Said] = field(default_factory=list)  # things that it is made of
    details: list[Said] = field(default_factory=list)  # of the whole figure
    parts: list[PartWish] = field(default_factory=list)
    idle: list[Said] = field(default_factory=list)  # not wrong, but with nothing to do


@dataclass
class _Clause:
    link: str  # how it is joined on: "with", "no", "of", or "" for the start
    opener: Said | None = None
    words: list[Said] = field(default_factory=list)


def is_noun(said: Said) -> bool:
    return bool(said.term.creature or said.term.costume or said.term.link == "any")


def wishes(sentence: list[Said]) -> Wishes:
    found, last = Wishes(), None
    clauses = list(_clauses(_without_odd_ones(_tidied(sentence))))
    verbs = f"{table().doings} {table().shooting}".split()
    for clause in clauses:
        if clause.link == "doing" and clause.words[0].text.lower() in verbs:
            continue
        if clause.link == "half" and clause.opener:
            found.halves.append(clause.opener)
        if clause.link == "on" and not found.nouns and any(map(is_noun, clause.words)):
            clause.link = ""  # "a cat's head on a dog"
        parts, rest = _parts(clause, found)
        if last and not parts and _goes_on(clause, last, sentence):
            last.details += rest
        elif found.nouns and _is_a_thing(clause, rest, sentence):
            pass
        elif clause is not clauses[-1] or not _is_unfinished(clause, rest, sentence):
            _whole(clause, rest, found)
        found.parts += parts
        last = parts[-1] if parts and not rest else None
    # "A lion's head and the body of a fish" names its creature as a part.
    for wish in [wish for wish in found.parts if wish.part.term.slot == "body"]:
        found.parts.remove(wish)
        _whole(_Clause("half"), wish.details, found)
        found.idle += [wish.part] * bool(wish.details)
    _settle_nouns(found)
    return found


def _tidied(sentence: list[Said]) -> list[Said]:
    """Without the little words, the dragon of a dragon slayer, or the "and" of "red and blue"."""
    words = [said for said in sentence if said.term.link != "little" or said.term.number]
    kept: list[Said] = []
    for said, after in zip(words, [*(each.term for each in words[1:]), Term()], strict=False):
        before = kept[-1].term if kept else Term()
        # "Super" is a role in "super cat", and only means very in "super big".
        if before.link == "very" and (said.term.size or not before.costume or not is_noun(said)):
            kept.pop()
            more = _MORE.get(said.term.size, said.term.size)
            said = replace(said, term=replace(said.term, size=more))
        if not (
            (after.link == "foe" and is_noun(said))
            or (said.term.link == "and" and before.colour and after.colour)
            or (said.term.number and after.number)  # "one hundred"
        ):
            kept.append(said)
    return kept


def _without_odd_ones(words: list[Said]) -> list[Said]:
    """Less "one red, one blue" and "one big arm and one tiny arm": a figure's parts are alike."""
    shares = [_share(words[at:]) for at, said in enumerate(words) if said.term.number]
    odd: list[Said] = []
    for before, share in pairwise([[], *shares]):
        slot, other = (each[-1].term.slot if each else "" for each in (share, before))
        named = any(is_noun(said) or said.term.slot for said in words[: words.index(share[0])])
        one = share[0].term.number == 1
        plain = all(said.term.colour or said.term.size or said.term.link for said in share[1:])
        twice = bool(slot) and slot == other
        if twice or (named and plain and (one or share[1:])):
            # "Three heads" stands by itself, but "one big arm" was only half of what was meant.
            half = twice or (one and before and before[0].term.number == 1)
            odd += words[words.index((before if half else share)[0]) : words.index(share[-1]) + 1]
    return [said for said in words if said not in odd]


def _share(words: list[Said]) -> list[Said]:
    """A number and what it counts or goes on to say: "one big arm", "the other is blue"."""
    share = words[:1]
    for said in words[1:]:
        if said.term.number or said.term.link not in ("", "is", "of", "any"):
            break
        share.append(said)
        if said.term.slot and not _is_adjective(said):
            break
    return share


def _clauses(words: list[Said]) -> Iterator[_Clause]:
    clause, carried, named = _Clause(""), "", False
    for said in words:
        link = said.term.link
        if link in ("", "any", "foe", "very", "little"):
            # An unknown word after the creature is most likely a verb: "a dog that eats cats".
            if not said.known and named and clause.link in ("", "half") and clause.words:
                yield clause
                clause = _Clause("doing")
            named = named or (is_noun(said) and not _is_adjective(said))
            clause.words.append(said)
            continue
        clause.words += [said] * bool(said.term.size)  # "as big as"
        yield clause
        # The "no" goes on in "no arms or legs", and in "not wearing a hat".
        if clause.link == "no" and (link == "or" or not clause.words):
            clause = _Clause("no", clause.opener)
        elif link in ("and", "or"):
            clause = _Clause(carried, said if carried != "half" else None)
        else:
            clause = _Clause(link, said)
            carried = link if link in ("with", "holding", "half") else ""
    yield clause


def _is_adjective(said: Said) -> bool:
    return bool(said.term.colour or said.term.size or said.term.quality)


def _parts(clause: _Clause, found: Wishes) -> tuple[list[PartWish], list[Said]]:
    """The parts that a clause names, each with the words in front of it; and the other words."""
    parts: list[PartWish] = []
    rest: list[Said] = []
    run: list[Said] = []
    first = not found.nouns and clause.link in ("", "half", "is")
    for said, after in zip(clause.words, [*clause.words[1:], None], strict=False):
        slot = said.term.slot
        describes = after and after.term.slot in said.term.sorts  # as in "drill hands"
        if not slot or describes or (first and is_noun(said)) or (after and _is_adjective(said)):
            run.append(said)
            continue
        cut = len(run) - _reach(said, run, first)
        rest, details, run = rest + run[:cut], run[cut:], []
        place = said.term.part[slot].endswith("*") or slot == "chest"  # which "on skates" is not
        if clause.link == "on" and place and (found.nouns or slot != "body"):
            if found.parts and found.parts[-1].part.term.slot in _PLACES.get(slot, ()):
                found.idle.append(said)
            continue
        denial = said if said.ending == "less" else clause.opener if clause.link == "no" else None
        parts.append(PartWish(said, details, denial, clause.link == "holding"))
    return parts, rest + run


def _reach(part: Said, run: list[Said], first: bool) -> int:
    """How many of the words in front of a part are about it."""
    slot = part.term.slot
    if part.ending:  # a purple three-headed shark
        bound = run and (part.hyphened or slot in _ALWAYS or run[-1].term.number)
        return int(bool(bound) and part.ending == "ed")
    nouns = [index for index, said in enumerate(run) if is_noun(said)]
    if first and nouns and slot not in ("head", "body"):  # "purple shark big wings"
        return len(run) - nouns[-1] - (not _is_adjective(run[nouns[-1]]))
    return len(run)


def _goes_on(clause: _Clause, last: PartWish, sentence: list[Said]) -> bool:
    """Whether a clause is about the part before it: "wings of fire", "its tail is long"."""
    if clause.link != "is" or not clause.opener:
        return clause.link == "of"
    return not any(last.part.start < said.start < clause.opener.start for said in sentence)


def _is_unfinished(clause: _Clause, rest: list[Said], sentence: list[Said]) -> bool:
    """As "a cat with a red" is while it is typed. "A princess in red" and "it's red" are not."""
    if not rest or not all(said.term.colour or said.term.size for said in rest):
        return False
    before = [said.term.word for said in sentence if said.start < rest[0].start][-1:]
    return clause.link in ("with", "holding") and not _SAYS_SO.intersection(before)


def _is_a_thing(clause: _Clause, rest: list[Said], sentence: list[Said]) -> bool:
    """A dog with a bone, or one holding a diamond, is not made of it."""
    if not rest or not rest[-1].term.quality or is_noun(rest[-1]):
        return False
    before = [said.term.word for said in sentence if said.start < rest[0].start][-1:]
    opened = clause.opener.term.link if clause.opener else ""
    return opened == "holding" or (opened == "with" and before in (["a"], ["an"]))


def _whole(clause: _Clause, words: list[Said], found: Wishes) -> None:
    """Takes what is said of the whole figure, and leaves out what is said of anything else."""
    if not words or clause.link in ("no", "on", "than"):
        return
    last = words[-1]
    thing = bool(last.term.creature) and not _is_adjective(last)
    if found.nouns and clause.link in ("with", "holding", "doing") and (thing or not last.known):
        return
    for said in words:
        made = clause.opener and clause.opener.term.word.startswith("made-")
        if made and said.term.creature and not _is_adjective(said):
            found.materials.append(said)
        elif is_noun(said):
            found.nouns.append(said)
        elif said.term.word.endswith("-of") and said is not last:  # "lots of slime"
            found.idle.append(said)
        else:
            found.details.append(said)


def _settle_nouns(found: Wishes) -> None:
    """Orange and giant are nouns only if nothing else is, and "monster" says nothing by a noun."""
    vague = [said for said in found.nouns if said.term.link == "any"]
    nouns = [said for said in found.nouns if said not in vague]
    # Straight after another noun, as in "cowboy slime", it is one too.
    second = [b for a, b in pairwise(nouns[-2:]) if b.start == a.end + 1 and not b.term.colour]
    sure = [said for said in nouns if not _is_adjective(said) or said in second]
    if not sure:
        # A slime monster is a slime, but an orange monster is no fruit.
        sure = [s for s in nouns if not (vague and (s.term.colour or s.term.size))][-1:]
    if not sure:
        sure, found.materials = found.materials[:1], found.materials[1:]
    details = found.details + [said for said in nouns if said not in sure]
    found.details = sorted(details, key=lambda said: said.start)
    found.nouns = sure or [replace(said, term=forms()["monster"].term) for said in vague[:1]]
    found.idle += vague
