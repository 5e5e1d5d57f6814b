"""What a human referee may change, and how a player's own idea is judged."""

from rules.core.errors import IllegalActionError
from rules.core.text import one_line
from rules.dungeon.delve import story_rulings
from rules.dungeon.delve.common_deeds import uncover
from rules.dungeon.map.grid import Square, around, distance
from rules.dungeon.model import actions, events
from rules.dungeon.model.actions import Ruling
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import DEFEAT, REMOVED, VICTORY, Choice, Piece, T
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import step_on
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import effects

DICE = (4, 6, 8, 10, 12, 20)
MAX_WORDS = 500
MAX_PIECES = 5_000
VERDICTS = (Choice("it-works", "It works"), Choice("it-fails", "It fails"))
# Saves may hold the first of the VERDICTS as the ruling on an idea. Nothing more comes of that.
WORKS = Choice("works", "It works")
NOTHING_MORE = Choice("nothing-more", "Nothing more", "Tell it, or use your Tools.")
DOOR_REACH = 3
STANCES = {
    "fighting": "attacks the party",
    "waiting": "holds back for now",
    "friendly": "will not fight the party",
    "ally": "joins the party",
    "hidden": "vanishes from sight",
    "revealed": "comes to light",
}


def may_rule(view: WorldView[T]) -> bool:
    """Whether rulings are allowed. With no map they are, even if the computer is the referee."""
    return view.setup.refereed or view.mapless


def placeable(view: WorldView[T]) -> list[Kind]:
    return [k for k in view.setup.kinds.values() if k.role not in ("hero", "spell", "key")]


def stances(piece: Piece[T]) -> list[str]:
    if piece.role == "hero":
        return []
    return list(STANCES) if piece.role == "monster" else ["hidden", "revealed"]


def make_ruling(play: Play[T], ruling: Ruling) -> None:
    referee = f"The {play.rules.referee}"
    if not may_rule(play):
        raise IllegalActionError("The computer is running this dungeon.")
    match ruling:
        case actions.Place(kind, at):
            if kind not in (each.name for each in placeable(play)):
                raise IllegalActionError("There is nothing of that name to place.")
            _need_room(play)
            piece = play.add(Thing(kind), _ground(play, at))
            play.rules.placed(play, piece)
            _announce(play, piece.known, f"{referee} places {piece.name}.")
        case actions.Remove(number):
            piece = _piece(play, number)
            play.remove(piece, REMOVED)
            _announce(play, piece.known, f"{referee} removes {piece.name}.")
        case actions.Shift(number, to):
            piece = _piece(play, number)
            play.jump(piece, _ground(play, to))
            piece.post = piece.post if piece.fighting else piece.at
            play.rules.placed(play, piece)
            _announce(play, piece.known, f"{referee} moves {piece.name}.")
        case actions.SetNumber(number, field, value):
            _set_number(play, _piece(play, number), field, value)
        case actions.SetStance(number, stance):
            _set_stance(play, _piece(play, number), stance)
        case actions.SetDoor(at, door):
            if at not in play.grid.doors:
                raise IllegalActionError("There is no door there.")
            if door != "open" and play.at(at):
                raise IllegalActionError("The doorway is not clear.")
            play.world.doors[at] = door
            seen = at in play.world.seen and door != "secret"
            _announce(play, seen, f"{referee} rules that a door is {door}.")
        case actions.Give(number, kind):
            _give(play, _piece(play, number), kind)
        case actions.Invent(name, like):
            _need_room(play)
            story_rulings.invent(play, _words(name), like)
        case actions.Take(item):
            story_rulings.take(play, item)
        case actions.Fire(event):
            story_rulings.fire(play, event)
        case actions.SetFlag(flag, on):
            story_rulings.set_flag(play, flag, on)
        case actions.Reveal(at):
            area = play.grid.area_of[_ground(play, at)]
            play.world.seen |= {each for square in play.grid.areas[area] for each in around(square)}
            play.tell(f"{referee} lays bare {play.setup.place_name(area)}.")
            uncover(play, area)
            for piece in play.pieces():
                if play.area(piece) == area:
                    play.reveal(piece)
                    play.rules.placed(play, piece)
        case actions.CallRoll(roller, sides, why):
            if sides not in DICE:
                raise IllegalActionError("There is no such die.")
            reason = f"for “{_words(why)}”" if why.strip() else "as called"
            play.roll(None if roller is None else _piece(play, roller), sides, reason)
        case actions.CallTest(number, talent, difficulty):
            story_rulings.call_test(play, _piece(play, number), talent, difficulty)
        case actions.Say(text, ""):
            play.speak(referee, "dungeon-guy", _words(text))
        case actions.Say(text, who):
            effects.say(play, _words(who), _words(text))
        case actions.CallEnding(name):
            story_rulings.call_ending(play, name)
        case actions.PlayOn():
            story_rulings.play_on(play)
        case actions.CallEnd(won):
            ending = VICTORY if won else DEFEAT
            play.end(ending, won, f"{referee} rules that the party has {'won' if won else 'lost'}.")


