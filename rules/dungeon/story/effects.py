"""What each verb of a story's `then` does. A conversation is started by `telling.py`."""

from rules.core.phrases import counted, the
from rules.dungeon.map.grid import Square
from rules.dungeon.model import events
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.furniture import spoken_name
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.state import DEFEAT, GIVEN_UP, LEFT, TAKEN, VICTORY, Piece, Side, T
from rules.dungeon.model.story import Clause, News, handle, hurt_id
from rules.dungeon.play.conditions import has, keepsakes, spelt
from rules.dungeon.play.play import Play
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.walking import take_party_to
from rules.dungeon.story.progress import note

_SIDES: dict[str, Side] = {"foe": "dungeon", "friend": "neutral", "ally": "party"}


def apply(play: Play[T], clause: Clause, hero: Piece[T]) -> None:
    """`hero` is whoever set it off. What cannot be done, as to someone who is gone, is skipped."""
    what, other, story = clause.what, clause.other, play.world.story
    rules = play.rules.story
    if hero.gone:
        hero = next(iter(play.heroes()), hero)
    match clause.verb:
        case "tell":
            play.read_aloud(play.setup.place_name(play.grid.areas_at(hero.at)[0]), what)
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
                rules.interrupt(play, piece, leaving=True)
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
            rules.earn(play, hero, int(what))
        case "pay" if coins := min(int(what), rules.coins(play)):
            rules.pay(play, coins)
            play.tell(f"The party pays {counted(coins, 'coin')}.")
        case "heal":
            for each in play.heroes():
                rules.heal(play, each, int(what or 0))
        case "harm" if play.rules.standing(hero):
            rules.harm(play, hero)
        case "go":
            _break_off(play)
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
    """Someone who has been changed speaks under their new name."""
    piece = next(iter(present(play, who)), None)
    if piece and who == handle(piece.id):
        play.says(piece, words)
        return
    name, look = (piece.name, piece.look) if piece else (who, play.look_of(who))
    like = look.get("like", "")
    number = piece.id if piece and piece.known else None
    play.events.append(events.Spoke(name, like, words, look, number, text=f"{name}: “{words}”"))


def open_doors(play: Play[T], room: int, towards: int = 0) -> None:
    doors = play.grid.doors_between(room, towards)
    fastened = [door for door in doors if play.door(door) in ("locked", "secret")]
    for door in fastened or (doors if towards else ()):
        if play.door(door) != "open":
            seen = door in play.world.sight
            line = "A door swings open." if seen else "Somewhere, a door opens."
            play.world.doors[door] = "open"
            play.events.append(events.Opened(door, by_itself=True, text=line))


def turn(play: Play[T], piece: Piece[T], side: str) -> None:
    """Only a monster can fight, for either side."""
    play.unmask(piece)
    if side == "foe" and piece.fighting:
        return
    play.rules.story.interrupt(play, piece, leaving=True)
    if piece.role != "monster":
        return
    was, piece.side = piece.side, _SIDES[side]
    piece.fighting, piece.waiting, piece.seat = False, False, None
    if side == "foe" and play.in_sight(piece):
        play.provoke(piece)
    elif side == "ally" and was != piece.side:
        _bring_along(play, piece)
        play.mark(piece, "Ally", "good", f"{piece.name} joins the party.")
    elif side == "friend" and was != piece.side and piece.known:
        words = "stays behind" if was == "party" else "lets the party be"
        play.mark(piece, "Friendly", "good", f"{piece.name} {words}.")
    play.rules.story.turned(play, piece)


def _bring_along(play: Play[T], ally: Piece[T]) -> None:
    """One who joined from afar would show the party a room that it has not been to."""
    if not play.in_sight(ally):
        ally.at = play.free_square(play[play.world.leader].at)
        play.events += [events.Jumped(ally.id, ally.at)] * ally.known
    play.reveal(ally)


def change(play: Play[T], piece: Piece[T], kind: str) -> Piece[T]:
    """It keeps its number, so events still know it by its old name. A monster that stays one also
    keeps its side, and its place in a fight."""
    play.rules.story.interrupt(play, piece, leaving=False)
    named = play.disguised(piece)
    own_name = named.name if named else piece.name if piece.name != spoken_name(piece.kind) else ""
    new, seen = piece_of(play.rules, play.setup.kinds[kind], Thing(kind, own_name)), piece.known
    old, kept = piece.copy(), ["hidden"]
    if new.role == piece.role == "monster" and not named:
        kept += ["side", "seat", "fighting", "waiting"]
    piece.become(new, *kept)
    _forget(play, piece)
    play.rules.story.changed(play, piece)
    play.clear_the_way(old)
    play.clear_the_way(piece)
    if seen:
        play.events.append(events.Changed(piece.id))
        play.reveal(piece)
    return piece


def _forget(play: Play[T], piece: Piece[T]) -> None:
    """What the story knows of its hurts and of its own words was true of its old self."""
    story, who = play.world.story, handle(piece.id)
    done = (id for id in story.done if id != hurt_id(piece.id) and f"{who}-" not in id)
    flags = (flag for flag in story.flags if not flag.startswith(f"{who} "))
    note(play, done=tuple(done), flags=tuple(flags))


