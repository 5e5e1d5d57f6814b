"""The buttons that are there whatever the mode, and what they open."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GREEN
from game.client.dungeon.play.help import Help
from game.client.dungeon.play.layout import (
    DICE_TRAY,
    EXAMINE,
    LATELY,
    MENUS,
    QUEST,
    TOOLS,
    TRY,
    UNDO,
)
from game.client.dungeon.play.modes.acting import Acting
from game.client.dungeon.play.modes.waiting import Throwing
from game.client.dungeon.play.sheets import Quest
from game.client.dungeon.play.view import colour_of
from game.client.options import Options, speed_button
from game.client.ui.asking import AskWords
from game.client.ui.colours import darker
from game.client.ui.pause import Pause
from game.client.ui.polyhedra import FaceButton
from game.client.ui.reading import Log
from game.client.ui.widgets import Button, Switch, Widget, grid, row
from rules.dungeon import rulings
from rules.dungeon.actions import Attempt, CallRoll

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

IDEAS = ("Listen carefully", "Shout a challenge", "Tell a joke", "Do a little dance")


def around_the_map(scene: "DelveScene") -> list[Widget]:
    app, view = scene.app, scene.view
    menu, rules, log = row(MENUS, 3, 6)
    can_undo = scene.session.steps_to_undo() > 0
    widgets = [
        Button("Undo", UNDO, scene.undo, label="", icon="undo", hint="Undo", enabled=can_undo),
        *([] if isinstance(scene.mode, Throwing) else [_try_something(scene)]),
        Button("Menu", menu, partial(pause, scene)),
        Button("Rules", rules, lambda: app.push(Help(app, view.setup.rules)), keys=Help.KEYS),
        Button("Log", log, partial(_open_log, scene), keys=Log.KEYS),
        Widget("Quest", QUEST, lambda: app.push(Quest(app, view)), keys=Quest.KEYS),
        *_top_right(scene),
        Widget("Lately", LATELY, partial(_open_log, scene)),
    ]
    if view.here.mapless:
        return widgets + _dice_tray(scene)
    return [*widgets, Widget("Sheet", EXAMINE, scene.examine_shown), *scene.pointing.widgets()]


def _top_right(scene: "DelveScene") -> list[Widget]:
    world = scene.session.state.world
    if not rulings.may_rule(scene.view.here):
        return [speed_button(scene.app, TOOLS)]
    tools = Button(
        "Tools",
        TOOLS.move_to(w=86),
        scene.toggle_tools,
        keys=(pygame.K_g,),
        colour=GREEN if scene.ruling else "",
        enabled=world.begun and not world.ending,
    )
    return [tools, speed_button(scene.app, TOOLS.move_to(w=136, right=TOOLS.right))]


def _try_something(scene: "DelveScene") -> Widget:
    def ask() -> None:
        app, hero = scene.app, scene.doer

        def attempt(idea: str) -> None:
            scene.act(Attempt(hero.id, idea))

        question = f"What does {hero.name} try? Anything that you can think of will do."
        app.push(AskWords(app, "Try something", question, rulings.MAX_WORDS, attempt, IDEAS))

    able = isinstance(scene.mode, Acting) and scene.doer.role == "hero"
    return Button("Try", TRY, ask, hint="something…", keys=(pygame.K_t,), enabled=able)


def _dice_tray(scene: "DelveScene") -> list[Widget]:
    """Whoever acts can throw any die."""
    ready = isinstance(scene.mode, Acting) or (scene.ruling and not scene.session.state.pending)
    doer, places = scene.doer, grid(DICE_TRAY.inflate(-12, -8), 3, 2, 2)
    return [
        FaceButton(
            f"d{sides}",
            place,
            partial(scene.act, CallRoll(doer.id, sides)),
            sides=sides,
            value=sides,
            colour=darker(colour_of(doer), 0.15 if ready else 0.7),
            enabled=ready and not scene.director.playing,
        )
        for sides, place in zip(rulings.DICE, places, strict=True)
    ]


def _open_log(scene: "DelveScene") -> None:
    lines = [line for entry in scene.table.log for line in entry.lines]
    adventure = scene.session.setup.adventure
    rooms = {adventure.room_name(number) for number in adventure.rooms}
    parts = (line.split(". ", 1) if line.partition(". ")[0] in rooms else [line] for line in lines)
    scene.app.push(Log(scene.app, "The story so far", chain(*parts), rooms.__contains__))


def pause(scene: "DelveScene") -> None:
    app, table = scene.app, scene.table

    def toggle_dice() -> None:
        table.real_dice = not table.real_dice
        scene.session.changed()
        scene.enter(None)

    def real_dice(rect: FRect) -> Widget:
        note = "You throw them" if table.real_dice else "Off: the computer throws"
        return Switch("Real dice", rect, toggle_dice, on=table.real_dice, note=note)

    def settings(rect: FRect) -> Widget:
        return Button("Settings", rect, lambda: app.push(Options(app)))

    scene.session.save()
    app.push(Pause(app, [real_dice, settings], "Leave the adventure", app.go_home, scene.at_risk))
