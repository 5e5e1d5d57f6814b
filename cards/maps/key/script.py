"""The story's parts as the key words them: events, conversations and ideas."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cards.drawing.columns import Block, Drawing, Stack
from cards.maps.chart import Chart
from cards.maps.key.blocks import (
    BOLD,
    FLAG,
    PLAIN,
    POINTER,
    QUIET,
    SPOKEN,
    TICK,
    Run,
    indented,
    item,
    kept_with_next,
    prose,
)
from cards.maps.key.index import Index, Moment
from rules.core.dice import Dice
from rules.core.phrases import counted, listed
from rules.dungeon.model.clauses import KeyPath, Part
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.story import Clause, Clauses, Offer, StoryEvent, Talk
from rules.dungeon.model.vocabulary import IF, THEN, WHEN, Verb, phrase
from rules.games import DUNGEON_GAMES

_QUOTED = {"text": SPOKEN, "line": SPOKEN, "flag": FLAG, "ending": BOLD}
_MOST_NAMESAKES = 6


def pointers(labels: Iterable[str], joiner: str = "and") -> str:
    unique = sorted({*labels}, key=lambda label: ([*map(int, re.findall(r"\d+", label))], label))
    return listed(unique, joiner)


class Script:
    """`room` is always the room whose entry is being written."""

    def __init__(self, chart: Chart) -> None:
        self.chart, self.adventure = chart, chart.adventure
        self.rules = DUNGEON_GAMES[self.adventure.game]
        self.index = Index(self.adventure, chart.rooms)

    def blocks(self, room: int, where: Moment | str, width: float) -> list[Block]:
        """All that the index has there. Talks stay together, ahead of what they set off."""
        paths, parts = self.index.at(room, where), self.index.parts
        talks: dict[str, list[Talk]] = {}
        for talk in (part for path in paths if isinstance(part := parts[path], Talk)):
            talks.setdefault(talk.who, []).append(talk)
        blocks: list[Block] = []
        for path in paths:
            part = parts[path]
            if isinstance(part, StoryEvent):
                blocks.append(self._event(path, part, room, width))
            elif isinstance(part, Talk):
                blocks += self._talks(talks.pop(part.who, []), room, width)
            elif path[0] == "rooms":
                blocks.append(self._offer(part, room, width, self.index.label(path)))
        return blocks

    def sources(self, sort: str, value: str, *verbs: str) -> str:
        """The numbers of the parts that do this to it."""
        found = self.index.speaking_of(sort, value, *verbs)
        return pointers((self.index.label(it.path) for it in found if it.verbs is not WHEN), "or")

    def whereabouts(self, name: str, room: int) -> str:
        """For a thing that another room lists."""
        labels = self.chart.labels(name)
        if not labels or any(each.name == name for each in self.chart.rooms.get(room, ())):
            return ""
        return pointers(labels[:_MOST_NAMESAKES]) + "…" * (len(labels) > _MOST_NAMESAKES)

    def _event(self, path: KeyPath, event: StoryEvent, room: int, width: float) -> Block:
        when = self._clause(event.when, WHEN, room)
        runs = [(f"{self.index.label(path)} ", POINTER)]
        runs.append(("Whenever " if event.repeats else "When ", BOLD))
        runs += [(text, BOLD if style is PLAIN else style) for text, style in when]
        if provided := self._provided(event, room):
            runs += [(", ", PLAIN), *provided]
        runs += [(": ", PLAIN), *self._following(event.then, room)]
        return Stack([Drawing(3), *item(runs, width, not event.repeats)])

    def _talks(self, talks: Sequence[Talk], room: int, width: float) -> list[Block]:
        """Play uses the first that applies. Backwards, they are in the order of the story."""
        blocks: list[Block] = []
        for number, talk in enumerate(reversed(talks), start=1):
            provided = self._provided(talk, room)
            lead = f"{talk.who}, speech {number}" if talks[1:] else f"{talk.who} says"
            runs = [(lead + ", once only" * talk.once, BOLD)]
            runs += [(", ", PLAIN), *provided] if provided else []
            runs += [(": ", PLAIN), (f"“{talk.says}”", SPOKEN)]
            head: list[Block] = [Drawing(3)]
            if number == 1 and talks[1:]:
                head += prose(
                    [(f"Of these {len(talks)} speeches, use the last that fits.", FLAG)], width
                )
            head += item(runs, width) if talk.once else prose(runs, width)
            if talk.then:
                head += item(
                    [("The first time, ", PLAIN), *self._following(talk.then, room)], width
                )
            replies = Dice(talk.says).shuffled(list(talk.replies)) if talk.riddle else talk.replies
            offers = [self._offer(each, room, width - 6) for each in replies]
            blocks += kept_with_next(head, indented(offers, 6))
        return blocks

    def _offer(self, offer: Offer, room: int, width: float, label: str = "") -> Block:
        """An idea has a `label`, and a reply has none."""
        runs = [(f"{label} ", POINTER), (offer.text, BOLD)]
        terms = [(f"at {offer.at}", QUIET)] * bool(offer.at)
        if provided := self._provided(offer, room):
            terms += [(", ", QUIET)] * bool(terms) + [("only ", QUIET)] * bool(offer.needs)
            terms += [(text, QUIET if style is PLAIN else style) for text, style in provided]
        if terms:
            runs += [(" (", QUIET), *terms, (")", QUIET)]
        lines = [self._outcome(offer.answer, offer.then, room)]
        if offer.roll:
            roll = self.rules.story.test_words(offer.roll, offer.difficulty)
            talent = f" to be {offer.roll}" * (offer.roll not in roll)
            lines = [
                [(f"Roll{talent}: ", BOLD), (f"{roll}.", PLAIN)],
                [("Success: ", BOLD), *lines[0]],
                [("Failure: ", BOLD), *self._outcome(offer.failure, offer.otherwise, room)],
            ]
        rest = [block for line in lines for block in prose(line, width, TICK)]
        return Stack([Drawing(2.5), *item(runs, width, not offer.repeats), *rest])

    def _outcome(self, words: str, then: Clauses, room: int) -> list[Run]:
        if not then:
            return [(words, SPOKEN) if words else ("Nothing happens.", PLAIN)]
        return [(f"{words} ", SPOKEN), ("Then ", PLAIN), *self._following(then, room)]

    def _provided(self, part: Part, room: int) -> list[Run]:
        runs: list[Run] = []
        for lead, joiner, some in (("if", "and", part.needs), ("unless", "or", part.unless)):
            for number, clause in enumerate(some):
                first = f"{', ' * bool(runs)}{lead} "
                between = f" {joiner} " if number == len(some) - 1 else ", "
                runs += [(between if number else first, PLAIN), *self._clause(clause, IF, room)]
        return runs

    def _following(self, clauses: Clauses, room: int) -> list[Run]:
        runs: list[Run] = []
        for number, clause in enumerate(clauses, start=1):
            later = {path for each in clauses[number:] for path in self.index.set_off_by(each)}
            paths = (path for path in self.index.set_off_by(clause) if path not in later)
            runs += [("; ", PLAIN)] * bool(runs) + [*self._clause(clause, THEN, room)]
            if onward := pointers(map(self.index.label, paths)):
                runs.append((f" [see {onward}]", POINTER))
        if not runs:
            return [("nothing happens.", PLAIN)]
        ended = "".join(text for text, _ in runs).endswith((".”", "!”", "?”", "…”", "””"))
        return runs + [(".", PLAIN)] * (not ended)

    def _clause(self, clause: Clause, verbs: Mapping[str, Verb], room: int) -> Iterator[Run]:
        """The vocabulary's own words, with quotations styled, and where to find a thing."""
        rest = phrase(clause, verbs, "room {}".format)
        for blank, value in verbs[clause.verb].blanks(clause):
            where = self.whereabouts(value, room) if blank.sort == "thing" else ""
            if value and (where or blank.sort in _QUOTED):
                before, found, after = rest.partition(value if where else f"“{value}”")
                if found:
                    yield before, PLAIN
                    yield found, _QUOTED.get(blank.sort, PLAIN)
                    yield f" [{where}]" * bool(where), POINTER
                    rest = after
        yield rest, PLAIN


