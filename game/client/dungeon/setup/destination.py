"""Where the party is going: a written adventure, a new dungeon, or no map at all."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dialogs.list_picker import ListPicker, RowContent
from game.client.dungeon.cast import PRIZE, figure_in
from game.client.dungeon.extras import deal_name
from game.client.dungeon.setup.card_text import first_sentences
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.draw.lettering import leading, wrapped
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import word_tile
from game.client.window.app import App
from rules.core.phrases import counted
from rules.dungeon.adventure_file.library import saved_adventures, shipped_adventures
from rules.dungeon.generator.building import generate
from rules.dungeon.model.adventure import Adventure, mapless
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset

STORY, NEW, NO_MAP = "story", "new", "no-map"
LABELS = {STORY: "A story", NEW: "A new dungeon", NO_MAP: "No map"}
ANY_THEME = "any"
SIZES = {"tiny": 4, "small": 7, "medium": 10, "large": 18, "huge": 40}  # in rooms
TABS = FRect(20, 452, 1240, 44)
PAGE = FRect(20, 502, 1240, 118)
CONTROL = FRect(PAGE.right - 276, PAGE.y + 10, 264, 45)
_NO_MAP = "For a table that tells its own story: the party’s sheets, the dice, and instant fights."


class Destination:
    """`choice` is STORY, NEW, NO_MAP or one of the game's deals."""

    def __init__(
        self,
        app: App,
        rules: Ruleset[Any],
        kinds: Kinds,
        warn: Callable[[str], object],
        edit: Callable[[Adventure | None], object],
    ) -> None:
        self._app, self._rules, self._kinds = app, rules, kinds
        self._warn, self.edit = warn, edit
        self._shipped = list(shipped_adventures(rules))
        self.stories = self._read()
        self.story: Adventure | None = None
        self.theme, self.size = ANY_THEME, "medium"
        self.suggest(())

    def _read(self) -> list[Adventure]:
        own, notices = saved_adventures(self._rules)
        for notice in notices:
            self._warn(notice)
        return [*self._shipped, *own]

    def refresh(self) -> None:
        """Read the adventures again, and select one that the user has just made or changed."""
        before, self.stories = self.stories, self._read()
        if fresh := [story for story in self.stories if story not in before]:
            self.story, self.choice = fresh[0], STORY
        elif self.story not in self.stories:
            self.suggest(self._won)

    def suggest(self, won: Sequence[str]) -> None:
        """Select the first shipped adventure that is not among those `won`."""
        self._won = won
        ahead = [story for story in self._shipped if story.name not in won]
        self.story = next(iter(ahead or self.stories), None)
        self.choice = STORY if ahead else NEW

    def choose(self, choice: str) -> None:
        self.choice = choice

    def _name(self, choice: str) -> str:
        return LABELS.get(choice) or deal_name(choice)

    def adventure(self, party: Sequence[Piece[Any]]) -> Adventure:
        if self.choice == STORY and self.story:
            return self.story
        if self.choice == NO_MAP:
            return mapless(self._rules.name)
        seed, rooms = next(self._app.match_seeds), SIZES[self.size]
        theme = None if self.theme == ANY_THEME else self.theme
        deal = "" if self.choice == NEW else self.choice
        return generate(self._rules, self._kinds, seed, rooms, theme, party, deal)

    def widgets(self) -> list[Widget]:
        choices = [*[STORY] * bool(self.stories), NEW, *self._rules.deals, NO_MAP]
        widgets: list[Widget] = [
            word_tile(
                f"destination-{choice}",
                place,
                partial(self.choose, choice),
                choice == self.choice,
                self._name(choice),
            )
            for choice, place in zip(choices, row(TABS, len(choices), 8), strict=True)
        ]
        if self.choice == STORY:
            browse = partial(self._app.push, StoryPicker(self._app, self))
            draw = partial(self.edit, None)
            make = Button("new-story", CONTROL.move(0, 53), draw, "Make your own", icon="pencil")
            if len(self.stories) > 1:
                label = f"Other stories ({len(self.stories) - 1})"
                widgets.append(Button("other-stories", CONTROL, browse, label, icon="book"))
            else:
                make.rect.centery = PAGE.centery
            widgets.append(make)
        elif self.choice != NO_MAP:
            themes = (ANY_THEME, *THEMES)
            widgets += self._arrows("theme", CONTROL, themes)
            widgets += self._arrows("size", CONTROL.move(0, 53), tuple(SIZES))
        return widgets

    def _arrows(self, what: str, place: FRect, words: Sequence[str]) -> list[Widget]:
        def end(icon: str, x: float, step: int) -> Button:
            to = words[(words.index(getattr(self, what)) + step) % len(words)]
            at, turn = place.move_to(x=x, w=place.h), partial(setattr, self, what, to)
            return Button(f"{what}-{icon}", at, turn, icon=icon)

        return [end("left", place.x, -1), end("right", place.right - place.h, 1)]

    def paint(self, canvas: Canvas) -> None:
        canvas.box(PAGE, PANEL, 14)
        heading, note = self._name(self.choice), ""
        if self.choice == STORY and self.story:
            label = self.label(self.story)
            heading, note, words = label.headline, label.details, self.story.intro
        elif self.choice == NO_MAP:
            words = _NO_MAP
        else:
            usual = "Made up on the spot, different every time, and stocked to suit this party."
            words = self._rules.deals.get(self.choice, usual)
            theme = "Any theme" if self.theme == ANY_THEME else self.theme.capitalize()
            size = f"{self.size.capitalize()}: {SIZES[self.size]} rooms"
            for text, down in ((theme, -1), (size, 52)):
                at = CONTROL.centerx, CONTROL.centery + down
                canvas.text(text, at, 20, PAPER, "Bold", room=CONTROL.w - 2 * CONTROL.h - 10)
        inside = FRect(PAGE.x + 20, PAGE.y + 48, CONTROL.x - PAGE.x - 40, PAGE.h - 54)
        written = canvas.text(heading, (inside.x, PAGE.y + 26), 26, GOLD, "BlackItalic", LEFT, 480)
        at, room = (written.right + 16, PAGE.y + 28), inside.right - written.right - 16
        canvas.text(note, at, 17, HAZE, "SemiBold", LEFT, room)
        canvas.paragraph(_opening(words, inside), inside, 19)

    def label(self, story: Adventure) -> RowContent:
        if story not in self._shipped:
            source = "Your own"
        else:
            source = f"Part {self._shipped.index(story) + 1}" * (len(self._shipped) > 1)
        notes = "Won!" * (story.name in self._won), source, story.quest
        details = "  ·  ".join([*filter(None, notes), counted(len(story.rooms), "room")])
        return RowContent(story.name, details, self._goal_portrait(story))

    def _goal_portrait(self, story: Adventure) -> list[Callable[[Canvas, FRect], object]]:
        """A picture of the star of its opening, or of what its goal names, or else of a chest."""
        name = next(iter(story.opening), story.goal.what if story.goal else "")
        figure = figure_in(story, story.kinds_with(self._kinds), name) or PRIZE
        return [partial(draw_portrait, self._app, *figure)]


def _opening(text: str, place: FRect) -> str:
    text, lines = " ".join(text.split()), int(place.h // leading(17, 21))
    return first_sentences(text, lambda start: len(wrapped(start, 17, "Regular", place.w)) <= lines)


class StoryPicker(ListPicker[Adventure]):
    def __init__(self, app: App, destination: Destination) -> None:
        super().__init__(app, "Which story?", destination.stories)
        self._destination = destination

    def label(self, item: Adventure) -> RowContent:
        return self._destination.label(item)

    def buttons(self, item: Adventure) -> dict[str, Callable[[], object]]:
        pick = partial(setattr, self._destination, "story", item)
        edit = partial(self._destination.edit, item)
        return {"Pick": self.close_then(pick), "Edit": self.close_then(edit)}
