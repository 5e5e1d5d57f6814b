from pathlib import Path

from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import story


def every_sort(game):
    text = Path(__file__).with_name("story.toml").read_text("utf-8")
    return story(DUNGEON_GAMES[game], text, head="")
