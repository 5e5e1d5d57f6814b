"""What each verb of a story's `then` does. A conversation is started by `telling.py`."""

from rules.core.phrases import counted
from rules.dungeon.map.grid import Square
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.state import DEFEAT, LEFT, VICTORY, Piece, T
from rules.dungeon.model.story import Clause, News
from rules.dungeon.play.play import Play
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.walking import step_on, take_party_to
from rules.dungeon.story.progress import note


def apply(play: Play[T], clause: Clause, hero: Piece[T]) -> None:
    """`hero` is whoever set it off. What cannot be done, as to someone who is gone, is skipped."""
    what, other, story = clause.what, clause.other, play.world.story
    match clause.verb:
        case "tell":
            play.read_aloud(play.setup.adventure.room_name(play.grid.areas_at(hero.at)[0]), what)
        case "say":
            say(play, other, what)
        case "open":
            open_doors(play, int(what), int(other or 0))
        case "lock":
            _lock_doors(play, int(what), int(other or 0))
        case "arrive":
            for piece in _own(play, what):
                _arrive(play, piece, int(other or 0))
        case "leave":
            for piece in present(play, what):
                line = f"{piece.name} is gone." if play.in_sight(piece) else ""
                play.remove(piece, LEFT, line)
        case "turn":
            for piece in present(play, what):
                turn(play, piece, other)
        case "change":
            for piece in present(play, what):
                change(play, piece, other)
        case "give":
            give(play, hero, what)
        case "take":
            take(play, what)
        case "earn":
            play.rules.story.add_coins(play, hero, int(what))
            coins = counted(int(what), "coin")
            play.mark(hero, f"+{coins}", "good", f"{hero.name} gets {coins}.")
        case "pay":
            _pay(play, hero, int(what))
        case "heal":
            for each in play.heroes():
                play.rules.story.heal(play, each)
        case "harm":
            play.rules.story.harm(play, hero)
        case "go":
            take_party_to(play, _middle(play, int(what)))
        case "describe":
            note(play, texts=story.texts | {int(what): other})
            if int(what) in play.grid.areas_at(hero.at):
                play.read_aloud(play.setup.adventure.room_name(int(what)), other)
        case "set":
            note(play, flags=tuple(dict.fromkeys((*story.flags, what))))
        case "unset":
            note(play, flags=tuple(flag for flag in story.flags if flag != what))
        case "goal":
            note(play, goal=what)
            play.events.append(events.GoalChanged(what, text=f"A new goal: {what}"))
        case "news":
            note(play, news=(*story.news, News(what, other, play.look_of(other))))
        case "end":
            _end(play, what)


def present(play: Play[T], name: str) -> list[Piece[T]]:
    return [piece for piece in _own(play, name) if not piece.gone]


def say(play: Play[T], who: str, words: str) -> None:
    look = play.look_of(who)
    piece = next((each.id for each in play.named(who) if not each.gone), None)
    like = look.get("like", "")
    play.events.append(events.Spoke(who, like, words, look, piece, text=f"{who}: “{words}”"))


def open_doors(play: Play[T], room: int, towards: int = 0) -> None:
    doors = play.grid.doors_between(room, towards)
    fastened = [door for door in doors if play.door(door) in ("locked", "secret")]
    for door in fastened or (doors if towards else ()):
        if play.door(door) != "open":
            seen = door in play.world.sight
            play.open_door(door, "A door swings open." if seen else "Somewhere, a door opens.")


def turn(play: Play[T], piece: Piece[T], side: str) -> None:
    """Only a monster can fight, for either side."""
    if piece.role != "monster":
        return
    piece.fighting = piece.waiting = False
    if side == "foe":
        piece.side = "dungeon"
        if play.in_sight(piece):
            play.provoke(piece)
    elif side == "ally":
        piece.side = "party"
        play.reveal(piece)
        play.mark(piece, "Ally", "good", f"{piece.name} joins the party.")
    elif piece.side != "neutral":
        piece.side = "neutral"
        if piece.known:
            play.mark(piece, "Friendly", "good", f"{piece.name} will not fight the party.")
    play.rules.story.turned(play, piece)


