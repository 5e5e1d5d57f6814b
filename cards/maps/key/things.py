"""A room's things in the key: their numbers, their secrets, what they say and what they set off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from assets.theme import INK, WHITE
from cad.figures.dungeon import look_of
from cards.drawing.columns import Block, Drawing, Stack, lines_of
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_figure, draw_look, figure_of
from cards.drawing.text import Style
from cards.faces.dungeon.body import paragraphs
from cards.maps.checks import check_text
from cards.maps.contents import RoomThing, draw_marker
from cards.maps.key.blocks import (
    BOLD,
    PLAIN,
    POINTER,
    QUIET,
    SIZE,
    SPOKEN,
    WARNING,
    Run,
    indented,
    item,
    prose,
)
from cards.maps.key.script import Script, pointers, speech_blocks
from rules.core.phrases import counted, listed
from rules.dungeon.model.descriptions import CardContent, plain_facts
from rules.dungeon.model.furniture import HANDLINGS, Fixture, spoken_name
from rules.dungeon.model.speech import card_words
from rules.dungeon.model.state import Piece
from rules.dungeon.model.story import StoryEvent
from rules.dungeon.play.cover import COVER
from rules.dungeon.play.world_view import CREATURES

_PICTURE, _SMALL_PICTURE, _MARKER = 40.0, 26.0, 15.0
_SHORT_RULES = 100  # letters, which are quicker to read again than to look up
_NAME = Style("Black", 9.5)
_ORIGINS = {"inside": "Only if it comes out of {}.", "change": "Only once {} has changed."}
_ORIGINS["becomes"] = _ORIGINS["change"]


def thing_blocks(script: Script, room: int, width: float) -> list[Block]:
    things = script.chart.rooms.get(room, [])
    told = _grouped([each for each in things if each.letter and not each.filler])
    last = {alike[0].name: alike for alike in told}
    blocks: list[Block] = []
    rules_at: dict[str, str] = {}
    for alike in told:
        blocks.append(_entry(script, alike, width, rules_at))
        if last[name := alike[0].name] is alike:
            blocks += _story_of(script, name, room, width)
            brought = [e for e in things if e.extra and e.extra.source == name and _needs_entry(e)]
            blocks += (_entry(script, each, width, {}) for each in _grouped(brought))
    return blocks


def filler_blocks(script: Script, room: int, width: float) -> list[Block]:
    """A line for each that has a letter, and one for all the rest."""
    blocks: list[Block] = []
    rest = []
    things = script.chart.rooms.get(room, [])
    for alike in _grouped([each for each in things if each.filler and not each.extra]):
        first = alike[0]
        name = first.piece.name + f" ×{len(alike)}" * (len(alike) > 1)
        cut_out = spoken_name(first.piece.kind)
        kind = [cut_out] * (cut_out != first.piece.name)
        facts = "; ".join([*kind, *_facts(script, first)])
        if not first.letter:
            rest.append(name + f" ({facts})" * bool(facts))
            continue
        runs = [(" ".join(each.letter for each in alike[1:]) + " ", POINTER), (name, BOLD)]
        runs += [(f" ({facts})" * bool(facts) + ". ", QUIET), (first.thing.flavor, SPOKEN)]
        blocks.append(Stack([Drawing(2), *prose(runs, width, 13, partial(_marker, first, 10))]))
    if rest:
        blocks.append(Stack([Drawing(2), *prose([(", ".join(rest) + ".", QUIET)], width)]))
    return blocks


def stats_of(card: CardContent) -> str:
    return " · ".join(f"{label} {value}" for label, value in card.stats)


def _grouped(entries: Sequence[RoomThing]) -> list[list[RoomThing]]:
    """Groups the things that differ only in place and party size, to be described once."""
    groups: dict[str, list[RoomThing]] = {}
    for each in entries:
        words = each.name, each.piece.kind, each.thing.flavor, each.piece.fixture, bool(each.letter)
        key = repr(words if each.filler else (each.piece, each.thing.disguise, each.extra))
        groups.setdefault(key, []).append(each)
    return list(groups.values())


def _needs_entry(entry: RoomThing) -> bool:
    """Treasure has its card, and plain furniture is named by what brings it."""
    if not entry.extra or entry.extra.how not in _ORIGINS:
        return False
    return entry.piece.role not in ("treasure", "key") and not entry.filler


def _story_of(script: Script, name: str, room: int, width: float) -> list[Block]:
    home = script.index.homes[name]
    own = indented(script.blocks(room, name, width - 8), 8)
    if home[0] == room or not script.index.at(*home):
        return own
    return own + prose([(f"For what it says or sets off, see room {home[0]}.", BOLD)], width)


def _card(script: Script, piece: Piece[Any]) -> tuple[CardContent, list[str]]:
    """Its card and the referee's notes, less what the key says in its own way."""
    if piece.role == "key":
        opens = [str(n) for n, each in script.adventure.rooms.items() if each.lock == piece.name]
        text = [f"It unlocks room {listed(opens)}."] * bool(opens)
        return CardContent("Key", piece.name, text=text, look=piece.look), []
    rules = script.rules
    card, speech = rules.card(piece), rules.story.speech(piece)
    text = [each for each in card.text if each not in {*card_words(speech), *plain_facts(piece)}]
    return replace(card, text=text), [*rules.referee_notes(piece)]


