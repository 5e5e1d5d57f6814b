"""The body that a name asks for. Its noun chooses the body, and its adjectives change it."""

from dataclasses import replace
from itertools import pairwise, takewhile

from cad.figures.sculpting.library import COLOUR_KEYS, PARTS, PROPS
from cad.figures.vocabulary.animals import ANIMALS
from cad.figures.vocabulary.hints import hints
from cad.figures.vocabulary.language.composing import colour_of, compose
from cad.figures.vocabulary.language.figure import is_person, whole
from cad.figures.vocabulary.language.grammar import wishes
from cad.figures.vocabulary.language.lexicon import Term, Words
from cad.figures.vocabulary.language.reading import Said, read
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import choices, tidied


def as_named(name: str, look: Words, in_dungeon: bool) -> dict[str, str]:
    """A look's words. If they give no `like` or `body`, they dress what the name speaks of."""
    words = tidied(look)
    if words.keys() & {"like", "body"}:
        return words
    named = _named(name, in_dungeon)
    if named.get("like") in PROPS:
        return named | words if words.keys() <= {*COLOUR_KEYS} else words
    # A Wolf that is given an axe is left to the lot, which gives it a body with hands.
    suits = choices(named)
    fits = all(word in suits.get(key, (word,)) for key, word in words.items())
    return named | words if fits else words


def _named(name: str, in_dungeon: bool) -> dict[str, str]:
    # A Potion of Giant Strength is a potion.
    sentence = list(takewhile(lambda said: said.term.word != "of", read(name, guess=False)))
    title = list(takewhile(lambda said: said.term.word != "with", sentence))
    if not title:
        return {}
    # A Fire Beetle is no fire: a prop counts only as the last word.
    last = title[-1], *read(title[-1].text.replace("-", " ").split()[-1], guess=False)
    if in_dungeon and (prop := next((said.term.prop for said in last if said.term.prop), "")):
        return {"like": prop}
    foes = [said for said, after in pairwise(title) if after.term.link == "foe"]
    words = [said for said in title if said not in foes]
    noun = _noun(words)
    dressed = len(title) < len(sentence) or any(said.ending for said in title)
    if not noun or (not in_dungeon and not dressed and _is_left_to_the_lot(noun, words)):
        return {}
    told = [replace(said, term=_sense(said, noun, words)) for said in words]
    return compose(wishes([said for said in told if said.known] + sentence[len(title) :])).words


def _is_dweller(said: Said) -> bool:
    """Whether it is one of the dungeons' own folk, whose shapes only a role or a part changes."""
    return said.term.word in CREATURES and said.term.word not in ANIMALS


def _noun(words: list[Said]) -> Said | None:
    """A Troll Guard is a troll, a Giant Toad a toad, a Zombie Shark a shark; King Zorp is none."""
    last = words[-1]

    def is_being(said: Said) -> bool:
        return not (said.term.size or is_person(whole(said.term.creature)))

    def counts(said: Said) -> bool:
        term = said.term
        if not term.creature or term.link == "any":
            return False
        if "body" in term.creature:  # a House Elf is no house, and Sweet Sue no sweet
            after = words[words.index(said) + 1 :]
            return not any(term.colour or term.quality or _is_dweller(each) for each in after)
        return is_being(said) or _is_dweller(said) or said is last

    nouns = list(filter(counts, words))
    dwellers = list(filter(_is_dweller, nouns))
    dwellers.sort(key=lambda s: (s.term.word.count("-"), is_being(s), s is last, -s.start))
    nouns = [said for said in nouns if said not in dwellers[:-1]]
    role = last if last.term.costume else None
    return max(nouns, key=lambda s: (is_being(s), not s.term.costume, s.start), default=role)


def _sense(said: Said, noun: Said, words: list[Said]) -> Term:
    """The one thing that this word of a name means, beside its noun."""
    term, dweller = said.term, _is_dweller(noun)
    after = words[words.index(said) + 1 :][:1]
    if said is noun:
        return Term(term.word, creature=term.creature, costume=term.costume)
    if said.ending or any(each.ending for each in after if each.hyphened or term.number):
        return term  # "Three-Headed"
    if term.size:
        return (
            Term(term.word, quality={"size": term.size}) if dweller else replace(term, creature={})
        )
    if dweller and _is_dweller(said):
        return Term()
    if term.costume:
        return Term(term.word, costume=term.costume)
    if term.quality and not dweller:
        return Term(term.word, quality=term.quality)
    if term.creature and not term.colour and is_person(whole(term.creature)) and said is words[-1]:
        return Term(term.word, creature=term.creature)  # a Shark Man
    if term.creature and not term.colour and (dweller or "like" in term.creature):
        return Term()  # a Tiger Shark is a shark, where a Banana Snail is yellow too
    return Term(term.word, colour=colour_of(term))


def _is_left_to_the_lot(noun: Said, words: list[Said]) -> bool:
    """In Mayhem, a troll or a knight is only a hint, so that its numbers can shape it too."""
    alone, together = hints(noun.text), hints(" ".join(said.text for said in words))
    figure = whole(noun.term.creature) if noun.term.creature else None
    if not figure or is_person(figure):
        return bool(alone) or "body" in together
    usual = not PARTS["body"][figure["body"]].plain
    return usual and "body" in alone and set(alone["body"]) == set(together["body"])
