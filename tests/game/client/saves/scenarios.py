"""For each kind of stored thing, a few changes made by the code that the window uses.

`create` puts one on the disk, and `open` opens it. `play` changes it step by step, in one of two
ways, and yields how it then stands in memory. `on_disk` is every copy that a new window would find.
"""

from dataclasses import replace
from functools import cache

from msgspec import structs

from game.client.dungeon import adventure_scene, saved_party
from game.client.dungeon.saved_party import SavedParty
from game.client.dungeon.saves import adventure_saves
from game.client.games import DUNGEON_EXTRAS
from game.client.heroquest import campaign
from game.client.heroquest.saves import NARRATORS_TABLES
from game.client.mayhem.saves import MATCHES, TOURNAMENTS
from game.client.mayhem.tournament.saved import SavedTournament, latest
from game.client.saves.autosave import Autosave
from game.client.saves.kinds import SaveRegistry
from game.client.startup import new_app
from game.client.window.scene import Scene
from game.client.window.settings import Settings, load_settings, save_settings
from rules.core.dice import Rolled
from rules.core.session import Session
from rules.core.storage.saves import read_save
from rules.dungeon.bots.bot import Bot
from rules.dungeon.kind_files import library
from rules.dungeon.model.adventure import Thing
from rules.dungeon.play.setup import Setup, piece_of
from rules.dungeon.saves.party import survivors
from rules.heroes.ruleset import RULES
from rules.heroquest.contest.actions import CallOff, NewGoal
from rules.heroquest.contest.storage import STORAGE as CONTESTS
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Entrant
from rules.mayhem.storage import STORAGE
from rules.mayhem.tournament import Contestant, Tournament
from tests.game.client.user import SIMPLER
from tests.rules.dungeon.builders import adventure_of
from tests.samples import SAMPLES

ENTRANTS = [Entrant(f"P{n}", replace(SIMPLER, name=f"M{n}"), -4) for n in range(4)]


def bare_window():
    app = new_app(seed=7, size=(1024, 640))
    app.push(Scene(app))
    return app


def act(session, actions):
    read = session.game.read_action
    session.play([Rolled(int(a)) if a.isdigit() else read(a) for a in actions.split(", ")])


def save_new(app, files, session, storage):
    Autosave(app, files).attach(session, storage)
    session.save()


def listed(app, kind):
    saves, faults = SaveRegistry(app, [kind]).find_all()
    assert not faults
    return {saved.path: kind.read(saved.path) for saved in saves}


class Match:
    def create(self, app):
        save_new(app, MATCHES.files, Session.begin(Mayhem(ENTRANTS[:2]), 1), STORAGE)

    def open(self, app):
        return Autosave(app, MATCHES.files, MATCHES.files.paths()[0]).read_session(STORAGE)

    def play(self, app, session, way):
        app.scene.at_risk = session.at_risk
        for actions in (("a1 east", "a1 north")[way], "c3 south, 1, 6", "forward"):
            act(session, actions)
            yield session.state

    def on_disk(self, app):
        return [table.state for table in listed(app, MATCHES).values()]


class Bouts:
    """A tournament: one bout to its end, and the start of the next."""

    ROUND = "1, 6, forward, forward, right, 1, 1, 1, 1, forward, stop"

    def create(self, app):
        SavedTournament.begin(app, Tournament(tuple(Contestant(each, None) for each in ENTRANTS)))

    def open(self, app):
        bouts, faults = latest(app)
        assert faults == bouts.catch_up() == []
        return bouts

    def play(self, app, bouts, way):
        app.scene.at_risk = bouts.at_risk
        session = bouts.next_session(way)
        yield self.standing(bouts)
        act(session, f"a1 east, c3 south, {self.ROUND}")
        yield self.standing(bouts)
        act(session, ("6, 1, 1, 1", "1, 1, 6, 1")[way])
        assert session.game.outcome(session.state)
        bouts.catch_up()
        yield self.standing(bouts)
        bouts.next_session(way)
        yield self.standing(bouts)

    def standing(self, bouts):
        return bouts.tournament.results, bouts.session and bouts.session.state

    def on_disk(self, app):
        cups = [SavedTournament.resume(app, path) for path in listed(app, TOURNAMENTS)]
        assert not [fault for each in cups for fault in each.catch_up()]
        return [self.standing(each) for each in cups]


