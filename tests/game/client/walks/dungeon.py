from game.client.dungeon.play.layout import MAIN, MAP
from game.client.dungeon.play.modes.bookends import Finished
from game.client.dungeon.play.modes.choosing import Choosing
from game.client.dungeon.play.modes.mode import MoveButton
from game.client.dungeon.play.modes.real_dice import EnteringDie
from game.client.dungeon.play.modes.story import Conversing, Offering
from game.client.dungeon.play.modes.waiting import Watching
from game.client.dungeon.try_out import try_out
from rules.core.text import MAX_NAME
from rules.dungeon.bots.trials import arena
from rules.dungeon.kind_files import library
from rules.dungeon.model.actions import Answer, CallEnd, Fire
from rules.dungeon.model.adventure import Thing
from rules.dungeon.story.telling import GOODBYE
from rules.games import DUNGEON_GAMES
from tests.game.client.dungeon.adventures import clicks, open_setup, start_errand, start_story
from tests.game.client.user import widgets_by_name


def _watch(user, seconds=2):
    """Until a person is needed, and the camera has come to rest."""
    while isinstance(user.scene.mode, Watching):
        user.scene.hurry()
    user.frame(0)
    for _ in range(round(seconds * 4)):
        user.app.clock += 0.25
        user.scene.tick(0.25)


def _press_on(user):
    assert not isinstance(user.scene.mode, Finished)
    user.keys("1" if isinstance(user.scene.mode, Conversing | Offering) else "return")
    while isinstance(user.scene.mode, Watching):
        user.scene.hurry()


def _play_until(user, ready):
    """On the yellow button alone."""
    while not ready(user.scene):
        _press_on(user)
    _watch(user)


def _choosing(scene):
    return isinstance(scene.mode, Choosing)


def _fighting(scene):
    return _choosing(scene) and scene.view.world.fight


def _set_out(user, game, *terms):
    open_setup(user, game)
    clicks(user, *terms, "Set out!")


def _fill_party(user):
    for seat in (4, 5):
        user.click("Add a hero")
        user.click(f"hero-{min(seat, len(user.app.scenes[-2].roster.candidates()))}")


def musters(user):
    for game in DUNGEON_GAMES:
        open_setup(user, game)
        yield game
    open_setup(user, "patrol")
    for button, stop in (
        ("change-1", "heroes"),
        ("Options", "options"),
        ("other-stories", "tales"),
    ):
        user.click(button)
        yield stop
        user.keys("escape")
    clicks(user, "A new dungeon", "refereed", "Real dice")
    yield "generated"
    clicks(user, "As written", "Options")
    yield "as-written"
    user.click("page-next")
    yield "more-options"


def homecoming(user):
    start_errand(user)
    _play_until(user, lambda scene: isinstance(scene.mode, Finished))
    yield "last-words"
    user.click("Go on")
    user.frame(1)
    yield "victory"
    user.click("Next adventure")
    yield "veterans"
    user.click("Saved parties")
    yield "parties"


def heroes(user):
    _set_out(user, "heroes")
    yield "threshold"
    user.keys("return")
    _watch(user)
    yield "question"
    _play_until(user, _choosing)
    yield "roaming"
    _play_until(user, _fighting)
    yield "fight"
    user.scene.session.real_dice = True
    _play_until(user, lambda scene: isinstance(scene.mode, EnteringDie))
    user.keys("3")
    yield "real-dice"


def sheets(user):
    _set_out(user, "polyhedragon")
    _play_until(user, _fighting)
    for name in ("Menu", "Rules", "Log", "quest", "sheet"):
        user.click(name)
        user.scene.tick(0)
        yield name.lower()
        user.app.pop()


def patrol(user):
    _set_out(user, "patrol")
    _play_until(user, lambda scene: _fighting(scene) and "Bow 1" in widgets_by_name(scene))
    yield "fight"
    user.keys("n")
    yield "cursor"
    user.keys("escape")
    menu = next(w for w in user.scene.widgets() if isinstance(w, MoveButton) and w.icon)
    user.click(menu.id)
    user.point(user.scene.widgets()[0].rect.center)
    yield "menu"
    clicks(user, "Back", "Bow 1")
    yield "aiming"


