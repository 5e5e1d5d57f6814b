"""Grants a sentence's wishes: the creature, then its costume, qualities, colours and parts."""

from cad.figures.sculpting.library import NONE
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.language.figure import Figure, whole
from cad.figures.vocabulary.language.grammar import PartWish, Wishes
from cad.figures.vocabulary.language.hybrids import crossed, lend_head
from cad.figures.vocabulary.language.lexicon import Term, table, terms
from cad.figures.vocabulary.language.reading import Said
from cad.figures.vocabulary.words import HELD, MOST

_WHOLE_SIZES = {
    "tiny": {"build": "slim", "stature": "short"},
    "small": {"stature": "short"},
    "big": {"build": "stout,huge"},
    "huge": {"build": "huge"},
}
_PAIRED = ("ears", "horns", "wings")
_HORNS = {1: "unicorn,rhino", 3: "three"}
_NO_IRIS = ("bright", "shiny", "beady")
_TABBY = ("orange", "grey", "brown", "tan")
_GOLDEN = ("yellow", "gold", "amber", "sand", "toffee")
# The markings that a creature may be born with, and the pattern that each amounts to.
_COATS = {
    "spots": "spots", "dots": "spots", "blotches": "spots", "patches": "patches",
    "stripes": "stripes", "barred": "stripes", "bands": "stripes",
}  # fmt: skip


def compose(wishes: Wishes) -> Figure:
    figure, costumes = _creature(wishes)
    born = dict(figure.words)
    for said in costumes:
        _dress(figure, said)
    for said in wishes.details:
        if said.term.quality:
            figure.give_all(said.term.quality, said)
        elif size := said.term.size:
            _resize(figure, size, said)
    plain = [s for s in wishes.details if s.term.colour and not s.term.quality]
    colours = (plain + wishes.materials)[:2]
    if colours:
        _paint(figure, colours[0], dressed=any(said.term.costume for said in wishes.nouns))
    for wish in sorted(wishes.parts, key=lambda wish: wish.denial is not None):
        _grant(figure, wish)
    _pattern(figure, colours[1:])
    for key, word in sorted(figure.words.items() - born.items()):
        if (tint := table().tints.get(f"{key}={word}")) and not figure.has(f"{key}-colour"):
            figure.give(f"{key}-colour", figure["colour"] if tint == "skin" else tint)
    _show_up(figure, born, wishes)
    figure.drop_idle_words()
    return figure


def _show_up(figure: Figure, born: dict[str, str], wishes: Wishes) -> None:
    """A black cat is no tabby, and a crown must not be lost on a yellow head."""
    colour = figure["colour"]
    if colour != born.get("colour"):
        if figure["markings"] == "stripes" and colour not in _TABBY and not figure.owes("pattern"):
            figure.give("markings", NONE)
        if colour == "black" and figure["chest"] == "belly" and not figure.owes("chest"):
            figure.give("chest", NONE)
    skin = figure.words.get("head-colour", colour)
    gold = figure.words.get("hat-colour", "gold") in _GOLDEN
    asked = any(wish.part.term.slot == "hat" for wish in wishes.parts)
    if figure["hat"] == "crown" and asked and gold and skin in _GOLDEN:
        figure.words["hat"] = "royal"


def _subject(nouns: list[Said]) -> list[Said]:
    """The one or two that give the body. The others are worn: a zombie pirate is a zombie."""
    creatures = [said for said in nouns if said.term.creature]
    beings = [said for said in creatures if whole(said.term.creature)["head"] != "human"]
    return [s for s in creatures if not s.term.costume][:2] or beings[-1:] or creatures[-1:]


def _creature(wishes: Wishes) -> tuple[Figure, list[Said]]:
    """The bare figure, and the nouns that it is yet to be dressed as."""
    nouns = wishes.nouns
    halves = [said for said in nouns if said.term.creature][:2] if wishes.halves else []
    bodies = halves if len(halves) == 2 else _subject(nouns)
    if len(bodies) == 2:
        figure = crossed(bodies[0], bodies[1], bool(wishes.halves))
        figure.thank(*wishes.halves)
    elif bodies:
        figure = Figure(bodies[0].term.creature, *bodies)
    else:
        figure = Figure(terms()["man" if nouns else "monster"].creature)
    return figure, [said for said in nouns if said not in bodies]


def _resize(figure: Figure, size: str, said: Said) -> None:
    """Every figure fills its card, so there its shape must show its size, or else its face."""
    figure.give_all({"size": size, **_WHOLE_SIZES[size]}, said)
    if not figure.takes("build"):
        face = "small" if size in ("big", "huge") else "big"
        figure.give_all({"eyes-size": face, "mouth-size": face})


def _dress(figure: Figure, said: Said) -> None:
    """For a costume, a cat grows no hand to hold a sword, and a pizza is not hidden in a robe."""
    thing = not figure.takes("head")
    unsuited = [] if thing or figure.has("arms") else [*HELD]
    if thing or figure["body"] in table().undressed.split():
        unsuited.append("outfit")
    if figure["back"] in table().shells.split():
        unsuited += ["back", "back-colour"]
    for key, word in said.term.costume.items():
        if key not in unsuited:
            figure.give(key, word, *[said] * (not key.endswith("-colour")))


