import pytest

from rules.dungeon.adventure_file.library import find_adventure
from rules.games import DUNGEON_GAMES
from tests.game.client.editor.rebuilder import Rebuilder


@pytest.mark.parametrize("name", ["The kitchen", "The secret pantry"])
def test_a_shipped_room_is_rebuilt_from_blank_paper(user, name):
    story = find_adventure("The Stolen Bell", DUNGEON_GAMES)
    (number,) = (n for n, room in story.rooms.items() if room.name == name)
    author = Rebuilder(user, story, number)
    assert author.wanted.events
    author.rebuild()
    assert author.copies() == author.originals()