def heroquest(user):
    _set_out(user, "heroquest")
    _play_until(user, _choosing)
    yield "roaming"
    _play_until(user, _fighting)
    yield "obstacle"


def referee(user):
    _set_out(user, "polyhedragon", "refereed")
    _play_until(user, _fighting)
    user.click("Try")
    user.scene.tick(0)
    yield "try"
    user.app.pop()
    user.click("Tools")
    yield "tools"
    user.click("Place")
    user.scene.tick(0)
    yield "place"
    user.click(user.scene.widgets()[1].id)
    user.keys("up")
    yield "placing"
    clicks(user, "Back", "Numbers")
    yield "picking"
    user.keys("1")
    yield "numbers"
    clicks(user, "Cancel", "Whole map", "Pass the screen")
    yield "curtain"
    user.keys("return")
    _watch(user)
    yield "whole-map"
    clicks(user, "Back to play", "Play on", "Tools", "Whole map", "Second window", "Their window")
    yield "their-window"


def story(user):
    start_story(user, "patrol", "refereed")
    user.keys("return")
    _watch(user)
    yield "speech"
    _play_until(user, _choosing)
    clicks(user, "Tools", "Notes", "Show it all")
    yield "notes"
    clicks(user, "Close", "Events")
    yield "events"
    clicks(user, "Close", "Back to play", "Play on")
    _play_until(user, lambda scene: isinstance(scene.mode, Conversing))
    yield "conversation"
    user.scene.act(Answer(GOODBYE.id))
    user.scene.session.act(Fire(1))
    user.scene.session.act(Fire(2))
    user.scene.finish()
    user.frame(1)
    user.click("To town!")
    yield "street"


def mapless(user):
    _set_out(user, "patrol", "No map")
    _play_until(user, _choosing)
    user.click("d20")
    _watch(user)
    yield "table"
    _play_until(user, _fighting)
    yield "fight"


def trial(user):
    rules, pest = DUNGEON_GAMES["heroes"], Thing("Lizard Man", traits={"skill": 1})
    try_out(user.app, "heroes", arena("heroes", (pest,), ()), library.shipped(rules))
    yield "threshold"
    _play_until(user, lambda scene: isinstance(scene.mode, Finished))
    user.click("Go on")
    user.frame(1)
    yield "ending"


def tips(user):
    user.app.settings.learnt.clear()
    _set_out(user, "patrol")
    told = set()
    while "odds" not in told:
        _press_on(user)
        _watch(user)
        user.frame(0)
        user.scene.tick(0)
        if (tip := user.scene.teacher.tutor.lesson) and tip.name not in told:
            told.add(tip.name)
            if tip.name in ("walk", "patrol:sneak", "turn", "odds"):
                yield tip.name.replace(":", "-")


def long_names(user):
    open_setup(user, "heroquest")
    _fill_party(user)
    for seat, recruit in enumerate(user.scene.roster.going):
        recruit.typed = ("W" * MAX_NAME, "Wilhelmina Montgomery-Featherstonehaugh")[seat % 2][:-1]
        recruit.typed += str(seat)
    yield "muster"
    clicks(user, "refereed", "Set out!")
    yield "threshold"
    _play_until(user, _fighting)
    yield "fight"
    user.scene.session.act(CallEnd(False))
    user.scene.finish()
    user.frame(1)
    yield "ending"


def readme(user):
    """A duel with a dragon, after the first throw."""
    open_setup(user, "heroes")
    clicks(user, "Add a hero", "hero-4", "Set out!")
    _play_until(
        user, lambda scene: any("Dragon" in p.name for p in scene.view.world_view.fighters())
    )
    _press_on(user)
    user.click("zoom-in")
    _watch(user, 4)  # until the dice are cleared away
    user.scene.director.news.clear()
    user.drag(MAP.center, MAP.move(-80, -20).center)
    user.point(MAIN.center)
    yield "fight"
