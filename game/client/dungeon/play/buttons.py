"""The buttons that show in every mode, and what they open."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import GREEN
from game.client.dialogs.options import settings_button, speed_button
from game.client.dialogs.prompts import AskWords
from game.client.dungeon.play.help import Rules
from game.client.dungeon.play.layout import (
    DICE_TRAY,
    EXAMINE,
    LOG_TAIL,
    MENUS,
    QUEST,
    SHEETS,
    TOOLS,
    TRY,
    UNDO,
)
from game.client.dungeon.play.modes.acting import Acting
from game.client.dungeon.play.modes.real_dice import EnteringDie
from game.client.dungeon.play.modes.story import Offering, offer_ideas
from game.client.dungeon.play.popups import QuestPopup
from game.client.dungeon.play.view import colour_of
from game.client.playing.log import Log
from game.client.playing.pause import Pause
from game.client.ui.draw.colours import darker
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.polyhedra import FaceButton
from rules.core.phrases import counted
from rules.dungeon.delve import rulings
from rules.dungeon.model.actions import Attempt, CallRoll

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

IDEAS = ("Listen carefully", "Shout a challenge", "Tell a joke", "Do a little dance")


def around_the_map(scene: "DelveScene") -> list[Widget]:
    view = scene.view
    menu, rules, log = row(MENUS, 3, 6)
    can_undo = scene.session.can_undo or scene.session.secret_stops_undo  # it then says why not
    open_log = partial(_open_log, scene)
    widgets = [
        Button("undo", UNDO, scene.undo, icon="undo", hint="Undo", enabled=can_undo),
        *([] if isinstance(scene.mode, EnteringDie) else _ideas(scene)),
        Button("menu", menu, partial(pause, scene), "Menu"),
        Button("rules", rules, partial(_open_rules, scene), "Rules", keys=Rules.KEYS),
        Button("log", log, open_log, "Log", keys=Log.KEYS),
        Widget("quest", QUEST, partial(_open_quest, scene), keys=QuestPopup.KEYS),
        *_top_right(scene),
    ]
    if view.world_view.mapless:
        sheets = Button("sheet", SHEETS, scene.examine_shown, "Read about them", icon="book")
        return [*widgets, *_dice_tray(scene), sheets]
    return widgets + scene.input.widgets()


def over_the_map(scene: "DelveScene") -> list[Widget]:
    """The tip's button, the notes, and the clickable panels that neither of those covers."""
    tutor, reader = scene.teacher.tutor, scene.director.reader
    panels = [
        *(
            Widget(f"note-{n + 1}", rect, partial(reader.put_away, reader.passing[n]))
            for n, rect in enumerate(scene.painter.note_places())
        ),
        *[Widget("sheet", EXAMINE, scene.examine_shown)] * (not scene.view.world_view.mapless),
        Widget("log-tail", LOG_TAIL, partial(_open_log, scene)),
    ]
    covered, widgets = [tutor.bubble] if tutor.lesson else [], tutor.widgets()
    covered += [widget.rect for widget in scene.mode.widgets()]
    for panel in panels:
        if panel.rect.collidelist(covered) < 0:
            covered.append(panel.rect)
            widgets.append(panel)
    return widgets


def _top_right(scene: "DelveScene") -> list[Widget]:
    world = scene.session.state.world
    if not rulings.may_rule(scene.view.world_view):
        return [speed_button(scene.app, TOOLS)]
    tools = Button(
        "tools",
        TOOLS.move_to(w=86),
        scene.toggle_tools,
        "Tools",
        keys=(pygame.K_g,),
        colour=GREEN if scene.tools_out else "",
        enabled=world.begun and not world.ending,
    )
    return [tools, speed_button(scene.app, TOOLS.move_to(w=136, right=TOOLS.right))]


def _ideas(scene: "DelveScene") -> list[Widget]:
    """The room's written ideas; and the box for any other, if there is someone to judge it."""
    view = scene.view.world_view
    if view.mapless:
        return [_try_something(scene, TRY)]
    choosing = isinstance(scene.mode, Acting | Offering) and scene.doer.side == "party"
    count = scene.moves.count_ideas(scene.doer) if choosing else 0
    label, press = counted(count, "idea") if count else "Ideas", partial(offer_ideas, scene)
    ideas = Button("ideas", TRY, press, label, icon="bolt", colour=GREEN, enabled=bool(count))
    if not view.setup.refereed:
        ideas.keys, ideas.hint = (pygame.K_i, pygame.K_t), "to try here" if count else ""
        return [ideas]
    ideas.keys, (ideas.rect, below) = (pygame.K_i,), grid(TRY, 1, 2, 4)
    return [ideas, _try_something(scene, below)]


def _try_something(scene: "DelveScene", rect: FRect) -> Widget:
    def ask() -> None:
        app, hero = scene.app, scene.doer

        def attempt(idea: str) -> None:
            scene.act(Attempt(hero.id, idea))

        question = f"What does {hero.name} try? Anything that you can think of will do."
        app.push(AskWords(app, "Try something", question, rulings.MAX_WORDS, attempt, IDEAS))

    able = isinstance(scene.mode, Acting) and scene.doer.role == "hero"
    hint = "something…" if rect == TRY else ""
    return Button(
        "try",
        rect,
        ask,
        "Try",
        icon="" if hint else "pencil",
        hint=hint,
        keys=(pygame.K_t,),
        enabled=able,
    )


def _dice_tray(scene: "DelveScene") -> list[Widget]:
    """With no map, a die of each size for whoever acts to throw."""
    ready = isinstance(scene.mode, Acting) or (scene.tools_out and not scene.session.state.pending)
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


def _open_rules(scene: "DelveScene") -> None:
    setup = scene.view.setup
    scene.app.push(Rules(scene.app, setup.rules, setup.options))


def _open_quest(scene: "DelveScene") -> None:
    scene.teacher.learn("goal")
    scene.app.push(QuestPopup(scene.app, scene.view))


def _open_log(scene: "DelveScene") -> None:
    lines = [line for entry in scene.session.log for line in entry.lines]
    adventure = scene.session.game.setup.adventure
    rooms = {adventure.room_name(number) for number in adventure.rooms}
    parts = (line.split(". ", 1) if line.partition(". ")[0] in rooms else [line] for line in lines)
    scene.app.push(Log(scene.app, "The story so far", chain(*parts), rooms.__contains__))


def pause(scene: "DelveScene") -> None:
    app, session = scene.app, scene.session

    def toggle_dice() -> None:
        session.real_dice = not session.real_dice
        session.save()
        scene.enter(None)

    def real_dice(rect: FRect) -> Widget:
        note = "You throw them" if session.real_dice else "Off: the computer throws"
        return Switch("real-dice", rect, toggle_dice, "Real dice", on=session.real_dice, note=note)

    session.save_if_changed()
    items = real_dice, partial(settings_button, app)
    app.push(Pause(app, items, scene.leave_label, scene.leave, scene.at_risk, scene.saved_note))