def attempt(play: Play[T], action: actions.Attempt) -> Piece[T] | None:
    """Have the referee judge a player's idea. Returns the hero, who has used up their turn."""
    hero, idea, going = _piece(play, action.doer), _words(action.idea), play.going()
    if hero.role != "hero" or not play.rules.standing(hero):
        raise IllegalActionError(f"{hero.name} is in no state to try anything.")
    if going and going is not hero:
        raise IllegalActionError(f"It is {going.name}’s turn.")
    play.tell(f"{hero.name} tries this: “{idea}”")
    if not play.setup.refereed:
        play.tell(f"Only a person as {play.rules.referee} can rule on that.")
        return None
    play.subject = next((piece.id for piece in _at_hand(play, hero)), None)
    question = f"{hero.name} tries this: “{idea}” What comes of it?"
    (told, fails), dice, trial = VERDICTS, {f"d{n}": n for n in DICE}, play.rules.trial(play, hero)
    hint = "See the roll, then decide."
    rolls = [Choice(f"d{n}", f"Roll a d{n}", hint) for n in play.rules.idea_dice]
    tests = [trial] if trial else rolls
    answer = play.ask_id(None, question, [WORKS, fails, *tests], unlisted=[told.id, *dice])
    if trial and answer == trial.id:
        play.rules.hold_trial(play, hero)
        return hero
    if answer in dice:
        rolled = play.roll(hero, dice[answer], "for it")
        question = f"{hero.name} rolled {rolled}. What comes of it?"
        answer = play.ask_id(None, question, [WORKS, fails], unlisted=[told.id])
    verdict = fails if answer == fails.id else WORKS
    line = f"The {play.rules.referee} rules: {verdict.label.lower()}."
    play.mark(hero, f"{verdict.label}!", "bad" if verdict is fails else "good", line)
    if answer == WORKS.id:
        _follow_up(play, hero)
    return hero


def _at_hand(view: WorldView[T], hero: Piece[T]) -> list[Piece[T]]:
    """The foes, obstacles and traps that an idea could be for: those in the fight come first."""
    about = (p for p in view.known() if p.fighting or view.in_sight(p))
    threats = (p for p in about if p.side == "dungeon" or p.role == "trap")
    return sorted(threats, key=lambda piece: (not piece.fighting, view.distance(hero, piece)))


def _follow_up(play: Play[T], hero: Piece[T]) -> None:
    """Ask what an idea that works has done, if there is anything at hand for it to change."""
    pieces = _at_hand(play, hero)
    near = sorted(s for s in play.world.sight if distance(s, hero.at) <= DOOR_REACH)
    doors = [square for square in near if play.door(square) == "locked"]
    choices = play.choices(pieces)
    choices += [Choice(f"door:{x},{y}", "Locked door", "It opens.", at=(x, y)) for x, y in doors]
    chosen = 0
    if doors or len(pieces) > 1:
        chosen = play.ask(None, "What does it work on?", [*choices, NOTHING_MORE])
    if chosen < len(pieces):
        rule_upshot(play, hero, pieces[chosen])
    elif chosen < len(choices):
        play.open_door(doors[chosen - len(pieces)], "The locked door opens.")