def _entry(
    script: Script, alike: Sequence[RoomThing], width: float, rules_at: dict[str, str]
) -> Block:
    """`rules_at` has the letter under which the room first gives each set of rules."""
    first, piece = alike[0], alike[0].piece
    side = _SMALL_PICTURE if piece.fixture else _PICTURE
    width -= side + 5
    card, asides = _card(script, piece)
    ways = "; ".join(" ".join(row) for row in card.table[1:])
    text = [*card.text, f"{card.table[0][0]}: {ways}."] if ways else [*card.text]
    check_text(card.title, piece.kind, *asides)
    # Its card and its standee go by its kind, unless it is a person or a key.
    kind = card.title if piece.role in ("bystander", "key") else spoken_name(piece.kind)
    title = card.title + f" ({kind})" * (card.title != kind)
    title += f" ×{len(alike)}" * (len(alike) > 1)
    if len(alike) == first.thing.party == 1 and first.letter:
        marker = Drawing(0, partial(_marker, first, 12))
        blocks = [marker, *lines_of(title, _NAME, width, _MARKER), Drawing(1.5)]
    else:
        blocks = [*lines_of(title, _NAME, width), *_markers(alike, width)]
    blocks += prose(((f"{each} ", WARNING) for each in _secrets(script, first)), width)
    blocks += prose([(piece.flavor * _has_own_flavor(script, first), SPOKEN)], width)
    blocks += prose([(stats_of(card), BOLD)], width)
    speech = script.rules.story.speech(piece)
    name = first.extra.source if first.extra and first.extra.how != "inside" else first.name
    if speech and not any(talk.who == name for talk in script.adventure.talks):
        blocks += [*speech_blocks(speech, piece.role == "monster", width), Drawing(2)]
    wording = " ".join([*text, *asides])
    if rules_at.setdefault(wording, first.letter) != first.letter and len(wording) > _SHORT_RULES:
        text, asides = [f"The rest is as for {rules_at[wording]}, above."], []
    facts = "; ".join(_facts(script, first))
    text += [f"It {facts}."] * bool(facts)
    blocks += prose([(" ".join(text), PLAIN)], width)
    blocks += paragraphs(asides, SIZE, width)
    blocks += _workings(script, piece.fixture, width) if piece.fixture else []
    blocks.append(Drawing(max(0, side - Stack(blocks).height)))
    picture = Drawing(0, partial(_picture, first, card, side))
    return Stack([Drawing(6), picture, *indented(blocks, side + 5)])


