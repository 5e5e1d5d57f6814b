"""Shipped adventures, played by the usual move, with heroes who roll their best."""

from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.usual_move import usual_move
from rules.core.dice import Rolled
from rules.core.options import usual_options
from rules.core.session import Session
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve.common_deeds import Search
from rules.dungeon.delve.game import Delve
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, Begin, Do
from rules.dungeon.model.kinds import of_role
from rules.dungeon.play.setup import Setup, piece_of
from rules.patrol.ruleset import RULES
from tests.rules.dungeon.story import stories
from tests.rules.polyhedragon.builders import facing, wait


def set_out(story):
    kinds = library.shipped(RULES)
    party = tuple(piece_of(RULES, kind) for kind in of_role(kinds, "hero")[:3])
    adventure = shipped_adventures(RULES)[story]
    table = Session.begin(
        Delve(Setup(RULES, adventure, party, kinds, usual_options(RULES.options))), 1
    )
    table.act(Begin())
    return table


def choices(table):
    """The game as it stands at each of the party's moves."""
    game = table.game
    while (seat := game.actor(state := table.state)) is not None:
        assert len(table.log) < 1000
        ours = seat != game.setup.referee_seat
        if roll := game.roll(state):
            table.act(Rolled(roll.sides if ours else 1))
        elif not ours:
            table.act(Bot(game).decide(game.view(state, seat)))
        elif state.pending:
            table.act(Answer(state.pending.wants.choices[0].id))
        else:
            yield Moves(game, state)


def test_the_first_goblins_are_met_with_a_word_and_not_a_shield_for_each_hero():
    table, titles = set_out(0), []
    for moves in choices(table):
        if moves.world_view.world.fight:
            break
        move = usual_move(moves, moves.world_view.walker())
        titles.append(move.title)
        table.act(move.action)
    assert titles == ["Talk", "Explore", "Explore", "Talk"]


def test_the_dragon_is_put_to_bed_with_her_teddy_and_no_fight():
    table, searched = set_out(2), False
    for moves in choices(table):
        view, doer = moves.world_view, moves.world_view.walker()
        assert "Cinderwick" not in [foe.name for foe in view.fighters()]
        in_the_nursery = view.area(doer) == 6 and not view.world.fight
        if in_the_nursery and not searched:
            table.act(Do(doer.id, Search.id))
            searched = True
        else:
            table.act(usual_move(moves, doer).action)
    dragon = next(each for each in table.state.world.pieces.values() if each.name == "Cinderwick")
    assert (table.state.world.won, dragon.gone, dragon.sheet.wounds) == (True, "", 0)
    assert "Sir Roastalot! You found him!" in " ".join(table.log[-1].lines)


def test_with_only_a_lever_left_nobody_is_sent_for_a_key_or_back_to_search():
    text = 'rooms.2.things = ["Lever"]\nevents = [{ when.used = "Lever", then.open = 3 }]'
    table = stories.set_out(RULES, text).walk((6, 3)).walk((10, 3))
    hero = table.world_view.walker()
    assert "try an idea or a thing" in table.refusal(hero.name, "Explore")
    table.state.world.searched |= {2}
    move = usual_move(Moves(table.game, table.state), hero)
    assert table.world_view[move.target].name == "Lever"


def test_the_referee_is_offered_the_prey_that_a_monsters_card_names():
    table = facing("Fighter Wizard Cleric", "Goblins", refereed=True).set("Cleric", hp=3)
    wait(table, "Fighter", "Wizard", "Cleric")
    move = usual_move(Moves(table.game, table.state), table["Goblins"])
    assert move.action == table.deed("Goblins", "Attack", "Cleric")
