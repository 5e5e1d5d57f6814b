"""The dungeon games' words can all be changed: old saves still open, and bots play as before.

Run as a script, this prints some games, as played by whichever `rules` package comes first.
"""

import ast
import os
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import rules
from rules.core.dice import Dice
from rules.core.session import Session
from rules.core.storage.saves import read_save
from rules.dungeon.bots import simulation
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.game import Delve
from rules.games import DUNGEON_GAMES, GAMES
from rules.heroquest.contest.bot import Bot as ContestBot
from rules.heroquest.contest.storage import STORAGE as CONTESTS
from rules.polyhedragon.basics.items import LUNCH, TOOL_TABLE, TORCH
from tests.samples import SAMPLES

ROOT = Path(__file__).parents[3]
REWORDED = ("dungeon", "heroes", "polyhedragon", "patrol", "heroquest")
# These make adventures and heroes, or read old saves.
SPARED = ("generator", "stocking.py", "ready_made.py", "migrations.py")
# Not labels: names that users' files and saves refer to things by, and a Unicode form.
NAMES = {
    *("Fighter", "Thief", "Cleric", "Wizard", "Barbarian", "Warrior", "Magician", "Rogue", "Mage"),
    *(item.name for row in (*TOOL_TABLE, (TORCH, LUNCH)) for item in row),
    *("Room ", "A corridor"),  # a hero's failed attempts in HeroQuest name their place
    *("Key", "Dungeon Decider", "NFKC"),
}
MARK, WORD = re.compile(r"‹\d+›"), re.compile(r"[^\s,.]+")


def reword(source, numbers):
    """Each text that starts as a sentence does gets a mark of its own, so no two are equal."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        text = node.value if isinstance(node, ast.Constant) else None
        if isinstance(text, str) and re.match("[A-Z][A-Za-z ]", text) and text not in NAMES:
            node.value = re.sub("^[A-Za-z]+", rf"\g<0>‹{next(numbers)}›", text)
    return ast.unparse(tree)


def play(table, dice, steps):
    """Bots play, but for a move at random now and then."""
    game = table.game
    bot = Bot(game) if isinstance(game, Delve) else ContestBot(game)
    for _ in range(steps):
        if (seat := game.actor(table.state)) is None:
            break
        print(game.prompt(table.state), game.roll(table.state) or game.actions(table.state))
        if game.roll(table.state):
            table.roll()
        elif not isinstance(game, Delve):
            table.act(bot.decide(table.state))
        elif table.state.world.fight and dice.fraction() < 0.3:
            table.act(dice.pick(game.actions(table.state)))
        else:
            table.act(bot.decide(game.view(table.state, seat)))
    for entry in table.log:
        print("action:", entry.action, *entry.lines, sep="\n")


def print_games():
    play(read_save(SAMPLES / "contest-1.json", CONTESTS), Dice(0), 150)
    for name, ruleset in DUNGEON_GAMES.items():
        for path in sorted(SAMPLES.glob(f"{name}-*.json")):
            if "-save-" in path.name or "-question-" in path.name:
                table = read_save(path, GAMES[name].storage)
                print(table.game.prompt(table.state))
                if table.can_undo:
                    table.undo()
                play(table, Dice(0), 40)
        for seed in range(int(os.environ.get("SEEDS", 3))):
            dice = Dice(seed)
            play(Session.begin(simulation.sample(ruleset, dice), seed), dice, 150)


def games_from(*folders):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders)), "PYTHONUTF8": "1"}
    return subprocess.check_output([sys.executable, __file__], env=env, encoding="utf-8")


def test_with_every_text_reworded_saves_open_and_bots_choose_the_same(tmp_path):
    shutil.copytree(Path(rules.__file__).parent, tmp_path / "rules")
    numbers = count()
    for package in REWORDED:
        for path in (tmp_path / "rules" / package).rglob("*.py"):
            if not set(SPARED) & set(path.parts):
                path.write_text(reword(path.read_text("utf-8"), numbers), "utf-8")
    usual, reworded = games_from(ROOT), games_from(tmp_path, ROOT)
    assert len(set(MARK.findall(reworded))) > 50
    for ours, theirs in zip(usual.splitlines(), reworded.splitlines(), strict=True):
        # A finale that was saved in other words may add up its modifiers in another order.
        assert sorted(WORD.findall(MARK.sub("", theirs))) == sorted(WORD.findall(ours))


if __name__ == "__main__":
    print_games()
