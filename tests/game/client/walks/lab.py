from dataclasses import replace

import pygame
from msgspec import structs

from cad.figures.drawings.toys.toy import drawing_words
from game.client.games import SCREENS
from game.client.lab.exporting import ExportedPopup
from rules.core.storage.folders import data_folder
from rules.dungeon.bots.danger import FIGHTS, MATCHUPS, Score
from rules.mayhem.lab.fairness import Rating
from rules.mayhem.lab.ways import Way
from rules.mayhem.odds import Odds
from tests.cad.figures.toys import stored, waver
from tests.game.client.lab.lab_user import exported, toggle_option


def _clicks(user, *names):
    for name in names:
        user.click(name)


def _rating(*scores):
    return Rating(tuple(Odds(score, 12, 0.04) for score in scores))


def _dungeon(user, game):
    lab = SCREENS[game].open_lab(user.app)
    user.scene.tick(0)
    user.scene.tick(1)
    return lab


def mayhem(user):
    user.click("Monster Lab")
    yield "doors"
    user.click("Surprise me")
    user.scene.tick(0)
    user.scene.tick(1)
    yield "body"
    user.click("group-sea")
    yield "likenesses"
    _clicks(user, "like-shark", "shelf-face")
    user.scene.tick(0)
    user.scene.tick(1)
    yield "parts"
    _clicks(user, "part-head", "key-head-count")
    yield "counts"
    _clicks(user, "shelf-colours", "part-colour")
    yield "colours"
    user.click("search")
    user.type("wings")
    user.keys("return")
    yield "search"
    user.scene.meter.learn(user.scene.doc.monster, _rating(*[0.3, 0.6, 0.9] * 4))
    _clicks(user, "Moves", "face-red-5")
    yield "moves"
    user.click("Name & stats")
    yield "stats"


def mayhem_sheets(user):
    lab = SCREENS["mayhem"].open_lab(user.app)
    lab.meter.learn(lab.doc.monster, _rating(*[0.3, 0.6, 0.9] * 4))
    user.click("meter")
    yield "match-ups"
    _clicks(user, "Close", "style")
    yield "styles"
    _clicks(user, "Cancel", "open")
    yield "open"
    user.click("back")
    lab.doc.edit(replace(lab.doc.monster, health=30))
    _clicks(user, "balance", "lock-offense-6")
    old = lab.doc.monster
    guard = tuple(structs.replace(face, defense=face.defense + 1) for face in old.defense)
    user.scene.ways = [
        Way(old, new, _rating(*[0.5] * 12))
        for new in (replace(old, health=7), replace(old, health=9, move=1, defense=guard))
    ]
    yield "ways"
    folder = data_folder() / "prints"
    user.app.replace(
        ExportedPopup(user.app, "mayhem", lab.doc.monster, folder, exported(slotted=True))
    )
    yield "exported-long-path"


def bringing_back(user):
    lab = SCREENS["mayhem"].open_lab(user.app)
    _clicks(user, "Save", "delete", "Delete")
    lab.create({"like": "spider"}, "Incy Wincy the Very Long-legged Spider")
    user.click("New")
    yield "doors"
    _clicks(user, "Bring back", "Don’t save")
    yield "which"
    user.app.go_home()
    _clicks(user, "Bestiary", "Deleted")
    yield "bestiary"


def heroes(user):
    lab = _dungeon(user, "heroes")
    user.click("Traits")
    yield "powers"
    user.click("Name & haunts")
    lab.meter.stop()
    lab.meter.results |= {n: Score(b, FIGHTS, 18 - 5 * n, 0.3) for n, b in enumerate(MATCHUPS)}
    yield "haunts"
    user.click("style")
    yield "strengths"


def polyhedragon(user):
    _dungeon(user, "polyhedragon")
    user.click("Traits")
    yield "powers"
    user.click("trait-behaviours")
    toggle_option(user, "vampire")
    yield "behaviours"
    _clicks(user, "Done", "Save", "Delete")
    yield "delete"


def patrol(user):
    _dungeon(user, "patrol")
    user.click("Traits")
    yield "numbers"
    user.click("Attacks")
    yield "attacks"
    user.click("trait-weapons")
    yield "weapons"
    _clicks(user, "Done", "Ways")
    yield "ways"
    user.click("trait-powers")
    yield "powers"


def heroquest(user):
    _dungeon(user, "heroquest")
    _clicks(user, "group-props", "page-next")
    yield "likenesses"
    user.keys("2", mod=pygame.KMOD_CTRL)
    yield "ratings"
    user.click("Story")
    yield "story"


def long_names(user):
    lab = _dungeon(user, "heroquest")
    _clicks(user, "Name & haunts", "name")
    user.type("W" * 40)
    _clicks(user, "Traits", "Story", "trait-says")
    user.type("Halt, who goes there? " * 9)
    user.keys("return")
    user.scene.tick(0)
    user.scene.tick(1)
    yield "story"
    _clicks(user, "Save", "open")
    yield "open"
    _clicks(user, "back", "Fight!")
    assert user.scene is not lab
    yield "fight"


def a_drawing(user):
    SCREENS["patrol"].open_lab(user.app).create(drawing_words(stored(waver)))
    user.scene.tick(0)
    user.scene.tick(1)
    yield "body"
    user.click("part-hat")
    yield "hats"


def describing(user):
    _clicks(user, "Monster Lab", "Describe it")
    yield "empty"
    user.type("a purple three-headed shark with wings, a top hat and a zorgle ")
    yield "some-unknown"
    user.click("done")
    user.scene.tick(0)
    user.scene.tick(1)
    yield "made"