def give(play: Play[T], hero: Piece[T], item: str) -> None:
    """A thing of which there is only one comes from wherever it is, unless the party has it. Of
    the game's own treasure, one is made, unless it lies in this room or has yet to arrive."""
    for each in _own(play, item):
        play.unmask(each)
    placed = [piece for piece in _own(play, item) if piece.role in ("treasure", "key")]
    own = any(kind.name == item for kind in play.setup.adventure.kinds)
    unique = item in play.setup.numbers and (own or item not in play.setup.stock)
    here = play.grid.areas_at(hero.at)
    at_hand = (p for p in placed if p.away or (not p.gone and (unique or play.area(p) in here)))
    piece = next(at_hand, None)
    if not piece and unique and has(play, item):
        return
    if not piece:
        piece = _another(play, item, placed)
    piece.gone, piece.hidden, piece.known, piece.at = "", False, True, hero.at
    if piece.role == "key":
        play.world.keys += (piece.name,)
        play.remove(piece, TAKEN, f"{hero.name} gets {the(piece.name)}.")
        play.mark(hero, piece.name, "good")
    else:
        play.rules.story.receive(play, hero, piece)
    if not piece.gone:  # nobody has room for it
        piece.at = piece.post = play.free_square(hero.at)
        play.events.append(events.Appeared(piece.id))


def _another(play: Play[T], item: str, placed: list[Piece[T]]) -> Piece[T]:
    """As it was placed, if it was; else of the kind of that name; else a plain key."""
    things = (thing for room in play.setup.adventure.rooms.values() for thing in room.things)
    kind = play.setup.kinds.get(item)
    thing = Thing(item) if kind and kind.role in ("treasure", "key") else Thing(KEY.name, item)
    if placed and not kind:
        thing = next((each for each in things if each.name == item), thing)
    piece = piece_of(play.rules, play.setup.kinds[thing.kind], thing)
    piece.hidden = True  # so that it is not seen on the floor first
    return play.add(piece, play[play.world.leader].at)


def take(play: Play[T], item: str) -> None:
    keys, story = list(play.world.keys), play.rules.story
    if key := spelt(item, keys):
        keys.remove(key)
        play.world.keys = tuple(keys)
        play.tell(f"The party gives up {the(key)}.")
        return
    for hero in play.heroes():
        if name := spelt(item, story.carried(hero)):
            story.take(play, hero, name)
            play.tell(f"{hero.name} gives up {the(name)}.")
            return
    for keepsake in keepsakes(play, item)[:1]:
        play[keepsake.id].gone = GIVEN_UP
        play.tell(f"The party gives up {the(keepsake.name)}.")


def _break_off(play: Play[T]) -> None:
    if play.world.fight:
        play.rules.story.break_off(play)
        play.world.fight = None
        play.events.append(events.FightEnded(False, text="The fight is left behind."))
        play.rules.fight_ends(play, ())


def _own(play: Play[T], name: str) -> list[Piece[T]]:
    if named := play.named(name):
        return [play[piece.id] for piece in named]
    return [play[number] for number in play.world.pieces if handle(number) == name]


def _lock_doors(play: Play[T], room: int, towards: int) -> None:
    """A door with someone in it stays open, so that the party is never cut in two by it."""
    for door in play.grid.doors_between(room, towards):
        if play.door(door) in ("open", "shut") and not play.at(door):
            play.world.doors[door] = "locked"
            line = "A door slams, and locks." if door in play.world.sight else "Click."
            play.events.append(events.Locked(door, text=line))


def _arrive(play: Play[T], piece: Piece[T], room: int) -> None:
    """One that has been slain or taken stays away."""
    if piece.gone and not piece.away:
        return
    spot = _middle(play, room) if room else piece.post
    if not piece.gone and not room:
        play.unmask(piece)
        play.reveal(piece)
        return
    if piece.role != "scenery" or room:
        spot = play.free_square(spot, piece)
    was_in_sight = play.in_sight(piece)
    play.rules.story.interrupt(play, piece, leaving=True)
    piece.at = piece.post = spot
    piece.gone, piece.fighting = "", False
    if was_in_sight:
        play.events.append(events.Jumped(piece.id, spot))
    else:
        piece.known = False
    play.clear_the_way(piece)
    if not play.world.sight.isdisjoint(piece.squares) or piece.side == "party":
        play.reveal(piece)


def _middle(play: Play[T], room: int) -> Square:
    squares = sorted({*play.grid.areas[room]} - play.chasms)
    return (squares or play.grid.areas[room])[len(squares) // 2]


def _end(play: Play[T], name: str) -> None:
    ending = next(each for each in play.setup.adventure.endings if each.name == name)
    play.rules.story.break_off(play)
    if ending.won:
        play.rules.story.won(play)
    note(play, ending=name)
    play.end(VICTORY if ending.won else DEFEAT, ending.won, ending.text or "The end.")
