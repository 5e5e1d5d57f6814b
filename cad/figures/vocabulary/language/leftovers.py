"""What a figure does not show of its description, by whole phrases, and how to say so."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cad.figures.vocabulary.language.grammar import is_noun
from cad.figures.vocabulary.language.reading import Said
from cad.figures.vocabulary.language.spelling import is_english
from rules.core.phrases import listed

_OPENERS = ("no", "on", "holding", "than", "very")  # "not scary" makes no sense without its "not"


@dataclass(frozen=True)
class Leftover:
    """A phrase that had no effect, at `text[start:end]` of the description."""

    start: int
    end: int
    text: str
    wish: str  # with what it was said of: "nine tails", where only the "nine" is left over
    strange: tuple[str, ...]  # its words that are in neither the lexicon nor the dictionary


def leftovers(
    text: str, sentence: list[Said], used: set[int], rivals: Mapping[int, Said]
) -> Iterator[Leftover]:
    """`used` and `rivals` go by where a phrase starts. A rival is what took its place."""
    for first, last in _runs(sentence, used):
        run = sentence[first : last + 1]
        start, end = run[0].start, run[-1].end
        wish = text[_opening(sentence, first).start : _close(sentence, last).end]
        if (rival := rivals.get(run[-1].start)) and rival.start in used:
            wish = f"{text[start:end]} as well as {rival.text}"
        strange = (s.text for s in run if not s.known and not is_english(s.text))
        yield Leftover(start, end, text[start:end], " ".join(wish.split()), tuple(strange))


def apology(left: Sequence[Leftover], quote: Callable[[str], str], most: int | None = None) -> str:
    """Names the words that are not known, then the things that cannot be made, each once."""

    def named(phrases: list[str]) -> str:
        once = [quote(each) for each in {p.casefold(): p for p in phrases}.values()]
        return listed(once[:most] + ["the rest"] * (once[:most] != once), "or")

    strange = named([word for each in left for word in each.strange])
    unmade = named([each.wish for each in left if not each.strange])
    return " ".join(
        [f"I don’t know {strange}."] * bool(strange)
        + [f"I can’t make {unmade} yet."] * bool(unmade)
    )


def _runs(sentence: list[Said], used: set[int]) -> list[tuple[int, int]]:
    """The first and the last of unused words with only little ones between them."""
    runs: list[tuple[int, int]] = []
    joined = False
    for index, said in enumerate(sentence):
        link = said.term.link
        if said.start in used:
            joined = False
        elif not link or said.term.number:
            runs.append((runs.pop()[0] if joined else index, index))
            joined = True
        elif link in ("and", "or", "with") and joined:
            # "One red and one blue" is one wish, and "a skateboard and a kazoo" is two.
            sides = sentence[runs[-1][0] : index], sentence[index + 1 : index + 3]
            joined = all(any(each.term.number == 1 for each in side) for side in sides)
    return runs


def _opening(sentence: list[Said], first: int) -> Said:
    before = [said for said in sentence[:first] if said.term.link != "little"][-1:]
    return before[0] if before and before[0].term.link in _OPENERS else sentence[first]


def _close(sentence: list[Said], last: int) -> Said:
    """The noun that an adjective stands in front of, or else the word itself."""
    term = sentence[last].term
    if term.number or term.size or term.colour or term.quality or not (term.part or term.creature):
        for said in sentence[last + 1 :]:
            if said.term.part or is_noun(said):
                return said
            if said.term.link:
                break
    return sentence[last]
