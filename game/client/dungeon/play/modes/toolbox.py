"""The referee's toolbox: a tool for every ruling."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from game.client.dialogs.dialog import Dialog
from game.client.dialogs.prompts import AskWhich, AskWords
from game.client.dungeon.board import Marks
from game.client.dungeon.play.modes.mode import IN_THE_BAR, Mode
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.referee.numbers import NumbersPopup
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Widget
from rules.dungeon.map.grid import Door, Square
from rules.dungeon.model import actions
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.play import rulings

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene


Option = tuple[Move, Callable[[], object]]  # a button's words, and what it does


@dataclass(frozen=True)
class Tool:
    label: str
    text: str
    use: Callable[[], object]
    offered: bool = True


class Toolbox(Mode):
    advice = "Every ruling goes in the log. Click anyone to change their numbers."

    def __init__(self, scene: "DelveScene") -> None:
        super().__init__(scene)
        self._referee = self.game.setup.rules.referee

    @property
    def prompt(self) -> str:
        return f"{self._referee}: your tools"

    def _tools(self) -> list[Tool]:
        curtain, mapped = self.scene.curtain, not self.scene.view.world_view.mapless
        fogged, second = mapped and not self.scene.view.all_seeing, mapped and bool(curtain.window)
        tools = [
            Tool("Place", "Bring on a monster, a trap or a treasure.", self._place),
            Tool("Remove", "Take anyone or anything out of play.", self._remove),
            Tool("Move", "Put anyone or anything on another square.", self._move, mapped),
            Tool("Numbers", "Change any number of anyone’s.", self._numbers),
            Tool("Stance", "Make a monster attack, wait, hide or change sides.", self._stance),
            Tool("Door", "Open, shut, lock or hide a door.", self._door, mapped),
            Tool("Give", "Hand a hero some treasure.", self._give),
            Tool("Reveal", "Show the party a room, and all that it hides.", self._reveal, mapped),
            Tool("Call a roll", "Have anyone roll any die.", self._call),
            Tool("Say", "Speak to the party.", self._say),
            Tool("End", "End the adventure, won or lost.", self._end),
            Tool("Whole map", "See everything, out of the players’ sight.", curtain.offer, fogged),
            Tool("Their window", "Zoom the players’ window, or close it.", curtain.offer, second),
        ]
        return [tool for tool in tools if tool.offered]

    def widgets(self) -> list[Widget]:
        buttons = [self.button(t.label, Move(t.label, text=t.text), t.use) for t in self._tools()]
        return [*self.fill_bar(buttons), self.main_button("Back to play", self.back, "Esc")]

    def back(self) -> bool:
        self.scene.toggle_tools()
        return True

    def click(self, spot: Spot) -> None:
        piece = self.scene.view.piece(spot.piece)
        if piece and self._has_numbers(piece):
            self._open_numbers(piece)
        else:
            self.scene.examine(spot)

    # The steps that tools are made of

    def _piece(
        self,
        prompt: str,
        then: Callable[[Piece[Any]], object],
        suits: Callable[[Piece[Any]], object] = lambda _: True,
    ) -> None:
        view = self.scene.view
        pieces = [p for p in view.others + view.party if not p.gone and suits(p)]
        if pieces:
            self.scene.enter(PickingPiece(self.scene, prompt, pieces, then))
        else:
            self.scene.refuse("There is nobody and nothing here for that tool.")

    def _square(self, prompt: str, then: Callable[[Square], object], doors: bool = False) -> None:
        self.scene.enter(PickingSquare(self.scene, prompt, then, doors))

    def _one_of(self, prompt: str, options: Iterable[Option]) -> None:
        self.scene.enter(PickingOption(self.scene, prompt, options))

    def _rule_one_of(self, prompt: str, moves: Iterable[Move]) -> None:
        self._one_of(prompt, ((move, partial(self.scene.make, move)) for move in moves))

    def _kind(self, title: str, kinds: list[Kind], then: Callable[[str], object]) -> None:
        kinds = sorted(kinds, key=lambda kind: (kind.role != "monster", kind.role, kind.name))
        self.app.push(AskWhich(self.app, title, {kind.name: kind.role for kind in kinds}, then))

    def _has_numbers(self, piece: Piece[Any]) -> bool:
        return not piece.gone and bool(self.game.setup.rules.numbers(piece))

    def _open_numbers(self, piece: Piece[Any]) -> None:
        self.scene.enter(self)
        self.app.push(NumbersPopup(self.app, self.scene.view, piece, self.scene.act))

    # The tools

    def _place(self) -> None:
        view, act = self.scene.view.world_view, self.scene.act

        def where(kind: str) -> None:
            if view.mapless:
                act(actions.Place(kind, view.grid.areas[1][-10]))
            else:
                self._square(f"Where does {kind} go?", lambda at: act(actions.Place(kind, at)))

        self._kind("Place what?", rulings.placeable(view), where)

    def _remove(self) -> None:
        self._piece("Remove what?", lambda piece: self.scene.act(actions.Remove(piece.id)))

    def _move(self) -> None:
        def where(piece: Piece[Any]) -> None:
            prompt = f"Where does {piece.name} go?"
            self._square(prompt, lambda to: self.scene.act(actions.Shift(piece.id, to)))

        self._piece("Move what?", where)

    def _numbers(self) -> None:
        self._piece("Whose numbers?", self._open_numbers, self._has_numbers)

    def _stance(self) -> None:
        def which(piece: Piece[Any]) -> None:
            moves = (
                Move(
                    stance.capitalize(),
                    actions.SetStance(piece.id, stance),
                    f"{piece.name} {rulings.STANCES[stance]}.",
                )
                for stance in rulings.stances(piece)
            )
            self._rule_one_of(f"What becomes of {piece.name}?", moves)

        self._piece("Whose stance?", which, rulings.stances)

    def _door(self) -> None:
        def how(at: Square) -> None:
            moves = (Move(door.capitalize(), actions.SetDoor(at, door)) for door in get_args(Door))
            self._rule_one_of("What is the door now?", moves)

        self._square("Which door?", how, doors=True)

    def _give(self) -> None:
        def to_whom(kind: str) -> None:
            self._piece(
                f"Who gets {kind}?",
                lambda hero: self.scene.act(actions.Give(hero.id, kind)),
                lambda piece: piece.role == "hero",
            )

        self._kind("Give what?", of_role(self.game.setup.kinds, "treasure"), to_whom)

    def _reveal(self) -> None:
        self._square("Reveal which room?", lambda at: self.scene.act(actions.Reveal(at)))

    def _call(self) -> None:
        def why(roller: int | None, sides: int) -> None:
            def call(words: str) -> None:
                self.scene.act(actions.CallRoll(roller, sides, words))

            question = "What is it for? You may leave this empty."
            title = f"Call for a d{sides}"
            self.app.push(AskWords(self.app, title, question, rulings.MAX_WORDS, call, (), True))

        def die(roller: int | None) -> None:
            dice = ((Move(f"d{sides}"), partial(why, roller, sides)) for sides in rulings.DICE)
            self._one_of("Which die?", dice)

        view = self.scene.view.world_view
        rollers = [(Move(p.name, target=p.id), partial(die, p.id)) for p in view.party()]
        rollers += [(Move(p.name, target=p.id), partial(die, p.id)) for p in view.fighters()]
        self._one_of("Who rolls?", [*rollers, (Move(self._referee), partial(die, None))])

    def _say(self) -> None:
        def say(words: str) -> None:
            self.scene.act(actions.Say(words))

        ready = ("You hear a noise.", "Are you sure?", "Nothing happens.", "Well done!")
        question = "The words appear on the screen, and go in the log."
        self.app.push(AskWords(self.app, "Say what?", question, rulings.MAX_WORDS, say, ready))

    def _end(self) -> None:
        endings = [
            (words, partial(self.scene.act, actions.CallEnd(won)))
            for words, won in (("They have won", True), ("They have lost", False))
        ]
        question = "The party goes on to its tally."
        self.app.push(Dialog(self.app, "End the adventure?", question, "Play on", endings))


class Picking(Mode):
    """One step of a tool."""

    def __init__(self, scene: "DelveScene", prompt: str) -> None:
        super().__init__(scene)
        self._prompt = prompt

    @property
    def prompt(self) -> str:
        return self._prompt

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def back(self) -> bool:
        self.scene.enter(Toolbox(self.scene))
        return True


class PickingOption(Picking):
    uses_map = False

    def __init__(self, scene: "DelveScene", prompt: str, options: Iterable[Option]) -> None:
        super().__init__(scene, prompt)
        self._options = list(options)

    def widgets(self) -> list[Widget]:
        buttons = [self.button(move.title, move, press) for move, press in self._options]
        return [*self.fill_bar(buttons, most=IN_THE_BAR), *super().widgets()]


class PickingPiece(PickingOption):
    advice = "Click it on the map, or its button below."
    uses_map = True

    def __init__(
        self,
        scene: "DelveScene",
        prompt: str,
        pieces: list[Piece[Any]],
        then: Callable[[Piece[Any]], object],
    ) -> None:
        options = [(Move(piece.name, target=piece.id), partial(then, piece)) for piece in pieces]
        super().__init__(scene, prompt, options)
        self._pieces, self._then = {piece.id: piece for piece in pieces}, then

    def click(self, spot: Spot) -> None:
        if spot.piece is not None and spot.piece in self._pieces:
            self._then(self._pieces[spot.piece])
        else:
            self.scene.refuse("Click one of those that are marked, or press Back.")

    def cursor_stops(self) -> list[Spot]:
        return [Spot(piece.id, piece.at) for piece in self._pieces.values()]

    def mark(self, marks: Marks) -> None:
        marks.targets = self._pieces.keys()


class PickingSquare(Picking):
    advice = "Click on the map, or move the cursor with the arrow keys and press Enter."

    def __init__(
        self, scene: "DelveScene", prompt: str, then: Callable[[Square], object], doors: bool
    ) -> None:
        super().__init__(scene, prompt)
        view, self._then = scene.view, then
        self._doors = [s for s in view.world.doors if view.shows(s)] if doors else None

    def click(self, spot: Spot) -> None:
        if self._doors is not None and spot.square not in self._doors:
            self.scene.refuse("Click one of the lit doors, or press Back.")
        elif spot.square:
            self._then(spot.square)

    def cursor_stops(self) -> list[Spot]:
        return [Spot(None, square) for square in self._doors or ()] or super().cursor_stops()

    def mark(self, marks: Marks) -> None:
        marks.reachable = self._doors or ()