def colour_of(term: Term) -> str:
    """A colour's own, a material's, or that of a thing such as cheese."""
    return (
        term.colour
        or term.quality.get("colour", term.quality.get("pattern-colour", ""))
        or "orange" * (term.quality.get("aura") == "flames")
        or (whole(term.creature)["colour"] if term.creature else "")
    )


def _paint(figure: Figure, said: Said, dressed: bool) -> None:
    colour = colour_of(said.term)
    if dressed and figure["head"] == "human":  # a pink princess has a pink gown
        figure.give_all({"clothes-colour": colour, "accent": colour}, said)
        return
    accented = figure.words.get("like", figure["body"]) in table().accented.split()
    if accented or figure["accent"] == figure["colour"]:
        figure.give("accent", colour, said)
    if not accented:
        figure.give("colour", colour, said)
    figure.words.pop("head-colour", None)
    if figure["back"] in ("fleece", "shag"):
        figure.give("trim", colour)


def _pattern(figure: Figure, colours: list[Said]) -> None:
    """A second colour makes a pattern, and any pattern must show against the skin."""
    for said in colours:
        if colour_of(said.term) == figure["colour"]:  # a red and black ladybird
            figure.thank(said)
        elif not figure.owes("pattern-colour"):
            figure.give("pattern", "patches,*")
            figure.give("pattern-colour", colour_of(said.term), said)
    if _COATS.get(figure["markings"]) == figure["pattern"] and not figure.owes("pattern-colour"):
        figure.words.pop("pattern", None)  # a stripy tiger keeps its own stripes
    elif figure.owes("pattern") or figure.owes("pattern-colour"):
        if figure["markings"] in _COATS:
            figure.give("markings", NONE)
        if (
            figure["pattern-colour"] in (NONE, figure["colour"])
            and figure["pattern"] != "sprinkles"
        ):
            figure.give("pattern-colour", COLOURS[figure["colour"]][1].split()[0])


def _grant(figure: Figure, wish: PartWish) -> None:
    part, slot = wish.part, wish.part.term.slot
    if wish.denial:
        _deny(figure, slot, part, wish.denial)
        return
    words = dict(part.term.part)
    for key in HELD:  # a bow may be a ribbon, but not if it is held
        if (word := part.term.sorts.get(key)) and (wish.held or figure[key] == word):
            slot, words = key, words if key == slot else {key: word}
    if words[slot] != "*":
        if not figure.give(slot, words.pop(slot), part):
            return
        figure.give_all(words)
    elif slot in ("head", "eyes") and not wish.details:
        figure.thank(part)
    for said in wish.details:
        _detail(figure, slot, said, part)


def _deny(figure: Figure, slot: str, *by: Said) -> None:
    if figure.owes(slot):  # "wheels instead of legs"
        figure.give(slot, "*", *by)
    elif slot not in ("head", "neck", *figure.built_in().keys() - {"legs"}) and figure.give(
        slot, NONE, *by
    ):
        gone = {"arms": HELD, "pattern": ("markings",)}.get(slot, ())
        figure.give_all(dict.fromkeys(gone, NONE))


def _detail(figure: Figure, slot: str, said: Said, part: Said) -> None:
    term, by = said.term, (said, part)
    lent = whole(term.creature).get(slot, NONE) if term.creature else NONE
    if term.number:
        _count(figure, slot, term.number, *by)
    elif term.colour:
        _dye(figure, slot, term.colour, *by)
    elif term.size and slot not in term.sorts:
        by_length = slot in ("hair", "beard") and part.term.word == slot  # a mane stays a mane
        if not figure.give(f"{slot}-size", term.size, *by) and by_length:
            figure.give(slot, "long" if term.size in ("big", "huge") else "short", *by)
    elif slot == "head" and lent != NONE:
        lend_head(figure, *by)
    elif slot in term.sorts or lent != NONE:
        given = figure.give(slot, term.sorts.get(slot, lent), *by)
        if given and slot == "head" and term.creature:  # a pumpkin head is orange
            figure.give("head-colour", colour_of(term))
    elif size := term.quality.get(f"{slot}-size"):  # muscly arms
        figure.give(f"{slot}-size", size, *by)
    elif colour_of(term) and (
        term.quality or ("body" in term.creature and said.start > part.start)
    ):
        _dye(figure, slot, colour_of(term), *by)
    elif "mood" in term.quality and slot in ("head", "eyes", "mouth"):
        figure.give_all(term.quality, *by)


def _dye(figure: Figure, slot: str, colour: str, *by: Said) -> None:
    key = f"{slot}-colour"
    if figure.owes(key) and figure.owes(slot) and slot == "pattern":
        figure.give("colour", figure[key], *by)  # red and white stripes
    if slot == "eyes" and figure["eyes"] in _NO_IRIS:
        figure.give("eyes", "round")
    if slot == "head" or (figure.has(slot) and figure.built_in().get(slot) != figure[slot]):
        figure.give(key, colour, *by)


def _count(figure: Figure, slot: str, number: int, *by: Said) -> None:
    key = f"{slot.removesuffix('s')}-count"
    if key in MOST:
        figure.give(key, str(min(number, MOST[key])), *by)
        if number > MOST[key]:
            figure.read_as[by[0].start] = str(MOST[key])
    elif slot == "horns" and number in _HORNS:
        figure.give(slot, _HORNS[number], *by)
    elif number == 1 + (slot in _PAIRED) or (number > 5 and slot in ("mouth", "pattern", "back")):
        figure.give(slot, "*", *by)
