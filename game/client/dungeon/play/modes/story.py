"""The modes that use the story's panel: reading a page, a conversation, ideas and things."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.client.dungeon.board import Marks
from game.client.dungeon.cast import Figure
from game.client.dungeon.play.layout import MAIN, MAP, STORY
from game.client.dungeon.play.modes.mode import Mode
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.panels.speech import (
    GAP,
    Option,
    OptionButton,
    Speech,
    SpeechPanel,
    room_for_options,
)
from game.client.dungeon.play.reader import Note, in_pages
from game.client.dungeon.play.view import Spot
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER
from rules.dungeon.model.actions import Answer, Do
from rules.dungeon.model.events import Spoke
from rules.dungeon.model.state import Choice, Piece, Question
from rules.dungeon.story.telling import GOODBYE

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

NUMBERS = "123456789"
FRAMING_SECONDS = 0.3  # for which the camera is asked to keep the subject in view


class Telling(Mode):
    """`subject` is the piece to keep in view above the panel."""

    uses_map = False

    def __init__(self, scene: "DelveScene", subject: int | None = None) -> None:
        super().__init__(scene)
        self._subject, self._framing = subject, FRAMING_SECONDS

    def speech(self) -> Speech:
        raise NotImplementedError

    def options(self) -> Sequence[Option]:
        return ()

    @property
    def piece(self) -> Piece[Any] | None:
        return self.scene.doer if self.scene.doer.side == "party" else None

    def _shown(self) -> list[Option]:
        """As many as fit, and then one that turns to the rest."""
        options, room = self.options(), room_for_options(self.speech(), STORY)
        if sum(option.height + GAP for option in options) <= room:
            return [*options]
        pages, room = [list[Option]()], room - Option("", self.back).height - GAP
        for option in options:
            if sum(each.height + GAP for each in (*pages[-1], option)) > room:
                pages.append([])
            pages[-1].append(option)
        page = self.page % len(pages)
        turn = partial(setattr, self, "page", page + 1)
        return [*pages[page], Option(f"More ({page + 1}/{len(pages)})", turn)]

    def _panel(self) -> SpeechPanel:
        return SpeechPanel(self.speech(), self._shown(), STORY)

    @property
    def top(self) -> float:
        return min(MAP.bottom, self._panel().rect.y)

    def draw(self, canvas: Canvas) -> None:
        self._panel().draw(self.app, canvas)

    def widgets(self) -> list[Widget]:
        buttons, number = list[Widget](), 0
        for n, (option, place) in enumerate(zip(self._shown(), self._panel().places, strict=True)):
            press = partial(self.once_settled, option.press)
            button = OptionButton(f"option-{n + 1}", place, press, app=self.app, option=option)
            if not option.dim and number < len(NUMBERS):
                button.keys = pygame.K_1 + number, pygame.K_KP1 + number
                button.number, number = NUMBERS[number], number + 1
            buttons.append(button)
        return buttons

    def on_key(self, key: int, letter: str) -> bool:
        """The arrows start at the first option, and not at the buttons round the map."""
        if starts := key in (pygame.K_UP, pygame.K_DOWN) and not self.scene.focus:
            self.scene.focus = self.widgets()[0].id
        return starts

    def cursor_stops(self) -> list[Spot]:
        return []

    def mark(self, marks: Marks) -> None:
        if piece := self.scene.view.piece(self._subject):
            marks.hovered = piece.id

    def update(self, seconds: float) -> None:
        piece = self.scene.view.piece(self._subject)
        if self._framing > 0:
            for display in self.scene.director.displays:
                here = piece and display.view.shows(piece.at)
                display.board.keep_in_view((piece if piece and here else display.view.walker).at)
        self._framing -= seconds


class Listening(Telling):
    """One page of what has been said or read aloud."""

    def __init__(self, scene: "DelveScene", note: Note) -> None:
        super().__init__(scene, note.piece if isinstance(note, Spoke) else None)
        self.note = note

    def speech(self) -> Speech:
        note, view = self.note, self.scene.view
        if isinstance(note, Spoke):
            return Speech(note.speaker, note.words, view.speaker(note), spoken=True)
        about_a_thing = view.world_view.named(note.title)
        return Speech(note.title, note.words, view.figure(note.title) if about_a_thing else None)

    def draw(self, canvas: Canvas) -> None:
        self._panel().draw(self.app, canvas, len(self.scene.director.reader.pages) - 1)

    def widgets(self) -> list[Widget]:
        whole: FRect = self._panel().rect
        return [self.main_button("Next", self._turn), Widget("page", whole, self._turn)]

    def _turn(self) -> None:
        if self.settled:
            self.scene.director.reader.put_away(self.note)
            self.scene.enter(None)

    def click(self, spot: Spot) -> None:
        self._turn()

    def back(self) -> bool:
        self._turn()
        return True


class Conversing(Telling):
    """There is no yellow button: a reply is always the players' own."""

    def __init__(self, scene: "DelveScene", question: Question) -> None:
        super().__init__(scene, question.about)
        self._question, person = question, scene.view.piece(question.about)
        name, figure = (person.name, Figure(person.kind, person.look)) if person else ("", None)
        self._speech = Speech(name, in_pages(question.text)[-1], figure, spoken=True)

    @property
    def piece(self) -> Piece[Any] | None:
        return self.scene.view.piece(self._question.piece)

    def speech(self) -> Speech:
        return self._speech

    def options(self) -> list[Option]:
        replies = [*map(self._reply, self._question.choices)]
        dimmed = [
            Option(each.label, partial(self.scene.refuse, each.hint), each.hint, dim=True)
            for each in self._question.dimmed
        ]
        last = len(replies) - (self._question.choices[-1].id == GOODBYE.id)
        return [*replies[:last], *dimmed, *replies[last:]]

    def _reply(self, choice: Choice) -> Option:
        named = (hero for hero in self.scene.view.party if choice.hint.startswith(f"{hero.name} "))
        roller = max(named, key=lambda hero: len(hero.name), default=None)
        figure = Figure(roller.kind, roller.look) if roller else None
        return Option(choice.label, partial(self.scene.act, Answer(choice.id)), choice.hint, figure)

    def widgets(self) -> list[Widget]:
        wait = Button("your-choice", MAIN, self._remind, "You choose", hint="1 to 9", enabled=False)
        return [*super().widgets(), wait]

    def on_key(self, key: int, letter: str) -> bool:
        if key in (*ENTER, pygame.K_SPACE) and not self.scene.focus:
            self._remind()
            return True
        return super().on_key(key, letter)

    def click(self, spot: Spot) -> None:
        self._remind()

    def _remind(self) -> None:
        self.scene.refuse("What do you say? Click a reply, or type its number.")


