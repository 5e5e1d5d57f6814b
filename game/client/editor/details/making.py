"""Making a kind of one's own: from its name, as a copy, from another adventure or in the Lab."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.prompts import AskWords
from game.client.dialogs.refusals import attempt
from game.client.editor.details.sheet import open_details
from game.client.editor.details.subject import pinned
from game.client.editor.document import AdventureDocument
from game.client.editor.new_kinds import new_kind
from game.client.editor.story.words import brief, icon
from game.client.lab import open_dungeon_lab
from game.client.pictures.figures import draw_portrait
from game.client.ui.widgets.rows import Picture
from rules.core.text import MAX_NAME, plain_name
from rules.dungeon.adventure_file.library import saved_adventures, shipped_adventures
from rules.dungeon.drafting import own_kinds
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import KEY, Kind, Role
from rules.games import DUNGEON_GAMES

_NEW: dict[Role, tuple[str, str]] = {
    "monster": ("A new one, for this adventure", "Name it, and it takes its look from that"),
    "bystander": ("A new person", "Someone to talk to, or to rescue"),
    "scenery": ("A new piece of furniture", "Or any other scenery"),
    "trap": ("A new trap", "It works by this game’s rules"),
    "treasure": ("A new treasure", "It works by this game’s rules"),
    "key": ("A new item for the story", "Such as a lost teddy. The whole party carries it"),
}


class Maker:
    """`made` is given the name of the new kind."""

    def __init__(
        self, doc: AdventureDocument, roles: tuple[Role, ...], made: Callable[[str], object]
    ) -> None:
        self._doc, self._roles, self._made = doc, roles, made

    def offer(self, like: Kind | None) -> None:
        doc, choices = self._doc, []
        if "monster" in self._roles:
            note = "With a meter for its danger. It is yours for every dungeon"
            choices += [Choice("In the Monster Lab", self._lab, note, picture=icon(doc, "flask"))]
        for role in self._roles:
            (label, note), new = _NEW[role], partial(new_kind, doc.rules, doc.draft.stock, role)
            ask = partial(self._ask_name, new)
            choices.append(Choice(label, ask, note, picture=icon(doc, "plus")))
        if like and like is not KEY:
            ask = partial(self._ask_name, partial(_copy, like))
            label = f"A copy of {brief(like.name, 30)}"
            choices.append(Choice(label, ask, "To change as you like", picture=self._picture(like)))
        choices.append(Choice("From another adventure", self._borrow, picture=icon(doc, "book")))
        doc.app.push(Menu(doc.app, "Make your own", choices))

    def _lab(self) -> None:
        open_dungeon_lab(self._doc.app, self._doc.rules).show_doors(entrance=True)

    def _ask_name(self, kind_called: Callable[[str], Kind]) -> None:
        doc = self._doc

        def make(typed: str) -> None:
            kind = kind_called(name := plain_name(typed))
            doc.edit_or_raise(partial(own_kinds.add, kind=kind))
            self._made(name)
            open_details(doc, name)

        def typed(name: str) -> None:
            attempt(doc.app, partial(make, name))

        doc.app.push(AskWords(doc.app, "Make your own", "What is it called?", MAX_NAME, typed))

    def _borrow(self) -> None:
        """This game's adventures come first, with the user's own."""
        doc = self._doc

        def take(kind: Kind, story: Adventure) -> None:
            if kind.name in doc.draft.kinds:
                kind = _copy(kind, own_kinds.free_name(doc.draft, kind.name))
            doc.edit_or_raise(lambda draft: own_kinds.borrow(draft, doc.rules, kind, story))
            self._made(kind.name)
            if story.game != doc.rules.name:
                doc.say(f"{kind.name} is from another game, so it has this game’s plain numbers.")

        stories = [each for game in DUNGEON_GAMES.values() for each in shipped_adventures(game)]
        stories += saved_adventures(doc.rules)[0]
        choices = [
            Choice(kind.name, partial(take, kind, story), story.name, picture=self._picture(kind))
            for story in sorted(stories, key=lambda each: each.game != doc.rules.name)
            for kind in story.kinds
            if kind.role in self._roles and doc.draft.kinds.get(kind.name) != kind
        ]
        doc.app.push(Menu(doc.app, "From another adventure", choices, searched=True))

    def _picture(self, kind: Kind) -> Picture:
        app = self._doc.app
        return lambda place: draw_portrait(app, kind.name, kind.look, app.canvas, place)


def _copy(kind: Kind, name: str) -> Kind:
    return replace(pinned(kind, name), name=name)
