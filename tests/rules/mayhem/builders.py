"""Short ways to set up a monster, a position and a fight."""

from msgspec.structs import replace

from rules.core.dice import Rolled
from rules.core.storage.files import write_file
from rules.mayhem.decisions import Move
from rules.mayhem.deck import LIBRARY
from rules.mayhem.effects import EFFECTS
from rules.mayhem.match import Mayhem
from rules.mayhem.monster_file import monster_from
from rules.mayhem.referee import movement
from rules.mayhem.ring import read_pose
from rules.mayhem.state import Entrant, Phase

PLAYERS = ("Ann", "Ben", "Cat", "Dev")
PLAIN_RED = ["1 DAM", "1 DAM", "2 DAM", "2 DAM", "3 DAM", "4 DAM"]
PLAIN_BLUE = ["-", "1 DEF", "1 DEF", "2 DEF", "2 DEF", "3 DEF"]


def monster(red="-", blue="-", health=9, move=3, name="Monster"):
    """A chart given as one face shows it on every roll; as two or three, on equal shares."""

    def chart(faces):
        faces = [faces] if isinstance(faces, str) else faces
        return [face for face in faces for _ in range(6 // len(faces))]

    stats = {"name": name, "health": health, "move": move}
    return monster_from(stats | {"offense": chart(red), "defense": chart(blue)})


def plain(**changes):
    return monster(**{"red": PLAIN_RED, "blue": PLAIN_BLUE, "health": 5, "name": "Plain"} | changes)


def game_of(*monsters, **terms):
    return Mayhem([Entrant(p, m) for p, m in zip(PLAYERS, monsters, strict=False)], **terms)


def random_face(dice, word):
    numbers = f"{dice.between(0, 3)} {dice.pick((word, word, 'DAM (R)'))}"
    effects = []
    for _ in range(dice.pick((0, 1, 1, 2))):
        kind = dice.pick(list(EFFECTS.values()))
        effects.append(str(kind(dice.between(1, 2)) if kind.counted else kind()))
    return ", ".join(dice.shuffled([numbers, *effects]))


def random_monster(dice, red_faces=6, blue_faces=6, health=(1, 8), move=(0, 4)):
    """Any mix of effects, in any order, on either die."""
    red = [random_face(dice, "DAM") for _ in range(red_faces)]
    blue = [random_face(dice, "DEF") for _ in range(blue_faces)]
    return monster(red, blue, dice.between(*health), dice.between(*move))


class Scene:
    """A match at the start of a turn, with each monster given as (monster, "b2 north")."""

    def __init__(self, *placed, active=0, turn=1, tokens=None, **terms):
        self.game = game_of(*(each for each, _ in placed), **terms)
        start = self.game.start()
        self.state = replace(
            start,
            phase=Phase.MOVE,
            turn=turn,
            active=active,
            poses=tuple(read_pose(pose) for _, pose in placed),
            tokens=tokens or start.tokens,
            agenda=movement(active, placed[active][0].move),
        )
        self.events = []

    def do(self, *actions):
        for action in actions:
            self.state, events = self.game.apply(self.state, self.game.read_action(action))
            self.events += events
        return self

    def fight(self, *pips):
        """End any movement and roll every die: these first, then ones."""
        if self.state.phase is Phase.MOVE:
            self.do(Move.STOP)
        pips, turn = list(pips), self.state.turn
        while self.state.phase is Phase.ROLL and self.state.turn == turn:
            self.state, events = self.game.apply(self.state, Rolled(pips.pop(0) if pips else 1))
            self.events += events
        return self

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def tokens(self):
        return self.state.tokens

    @property
    def poses(self):
        return tuple(pose and str(pose) for pose in self.state.poses)

    @property
    def actor(self):
        return self.game.actor(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def offered(self):
        return [self.game.write_action(action) for action in self.game.actions(self.state)]


def save_monster(monster):
    """Put it among the user's own, and give its file."""
    path = LIBRARY.saved_path(monster)
    write_file(path, LIBRARY.toml(monster, path.parent))
    return path
