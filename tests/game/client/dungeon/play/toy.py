"""A small game that uses everything the screen offers, and a player to play it."""

import pygame
from msgspec import Struct
from msgspec.structs import replace

from game.client.dungeon.play.layout import CLEAR
from game.client.dungeon.play.modes.waiting import Watching
from game.client.dungeon.play.scene import DelveScene
from rules.core.session import Session
from rules.core.user_files import fields
from rules.dungeon.delve.game import Delve
from rules.dungeon.map.grid import around
from rules.dungeon.model.actions import Begin, Do
from rules.dungeon.model.adventure import Room, Thing, mapless
from rules.dungeon.model.descriptions import CardContent, Gauge, Summary
from rules.dungeon.model.kinds import ROLES, Kind
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActAt, ActOn
from rules.dungeon.play.ruleset import Ruleset, SheetNumber
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.play.story_rules import StoryRules
from tests.rules.dungeon.builders import THREE_ROOMS, adventure_of


class Sheet(Struct):
    hp: int = 9
    spells: int = 0
    candle: int = 0  # seconds left
    cheers: int = 0
    blasts: int = 0


FIELDS = fields.Group(
    Sheet,
    fields.Number("hp", high=99, default=9),
    fields.Number("spells", high=99),
    fields.Number("candle", high=999),
)


def hurt(play, piece):
    piece.sheet.hp -= 1
    play.mark(piece, "−1", "plain", f"{piece.name} is hurt.")


class Bonk(ActOn):
    id, label, text = "bonk", "Bonk", "Hit on 6 or more."

    def perform(self, play, doer, target):
        play.provoke(target)
        hit = play.roll(doer, 20, "to bonk") >= 6
        play.verdict(*(("Hit", "good") if hit else ("Miss", "bad")))
        if hit:
            hurt(play, target)


class Zap(ActOn):
    group, reach, text = "Spells", IN_SIGHT, "It never misses."

    def __init__(self, number):
        self.id, self.label = f"zap:{number}", f"Zap {number}"

    def suits(self, view, doer, target):
        return target.role in ("monster", "trap")

    def perform(self, play, doer, target):
        play.provoke(target)
        hurt(play, target)


class Blast(ActAt):
    id, label, group, reach, text = "blast", "Blast", "Spells", 6, "It hurts all around."

    def area(self, view, doer, at):
        return dict.fromkeys(around(at), 0.5) | {at: 1.0}

    def perform(self, play, doer, square):
        doer.sheet.blasts += 1
        play.tell(f"A blast at {square}.")


class Cheer(Act):
    id, label, text, any_time = "cheer", "Cheer", "Once only.", True

    def refusal(self, view, doer):
        return f"{doer.name} is hoarse." if doer.sheet.cheers else ""

    def perform(self, play, doer):
        doer.sheet.cheers = 1


class Ponder(Act):
    """Asks for one of the squares of room 1, and then for one of 25 numbers."""

    id, label, text = "ponder", "Ponder", "Think."

    def perform(self, play, doer):
        spots = [Choice(str(s), f"Spot {s}", at=s) for s in play.grid.areas[1]]
        spot = spots[play.ask(doer, "Where?", spots)]
        number = play.ask(
            doer, "How many?", [Choice(str(n), str(n), f"Hint {n}") for n in range(25)]
        )
        play.speak("Owl", "bat", f"{number} at {spot.at}")


class ToyStory(StoryRules):
    talents = wounded = heal = harm = None

    def chance(self, view, hero, talent, difficulty):
        return 0.5

    def test(self, play, hero, talent, difficulty):
        return play.roll(hero, 6, f"to be {talent}") > 3

    def test_words(self, talent, difficulty):
        return "4 or more"


class Toy(Ruleset):
    name, title, blurb, referee, sheet_type = "toy", "Toy", "A toy.", "Keeper", Sheet
    fields, story = dict.fromkeys(ROLES, FIELDS), ToyStory()

    def summary(self, view, piece):
        lit = [f"Candle {piece.sheet.candle} s"] if piece.sheet.candle else []
        return Summary("A toy", [Gauge("HP", piece.sheet.hp, 9)], lit, ["A stick"], ["It wobbles."])

    def guide(self):
        return [
            CardContent(
                "Rules", "Bonking", text=["Roll high."], table=[("d20", "Does"), ("6", "Hit")]
            )
        ]

    def cards(self):
        return [CardContent("Spell", f"Zap {n}", text=[Zap.text]) for n in range(30)]

    def numbers(self, piece):
        return [SheetNumber("HP", "hp", 0, 99)] if piece.role in ("hero", "monster") else []

    def deeds(self, view, piece):
        spells = [Blast(), *map(Zap, range(1, piece.sheet.spells))] if piece.sheet.spells else []
        return [Bonk(), *spells, *([Cheer(), Ponder()] if piece.role == "hero" else [])]

    def standing(self, piece):
        return piece.sheet.hp > 0

    def speed(self, view, piece):
        return 3

    def timing(self, view):
        return 2 if any(hero.sheet.candle for hero in view.heroes()) else None

    def tick(self, play, seconds):
        for hero in play.heroes():
            hero.sheet.candle = max(0, hero.sheet.candle - seconds)

    def step_on(self, play, walker, thing):
        play.remove(thing, "taken", f"{walker.name} meets {thing.name}.")

    def settle(self, play):
        for monster in play.monsters():
            if monster.sheet.hp <= 0:
                play.remove(monster, "slain", f"{monster.name} is beaten.")

    def roll_monster(self, play):
        play.provoke(play.add(Thing("Imp")))

    def decide(self, view, piece):
        return [Do(piece.id, Bonk.id, foe.id) for foe in view.foes(piece)]

    card = stock = invent = None


