"""Two creatures in one: a cat's head on a fish, a dog with a dragon's wings, a pizza with ears."""

from cad.figures.sculpting.library import NONE
from cad.figures.vocabulary.language.figure import Figure, whole
from cad.figures.vocabulary.language.lexicon import Words
from cad.figures.vocabulary.language.reading import Said

_FACE = ("head", "eyes", "mouth", "ears", "horns", "hair", "beard")
_ALL_HEAD = ("fish", "swimmer")  # another's head, at the size of their own, would hide them
_TOKENS = ("horns", "wings", "back", "tail", "ears", "hair")


def crossed(first: Said, second: Said, halves: bool) -> Figure:
    """Most often the first one's head on the second one's body, as in "catfish"."""
    one, other = whole(first.term.creature), whole(second.term.creature)
    # A unicorn cat is a cat with a horn, and a bee dog has stripes and wings.
    showy = not halves and (one["horns"], one["wings"]) != (NONE, NONE) and not _beaked(one)
    if one["head"] == NONE or (not showy and not _known_by_head(one)):
        first, second, one, other, showy = second, first, other, one, False
    figure = Figure(second.term.creature, second)
    if figure.takes("head") and _known_by_head(one) and not showy:
        lend_head(figure, first)
        if other["horns"] != NONE:  # or half a unicorn would be half a horse
            figure.give("horns", other["horns"])
        _lend(figure, first, [key for key in ("wings", "back") if not figure.has(key)])
        if figure["body"] == "humanoid":
            figure.give("colour", one["colour"])
            _lend(figure, first, ["tail", "markings"])
    elif one["head"] == "human":  # a banana man
        figure.give_all({"arms": "fists,*", "legs": "usual"}, first)
    elif figure.takes("head"):
        _lend(figure, first, [key for key in (*_TOKENS, "markings") if key != "ears"])
    else:
        _lend(figure, first, [*_TOKENS, *["mouth"] * (_beaked(one) or one["mouth"] == "jaws")])
    return figure


def lend_head(figure: Figure, lender: Said, *by: Said) -> None:
    words = whole(lender.term.creature)
    if not figure.takes("head") or words["head"] == NONE:
        return
    for key in _FACE:
        figure.give(key, words[key], lender, *by)
        if size := words.get(f"{key}-size", "medium" * figure.has(f"{key}-size")):
            figure.give(f"{key}-size", size)
    skin = words["trim" if words["markings"] == "hooded" else "colour"]  # an eagle's is white
    figure.give_all({"head-colour": skin, "hair-colour": words["trim"]})
    if figure.has("outfit"):  # the accent is both its clothes and the new head's muzzle
        figure.give_all({"clothes-colour": figure["accent"], "accent": words["accent"]})
    if figure["body"] in _ALL_HEAD:
        figure.give("head-size", "small")


def _lend(figure: Figure, lender: Said, keys: list[str]) -> None:
    words = whole(lender.term.creature)
    for key in keys:
        if words[key] not in (NONE, figure[key]) and figure.give(key, words[key], lender):
            if key in ("hair", "markings"):  # which are drawn in the trim
                figure.give("trim", words["trim"])
            if key == "wings":
                figure.give("accent", words["accent"])


def _beaked(words: Words) -> bool:
    return words["head"] == "round" and words["mouth"] not in ("smile", "fangs", "laugh", NONE)


def _known_by_head(words: Words) -> bool:
    """A lion is, but a spider or a mermaid is known by its body."""
    if words["head"] == "human":
        return words["body"] == "humanoid"
    return words["head"] not in (NONE, "round", "egg") or _beaked(words)
