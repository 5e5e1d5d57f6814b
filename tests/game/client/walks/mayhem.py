from dataclasses import replace

from game.client.mayhem.ring.arrows import arrow_spot
from game.client.mayhem.setup.lineup import begin_match
from rules.core.dice import Rolled
from rules.mayhem import deck
from rules.mayhem.faces import read_face
from rules.mayhem.match import Mayhem
from rules.mayhem.ring import read_pose
from rules.mayhem.state import Entrant
from tests.game.client.mayhem.pupil import read_tips

PLAYERS = ("Ann", "Bob", "Cleo", "Dev")
LONG_NAMES = ("Wolfeschlegelsteinhausenbergerdorff Snr.", "<b>Бабушка</b> & {co}", "W" * 40, "I")
# Charts made to reach every kind of choice.
OFFENSE = (
    "1 DAM",
    "Whirl: 3 DAM, spin",
    "Suplex: 3 DAM, throw",
    "Spit: 3 DAM (R)",
    "Jab: step 1, 1 DAM",
    "Big Finish: 9 DAM",
)
PICTURED_TIPS = ("place", "move", "roll", "red die", "aim", "sum", "hearts", "effect spin")
DEFENSE = ("-", "Block: 1 DEF") * 3


def _drilled(*numbers):
    offense, defense = (tuple(map(read_face, chart)) for chart in (OFFENSE, DEFENSE))
    monsters = (deck.shipped()[n] for n in numbers)
    return [replace(m, offense=offense, defense=defense, move=3, health=9) for m in monsters]


def _match(user, monsters, players=PLAYERS, real_dice=False, bots=None, **terms):
    entrants = [Entrant(*pair) for pair in zip(players, monsters, strict=False)]
    user.app.push(begin_match(user.app, Mayhem(entrants, **terms), real_dice, bots))
    return user.scene


def _start(user, actions):
    """Like `User.arrange`, but what follows is left to be watched."""
    read = user.scene.session.game.read_action
    user.scene.act([Rolled(int(a)) if a.isdigit() else read(a) for a in actions.split(", ")])
    assert not user.scene.refusal


def _until(user, ready, then=0.0):
    for _ in range(600):
        if ready():
            user.scene.tick(then)
            return
        user.scene.tick(0.04)
    raise AssertionError(f"stuck at {user.screen}")


def _point(user, pose):
    user.point(user.scene.ring.camera.point(arrow_spot(read_pose(pose))))


def _pictured_tips(user):
    return (tip.name.replace(" ", "-") for tip in read_tips(user) if tip.name in PICTURED_TIPS)


def line_up(user):
    user.click("Play the computer")
    yield "duel"
    user.click("seat-1-monster")
    yield "picker"
    for name in (
        "Back",
        "add-player",
        "add-player",
        "seat-2-health-plus",
        "Real dice",
        "seat-3-who",
    ):
        user.click(name)
    yield "who"
    user.click("Rookie")
    yield "rumble"
    user.click("As written")
    yield "as-written"


def help_pages(user):
    user.click("How to play")
    for page in ("Rules", "Effects", "Fine print", "House rules", "First match", "Controls"):
        user.click(page)
        yield page.lower().replace(" ", "-")


def moving(user):
    scene = _match(user, _drilled(2, 3))
    yield "corner"
    user.click(scene.ring.camera.centre)
    yield "refusal"
    user.arrange("a1 north, c3 south")
    yield "roll-off"
    user.arrange("6, 1")
    _point(user, "b2 east")
    yield "move"
    user.arrange("left")
    user.keys("left")
    yield "leave-the-ring"
    user.click("Stay in")
    user.keys("r")
    user.click("House rules")
    yield "rules-in-play"
    user.app.pop()
    for widget, picture in (("seat-1-card", "card"), ("log", "log"), ("menu", "menu")):
        user.click(widget)
        yield picture
        user.app.pop()


