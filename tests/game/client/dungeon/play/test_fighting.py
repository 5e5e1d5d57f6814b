from fractions import Fraction

import pytest

from game.client.dungeon.play.layout import MAP
from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.odds_text import grouped, percent
from game.client.dungeon.play.panels.cards import short_name
from rules.core.dice import Rolled
from rules.dungeon.delve import odds
from rules.dungeon.map.grid import distance
from rules.dungeon.model.actions import Do, SetNumber, SetStance
from tests.game.client.dungeon.play.toy import IMP, RULES, Zap, toy_game
from tests.rules.polyhedragon.builders import facing


def test_a_turn_shows_who_goes_and_where_they_can(player):
    player.fight()
    words = player.words()
    assert "Ann, your turn!" in words
    assert "Round 1 1 Ann 2 Bob Imp" in words
    steps = {distance(square, player["Ann"].at) for square in player.board.marks.reachable}
    assert steps == {1, 2, 3}


def test_a_turn_begins_with_its_likely_target_in_view(player):
    player.fight()
    player.board.scroll(-500, 0)
    player.press("End turn")
    player.wait(2)
    assert all(MAP.collidepoint(player.board.point_of(player[n].at)) for n in ("Bob", "Imp"))


def test_the_yellow_button_closes_in_and_then_ends_the_turn(player):
    player.fight()
    assert player.widget("main").label == "Close in"
    player.press("main")
    assert distance(player["Ann"].at, IMP.at) == 2
    assert player.widget("main").label == "End turn"


def test_the_odds_show_beforehand_and_are_worked_out_once(player, monkeypatch):
    calls, real = [], odds.counting
    monkeypatch.setattr(odds, "counting", lambda *given: calls.append(given) or real(*given))
    player.begin(text=None)
    player.press("main")
    for _ in range(3):
        assert "75% Hit 25% Miss" in player.words()
    assert len(calls) == 1


@pytest.mark.parametrize(
    ("share", "words"),
    [("0", "0%"), ("1/400", "<1%"), ("2/3", "67%"), ("399/400", ">99%"), ("1", "100%")],
)
def test_only_what_is_certain_reads_as_certain(share, words):
    assert percent(Fraction(share)) == words


def test_many_outcomes_are_gathered_into_ranges_with_their_exact_shares():
    hits = [odds.Chance(f"{n} damage", "good", Fraction(1, 40)) for n in range(20, 0, -1)]
    named = grouped([*hits, odds.Chance("Miss", "bad", Fraction(1, 2))])
    assert [(c.label, 40 * c.share) for c in (named[0], *named[-2:])] == [
        ("1–3 damage", 3),
        ("19–20 damage", 2),
        ("Miss", 20),
    ]
    words = grouped([odds.Chance(letter, "good", Fraction(1, 10)) for letter in "abcdefghij"])
    assert (words[-1].label, words[-1].share) == ("Other", Fraction(2, 10))


def test_a_click_on_a_foe_attacks_and_the_dice_roll_themselves(player):
    player.fight()
    player.click_square((9, 3))
    player.press("End turn", "End turn")
    player.click(player.point_of(player["Imp"].at))
    assert player.actions[-2] == f'do 0,"bonk",{player["Imp"].id}'
    assert player.actions[-1].startswith("roll")
    player.watch()
    assert player.delve.director.throws[-1].die.sides == 20
    player.wait(4)
    assert not player.delve.director.throws
    player.keys("l")
    assert "Ann rolls a d20 to bonk" in player.words()


def test_a_click_never_spends_a_spell_where_a_plain_deed_is_meant(player):
    player.fight()
    player.press("End turn")
    player.click_square(IMP.at)
    assert player.actions[-1] == "walk [12,3]"


def test_thirty_spells_fit_in_their_menu(player):
    player.fight()
    player.press("End turn", "Spells")
    places = [w.rect for w in player.scene.widgets() if w.id.startswith("bar-")]
    assert len(places) == 30
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    player.press("Zap 29")
    assert player["Imp"].sheet.hp == 1


def test_an_area_is_shown_before_it_is_struck_and_warns_of_friends(player):
    player.fight()
    player.press("End turn", "Spells", "Blast")
    x, y = player["Ann"].at
    player.hover((x + 1, y))
    assert player.board.marks.area[x + 1, y] == 1
    assert player.board.marks.area[x, y] == 0.5
    assert "It reaches Ann" in player.words()
    player.click_square((x + 1, y))
    assert f"A blast at {x + 1, y}." in player.log


def test_escape_and_undo_step_out_of_aiming_before_anything_else(player):
    player.fight()
    player.press("End turn")
    taken = player.actions
    for key in ("escape", "backspace"):
        player.press("Spells", "Blast")
        player.keys(key)
        assert (player.screen, player.mode, player.actions) == ("DelveScene", "Choosing", taken)


def test_another_heros_any_time_deed_is_offered(player):
    player.fight()
    player.press("Bob: Cheer")
    assert player["Bob"].sheet.cheers == 1
    assert player.delve.doer.name == "Ann"
    assert player.widget("Bob: Cheer").move.refusal


def test_with_no_turns_the_players_pick_who_steps_up(player, monkeypatch):
    monkeypatch.setattr(RULES, "takes_turns", False)
    player.fight()
    player.click_card("Bob")
    assert "Who steps up? Bob is ready." in player.words()
    player.keys("return")
    assert f'do 1,"bonk",{player["Imp"].id}' in player.actions


