"""Every stored format: how a sample of it is opened, written out again, and put to use."""

import csv
import json
import tomllib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import msgspec

from cad.printers import load_printers, printer_file
from cards.deck.offsets import offsets_file, saved_offset
from game.client.heroquest.maker import drafts as quest_drafts
from game.client.lab.editing.drafts import read_draft
from game.client.patrol.maker.drafts import read_draft as read_hero_draft
from game.client.studio.drafts import read_draft as read_drawing_draft
from game.client.window.settings import load_settings, settings_file
from game.sharing.reading import open_shared
from rules.core.dice import Dice
from rules.core.session import Session
from rules.core.storage.saves import name_in, read_save, save_json, with_name
from rules.core.user_files.deck_design import read_design
from rules.dungeon.adventure_file.report import read_adventure
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.delve.game import Delve
from rules.dungeon.drafting.saving import read_unsaved
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.saves.endings import endings_file, read_found
from rules.dungeon.saves.party import party_json, read_party
from rules.games import DUNGEON_GAMES, GAMES
from rules.heroquest.contest.storage import STORAGE as CONTESTS
from rules.heroquest.table.cast import after_days, cast_json, read_cast
from rules.mayhem.deck import LIBRARY
from rules.mayhem.match import Mayhem
from rules.mayhem.monster_file import monster_data, read_monster
from rules.mayhem.state import Entrant
from rules.mayhem.tournament import read_tournament, tournament_json
from rules.patrol.campaign.heroes import kind_of
from tests.rules.dungeon.builders import adventure_of


@dataclass(frozen=True)
class Format:
    read: Callable
    data: Callable  # the value as plain data again
    use: Callable = lambda value: None
    home: Callable[[], Path] | None = None  # if it is only ever read from one place

    def put(self, path, data):
        path = self.home() if self.home else path
        path.write_bytes(data)
        return path


def plain(path):
    text = path.read_text("utf-8-sig")
    if path.suffix == ".csv":
        return list(csv.DictReader(text.splitlines()))
    return tomllib.loads(text) if path.suffix == ".toml" else json.loads(text)


def play_on(table, steps=12):
    """At random, reading what a screen would."""
    game, dice = table.game, Dice(1)
    if table.can_undo:
        table.undo()
    for _ in range(steps):
        assert game.prompt(table.state)
        if game.actor(table.state) is None:
            assert game.outcome(table.state)
            break
        table.roll() if game.roll(table.state) else table.act(dice.pick(game.actions(table.state)))
    if isinstance(game, Delve):
        view = game.world_view(table.state)
        assert all(game.setup.rules.summary(view, piece) for piece in view.pieces())


def save(storage):
    return Format(
        partial(read_save, storage=storage),
        lambda table: json.loads(save_json(table, storage)),
        play_on,
    )


def set_out(rules, heroes=(), adventure=None):
    stock = library.shipped(rules)
    heroes = heroes or (piece_of(rules, next(k for k in stock.values() if k.role == "hero")),)
    play_on(Session.begin(Delve(Setup(rules, adventure or adventure_of(rules), heroes, stock)), 1))


def party(game):
    rules = DUNGEON_GAMES[game]
    return Format(
        partial(read_party, rules=rules),
        lambda party: json.loads(party_json(rules, party)),
        lambda party: set_out(rules, party.heroes),
    )


def kind(game):
    rules = DUNGEON_GAMES[game]
    return Format(
        GAMES[game].library.read,
        lambda kind: tomllib.loads(library.kind_toml(kind, rules)),
        lambda kind: rules.card(piece_of(rules, kind)),
    )


def sheet(game):
    monsters = GAMES[game].library

    def data(deck):
        written = monsters.export(deck, Path("deck.csv")).decode("utf-8-sig")
        return list(csv.DictReader(written.splitlines()))

    return Format(lambda path: monsters.find([str(path)]), data)


