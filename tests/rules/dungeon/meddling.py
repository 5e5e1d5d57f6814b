"""Whole games in which a bot plays, a careless player butts in, and a referee changes things."""

from contextlib import suppress

from rules.core.errors import IllegalActionError
from rules.dungeon.bots.bot import Bot
from rules.dungeon.delve import rulings, story_rulings
from rules.dungeon.model import actions as a
from rules.dungeon.model.story import DIFFICULTIES, TALENTS


def any_ruling(view, dice):
    piece = dice.pick(view.pieces())
    square = dice.pick(sorted(view.grid.ground & view.world.seen))
    kind = dice.pick(rulings.placeable(view)).name
    choices = [
        a.Place(kind, square),
        a.Remove(piece.id),
        a.Shift(piece.id, square),
        a.SetStance(piece.id, dice.pick(list(rulings.STANCES))),
        a.SetDoor(dice.pick([square, *view.grid.doors]), dice.pick(["open", "shut", "locked"])),
        a.Give(view.walker().id, kind),
        a.Reveal(dice.pick(sorted(view.grid.ground))),
        a.CallRoll(piece.id, 6),
        a.CallTest(view.walker().id, dice.pick(TALENTS), dice.pick(DIFFICULTIES)),
        a.Fire(dice.between(0, len(view.setup.adventure.events))),
        a.Invent("Whistle"),
        a.Take(dice.pick(["Whistle", *story_rulings.carried(view)])),
    ]
    for number in view.rules.numbers(piece):
        value = dice.pick([number.low, number.high, dice.between(number.low, number.high)])
        choices.append(a.SetNumber(piece.id, number.field, value))
    return dice.pick(choices)


def meddled(game, dice, steps):
    """Each state of a game, for so many steps at most. No step may raise anything but a refusal."""
    state, bot = game.start(), Bot(game, pace=6)
    for _ in range(steps):
        yield state
        if (seat := game.actor(state)) is None:
            return
        view, whim = game.world_view(state), dice.fraction()
        if roll := game.roll(state):
            state = game.apply(state, dice.roll(roll.sides))[0]
        elif whim < 0.2 and state.world.begun and not state.pending:
            unlisted = [
                any_ruling(view, dice),
                a.Walk(dice.pick(sorted(state.world.seen))),
                dice.pick([a.Tick(20), a.Attempt(view.walker().id, "Sing")]),
            ]
            with suppress(IllegalActionError):
                state = game.apply(state, dice.pick(unlisted))[0]
        elif whim < 0.5 and state.world.begun:
            # Quitting is left to the bot, so that games go deep.
            listed = [act for act in game.actions(state) if getattr(act, "deed", "") != "go-home"]
            state = game.apply(state, dice.pick(listed or game.actions(state)))[0]
        else:
            state = game.apply(state, bot.decide(game.view(state, seat)))[0]


def only_told(action, events):
    """Hearing words again, or trying a thing at the wrong time, may change nothing."""
    return events and getattr(action, "deed", "") in ("talk", "handle:use")