def test_until_they_pick_the_game_says_who_should(player, monkeypatch):
    monkeypatch.setattr(RULES, "takes_turns", False)
    monkeypatch.setattr(RULES, "decide", lambda view, piece: [Do(1, "bonk", 2)])
    player.fight()
    assert "Who steps up? Bob is ready." in player.words()


def test_the_yellow_button_sees_to_a_fallen_hero_as_the_game_would(player, monkeypatch):
    monkeypatch.setattr(Zap, "suits", lambda *_: True)
    monkeypatch.setattr(
        RULES, "decide", lambda view, _: [Do(1, "zap:3", 2)] * (not view[2].sheet.hp)
    )
    player.begin(heroes=["Ann", "Bob", "Cy"], refereed=True)
    assert player.widget("main").label == "Explore"
    player.delve.act(SetNumber(2, "hp", 0))
    player.watch()
    assert player.widget("main").label == "Bob: Zap 3"


def test_the_computer_waits_to_be_followed_and_can_be_skipped(player):
    player.fight()
    player.keys("e")
    player.click("End turn")
    player.frame(0.01)
    assert "Imp’s turn…" in player.words()
    assert player["Imp"].at == IMP.at
    player.keys("space")
    assert player["Imp"].at != IMP.at
    assert (player.mode, player.world.fight.round) == ("Choosing", 2)


def test_undo_takes_back_the_computers_moves_with_ones_own_but_no_roll(player):
    player.fight()
    player.press("End turn", "End turn")
    assert player["Imp"].at != IMP.at
    player.keys("backspace")
    assert (player["Imp"].at, player.delve.doer.name) == (IMP.at, "Bob")
    player.press("End turn", "main")
    assert not player.widget("undo").enabled
    player.keys("backspace")
    assert "A roll cannot be taken back." in player.words()


def test_questions_are_answered_on_the_map_or_among_many_buttons(player):
    player.begin()
    player.press("Ponder")
    player.click_square((5, 5))
    player.point(player.widget("24").rect.center)
    assert "Hint 24" in player.words()
    player.press("24")
    assert "Owl 24 at (5, 5)" in player.words()


def test_an_answer_that_is_a_number_is_typed(player):
    player.begin()
    player.press("Ponder")
    player.keys("return 1 7 return")
    assert "Owl: “17 at" in player.log


def test_every_answer_can_be_reached_by_paging(player):
    player.begin()
    player.press("Ponder")
    answers = set()
    for _ in range(3):
        answers |= {w.label for w in player.scene.widgets() if w.id.startswith("bar-")}
        player.keys("0")
    assert len(answers) == 25


def bonk_with_real_dice(player):
    player.begin(text=None, real_dice=True, heroes=["Ann"])
    player.press("main", "main")
    assert "Ann: roll a d20 to bonk." in player.words()


def test_a_real_die_is_typed_and_can_be_mended(player):
    bonk_with_real_dice(player)
    player.keys("2 5")
    assert "A d20 shows a number from 1 to 20." in player.words()
    player.keys("return 7 backspace 1 4")
    assert player.mode == "EnteringDie"
    player.keys("return")
    assert player.actions[-1] == "roll 14"


def test_a_real_die_is_clicked_and_the_computer_throws_its_own(player):
    bonk_with_real_dice(player)
    player.press("face-19", "face-3")
    assert player.mode == "EnteringDie"
    player.press("face-3")
    assert "Ann rolls a d20 to bonk: 3." in player.log
    assert "Imp rolls a d20" in player.log
    assert player.mode == "Choosing"


def test_putting_the_real_dice_away_rolls_the_one_that_waits(player):
    bonk_with_real_dice(player)
    player.keys("escape")
    player.click("Real dice")
    player.keys("escape")
    player.watch()
    assert "Ann rolls a d20" in player.log


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_enter_alone_wins_the_adventure(player, speed):
    player.app.settings.speed = speed
    player.sit(toy_game(IMP))
    for _ in range(60):
        if not player.endings:
            player.keys("return")
            player.watch()
    assert player.endings == 1
    assert player.world.won
    assert player["Imp"].gone == "slain"


def test_the_cards_wait_for_the_die_to_land(player):
    player.begin(text=None, heroes=["Ann"])
    player.press("main")
    imp = player["Imp"].id
    player.table.dice.roll = lambda sides: Rolled(20)
    player.delve.act(Do(0, "bonk", imp))
    assert (player["Imp"].sheet.hp, player.delve.view.piece(imp).sheet.hp) == (1, 2)
    player.watch()
    assert player.delve.view.piece(imp).sheet.hp == 1


def test_a_shortened_name_does_not_end_in_the_air(player):
    names = {short_name("Doris the Dragon", 15, room) for room in range(20, 200, 5)}
    assert names == {"Doris", "Doris the Dragon"}


def test_a_deed_that_is_seldom_meant_is_aimed_with_a_warning_and_never_done_by_a_click(player):
    table = facing("Cleric Wizard", "Dog People", "Skeletons", refereed=True)
    table.act(SetStance(table["Skeletons"].id, "friendly"))
    moves, cleric = Moves(table.game, table.state), table["Cleric"]
    assert moves.at_piece(cleric, table["Skeletons"]).id != "heal"
    player.sit(table.game)
    player.table.jump_to(table.table)
    player.delve.director.reset()
    player.delve.enter(None)
    player.press("Heal")
    assert player.table.state == table.state
    assert "Careful! Skeletons are undead." in player.words()