def rule_upshot(play: Play[T], hero: Piece[T], target: Piece[T]) -> None:
    """Ask a human referee what something that works does to a piece, and do that."""
    play.subject = target.id
    upshots = [each for each in play.rules.upshots if each.suits(play, hero, target)]
    choices = [*(Choice(each.id, each.label, each.text) for each in upshots), NOTHING_MORE]
    chosen = play.ask(None, f"What does it do to {play.called(target)}?", choices)
    if chosen < len(upshots):
        upshots[chosen].perform(play, hero, target)


def _give(play: Play[T], hero: Piece[T], item: str) -> None:
    treasure = item in play.setup.kinds and play.setup.kinds[item].role == "treasure"
    if hero.role != "hero" or not (treasure or item in story_rulings.story_items(play)):
        raise IllegalActionError("Only treasure and keys can be given, and only to a hero.")
    _need_room(play)
    play.tell(f"The {play.rules.referee} gives {hero.name} {item}.")
    if treasure:
        step_on(play, hero, play.add(Thing(item), hero.at))
    else:
        effects.give(play, hero, item)


def _need_room(play: Play[T]) -> None:
    if len(play.world.pieces) >= MAX_PIECES:
        raise IllegalActionError(f"A dungeon holds at most {MAX_PIECES:,} things.")


def _set_number(play: Play[T], piece: Piece[T], field: str, value: int) -> None:
    number = next((each for each in play.rules.numbers(piece) if each.field == field), None)
    if number is None:
        raise IllegalActionError(f"{piece.name} has no such number.")
    if not number.low <= value <= number.high:
        raise IllegalActionError(f"{number.label} runs {number.limits}.")
    setattr(piece.sheet, field, value)
    line = (
        f"The {play.rules.referee} sets {piece.name}’s {number.label} to {number.written(value)}."
    )
    _announce(play, piece.known and not play.rules.summary(play, piece).secrets, line)


def _set_stance(play: Play[T], piece: Piece[T], stance: str) -> None:
    if stance not in stances(piece):
        raise IllegalActionError(f"That is not a stance for {piece.name}.")
    seen = piece.known or stance in ("fighting", "ally", "revealed")
    _announce(play, seen, f"{piece.name} {STANCES[stance]}.")
    if stance == "revealed":
        play.reveal(piece)
        play.rules.placed(play, piece)
        return
    piece.fighting, piece.waiting = False, stance == "waiting"
    if stance == "hidden":
        piece.hidden, piece.known = True, False
        play.events.append(events.Left(piece.id, "hidden"))
        piece.side = "neutral" if piece.side == "party" else piece.side
    elif stance == "ally":
        piece.side = "party"
        play.reveal(piece)
    else:
        piece.side = "neutral" if stance == "friendly" else "dungeon"
    if stance == "fighting":
        play.provoke(piece)


def _announce(play: Play[T], seen: bool, line: str) -> None:
    """Log a ruling. Players read the log, so it gives no detail of what they have not seen."""
    play.tell(line if seen else f"The {play.rules.referee} changes something out of sight.")


def _piece(play: Play[T], number: int) -> Piece[T]:
    piece = play.world.pieces.get(number)
    if piece is None or piece.gone:
        raise IllegalActionError("Nothing like that is on the map.")
    return piece


def _ground(play: Play[T], square: Square) -> Square:
    if square not in play.grid.ground:
        raise IllegalActionError("Choose a square of floor.")
    return square


def _words(text: str) -> str:
    words = one_line(text)
    if not 0 < len(words) <= MAX_WORDS:
        raise IllegalActionError(f"Say it in 1 to {MAX_WORDS} letters.")
    return words
