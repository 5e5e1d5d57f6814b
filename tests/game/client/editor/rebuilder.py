"""Someone who copies a room of an adventure onto blank paper, with the mouse and by typing."""

from contextlib import contextmanager

import pygame
from msgspec.structs import replace

from game.client.editor.story.words import brief
from game.client.pictures.figures import look_for
from rules.core.text import capital
from rules.dungeon.drafting import paths, sentences
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.geometry import rectangle
from rules.dungeon.map.grid import CHASM, WATER
from rules.dungeon.model.clauses import LISTS, mentions, reworded
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.lab_rows import FlagRow, PickRow, StepRow, TextRow
from rules.dungeon.model.vocabulary import WHEN
from tests.game.client.editor.editor_user import EditorUser
from tests.game.client.user import widgets_by_name

ROOM = 2  # the copy's number
_TOOLS = {"bystander": "people", "scenery": "furniture", "key": "treasure"}


class Rebuilder(EditorUser):
    """`wanted` is the room, with the events and talks that are about nothing outside it."""

    def __init__(self, user, story, number):
        super().__init__(user, story.game)
        self.source = source = Draft(story, self.draft.stock)
        self.floor = {s: source.signs[s] for s, room in source.room_of.items() if room == number}
        xs, ys = zip(*self.floor, strict=True)
        self.box = (min(xs), min(ys)), (max(xs), max(ys))
        inside = (each for each in source.entries if each.square in self.floor)
        self.entries = [e for e in inside if e.thing.kind != KEY.name]  # keys come with their locks
        here = {"thing": {entry.name for entry in self.entries}, "room": {str(number)}}
        told = [(paths.whole(each.path), each) for each in mentions(story)]
        far = {part for part, each in told if each.value not in here.get(each.sort, [each.value])}
        near = {part for part, each in told if each.sort in here} - far
        room = story.rooms[number]
        ideas = [n for n in range(len(room.ideas)) if ("rooms", number, "ideas", n) not in far]
        only = replace(
            story,
            rooms={ROOM: replace(room, ideas=tuple(room.ideas[n] for n in ideas))},
            events=tuple(each for n, each in enumerate(story.events) if ("events", n) in near),
            talks=tuple(each for n, each in enumerate(story.talks) if ("talks", n) in near),
            endings=(),
            opening=(),
            closing=(),
        )
        self.wanted = reworded(only, lambda sort, value: str(ROOM) if sort == "room" else value)

    def copied(self, square):
        """The copy lies north of the first room."""
        return square[0] - self.box[0][0] - 1, square[1] - self.box[1][1] - 1

    def rebuild(self):
        self._dig()
        self._borrow_kinds()
        for entry in sorted(self.entries, key=lambda each: not each.thing.later):
            self._place(entry)
        self._tell()

    # Hands

    def enter(self, text):
        """In one go, as if it were pasted."""
        self.user.send(pygame.TEXTINPUT, text=text)

    def fill(self, id, text):
        if text != self._seek(id).text:
            self.click(id)
            self.user.keys("a", pygame.KMOD_CTRL)
            self.user.keys("backspace")
            self.enter(text)
            self.user.keys("escape")

    def press(self, id):
        self._seek(id)
        self.click(id)

    def _seek(self, id):
        """It may be on another page."""
        for turn in ("page-next", "page-previous"):
            while id not in (seen := widgets_by_name(self.user.scene)):
                if turn not in seen or not seen[turn].enabled:
                    break
                self.click(turn)
        return self.user.widget(id)

    def choose(self, label):
        if label not in (seen := widgets_by_name(self.user.scene)) and "search" in seen:
            self.click("search")
            self.enter(label.rstrip("…"))
        self.press(label)

    def reply(self, text):
        self.user.scene.update(0)
        self.enter(text)
        self.user.keys("return")

    # The room and its things

    def _dig(self):
        room, (one, other) = self.wanted.rooms[ROOM], map(self.copied, self.box)
        self.click("zoom-out", "zoom-out")
        self.drag("Room", one, other)
        self.click("Wall", *(self.copied(s) for s in rectangle(*self.box) if s not in self.floor))
        for sign, label in (WATER, "Shallow water"), (CHASM, "Chasm"):
            if squares := [self.copied(s) for s in self.floor if self.floor[s] == sign]:
                self.click("tool-ground", label, *squares)
        self.click("Select", f"room-{ROOM}", *["dark"] * room.dark)
        self.fill("room-name", room.name)
        self.fill("room-text", room.text)
        if room.theme:
            self.click("theme", room.theme.capitalize())
        if room.notes:
            self.click("Private notes")
            self.reply(room.notes)

    def _borrow_kinds(self):
        things = [each.thing for each in self.entries]
        names = {each.value for each in mentions(self.wanted)}
        names |= {name for thing in things for name in (thing.kind, thing.disguise)}
        names |= {name for e in self.entries if e.fixture for name in e.fixture.inside}
        names |= {each.fixture.becomes for each in self.entries if each.fixture}
        for kind in self.wanted.kinds:
            if kind.name in names and kind.name not in self.draft.kinds:
                self._take_tool(kind.role)
                self.click("make", "From another adventure")
                self.choose(kind.name)

    def _take_tool(self, role):
        self.click(f"tool-{_TOOLS.get(role, role)}")

    def _place(self, entry):
        thing, square = entry.thing, self.copied(entry.square)
        self._take_tool(entry.role)
        self.fill("search", thing.kind)
        self.click("thing-1", square)
        if replace(thing, at=None) != type(thing)(thing.kind):
            self.click("Select", square)
            self.click(
                *[square] * [e.thing.kind for e in self.draft.piles[square]].index(thing.kind)
            )
            self.click("Details")
            self._detail(thing)
            self.click("Done")

    def _detail(self, thing):
        self.fill("name", thing.name)
        if thing.flavor:
            self.fill("flavor", thing.flavor)
        keys = {key: getattr(thing, key) for key in ("hidden", "later", "waits", "disguise")}
        keys = {key: value for key, value in keys.items() if value} | thing.traits
        keys |= zip(("size-across", "size-down"), keys.pop("size", ()), strict=False)
        for key, value in (keys | {"party": thing.party}).items():
            self._set(key, value)
        if thing.look:
            self.click("look")
            for key, word in thing.look.items():
                self.fill("search", word if key == "like" else f"{word} {key}")
                self.press(f"{key}-{word}")
            self.click("Done")

    def _row(self, key):
        sections = self.user.scene.rows.sections
        return next((name, row) for name in sections for row in sections[name] if row.id == key)

    def _set(self, key, value):
        (heading, row), id = self._row(key), f"trait-{key}"
        if isinstance(row, StepRow) and row.steps[row.at] == str(value):
            return
        self.click(heading)
        words = value if isinstance(value, list) else [value]
        if isinstance(row, StepRow) and row.typed:
            self.click(id)
            self.reply(str(value))
        elif isinstance(row, StepRow):
            steps = list(row.steps).index(str(value)) - row.at
            self.click(*[f"{id}-{'plus' if steps > 0 else 'minus'}"] * abs(steps))
        elif isinstance(row, FlagRow):
            self.click(f"{id}-{'yes' if value else 'no'}")
        elif isinstance(row, TextRow):
            self.fill(id, value)
        elif isinstance(row, PickRow):
            flips = [*row.chosen] * (row.most > 1) + [
                w for w in words if row.most > 1 or w not in row.chosen
            ]
            self.click(id, *(f"option-{list(row.options).index(w) + 1}" for w in flips), "Done")
        else:
            for name in row.names:
                self.click(id, *[name] * (row.most > 1), "None")
            for count, name in enumerate(filter(None, words)):
                self.click(id, *["Add another"] * bool(count))
                self.choose(name)

    # The story

    def _tell(self):
        self.click("Story", "People")
        for talk in self.wanted.talks:
            self.click("New conversation")
            self.choose(talk.who)
            with self._page(talk):
                self.fill("says", talk.says)
                for reply in talk.replies:
                    self.press("add-reply")
                    self._offer(reply)
        self.click("Ideas")
        for idea in self.wanted.rooms[ROOM].ideas:
            self.click("New idea", brief(self.adventure.room_name(ROOM), 34))
            self._offer(idea)
        self.click("Events")
        for index, event in enumerate(self.wanted.events):
            self.click("New event")
            self._clause(("events", index, "when"), event.when, WHEN)
            with self._page(event):
                pass
        self.click("Done")

    @contextmanager
    def _page(self, part):
        """Fills in the lists and the switches of the page that is open, and closes it."""
        (page := self.user.scene).update(0)
        self.user.keys("escape" * page.typing)
        yield
        for field, (key, verbs) in LISTS.items():
            for index, clause in enumerate(getattr(part, field, ())):
                self.press(f"add-{key}")
                self._clause((*page.path, key, index), clause, verbs)
        self.click(*(key for key in ("repeats", "once", "riddle") if getattr(part, key, 0)), "Done")

    def _offer(self, offer):
        with self._page(offer):
            path = self.user.scene.path
            for key in ("at", "roll", "difficulty"):
                self._refill((*path, key), getattr(offer, key))
            for key in ("text", "answer", "failure"):
                if text := getattr(offer, key):
                    self.fill(key, text)

    def _clause(self, path, clause, verbs):
        self.choose(verbs[clause.verb].label)
        for blank in sentences.blanks_to_fill(self.adventure, path):
            self._pick(blank, getattr(clause, blank[-1]))
        self._refill((*path, "other"), clause.other)

    def _refill(self, path, value):
        if paths.at(self.adventure, path) != value:
            self.press("-".join(map(str, path)))
            self._pick(path, value)

    def _pick(self, path, value):
        blank = sentences.blank_at(self.adventure, path)
        known = {*self.draft.named, *self.draft.kinds, *sentences.names_of(self.draft, blank.sort)}
        new = {"flag": "A new flag…", "ending": "A new ending…", "speaker": "Someone else…"}
        if blank.sort in ("text", "line", "coins"):
            self.reply(value)
        elif blank.words:
            self.choose(brief(capital(blank.words[value]), 34))
        elif blank.sort == "room":
            self.choose(brief(self.adventure.room_name(int(value)), 34))
        elif value in known:
            self.choose(brief(value, 34))
        else:
            self.press(new[blank.sort])
            self.reply(value)

    # What came of it

    def originals(self):
        things = {
            (self.copied(each.square), *_as_played(each, self.source)) for each in self.entries
        }
        floor = {self.copied(square): sign for square, sign in self.floor.items()}
        return _summary(self.wanted, floor, things)

    def copies(self):
        draft = self.draft
        things = {(draft.squares_of(each)[0], *_as_played(each, draft)) for each in draft.entries}
        floor = {s: draft.signs[s] for s, room in draft.room_of.items() if room == ROOM}
        return _summary(self.adventure, floor, things)


def _as_played(entry, draft):
    """A thing with all that it takes from its kind."""
    thing, kind = entry.thing, draft.kinds[entry.thing.kind]
    traits = {key: value for key, value in (kind.traits | thing.traits).items() if value}
    whole = replace(thing, at=None, traits={}, look={}, flavor=thing.flavor or kind.flavor)
    return repr(whole), repr(sorted(traits.items())), look_for(kind.name, kind.look | thing.look)


def _summary(adventure, floor, things):
    room = replace(adventure.rooms[ROOM], things=(), lock="", floor="")
    story = {"events": adventure.events, "talks": adventure.talks}
    return {"floor": floor, "room": room, "things": things, **story}
