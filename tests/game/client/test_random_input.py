import random

import pygame
import pytest

from game.client.mayhem.camera import spot
from game.client.mayhem.tournament.bracket import Bracket
from game.client.mayhem.tournament.cup import Cup
from game.client.mayhem.tournament.entry import EntryList
from game.client.title import Title
from rules.core.dice import Rolled
from rules.mayhem.state import Entrant, Phase
from rules.mayhem.tournament import Contestant, Tournament
from tests.game.client.user import SIMPLER

KEYS = "up down left right return space tab escape backspace w a d r l f m c t 1 2 3 4 5 6 0 home"


def mash(user, chance):
    kind = chance.random()
    anywhere = chance.uniform(-20, 1300), chance.uniform(-40, 760)
    if kind < 0.3:
        user.keys(chance.choice(KEYS.split()))
    elif kind < 0.45:
        user.keys("return")
    elif kind < 0.65 and user.scene.widgets():
        user.click(chance.choice(user.scene.widgets()).rect.center)
    elif kind < 0.85:
        user.click((chance.uniform(360, 920), chance.uniform(200, 580)))
    elif kind < 0.9:
        user.click(anywhere)
    elif kind < 0.95:
        user.point(anywhere)
    elif kind < 0.97:
        user.send(pygame.MOUSEWHEEL, x=0, y=chance.choice((-3, 1)))
    else:
        user.type(chance.choice(["é", "\u0301", "\u200b", "😀", "<", " ", "\t", "ß"]))


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_and_keys_raise_nothing_and_the_save_keeps_up(user, seed):
    chance, screens = random.Random(seed), set()
    for step in range(900):
        if step % 300 == 0:
            user.app.go_home()
        if user.screen == "Title":
            user.scene.choose(user.scene.fronts["mayhem"])
        mash(user, chance)
        if not user.app.scenes:
            user.app.push(Title(user.app))
        user.frame(0.3) if step % 8 == 0 else user.scene.tick(0.3)
        screens.add(user.screen)
        if user.screen == "MatchScene":
            assert user.saved().state == user.state
    assert {"Title", "Lineup", "MatchScene", "Help", "Log"} <= screens


def against_a_bot(user):
    user.app.settings.coach = True
    user.match(bots={0: "champion"}, monster=SIMPLER)


def in_a_rumble(user):
    user.app.settings.coach = True
    user.match(
        players=("Ann", "Bob", "Cy"),
        real_dice=True,
        bots={0: "rookie", 2: "perfect"},
        monster=SIMPLER,
    )


def in_the_review(user):
    user.match(bots={0: "rookie", 1: "rookie"}, monster=SIMPLER)
    user.wait_for(lambda: user.screen == "Result")
    user.wait(1)
    user.click("Review")


def in_the_entry_list(user):
    def begin(tournament):
        user.app.replace(Bracket(user.app, Cup.begin(tournament, user.app.notices.add)))

    user.app.push(EntryList(user.app, begin))
    user.click("Who 2")


def in_a_tournament(user):
    bots = [Contestant(Entrant(f"Bot {n}", SIMPLER, -5), "brawler") for n in range(3)]
    user.app.push(Bracket(user.app, Cup.begin(Tournament(tuple(bots)), user.app.notices.add)))


@pytest.mark.parametrize(
    ("begin", "expected"),
    [
        (against_a_bot, {"BotChoice", "BotRoll", "AskWalk"}),
        (in_a_rumble, {"BotChoice", "AskRealDice"}),
        (in_the_review, {"ReviewScene", "Result"}),
        (in_a_tournament, {"Bracket", "BotChoice", "Celebration"}),
        (in_the_entry_list, {"EntryList", "Who", "Picker", "Bracket"}),
    ],
)
def test_random_input_among_bots_the_coach_and_a_tournament_raises_nothing(user, begin, expected):
    chance, seen = random.Random(1), set()
    # Enter leaves the entry list at once, so it is opened afresh more often.
    steps, visit = (200, 10) if begin is in_the_entry_list else (500, 100)
    for step in range(steps):
        if len(user.app.scenes) < 2 or step % visit == 0:
            user.app.go_home()
            begin(user)
        mash(user, chance)
        user.frame(0.5) if step % 8 == 0 else user.scene.tick(0.5)
        if chance.random() < 0.6:
            user.desk.finish()
        seen.add(user.asked)
        if user.screen == "MatchScene":
            assert user.saved().state == user.state
    assert expected <= seen
    assert not user.app.notices.told


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_animation_ends_where_the_rules_say(user, players):
    """Just before the director tidies up, the stunts must already have brought all into place."""
    chance = random.Random(players)
    user.match(players=("Ann", "Bob", "Cy", "Di")[:players])
    scene, show, checked = user.scene, user.scene.ring.show, []

    def check_then_show(poses):
        for puppet, pose in zip(scene.ring.puppets, poses, strict=True):
            if pose:
                assert puppet.ground.distance_to(spot(pose.tile)) < 1e-6
                assert (puppet.facing, puppet.alpha) == (pose.facing, 1)
        checked.append(poses)
        show(poses)

    scene.ring.show = check_then_show
    while scene.session.state.phase is not Phase.OVER:
        action = chance.choice(scene.session.game.actions(user.state))
        scene.roll() if isinstance(action, Rolled) else scene.act([action])
        user.frame(chance.random())
        user.watch()
    assert len(checked) > 20
    assert user.screen == "Result"
