"""The files of a dungeon game's monsters, traps, treasure, spells and ready-made heroes."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from assets import ASSETS
from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.storage.files import read_toml_text
from rules.core.storage.folders import data_folder
from rules.core.text import plain_name
from rules.core.user_files.bodies import adopt_body
from rules.core.user_files.fields import Field, OneOf, SomeOf, Text
from rules.core.user_files.keys import Keys, as_look, as_text, key_for
from rules.core.user_files.monster_folders import toml_files
from rules.core.user_files.monster_library import Deck, MonsterLibrary, look_in
from rules.core.user_files.names import names_game
from rules.core.user_files.pictures import read_picture_path, relative_picture
from rules.core.user_files.spreadsheet_writing import Cell
from rules.core.user_files.spreadsheets import Columns, Row
from rules.dungeon.kind_files.cells import from_cell, to_cell
from rules.dungeon.model.kinds import ROLES, THEMES, Kind, Kinds, Role
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of, sheet_of

FORMAT = 1
MAX_FLAVOR = 200
_FOLDERS = ("monsters", "things")
_GENERAL_COLUMNS = ("format", "game", "kind", "flavor", "haunts", "picture", "look", "copies")
_ROLE = OneOf("kind", choices=(*ROLES, "item"), default="monster")
FLAVOR, _HAUNTS = Text("flavor", longest=MAX_FLAVOR), SomeOf("haunts", choices=THEMES)


def kind_from(data: Mapping[str, Any], rules: Ruleset[Any], folder: Path | None = None) -> Kind:
    """Check plain data, the game's own keys included, and make a kind of it. A picture is
    looked for from `folder`."""
    with Faults() as faults:
        kind = _kind(data, rules, folder, faults)
        with faults.noted():
            sheet_of(rules, kind)
        if faults.found:  # a misreading may be their true cause
            _note_misreadings(rules, kind.role, kind.traits, faults)
    return kind


def _note_misreadings(
    rules: Ruleset[Any], role: Role, traits: Mapping[str, Any], faults: Faults
) -> None:
    for error in rules.fields_of(role).misreadings(traits):
        faults.add(error)


def _kind(
    data: Mapping[str, Any], rules: Ruleset[Any], folder: Path | None, faults: Faults
) -> Kind:
    """It raises only for what the game's own keys depend on: the format, game and role."""
    keys = Keys(data)
    keys.check_format(FORMAT)
    game = Text("game", longest=100, default=rules.name).read(keys)
    if not names_game(game, rules.name, rules.title):
        raise RingsideError(f'must be "{rules.name}", not {quoted(game)}', "game")
    name, flavor, picture = "", "", ""
    look: dict[str, str] = {}
    haunts: tuple[str, ...] = ()
    with faults.noted():
        written = keys.value("name")
        with located("name"):
            name = plain_name(as_text(written))
    with faults.noted("look"):
        look = as_look(keys.value("look", {}))
        adopt_body(look, folder)
    with faults.noted():
        flavor = FLAVOR.read(keys)
    with faults.noted():
        haunts = _HAUNTS.read(keys)
    with faults.noted():
        picture = read_picture_path(keys.value("picture", ""), folder)
    written_role = _ROLE.read(keys)
    role = "key" if written_role == "item" else cast(Role, written_role)
    return Kind(name, role, flavor, look, haunts, keys.others(), picture)


def kind_data(kind: Kind) -> dict[str, Any]:
    """The keys of its file, but for `format` and `game`."""
    data = {"kind": kind.role, "name": kind.name, "flavor": kind.flavor}
    data |= {"picture": kind.picture} if kind.picture else {}
    return data | {"haunts": list(kind.haunts), **kind.traits, "look": kind.look}


def kind_toml(
    kind: Kind, rules: Ruleset[Any], folder: Path | None = None, old: Path | None = None
) -> str:
    """Its file, for this folder. The comments and layout of an `old` file are kept."""
    import tomlkit

    data = {"format": FORMAT, "game": rules.name} | kind_data(kind)
    data |= {"picture": relative_picture(folder, kind.picture)} if folder else {}
    data = {key: value for key, value in data.items() if value or key in kind.traits}
    document = tomlkit.document()
    with suppress(RingsideError, ValueError):
        document = tomlkit.parse(read_toml_text(old)) if old else document
    for key, value in document.unwrap().items():
        if key_for(key) not in data:
            del document[key]
        elif (new := data.pop(key_for(key))) != value:
            document[key] = new
    document.update(data)
    return tomlkit.dumps(document)


