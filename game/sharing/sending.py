"""A monster or an adventure as one PNG. It is built afresh from the data, so that no comment, path
or camera's note goes with it."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import tomlkit
from msgspec.structs import replace
from PIL import Image

from cad.figures.monsters import look_of
from cad.own_pictures import read_picture
from cad.shared_pictures import bare, shared_png
from rules.core.errors import located
from rules.core.user_files.bodies import body_of, name_for, read_body
from rules.core.user_files.monster_library import AnyMonster, M, with_changes
from rules.core.user_files.parcels import FORMAT, PICTURES, Parcel
from rules.dungeon.adventure_file.library import self_contained, with_those_named
from rules.dungeon.adventure_file.writing import adventure_toml
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import Kind, of_role
from rules.dungeon.play.world_view import CREATURES
from rules.games import DUNGEON_GAMES, GAMES
from rules.mayhem.monster import Monster


def monster_png(game: str, monster: Monster | Kind) -> bytes:
    from cards.shared import monster_picture

    every = with_belongings(game, monster)
    for each in every:
        with located(each.name):
            look_of(each)  # nobody could take in a faulty one
    parcel = monster_parcel(game, *every)
    return shared_png(monster_picture(game, monster), parcel)


def adventure_png(adventure: Adventure) -> bytes:
    from cards.shared import adventure_picture

    whole = with_own_kinds(adventure)
    for kind in whole.kinds:
        with located(kind.name):
            look_of(kind)
    heroes = of_role(library.shipped(DUNGEON_GAMES[adventure.game]), "hero")[:3]
    parcel = adventure_parcel(whole)
    return shared_png(adventure_picture(adventure, heroes), parcel)


def with_belongings(game: str, monster: Monster | Kind) -> Sequence[Monster | Kind]:
    """It, and then the user's own spells and treasure that it has."""
    if isinstance(monster, Monster):
        return [monster]
    rules = DUNGEON_GAMES[game]
    every = with_those_named([monster], rules, library.all_kinds(rules)[0])
    return [each for each in every if each is monster or each.role not in CREATURES]


def with_own_kinds(adventure: Adventure) -> Adventure:
    rules = DUNGEON_GAMES[adventure.game]
    return self_contained(adventure, rules, library.all_kinds(rules)[0])


def monster_parcel(game: str, *monsters: AnyMonster) -> Parcel:
    parcel, data = Parcel(FORMAT, "monster", [], {}, {}), GAMES[game].library.data
    parcel.files += [tomlkit.dumps(data(_pack(each, parcel))) for each in monsters]
    return parcel


def adventure_parcel(adventure: Adventure) -> Parcel:
    parcel = Parcel(FORMAT, "adventure", [], {}, {})
    kinds = tuple(_pack(kind, parcel) for kind in adventure.kinds)
    parcel.files.append(adventure_toml(replace(adventure, kinds=kinds)))
    return parcel


def _pack(monster: M, parcel: Parcel) -> M:
    """Puts its body and picture in the parcel. Returns it as the parcel's file should have it."""
    with located(monster.name):
        if body := body_of(monster.look):
            parcel.bodies[body] = read_body(body)
        if not monster.picture:
            return monster
        picture = _pixels_only(Path(monster.picture))
    parcel.pictures[name := name_for(picture, ".png")] = picture
    return with_changes(monster, picture=f"{PICTURES}/{name}")


def _pixels_only(path: Path) -> bytes:
    """The picture as a card shows it. What was rubbed out may still lie under clear pixels."""
    image, file = read_picture(path), BytesIO()
    shown = image.getchannel("A").point(lambda alpha: 255 * (alpha > 0))
    bare(Image.composite(image, Image.new("RGBA", image.size), shown)).save(file, "PNG")
    return file.getvalue()