def speech_blocks(speech: Speech, foe: bool, width: float) -> list[Block]:
    """The short keys, which `talks_from` makes a conversation of."""
    blocks: list[Block] = [Drawing(2)]

    def spoken(lead: str, words: str) -> list[Run]:
        return [(f"{lead}: ", BOLD), (f"{words} ", SPOKEN)] * bool(words)

    blocks += prose(spoken("Says", speech.says), width)
    if speech.riddle:
        guesses = " / ".join(Dice(speech.riddle).shuffled(list(speech.answers)))
        blocks += item([*spoken("Riddle", speech.riddle), *spoken("Offer", guesses)], width)
        wrong = "a wrong one starts a fight" if foe else "there is one guess"
        blocks += prose(
            [("Answer: ", BOLD), (f"{speech.answers[0]} ({wrong})", PLAIN)], width, TICK
        )
    if speech.price:
        blocks += prose([("Wants: ", BOLD), (f"{speech.price}.", PLAIN)], width)
    gifts = listed([counted(speech.coins, "coin")] * bool(speech.coins) + [*speech.holds])
    deeds = ["heals the party"] * bool(speech.heals)
    if speech.has_terms or not foe:
        deeds += [f"gives {gifts}"] * bool(gifts) + ["lets the party pass, with its band"] * foe
    runs = spoken("Once satisfied" if speech.has_terms else "Then", speech.thanks)
    if deeds:
        lead = "It" if runs else "Once satisfied, it" if speech.has_terms else "The first time, it"
        return blocks + item([*runs, (f"{lead} {listed(deeds)}.", PLAIN)], width)
    return blocks + prose(runs, width)