class DungeonLibrary(MonsterLibrary[Kind]):
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.rules, self.game, self.title = rules, rules.name, rules.title

    def shipped(self) -> list[Kind]:
        return list(shipped(self.rules).values())

    def shipped_cards(self) -> Deck[Any]:
        """Every kind but scenery, in order of role; then the built-in spells and tools."""
        kinds = sorted(self.shipped(), key=lambda kind: ROLES.index(kind.role))
        every: list[Any] = [kind for kind in kinds if kind.role != "scenery"]
        return Deck.of([*every, *self.rules.cards()])

    def saved_folders(self) -> list[Path]:
        return [data_folder() / folder / self.game for folder in _FOLDERS]

    def drafts_folder(self) -> Path:
        return data_folder() / "lab" / self.game

    def from_data(self, data: Mapping[str, Any], where: Path, folder: Path | None = None) -> Kind:
        with located(where):
            return kind_from(data, self.rules, folder)

    def read(self, path: Path, notices: list[str] | None = None) -> Kind:
        kind = super().read(path, notices)
        try:
            with located(path), Faults() as faults:
                _note_misreadings(self.rules, kind.role, kind.traits, faults)
        except RingsideError as error:
            if path.parent.resolve() not in map(Path.resolve, self.saved_folders()):
                raise
            if notices is not None:
                notices += map(str, error.every)
        return kind

    def data(self, monster: Kind) -> dict[str, Any]:
        return {"format": FORMAT, "game": self.game} | kind_data(monster)

    def toml(self, monster: Kind, folder: Path, old: Path | None = None) -> str:
        return kind_toml(monster, self.rules, folder, old)

    def card_text(self, monster: Kind) -> str:
        card = self.rules.card(piece_of(self.rules, monster))
        stats = ", ".join(f"{label} {value}" for label, value in card.stats)
        heading = ": ".join(filter(None, [card.title, card.subtitle or card.group, stats]))
        lines = [card.flavor, *card.text, *("  ".join(row) for row in card.table)]
        wrapper = textwrap.TextWrapper(98, initial_indent="  ", subsequent_indent="  ")
        return "\n".join([heading, *filter(None, map(wrapper.fill, lines))])

    def column(self, monster: Kind, mixed: bool) -> str:
        return f"{monster.role:<9}  " if mixed else ""

    def rows(self, monsters: Sequence[Kind]) -> list[dict[str, Cell]]:
        keys = dict.fromkeys(key for kind in monsters for key in kind.traits)
        return [
            {"name": kind.name, "kind": kind.role}
            | {key: to_cell(kind.traits.get(key, ""), self._field(kind, key)) for key in keys}
            | {"flavor": kind.flavor, "haunts": ", ".join(kind.haunts)}
            for kind in monsters
        ]

    def columns(self) -> Columns:
        keys = {
            role: [key for f in group.by_key.values() for key in (f.key, f.other_spelling) if key]
            for role, group in self.rules.fields.items()
        }
        usual = [*_GENERAL_COLUMNS, *keys["monster"]]
        rare = dict.fromkeys(key for some in keys.values() for key in some if key not in usual)
        return Columns(["name"], usual, _column_for, list(rare))

    def from_row(self, row: Row, folder: Path) -> Kind:
        data = {key: cell for key, cell in row.cells.items() if cell and key != "copies"}
        data |= {"name": row.cells["name"]}
        with Faults() as faults:
            kind = _kind(data | {"look": look_in(row.cells, faults)}, self.rules, folder, faults)
            traits = {
                key: from_cell(cell, self._field(kind, key)) for key, cell in kind.traits.items()
            }
            group = self.rules.fields_of(kind.role)
            needed = [each.key for each in group.fields(Keys(traits)) if each.required]
            traits |= {
                key: "" for key in needed if row.cells.get(key) == ""
            }  # so its cell is named
            with faults.noted():
                group.read(keys := Keys(traits))
            _note_misreadings(self.rules, kind.role, traits, faults)
        for key in keys.others():
            row.doubts[key] = f"not used for this {kind.role}"
            del traits[key]
        return replace(kind, traits=traits)

    def _field(self, kind: Kind, key: str) -> Field[Any] | None:
        return self.rules.fields_of(kind.role).field(key)


def _column_for(heading: str) -> str:
    """`Extra Health` heads the column `extra_health`."""
    return re.sub(r"[\s_-]+", "_", key_for(heading))


@cache
def shipped(rules: Ruleset[Any]) -> Kinds:
    folders = [ASSETS / folder / rules.name for folder in _FOLDERS]
    paths = [path for folder in folders if folder.is_dir() for path in toml_files(folder)]
    return {kind.name: kind for kind in map(DungeonLibrary(rules).read, paths)}


def all_kinds(rules: Ruleset[Any]) -> tuple[Kinds, list[str]]:
    """The shipped kinds and the user's, which override them; and notices of bad files."""
    own = DungeonLibrary(rules).saved()
    return {**shipped(rules), **{kind.name: kind for kind in own.monsters}}, own.notices


def all_kinds_or_shipped(rules: Ruleset[Any]) -> tuple[Kinds, list[str]]:
    """As `all_kinds`, but a folder that cannot be read is only one more notice."""
    try:
        return all_kinds(rules)
    except RingsideError as error:
        return shipped(rules), [str(error)]