def _has_own_flavor(script: Script, entry: RoomThing) -> bool:
    """The game's usual monsters and treasure have theirs on their cards."""
    own = any(kind.name == entry.piece.kind for kind in script.adventure.kinds)
    return bool(own or entry.thing.flavor or entry.piece.fixture)


def _secrets(script: Script, entry: RoomThing) -> Iterator[str]:
    thing = entry.thing
    if entry.extra:
        yield _ORIGINS[entry.extra.how].format(entry.extra.source)
    if thing.later:
        sources = script.sources("name", entry.name, "arrive", "give")
        yield f"Not here until {sources or 'you bring it on'}."
    if entry.piece.hidden:
        yield "Hidden."
    if thing.disguise:
        yield f"Set it out as {thing.disguise}, until it is found out."
    if thing.waits:
        yield "It starts no fight."
    if hurt := pointers(map(script.index.label, script.index.waiting("hurt", entry.name))):
        yield f"Stop when it is badly hurt, and see {hurt}."


def _facts(script: Script, entry: RoomThing) -> Iterator[str]:
    if not (fixture := entry.piece.fixture):
        return
    awaited = (script.index.parts[path] for path in script.index.waiting("used", entry.name))
    ways = {*fixture.can, *(each.when.other for each in awaited if isinstance(each, StoryEvent))}
    if "" in ways and ways <= {"", "break"} and not fixture.leads_to:
        ways.add("use")
    if done := [word for how, word in HANDLINGS.items() if how in ways]:
        yield f"can be {listed(done, 'or')}"
    if fixture.blocks == "sight":
        yield "blocks sight"
    if fixture.cover and any(option.id == COVER for option in script.rules.options):
        yield "gives cover"
    if fixture.glow:
        yield f"lights {counted(fixture.glow, 'square')}"
    if fixture.flat and entry.shown and script.chart.grid.chasms.intersection(entry.shown.squares):
        yield "is a bridge"


def _workings(script: Script, fixture: Fixture, width: float) -> list[Block]:
    blocks: list[Block] = []
    if fixture.inside:
        blocks += item([("Inside: ", BOLD), (f"{listed(fixture.inside)}.", PLAIN)], width)
    if fixture.becomes and fixture.can:
        words = f"Once {HANDLINGS[fixture.can[0]]}, it becomes {fixture.becomes}."
        blocks += prose([(words, PLAIN)], width)
    if fixture.leads_to:
        runs: list[Run] = [("Leads to: ", BOLD), (fixture.leads_to, PLAIN)]
        runs.append((f" [{pointers(script.chart.labels(fixture.leads_to))}]", POINTER))
        blocks += prose(runs, width)
    return blocks


def _marker(entry: RoomThing, side: float, pen: Pen, room: Box) -> None:
    with pen.at(room.left + side / 2, room.top + side / 2, side):
        draw_marker(pen, entry.piece.role, entry.letter)


def _markers(alike: Sequence[RoomThing], width: float) -> list[Block]:
    style, alike = Style("Medium", SIZE, INK), [each for each in alike if each.letter]
    pitch = 68 if any(entry.thing.party > 1 for entry in alike) else _MARKER

    def row(entries: Sequence[RoomThing], pen: Pen, room: Box) -> None:
        for number, entry in enumerate(entries):
            x, y, party = room.left + number * pitch, room.centre[1], entry.thing.party
            _marker(entry, 12, pen, room._replace(left=x, top=y - 6))
            if pitch > _MARKER:
                pen.text(f"{party}+ heroes" if party > 1 else "always", x + _MARKER, y, style)

    across = int(width // pitch)
    return [
        Drawing(14, partial(row, alike[at : at + across])) for at in range(0, len(alike), across)
    ]


def _picture(entry: RoomThing, card: CardContent, side: float, pen: Pen, room: Box) -> None:
    spot = room._replace(width=side, height=side)
    if entry.picture:
        draw_figure(pen, figure_of(entry.piece.kind, None, entry.picture), spot, WHITE)
    elif card.look or entry.piece.role in CREATURES:
        draw_look(pen, look_of(entry.piece.kind, card.look), spot)