def printers_data(printers):
    every = {
        n: {"name": n, "bed": [p.width, p.depth], "nozzle": p.nozzle, "clearance": p.clearance}
        for n, p in printers.by_name.items()
    }
    return every.pop(printers.in_use) | {"others": [*every.values()]}


def lab_draft(monsters):
    def data(work):
        both = {"monster": monsters.data(work.monster), "start": monsters.data(work.start)}
        return {**both, "file": work.file.as_posix(), "rolled": work.rolled}

    return Format(partial(read_draft, library=monsters), data)


def next_bout(tournament):
    if not tournament.champion():
        play_on(Session.begin(tournament.next_match()[0], 1))


MAYHEM, HEROES = GAMES["mayhem"].storage, DUNGEON_GAMES["heroes"]

# The start of a sample's name, before its format's number.
FORMATS = {
    **{f"{game}-save": save(book.storage) for game, book in GAMES.items()},
    **{f"{game}-question": save(GAMES[game].storage) for game in DUNGEON_GAMES},
    "finale-save": save(GAMES["heroquest"].storage),
    "contest": save(CONTESTS),
    "named-save": Format(
        lambda path: (read_save(path, MAYHEM), name_in(path.read_bytes())),
        lambda both: json.loads(with_name(save_json(both[0], MAYHEM), both[1])),
    ),
    "tournament": Format(read_tournament, lambda t: json.loads(tournament_json(t)), next_bout),
    "cast": Format(read_cast, lambda c: json.loads(cast_json(c)), partial(after_days, days=30)),
    "heroes-party": party("heroes"),
    "patrol-party": party("patrol"),
    "mayhem-monster": Format(
        read_monster,
        monster_data,
        lambda it: play_on(Session.begin(Mayhem([Entrant("A", it), Entrant("B", it)]), 1), 40),
    ),
    **{f"{game}-monster": kind(game) for game in DUNGEON_GAMES},
    **{f"patrol-{role}": kind("patrol") for role in ("hero", "spell", "treasure")},
    "heroquest-hero": kind("heroquest"),
    "polyhedragon-trap": kind("polyhedragon"),
    "mayhem-sheet": sheet("mayhem"),
    "patrol-sheet": sheet("patrol"),
    "adventure": Format(
        partial(read_adventure, games=DUNGEON_GAMES),
        lambda adventure: tomllib.loads(adventure_toml(adventure)),
        lambda adventure: set_out(DUNGEON_GAMES[adventure.game], adventure=adventure),
    ),
    **{f"shared-{holds}": Format(open_shared, list) for holds in ("monster", "adventure")},
    "deck": Format(read_design, asdict),
    "mayhem-lab-draft": lab_draft(LIBRARY),
    "patrol-lab-draft": lab_draft(DungeonLibrary(DUNGEON_GAMES["patrol"])),
    "hero-draft": Format(
        read_hero_draft, lambda it: msgspec.to_builtins(kind_of(it[0])) | {"file": it[1].as_posix()}
    ),
    "heroquest-draft": Format(
        quest_drafts.read_draft, lambda it: json.loads(quest_drafts.draft_json(*it))
    ),
    "heroquest-made-hero": kind("heroquest"),
    "drawing-draft": Format(read_drawing_draft, msgspec.to_builtins),
    "editor-draft": Format(
        lambda path: read_unsaved(path, HEROES, library.shipped(HEROES))[0],
        lambda it: {"adventure": tomllib.loads(adventure_toml(it)), "file": "", "seen": ""},
    ),
    "settings": Format(lambda _: load_settings(), msgspec.to_builtins, home=settings_file),
    "endings": Format(lambda _: read_found(), msgspec.to_builtins, home=endings_file),
    "printer": Format(lambda _: load_printers(), printers_data, home=printer_file),
    "duplex": Format(
        lambda _: {edge: saved_offset(edge) for edge in ("long", "short")}, dict, home=offsets_file
    ),
}


def format_of(sample):
    return FORMATS[sample.stem.rstrip("0123456789").rstrip("-")]


def leaves(data, path=()):
    if isinstance(data, dict | list | tuple):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path, data