def fighting(user):
    scene = _match(user, _drilled(2, 3))
    user.arrange("a1 north, c3 south, 6, 1, forward, right, forward, 1, 1, 1, 1")
    user.arrange("forward, right, stop")
    yield "roll"
    _start(user, "1, 2, 2, 2")
    scene.tick(0.3)
    yield "dice"
    user.watch()
    yield "diamond"
    _start(user, "+1 DAM")
    _until(user, lambda: len(scene.director.shown.attacks) == 2, then=0.2)
    yield "hit"
    user.watch()
    yield "spin"
    user.arrange("c2 south, stop, 3, 1, 1, 1")
    _start(user, "+1 DEF")
    _until(user, lambda: scene.ring.figures[1].ground.x > 1.5)
    yield "ring-out"
    user.watch()
    yield "put-back"
    user.arrange("c2 east, stop, 1, 1, 6, 1")
    _start(user, "+1 DAM")
    _until(user, lambda: scene.ring.cheering > 2, then=0.3)
    yield "knockout"
    _until(user, lambda: user.screen == "Result", then=1.7)
    yield "result"


def long_rumble(user):
    monsters = [
        replace(m, name=f"His Most Dreadful Majesty {m.name}") for m in _drilled(4, 5, 6, 7)
    ]
    _match(user, monsters, LONG_NAMES, real_dice=True)
    user.arrange("a3 east, c3 south, c1 west, a1 north, 6, 1, 1, 1, stop")
    user.keys("4 3 4 2 4")
    yield "real-dice"
    user.arrange("4, 3, 4, 2, 4, 6, 4, 3")
    yield "sums"


def coached(user):
    """One round against a champion, lost by walking into its jaws."""
    user.app.settings.coach = True
    scene = _match(user, _drilled(2, 4), bots={1: "champion"}, turns_each=1)
    user.arrange("a1 east")
    scene.tick(4)
    yield "thinking"
    user.arrange("c3 west, 6, 1")
    user.click("hint")
    user.wait_for(lambda: scene.coach.hint(scene.question) and scene.coach.odds)
    _point(user, "b2 north")
    scene.tick(1)
    yield "hint"
    user.arrange("forward, forward, stop, 1, 1, 1, 1, left, forward, stop, 1, 1, 4, 1")
    scene.tick(0)
    user.scene.tick(1)
    user.click("review")
    yield "reviewing"
    user.wait_for(lambda: user.scene.review)
    yield "review"
    user.click("Next mistake")
    yield "mistake"
    user.scene.go_to(len(user.scene.review.moments))
    yield "luck"


def tournament(user):
    user.click("Tournament")
    for _ in range(3):
        user.click("add-player")
    user.scene.levels[4:] = "rookie", "brawler", "rookie"
    yield "entry-list"
    user.click("Start!")
    cup = user.scene.cup
    cup.tournament = replace(cup.tournament, results=(0, None, 1, 1, None))
    yield "bracket"
    cup.tournament = replace(cup.tournament, results=(*cup.tournament.results, 1, 0, 0))
    for _ in range(26):
        user.scene.tick(0.1)
    yield "champion"
    user.click("Hooray!")
    yield "won"


def bout(user):
    user.click("Tournament")
    user.click("Start!")
    user.click("Fight!")
    scene = user.scene
    user.arrange("a1 north, c3 north, 6, 1")
    while user.state.phase != "over":
        _start(user, "stop, 1, 1, 1, 1")
        scene.director.skip()
    scene.tick(0)
    user.scene.tick(1)
    yield "result"


def first_match(user):
    """Each kind of tip, in the order in which a new player might meet them."""
    user.app.settings.learnt.clear()
    _match(user, _drilled(2, 3))
    for actions in (
        "a1 north",
        "c3 south, 6, 1",
        "forward",
        "stop, 1, 2, 1, 1",
        "forward, right, stop, 1, 1, 1, 1",
        "right, forward, stop, 2, 1, 1, 1",
        "+1 DAM",
    ):
        yield from _pictured_tips(user)
        _start(user, actions)
    yield from _pictured_tips(user)


def faulty_monsters(user):
    first = deck.shipped()[0]
    _match(user, [replace(first, look={"body": "teapot"}), replace(first, name="怪獣")])
    user.arrange("a1 east, c3 south")
    yield "plain"


def readme(user):
    """Two shipped monsters, as they are, at the moment a hit lands."""
    scene = _match(user, [deck.shipped()[2], deck.shipped()[10]], ("Player 1", "Player 2"))
    user.arrange("a1 north, c3 south, 6, 1, forward, right, stop, 2, 2, 1, 3")
    user.arrange("forward, right, stop, 3, 4, 4, 1")
    user.arrange("stop, 5, 2, 1, 3")
    _start(user, "forward, stop, 4, 2, 4, 2")
    user.watch()
    _start(user, "+1 DAM")
    _until(user, lambda: len(scene.director.shown.attacks) == 2, then=0.17)
    yield "hit"
