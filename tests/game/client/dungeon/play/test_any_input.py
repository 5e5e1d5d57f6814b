import random

import pygame
import pytest

from game.client.dungeon.play.layout import MAP
from rules.core.dice import Dice
from rules.dungeon.bots.simulation import sample
from rules.games import DUNGEON_GAMES
from tests.game.client.dungeon.play.toy import IMP, toy_game

KEYS = "up down left right space tab escape backspace w s n n h x t g q r l c m f 1 2 3 4 7 0 - ="


def mash(player, chance):
    kind = chance.random()
    near = MAP.centerx + chance.gauss(0, 130), MAP.centery + chance.gauss(0, 100)
    if kind < 0.25:
        key = chance.choice(KEYS.split())
        player.keys(key)
        player.send(pygame.KEYUP, key=pygame.key.key_code(key))
    elif kind < 0.45:
        player.keys("return")
    elif kind < 0.65:
        ours = player.delve.mode if player.scene is player.delve else player.scene
        player.click(chance.choice(ours.widgets() or player.scene.widgets()).rect.center)
    elif kind < 0.7:
        player.click(chance.choice(player.scene.widgets()).rect.center)
    elif kind < 0.82:
        player.click(near)
    elif kind < 0.87:
        player.click((chance.uniform(-20, 1300), chance.uniform(-40, 760)))
    elif kind < 0.92:
        player.point(near)
    elif kind < 0.95:
        button = chance.choice((1, 3))
        player.send(pygame.MOUSEBUTTONDOWN, pos=player.app.canvas.to_pixel(near), button=button)
    elif kind < 0.97:
        player.send(pygame.MOUSEWHEEL, x=0, y=chance.choice((-3, 1)))
    else:
        player.type(chance.choice(["é", "\u0301", "😀", "<", " ", "7", "-"]))


def mash_through(player, games, chance, steps):
    """Returns the modes that were met."""
    modes = set()
    for game in games:
        player.app.go_home()
        player.sit(game, real_dice=chance.random() < 0.3)
        for step in range(steps):
            if step % 50 == 20 and game.setup.refereed:
                player.keys("g")
            mash(player, chance)
            if player.delve not in player.app.scenes or player.world.ending:
                break
            player.frame(0.4) if step % 5 == 0 else player.scene.tick(0.4)
            modes.add(player.mode)
        assert len([*player.table.replay()]) == len(player.table.log)
    return modes


def test_random_clicks_and_keys_raise_nothing(player):
    heroes = ("Bob", "Cy", "Ann")
    games = [
        toy_game(IMP, heroes=heroes),
        toy_game(IMP, heroes=heroes, refereed=True),
        toy_game(heroes=heroes, text=None),
    ]
    modes = mash_through(player, games * 2, random.Random(1), 150)
    assert modes >= {"Choosing", "PickingDeed", "Answering", "Watching", "Toolbox"}


@pytest.mark.parametrize("name", DUNGEON_GAMES)
def test_nor_do_they_in_any_game(player, name):
    games = [sample(DUNGEON_GAMES[name], Dice(seed)) for seed in range(2)]
    assert "Choosing" in mash_through(player, games, random.Random(name), 100)