RULES = Toy()
KINDS = {
    kind.name: kind
    for kind in (
        Kind("Ann", "hero", look={"like": "fighter"}),
        Kind("Bob", "hero", look={"like": "wizard"}, traits={"spells": 30}),
        Kind("Cy", "hero", look={"like": "thief"}, traits={"candle": 60}),
        Kind("Imp", "monster", "Small and cross.", {"like": "imp"}, traits={"hp": 2}),
        Kind("Pit", "trap", look={"like": "pit"}),
        Kind("Gem", "treasure", look={"like": "gem"}),
    )
}
IMP = Thing("Imp", at=(12, 3))


def toy_game(*things, heroes=("Ann", "Bob"), hall=(), refereed=False, text=THREE_ROOMS, **story):
    """Loose things go in room 2, and `hall` in room 1. With no `text` there is no map."""
    party = tuple(piece_of(RULES, KINDS[name]) for name in heroes)
    rooms = {1: Room("Hall", "It echoes.", things=tuple(hall))}
    adventure = adventure_of(RULES, *things, rooms=rooms, text=text) if text else mapless("toy")
    return Delve(Setup(RULES, replace(adventure, **story), party, KINDS, refereed=refereed))


class Player:
    """A `User` at the dungeon's screen."""

    def __init__(self, user):
        self.user, self.app = user, user.app
        self.saves = self.endings = 0

    def __getattr__(self, name):
        return getattr(self.user, name)

    def __getitem__(self, name):
        return next(piece for piece in self.world.pieces.values() if piece.name == name)

    def sit(self, game, real_dice=False, seed=1):
        self.table = Session.begin(game, seed)
        self.table.real_dice, self.table.saver = real_dice, self
        self.delve = DelveScene(self.app, self.table, self._finish)
        self.app.push(self.delve)
        self.frame()

    def begin(self, *things, real_dice=False, **terms):
        self.sit(toy_game(*things, **terms), real_dice)
        self.delve.act(Begin())
        self.watch()
        self.keys("escape")
        if self.screen == "Pause":
            self.keys("escape")

    def fight(self, **terms):
        """The party has just walked in on the Imp."""
        self.begin(IMP, **terms)
        for square in ((6, 3), (7, 3)):
            self.click_square(square)
        assert self.world.fight

    def save(self, session):
        self.saves += 1

    def at_risk(self):
        return ""

    def _finish(self):
        self.endings += 1

    @property
    def world(self):
        return self.table.state.world

    @property
    def mode(self):
        return type(self.delve.mode).__name__

    @property
    def board(self):
        return self.delve.director.displays[0].board

    @property
    def actions(self):
        return [entry.action for entry in self.table.log]

    @property
    def log(self):
        return " ".join(line for entry in self.table.log for line in entry.lines)

    def words(self):
        """With those of the panels that are painted once and then copied."""
        canvas = self.app.canvas
        canvas.patch = lambda key, rect, paint: paint(canvas)
        words = self.user.words()
        del canvas.patch
        return words

    def names(self):
        """What each widget says, or else its id."""
        return [getattr(widget, "label", "") or widget.id for widget in self.scene.widgets()]

    def widget(self, name):
        """Of two with one label, the first: the bar's button, and not the yellow one."""
        return self.user.widget(f"{name} 1" if self.names().count(name) > 1 else name)

    def click(self, target):
        self.user.click(self.widget(target).rect.center if isinstance(target, str) else target)

    def watch(self):
        """Let animations and the computer's moves play out."""
        for _ in range(2000):
            if not isinstance(self.delve.mode, Watching):
                return
            self.delve.tick(0.1)
        raise AssertionError("the screen never asks for a move")

    def point_of(self, square):
        """Having scrolled it to the middle, clear of every panel."""
        self.frame(0)
        self.delve.tick(0)
        self.board.scroll(*(pygame.Vector2(self.board.point_of(square)) - CLEAR.center))
        self.frame(0)
        return self.board.point_of(square)

    def hover(self, square):
        self.point(self.point_of(square))
        self.frame(0)

    def click_square(self, square):
        self.click(self.point_of(square))
        self.watch()

    def click_card(self, name):
        places = self.delve.painter.card_places()
        self.click(next(rect.center for piece, rect in places if piece.name == name))

    def press(self, *names):
        for name in names:
            self.click(name)
            self.scene.tick(0)
            self.watch()
