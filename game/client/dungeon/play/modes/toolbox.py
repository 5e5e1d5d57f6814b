"""The referee's toolbox: a tool for every ruling."""

from collections.abc import Callable, Sized
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from cad.figures.sculpting.library import PROPS
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWhich, AskWords
from game.client.dungeon.board import Marks
from game.client.dungeon.play.modes.mode import IN_THE_BAR, Mode, MoveButton, Picking
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.referee.numbers import NumbersPopup
from game.client.dungeon.play.referee.story_key import EventList, RoomKey, present_room
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Widget
from rules.core.text import MAX_NAME, capital
from rules.dungeon.delve import rulings, story_rulings
from rules.dungeon.map.grid import Door, Square
from rules.dungeon.model import actions
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.model.story import DIFFICULTIES, TALENTS
from rules.dungeon.play.world_view import CREATURES

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

ORDER = {"monster": 0, "scenery": 2}  # the furniture is a long list
READY_WORDS = ("You hear a noise.", "Are you sure?", "Nothing happens.", "Well done!")


class Toolbox(Mode):
    advice = "Every ruling goes in the log. Click anyone to change their numbers."

    def __init__(self, scene: "DelveScene") -> None:
        self._referee = scene.view.setup.rules.referee
        super().__init__(scene, f"{self._referee}: your tools")
        self._flag_names = story_rulings.flags(self.game.setup.adventure)

    def widgets(self) -> list[Widget]:
        curtain, mapped = self.scene.curtain, not self.scene.view.world_view.mapless
        fogged, second = mapped and not self.scene.view.all_seeing, mapped and bool(curtain.window)
        adventure = self.game.setup.adventure
        tools = (  # label, text, what it does, and whether it is offered
            ("Place", "Bring on a monster, a trap, a treasure or furniture.", self._place, True),
            ("Remove", "Take anyone or anything out of play.", self._remove, True),
            ("Move", "Put anyone or anything on another square.", self._move, mapped),
            ("Numbers", "Change any number of anyone’s.", self._numbers, True),
            ("Stance", "Make a monster attack, wait, hide or change sides.", self._stance, True),
            ("Door", "Open, shut, lock or hide a door.", self._door, mapped),
            ("Give", "Hand a hero some treasure, or a key.", self._give, True),
            ("Reveal", "Show the party a room, and all that it hides.", self._reveal, mapped),
            ("Call a roll", "Have anyone roll any die, or a hero try a talent.", self._call, True),
            ("Say", "Speak to the party.", self._say, True),
            ("End", "End the adventure, won or lost.", self._end, True),
            ("Speak as", "Speak as anyone, with their portrait.", self._speak_as, True),
            ("Invent", "Make up an item for the party to carry.", self._invent, True),
            ("Take", "Take an item from the party.", self._take, True),
            ("Notes", "Read a room’s secrets.", partial(curtain.privately, self._notes), mapped),
            (
                "Events",
                "Make one happen.",
                self._if_any("events", adventure.events, self._events),
                mapped,
            ),
            (
                "Flags",
                "Set or clear one.",
                self._if_any("flags", self._flag_names, self._flags),
                mapped,
            ),
            ("Whole map", "See everything, out of the players’ sight.", curtain.offer, fogged),
            ("Their window", "Zoom the players’ window, or close it.", curtain.offer, second),
        )
        buttons = [
            self.button(Move(label, text=text), use)
            for label, text, use, offered in tools
            if offered
        ]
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

    def _if_any(self, what: str, some: Sized, show: Callable[[], None]) -> Callable[[], object]:
        if some:
            return partial(self.scene.curtain.privately, show)
        return partial(self.scene.refuse, f"This adventure has no {what}.")

    def _piece(
        self,
        prompt: str,
        then: Callable[[Piece[Any]], object],
        suits: Callable[[Piece[Any]], object] = lambda _: True,
    ) -> None:
        view = self.scene.view
        pieces = [p for p in view.others + view.party if not p.gone and suits(p)]
        pieces.sort(key=lambda piece: piece.role == "scenery")
        if pieces:
            self.scene.enter(PickingPiece(self.scene, prompt, self._piece_buttons(pieces, then)))
        else:
            self.scene.refuse("There is nobody and nothing here for that tool.")

    def _piece_buttons(
        self, pieces: list[Piece[Any]], then: Callable[[Piece[Any]], object]
    ) -> list[MoveButton]:
        return [self.button(Move(p.name, target=p.id), partial(then, p)) for p in pieces]

    def _square(self, prompt: str, then: Callable[[Square], object], doors: bool = False) -> None:
        self.scene.enter(PickingSquare(self.scene, prompt, then, doors))

    def _one_of(self, prompt: str, buttons: list[MoveButton]) -> None:
        self.scene.enter(PickingOption(self.scene, prompt, buttons))

    def _kind(self, title: str, kinds: list[Kind], then: Callable[[str], object]) -> None:
        kinds = sorted(kinds, key=lambda kind: (ORDER.get(kind.role, 1), kind.role, kind.name))
        sorts = {k.name: "furniture" if k.role == "scenery" else k.role for k in kinds}
        self.app.push(AskWhich(self.app, title, sorts, then))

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
            buttons = []
            for stance in rulings.stances(piece):
                ruling = actions.SetStance(piece.id, stance)
                text = f"{piece.name} {rulings.STANCES[stance]}."
                buttons.append(self.button(Move(stance.capitalize(), ruling, text)))
            self._one_of(f"What becomes of {piece.name}?", buttons)

        self._piece("Whose stance?", which, rulings.stances)

    def _door(self) -> None:
        def how(at: Square) -> None:
            moves = (Move(door.capitalize(), actions.SetDoor(at, door)) for door in get_args(Door))
            self._one_of("What is the door now?", [self.button(move) for move in moves])

        self._square("Which door?", how, doors=True)

    def _give(self) -> None:
        def to_whom(kind: str) -> None:
            self._piece(
                f"Who gets {kind}?",
                lambda hero: self.scene.act(actions.Give(hero.id, kind)),
                lambda piece: piece.role == "hero",
            )

        treasure = sorted(kind.name for kind in of_role(self.game.setup.kinds, "treasure"))
        items = dict.fromkeys(story_rulings.story_items(self.scene.view.world_view), "story item")
        gifts = dict.fromkeys(treasure, "treasure") | items
        self.app.push(AskWhich(self.app, "Give what?", gifts, to_whom))

    def _invent(self) -> None:
        def look(name: str) -> None:
            def invent(picture: str) -> None:
                self.scene.act(actions.Invent(name, pictures[picture]))

            likes = sorted(PROPS, key=lambda like: like not in name.lower().split())
            pictures = {like.replace("-", " ").capitalize(): like for like in likes}
            self.app.push(AskWhich(self.app, "It looks like…", dict.fromkeys(pictures, ""), invent))

        question = "What is it called? The whole party carries it."
        self.app.push(AskWords(self.app, "Invent an item", question, MAX_NAME, look))

    def _take(self) -> None:
        def take(item: str) -> None:
            self.scene.act(actions.Take(item))

        if carried := story_rulings.carried(self.scene.view.world_view):
            self.app.push(AskWhich(self.app, "Take what?", carried, take))
        else:
            self.scene.refuse("The party carries nothing that could be taken.")

    def _notes(self) -> None:
        view = self.scene.view.world_view
        self.app.push(RoomKey(self.app, view, present_room(view)))

    def _events(self) -> None:
        view = self.scene.view.world_view
        self.app.push(EventList(self.app, view, lambda event: self.scene.act(actions.Fire(event))))

    def _flags(self) -> None:
        def choice(flag: str) -> Choice:
            on = flag in self.scene.view.world.story.flags
            change = partial(self.scene.act, actions.SetFlag(flag, not on))
            return Choice(flag, change, "It is set: clear it" if on else "Set it", on=on)

        self.app.push(Menu(self.app, "Flags", [*map(choice, self._flag_names)]))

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
            dice = [self.button(Move(f"d{n}"), partial(why, roller, n)) for n in rulings.DICE]
            hero = self.scene.view.piece(roller)
            for talent in TALENTS if hero and hero.role == "hero" else ():
                move = Move(talent.capitalize(), text="The game’s own kind of roll.")
                dice.append(self.button(move, partial(self._how_hard, view[roller or 0], talent)))
            self._one_of("Which roll?", dice)

        view = self.scene.view.world_view
        rollers = self._piece_buttons(view.party() + view.fighters(), lambda piece: die(piece.id))
        self._one_of("Who rolls?", [*rollers, self.button(Move(self._referee), partial(die, None))])

    def _how_hard(self, hero: Piece[Any], talent: str) -> None:
        view, buttons = self.scene.view.world_view, []
        for difficulty in DIFFICULTIES:
            chance = view.rules.story.chance(view, hero, talent, difficulty)
            text = capital(view.rules.story.test_words(talent, difficulty))
            move = Move(
                difficulty.capitalize(), actions.CallTest(hero.id, talent, difficulty), text
            )
            buttons.append(self.button(move, hint=f"{chance:.0%}"))
        self._one_of(f"How hard is it for {hero.name} to be {talent}?", buttons)

    def _speak_as(self) -> None:
        view = self.scene.view
        pieces = sorted(view.others + view.party, key=lambda piece: piece.role not in CREATURES)
        voices = {piece.name: "on the map" for piece in pieces if not piece.gone}
        kinds = (kind for kind in view.setup.kinds.values() if kind.role in CREATURES)
        voices |= {kind.name: kind.role for kind in kinds if kind.name not in voices}
        self.app.push(AskWhich(self.app, "Speak as whom?", voices, self._say))

    def _say(self, who: str = "") -> None:
        def say(words: str) -> None:
            self.scene.act(actions.Say(words, who))

        question = "The words appear on the screen, and go in the log."
        title, ready = (f"{who} says…", ()) if who else ("Say what?", READY_WORDS)
        self.app.push(AskWords(self.app, title, question, rulings.MAX_WORDS, say, ready))

    def _end(self) -> None:
        endings = [
            (words, partial(self.scene.act, actions.CallEnd(won)))
            for words, won in (("They have won", True), ("They have lost", False))
        ]
        if self.game.setup.adventure.endings:
            endings.append(("An ending…", partial(self.scene.curtain.privately, self._endings)))
        question = "The party goes on to its tally."
        self.app.push(Dialog(self.app, "End the adventure?", question, "Play on", endings))

    def _endings(self) -> None:
        choices = [
            Choice(
                name, partial(self.scene.act, actions.CallEnding(name)), "Won" if won else "Lost"
            )
            for name, won in ((each.name, each.won) for each in self.game.setup.adventure.endings)
        ]
        self.app.push(Menu(self.app, "Which ending?", choices))


class PickingOption(Picking):
    uses_map = False

    def __init__(self, scene: "DelveScene", prompt: str, buttons: list[MoveButton]) -> None:
        super().__init__(scene, prompt)
        self._buttons = buttons

    def widgets(self) -> list[Widget]:
        return [*self.fill_bar(self._buttons, most=IN_THE_BAR), *super().widgets()]


class PickingPiece(PickingOption):
    advice = "Click it on the map, or its button below."
    uses_map = True

    def click(self, spot: Spot) -> None:
        if button := next((b for b in self._buttons if b.move.target == spot.piece), None):
            button.press()
        else:
            self.scene.refuse("Click one of those that are marked, or press Back.")

    def cursor_stops(self) -> list[Spot]:
        pieces = (self.scene.view.piece(button.move.target) for button in self._buttons)
        return [Spot(piece.id, piece.at) for piece in pieces if piece]

    def mark(self, marks: Marks) -> None:
        marks.targets = [b.move.target for b in self._buttons if b.move.target is not None]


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
