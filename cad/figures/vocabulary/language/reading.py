"""Cuts a text into the phrases of the lexicon."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from cad.figures.vocabulary.language.lexicon import Form, Term, forms, table
from cad.figures.vocabulary.language.spelling import is_english, meant

# A number, a word with any accents and apostrophes, or a single sign.
_PIECE = re.compile(r"\d+|(?:[^\W\d_][\u0300-\u036f]*)+(?:['’][^\W\d_]+)?|\S")
_PAUSES = ",.;:!?&+/()"
_LONGEST_PHRASE = 5


@dataclass(frozen=True, eq=False)
class Said:
    """A phrase at `text[start:end]`. An unknown word has a term with no `word`."""

    start: int
    end: int
    text: str
    term: Term
    ending: str = ""
    read_as: str = ""  # if it was misspelt
    hyphened: bool = False  # to the word in front of it

    @property
    def known(self) -> bool:
        return bool(self.term.word)


def read(text: str, guess: bool = True) -> list[Said]:
    """The longest phrases, from the left. With `guess`, small misspellings are read through."""
    spans = [span for found in _PIECE.finditer(text) for span in _halves(found, guess)]
    pieces = [(span, key) for span in spans if (key := _letters(text[slice(*span)]))]
    said: list[Said] = []
    while pieces:
        count, form, guessed = _phrase([key for _, key in pieces[:_LONGEST_PHRASE]], guess)
        start, end = pieces[0][0][0], pieces[count - 1][0][1]
        read_as = form.spelling.replace("-", " ") * guessed
        hyphened = text[:start].endswith("-")
        said.append(Said(start, end, text[start:end], form.term, form.ending, read_as, hyphened))
        del pieces[:count]
    return list(_with_shots(text, said, guess))


def _with_shots(text: str, words: list[Said], freely: bool) -> Iterator[Said]:
    """Makes one quality of "breathes blue fire", of "ice breath", and of the "and ice" after it."""
    verbs, goes_on = table().shooting.split(), False
    while words:
        first, *rest = words[:4]
        count, thing, colour = 1, None, ""
        if first.text.lower() in verbs or (goes_on and first.term.word == "and"):
            dyed = len(rest) > 1 and bool(rest[0].term.colour and rest[1].term.shot)
            after = rest[dyed + 1 :][:1]  # "and ice wings" is about the wings
            if rest and rest[dyed].term.shot and not (first.known and after and after[0].term.part):
                count, thing, colour = 2 + dyed, rest[dyed], rest[0].term.colour * dyed
        elif first.term.shot and rest and rest[0].text.lower() in verbs:
            shooter = any(each.term.shot for each in rest[1:2])  # "a slime shooting fire"
            count, thing = 2, None if shooter else first
        if thing and (freely or not thing.term.creature):  # one named Slime Power is a slime
            shot, end = dict(thing.term.shot), words[count - 1].end
            shot |= {f"{next(iter(shot))}-colour": colour} if colour else {}
            how = "shooting" if shot.get("power") in ("lasers", "web") else "breathing"
            word = re.sub("(?<=...)s$", "", (thing.read_as or thing.text).lower())
            term = Term(f"{word}-{how}", quality=shot)
            first = Said(first.start, end, text[first.start : end], term)
        else:
            count = 1
        yield first
        words, goes_on = words[count:], count > 1


def _halves(found: re.Match[str], guess: bool) -> list[tuple[int, int]]:
    """Where a word is, or the two creatures of a made-up one such as "sharkdog"."""
    word, (start, end) = found[0].lower(), found.span()
    for cut in range(3, len(word) - 2) if guess and word not in forms() else ():
        halves = forms().get(word[:cut]), forms().get(word[cut:])
        if all(half and half.term.creature for half in halves) and not is_english(word):
            return [(start, start + cut), (start + cut, end)]
    return [(start, end)]


def _phrase(keys: list[str], guess: bool) -> tuple[int, Form, bool]:
    """How many of these make the first phrase, which it is, and whether that is a guess."""
    first = keys[0]
    for count in range(len(keys), 0, -1):
        form = forms().get("".join(keys[:count]))
        # "Rain bow" is a rainbow, but "a pe" is no ape.
        short = any(len(key) < 3 for key in keys[:count]) and not keys[count - 1].isdecimal()
        if form and (count == 1 or "-" in form.spelling or not short):
            return count, form, False
    if first.isdecimal():
        number = int(first)
        return 1, Form(Term(first, number=number, link="" if number else "no"), first), False
    if first in _PAUSES:
        return 1, Form(Term(first, link="and"), first), False
    if guess and (form := meant(first)):
        count, longer, _ = _phrase([form.spelling.replace("-", ""), *keys[1:]], guess=False)
        return count, longer, True
    return 1, Form(Term(), first), False


def _letters(piece: str) -> str:
    """A word without its case, accents and "'s". An emoji goes by its name."""
    if unicodedata.category(piece[0]) == "So":
        piece = unicodedata.name(piece, piece).removesuffix(" FACE").replace(" ", "")
    elif not piece[0].isalnum():
        return piece if piece in _PAUSES else ""
    plain = unicodedata.normalize("NFKD", re.sub("['’]s$", "", piece.casefold()))
    return "".join(filter(str.isalnum, plain))