def change(play: Play[T], piece: Piece[T], kind: str) -> Piece[T]:
    """It keeps its number, so events still know it by its old name."""
    own_name = piece.name if piece.name != piece.kind else ""
    new = piece_of(play.rules, play.setup.kinds[kind], Thing(kind, own_name))
    new.id, new.at, new.post, new.hidden = piece.id, piece.at, piece.post, piece.hidden
    play.world.pieces[new.id] = new
    if piece.known:
        play.events.append(events.Changed(new.id))
        play.reveal(new)
    return new


def give(play: Play[T], hero: Piece[T], item: str) -> None:
    """One that lies somewhere in the dungeon is taken from there. Any other is made."""
    lying = (p for p in _own(play, item) if p.role in ("treasure", "key") and p.gone != "taken")
    if piece := next(lying, None):
        piece.gone, piece.hidden, piece.known, piece.at = "", False, True, hero.at
    else:
        piece = play.add(
            Thing(item) if item in play.setup.kinds else Thing(KEY.name, item), hero.at
        )
        piece.known = True
    step_on(play, hero, piece)
    if not piece.gone:  # the hero has no room for it
        piece.at = play.free_square(hero.at)


def take(play: Play[T], item: str) -> None:
    keys, story = list(play.world.keys), play.rules.story
    if item in keys:
        keys.remove(item)
        play.world.keys = tuple(keys)
        play.tell(f"The party gives up the {item}.")
    elif owner := next((hero for hero in play.heroes() if item in story.carried(hero)), None):
        story.take(play, owner, item)
        play.tell(f"{owner.name} gives up {item}.")


def _own(play: Play[T], name: str) -> list[Piece[T]]:
    return [play[piece.id] for piece in play.named(name)]


def _lock_doors(play: Play[T], room: int, towards: int) -> None:
    """A door with someone in it stays open, so that the party is never cut in two by it."""
    for door in play.grid.doors_between(room, towards):
        if play.door(door) in ("open", "shut") and not play.at(door):
            play.world.doors[door] = "locked"
            play.tell("A door slams, and locks." if door in play.world.sight else "Click.")


def _arrive(play: Play[T], piece: Piece[T], room: int) -> None:
    """One that has been slain or taken stays away."""
    if piece.gone and not piece.away:
        return
    spot = _middle(play, room) if room else piece.post
    if not piece.gone and not room:
        play.reveal(piece)
        return
    if piece.role != "scenery" or room:
        spot = play.free_square(spot)
    was_in_sight = play.in_sight(piece)
    piece.at = piece.post = spot
    piece.gone, piece.fighting = "", False
    if was_in_sight:
        play.events.append(events.Jumped(piece.id, spot))
    else:
        piece.known = False
    play.clear_the_way(piece)
    if spot in play.world.sight:
        play.reveal(piece)


def _middle(play: Play[T], room: int) -> Square:
    squares = [s for s in play.grid.areas[room] if s not in play.grid.chasms]
    return (squares or play.grid.areas[room])[len(squares) // 2]


def _pay(play: Play[T], hero: Piece[T], coins: int) -> None:
    """The hero pays first, and the others make it up as far as they can."""
    story, owed = play.rules.story, coins
    for each in sorted(play.heroes(), key=lambda other: other.id != hero.id):
        if share := min(owed, story.coins(each)):
            story.add_coins(play, each, -share)
            owed -= share
    play.tell(f"The party pays {counted(coins - owed, 'coin')}.")


def _end(play: Play[T], name: str) -> None:
    ending = next(each for each in play.setup.adventure.endings if each.name == name)
    note(play, ending=name)
    play.end(VICTORY if ending.won else DEFEAT, ending.won, ending.text or name)
