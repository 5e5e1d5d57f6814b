"""What costs no turn out of a fight costs none when it starts one."""

import pytest

from rules.dungeon.delve import fights
from rules.dungeon.model.actions import Do
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.story.stories import set_out
from tests.rules.dungeon.story.test_verbs import FOES, settled

ROUSE = '{ turn = "Imp", to = "foe" }'
STARTS = {"talk": "Imp", "room-1-idea-0": "", "room-1-idea-1": "Rungs", "climb": "Rungs"}


@pytest.mark.parametrize("game", DUNGEON_GAMES)
@pytest.mark.parametrize("deed", STARTS)
def test_a_talk_an_idea_or_a_climb_costs_nobody_their_first_turn(game, deed, monkeypatch):
    text = f"""
        kinds = [{{ name = "Imp", {FOES[game]} }}]
        events = [{{ when.used = "Rungs", then = {ROUSE} }}]
        talks = [{{ who = "Imp", says = "Well?", replies = [{{ text = "Boo", then = {ROUSE} }}] }}]
        [rooms.1]
        things = [
          {{ kind = "Imp", at = [6, 6], waits = true }},
          {{ kind = "Ladder", name = "Rungs", leads_to = "Hatch", at = [2, 2] }},
        ]
        ideas = [{{ text = "A", then = {ROUSE} }}, {{ text = "B", at = "Rungs", then = {ROUSE} }}]
        [rooms.3]
        things = [{{ kind = "Trapdoor", name = "Hatch", leads_to = "Rungs" }}]
    """
    sitting, begin, rounds = set_out(DUNGEON_GAMES[game], text, heroes=2), fights._begin_fight, []

    def watched(play, acted):
        begin(play, acted)
        rounds.append(play.world.fight.turns)

    monkeypatch.setattr(fights, "_begin_fight", watched)
    settled(sitting.act(Do(0, deed, sitting[STARTS[deed]].id if STARTS[deed] else None)))
    assert (0 in rounds[0]) == DUNGEON_GAMES[game].takes_turns
