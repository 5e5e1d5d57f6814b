"""Adventures written as files, for any game."""

import tomllib
from pathlib import Path

from rules.dungeon.adventure_file.reading import Reading
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import of_role
from tests.rules.dungeon.builders import Sitting

HEAD = '''
name = "Test"
goal = "See it through"
map = """
#####################
#1....#2........#3..#
#.....#.........#...#
#..<..+.........L...#
#.....#.........#...#
#.....#.........#...#
#####################
"""
endings = [{ name = "Home", text = "Tea." }, { name = "Soup", text = "Glug.", won = false }]
'''


def reading(rules, text, head=HEAD):
    data = tomllib.loads(f'game = "{rules.name}"\n{head}\n{text}')
    return Reading(data, rules, library.shipped(rules), Path())


def story(rules, text, head=HEAD):
    read = reading(rules, text, head)
    assert read.faults == []
    return read.adventure


def set_out(rules, text, head=HEAD, heroes=1, refereed=False):
    """Ready-made heroes who have begun, with the usual answers and the highest rolls."""
    names = [kind.name for kind in of_role(library.shipped(rules), "hero")][:heroes]
    sitting = Sitting(rules, names, story(rules, text, head), refereed=refereed)
    sitting.act(sitting.game.actions(sitting.state)[0])
    while sitting.state.pending:
        choices = sitting.game.actions(sitting.state)
        sitting.act(choices[-1 if sitting.game.roll(sitting.state) else 0])
    return sitting
