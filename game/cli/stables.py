"""One game's monsters, as the commands read, show and keep them. Mayhem's are monsters, and a
dungeon game's are kinds."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import structs

from cad.figures import dungeon, mayhem
from game.cli.console import check_output, notice
from rules.core.decks import Deck, Named, Shelf
from rules.core.errors import RingsideError, located, quoted
from rules.core.files import slug
from rules.core.guarded_files import GuardedFile
from rules.core.pictures import keep_picture
from rules.core.sheets import SHEET_SUFFIXES
from rules.dungeon import library
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.games import DUNGEON_GAMES
from rules.mayhem import deck, guide, monster_file
from rules.mayhem.monster import Monster


class Stabled(Named, Protocol):
    @property
    def picture(self) -> str: ...


M = TypeVar("M", bound=Stabled)


class Stable(ABC, Generic[M]):
    shelf: Shelf[M]

    @abstractmethod
    def check_look(self, monster: M) -> None: ...

    @abstractmethod
    def data(self, monster: M) -> dict[str, object]:
        """The keys of its file."""

    @abstractmethod
    def toml(self, monster: M, picture: str, folder: Path) -> str: ...

    @abstractmethod
    def home(self, monster: M) -> Path:
        """Its file among the user's own."""

    @abstractmethod
    def column(self, monster: M, everything: bool) -> str | None:
        """What a list says after its name; None if it is left out."""

    @abstractmethod
    def card(self, monster: M) -> str: ...

    def read(self, wanted: Iterable[str]) -> Deck[M]:
        """Find the monsters, check their looks too, and pass on any notices."""
        found = self.shelf.find(wanted)
        for monster, _, source in found.entries():
            with located(source):
                self.check_look(monster)
        return _noticed(found)

    def read_with_pictures(self, wanted: Iterable[str]) -> Deck[M]:
        """Only the commands that need pictures ask, so a lost one stops no game."""
        found = self.read(wanted)
        for monster, _, source in found.entries():
            if monster.picture:
                from cards.own_pictures import check_picture

                with located(source):
                    check_picture(monster.picture)
        return found

    def own(self) -> list[M]:
        return _noticed(self.shelf.saved()).monsters

    def write(self, monsters: Sequence[M], out: Path | None, force: bool) -> list[Path]:
        """Among the user's own, a monster gets a copy of its picture."""
        names, homes = [each.name for each in monsters], [*map(self.home, monsters)]
        paths, texts = destinations(names, homes, out, force), []
        for monster, path in zip(monsters, paths, strict=True):
            picture = monster.picture if out else keep_picture(monster.picture, path.parent)
            texts.append(self.toml(monster, picture, path.parent))
        for text, path in zip(texts, paths, strict=True):
            (GuardedFile.at if force else GuardedFile)(path).write(text)
        return paths


class MayhemStable(Stable[Monster]):
    shelf = deck.SHELF
    data = staticmethod(monster_file.monster_data)
    home = staticmethod(deck.saved_path)

    def check_look(self, monster: Monster) -> None:
        if monster.look:
            mayhem.look_of(monster)

    def toml(self, monster: Monster, picture: str, folder: Path) -> str:
        return monster_file.monster_toml(replace(monster, picture=picture), folder)

    def column(self, monster: Monster, everything: bool) -> str:
        return f"Health {monster.health:<2} Move {monster.move}  "

    def card(self, monster: Monster) -> str:
        width = max(len("Offense (red)"), *(len(str(face)) for face in monster.offense))
        faces = enumerate(zip(monster.offense, monster.defense, strict=True), start=1)
        lines = [
            f"{monster.name}: Health {monster.health}, Move {monster.move}",
            *filter(None, [monster.flavor]),
            f"     {'Offense (red)':<{width}}   Defense (blue)",
            *(f"  {number}  {red!s:<{width}}   {blue}" for number, (red, blue) in faces),
            *(f"  {topic.heading}: {topic.text}" for topic in guide.glossary(monster)),
        ]
        return "\n".join(lines)


class DungeonStable(Stable[Kind]):
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules, self.shelf = rules, library.Library(rules)

    def check_look(self, monster: Kind) -> None:
        dungeon.look_of(monster.name, monster.look)

    def data(self, monster: Kind) -> dict[str, object]:
        return {"format": library.FORMAT, "game": self.rules.name} | library.kind_data(monster)

    def toml(self, monster: Kind, picture: str, folder: Path) -> str:
        return library.kind_toml(structs.replace(monster, picture=picture), self.rules, folder)

    def home(self, monster: Kind) -> Path:
        return library.saved_path(monster, self.rules)

    def column(self, monster: Kind, everything: bool) -> str | None:
        if everything:
            return f"{monster.role:<9}  "
        return "" if monster.role == "monster" else None

    def card(self, monster: Kind) -> str:
        card = self.rules.card(piece_of(self.rules, monster))
        stats = ", ".join(f"{label} {value}" for label, value in card.stats)
        heading = ": ".join(filter(None, [card.title, card.subtitle or card.group, stats]))
        lines = [card.flavor, *card.text, *("  ".join(row) for row in card.table)]
        wrapper = textwrap.TextWrapper(98, initial_indent="  ", subsequent_indent="  ")
        return "\n".join([heading, *filter(None, map(wrapper.fill, lines))])


def stable_of(game: str) -> Stable[Any]:
    return DungeonStable(DUNGEON_GAMES[game]) if game in DUNGEON_GAMES else MayhemStable()


def destinations(
    names: Sequence[str], homes: Sequence[Path], out: Path | None, force: bool
) -> list[Path]:
    """A file for each monster: `out` itself for one, else in that folder; or else its home."""
    if out is None:
        paths = list(homes)
    elif out.suffix.lower() in SHEET_SUFFIXES:
        raise RingsideError("monsters are written as .toml files, or as a folder of them", out)
    elif len(names) == 1 and not out.is_dir():
        paths = [out]
    elif out.suffix.lower() == ".toml":
        raise RingsideError(f"{len(names)} monsters need a folder, not one file", out)
    else:
        paths = [out / f"{slug(name)}.toml" for name in names]
    taken: dict[Path, str] = {}
    for name, path in zip(names, paths, strict=True):
        if path in taken:
            raise RingsideError(f"{quoted(taken[path])} and {quoted(name)} would share it", path)
        taken[path] = name
        check_output(path, force)
    return paths


def _noticed(found: Deck[M]) -> Deck[M]:
    for message in found.notices:
        notice(message)
    return found