class Offering(Telling):
    """Some things that could be done. They are asked for afresh, as the clock may change them."""

    clock_runs = True

    def __init__(
        self,
        scene: "DelveScene",
        speech: Speech,
        options: Callable[[], Sequence[Option]],
        subject: int | None = None,
    ) -> None:
        super().__init__(scene, subject)
        self._speech, self._options = speech, options

    def speech(self) -> Speech:
        return self._speech

    def options(self) -> Sequence[Option]:
        return self._options()

    def widgets(self) -> list[Widget]:
        back = Button("back", MAIN, self.back, "Back", icon="left", hint="Esc")
        return [*super().widgets(), back]

    def click(self, spot: Spot) -> None:
        self.back()

    def back(self) -> bool:
        self.scene.enter(None)
        return True


def offer_ideas(scene: "DelveScene") -> None:
    def options() -> list[Option]:
        return [_option(scene, move) for move in scene.moves.ideas(scene.doer)]

    scene.teacher.learn("ideas")
    scene.enter(Offering(scene, Speech("Has anyone an idea?"), options))


def offer_thing(scene: "DelveScene", thing: Piece[Any]) -> None:
    def options() -> list[Option]:
        return [_option(scene, move) for move in scene.moves.for_thing(scene.doer, thing)]

    scene.teacher.learn("thing")
    speech = Speech(thing.name, in_pages(thing.flavor)[0], Figure(thing.kind, thing.look))
    scene.enter(Offering(scene, speech, options, thing.id))


def offer_things(scene: "DelveScene") -> None:
    def option(thing: Piece[Any]) -> Option:
        verbs = ", ".join(move.title for move in scene.moves.for_thing(scene.doer, thing))
        figure = Figure(thing.kind, thing.look)
        return Option(thing.name, partial(offer_thing, scene, thing), verbs[:80], figure)

    def options() -> list[Option]:
        return [*map(option, scene.moves.usable(scene.doer))]

    scene.enter(Offering(scene, Speech("What catches your eye?"), options))


def _option(scene: "DelveScene", move: Move) -> Option:
    hero = scene.view.piece(move.action.doer) if isinstance(move.action, Do) else None
    figure = Figure(hero.kind, hero.look) if hero else None
    hint = move.refusal or move.warning or move.text
    return Option(move.title, partial(scene.make, move), hint, figure, bool(move.refusal))