@cache
def stock():
    return library.shipped(RULES)


def errand(heroes, name="Errand"):
    adventure = adventure_of(RULES, Thing("Lizard Man", traits={"skill": 1}))
    return Setup(RULES, structs.replace(adventure, name=name), heroes, stock())


def step(table):
    """The heroes roll their best, and the monsters their worst."""
    game, seat = table.game, table.game.actor(table.state)
    if roll := game.roll(table.state):
        table.act(Rolled(1 if seat == game.setup.referee_seat else roll.sides))
    else:
        table.act(Bot(game).decide(game.view(table.state, seat)))


def finish(scene):
    while scene.session.game.actor(scene.session.state) is not None:
        step(scene.session)
    scene.session.save()
    scene.finish()


def saved_parties():
    faults = []
    found = saved_party.read_parties(RULES, faults.append)
    assert not faults
    return found


class Adventure:
    """A party sets out, wins and comes home, which takes two files and five steps."""

    def create(self, app):
        SavedParty.new(RULES, [piece_of(RULES, stock()["Warrior"])]).change()

    def open(self, app):
        return saved_party.read_parties(RULES, app.notices.add)[0]

    def play(self, app, party, way):
        heroes, name = party.party.heroes, f"Errand {way}"
        adventure_scene.set_out(app, DUNGEON_EXTRAS["heroes"], errand(heroes, name), False, party)
        scene = app.scene
        yield heroes, (), scene.session.state
        step(scene.session)
        scene.session.save()
        yield heroes, (), scene.session.state
        finish(scene)
        yield survivors(scene.session.game.world_view(scene.session.state)), (name,), None

    def on_disk(self, app):
        out = listed(app, adventure_saves(DUNGEON_EXTRAS["heroes"]))
        return [
            (
                each.party.heroes,
                each.party.won,
                each.adventure_save and out[each.adventure_save].state,
            )
            for each in saved_parties()
        ]


class Party(Adventure):
    """At home, as in the party setup or the town."""

    def play(self, app, party, way):
        for kind in (("Elf", "Priest"), ("Magician", "Elf"))[way]:
            party.change(heroes=(*party.party.heroes, piece_of(RULES, stock()[kind])))
            yield party.party.heroes, (), None


class Campaign:
    """The narrator's table: one contest from start to end, and the start of another."""

    def create(self, app):
        told = campaign.Campaign(app)
        told.set_cast(told.cast)

    def open(self, app):
        return campaign.Campaign(app)

    def play(self, app, told, way):
        app.scene.at_risk = told.at_risk
        terms = read_save(SAMPLES / "contest-1.json", CONTESTS).game.terms
        told.begin(structs.replace(terms, goal=f"First {way}"))
        yield self.standing(told)
        told.session.play([NewGoal(f"Changed {way}")])
        yield self.standing(told)
        told.session.play([CallOff()])
        yield self.standing(told)
        told.settle(told.session.game.terms, told.session.state, (), pardoned=False)
        yield self.standing(told)
        told.begin(structs.replace(terms, goal=f"Second {way}"))
        yield self.standing(told)

    def standing(self, told):
        return told.cast, told.session and (told.session.game.terms, told.session.state)

    def on_disk(self, app):
        stories = [campaign.Campaign(app, path) for path in listed(app, NARRATORS_TABLES)]
        assert not [fault for each in stories for fault in each.faults]
        return [self.standing(each) for each in stories]


class Choices:
    """The settings. Two windows share one file, and each one's choices stand."""

    CHOICES = ("speed", ("fast", "instant")), ("level", ("brawler", "champion"))

    def create(self, app):
        save_settings(Settings(players=["Ann"]))

    def open(self, app):
        return app.settings

    def play(self, app, settings, way):
        name, values = self.CHOICES[way]
        for value in values:
            setattr(settings, name, value)
            app.save_settings()
            yield name, value

    def on_disk(self, app):
        settings = load_settings()
        assert settings.players == ["Ann"]
        changed = [(name, getattr(settings, name)) for name, _ in self.CHOICES]
        return [each for each in changed if each[1] != getattr(Settings(), each[0])] or [None]


SCENARIOS = [Match(), Bouts(), Adventure(), Party(), Campaign(), Choices()]
