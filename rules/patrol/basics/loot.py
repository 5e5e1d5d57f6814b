"""Coins and items changing hands in the dungeon."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.phrases import counted
from rules.dungeon.model.adventure import Thing
from rules.dungeon.play.deeds import IN_SIGHT, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.effects import give
from rules.patrol.sheet import MAX_COINS, MAX_ITEMS, Item, Piece, Sheet


def share_coins(play: Play[Sheet], coins: int) -> None:
    """Share coins evenly. The odd ones go to whoever has fewest."""
    heroes = sorted(play.heroes(), key=lambda hero: hero.sheet.coins)
    for place, hero in enumerate(heroes):
        if share := coins // len(heroes) + (place < coins % len(heroes)):
            hero.sheet.coins = min(MAX_COINS, hero.sheet.coins + share)
            play.count(hero, "coins-found", share)


def pay(heroes: Sequence[Piece], coins: int) -> None:
    """Take coins from the fullest purses. The heroes must have enough."""
    for _ in range(coins):
        max(heroes, key=lambda hero: hero.sheet.coins).sheet.coins -= 1


def hand_over(play: Play[Sheet], giver: Piece, to: Piece | None) -> None:
    """The party gets all that a monster, a person or a piece of treasure has to give."""
    sheet, heroes = giver.sheet, play.heroes()
    if not heroes:
        return
    finder = to if to and to.role == "hero" else play[play.world.leader]
    coins, holds = sheet.coins, sheet.holds
    sheet.coins, sheet.holds = 0, ()
    if coins:
        share_coins(play, coins)
        line = f"{finder.name if len(heroes) == 1 else 'The party'} gets {counted(coins, 'coin')}."
        play.mark(finder, f"+{counted(coins, 'coin')}", "good", line)
    if sheet.item:
        _give_item(play, finder, sheet.item, told=giver.gone == "taken")
    for name in holds:
        kind = play.setup.kinds.get(name)
        if kind and kind.role == "treasure":
            held = piece_of(play.rules, kind, Thing(name))
            held.sheet.holds = ()  # or a box could hold itself
            hand_over(play, held, finder)
        elif kind and kind.role == "key":
            give(play, finder, name)
        else:
            play.tell(f"{giver.name} should have {name}, but there is no treasure of that name.")


def why_full(hero: Piece) -> str:
    return f"{hero.name} can carry no more." if len(hero.sheet.items) >= MAX_ITEMS else ""


def _give_item(play: Play[Sheet], finder: Piece, item: Item, told: bool) -> None:
    """Give an item to whoever has most use for it. For a lasting one, the finder chooses."""
    able = [hero for hero in play.heroes() if len(hero.sheet.items) < MAX_ITEMS]
    if not able:
        play.tell(f"Nobody has room for {item.name}.")
        return
    able.sort(key=lambda hero: (-_usefulness(hero, item), hero is not finder))
    owner = able[0]
    if item.improves or item.defense or item.recharges:
        owner = play.choose(finder, f"Who takes {item.name}?", able)
    owner.sheet.items += (item,)
    line = "" if told and owner is finder else f"{owner.name} takes {item.name}."
    play.mark(owner, item.name, "good", line)


def _usefulness(hero: Piece, item: Item) -> int:
    sheet = hero.sheet
    if item.improves and any(held.improves == item.improves for held in sheet.items):
        return -1
    talents = {"warrior": sheet.warrior, "weapon": sheet.warrior, "armor": 0}
    talents |= {"mage": sheet.mage, "spell": sheet.mage}
    skills = sum(skill.size for skill in sheet.skills if skill.sort in item.improves)
    return skills + sum(talents.get(what, sheet.rogue) for what in item.improves)


def no_room_for(view: WorldView[Sheet], treasure: Piece) -> bool:
    return bool(treasure.sheet.item) and all(map(why_full, view.heroes()))


def pick_up(play: Play[Sheet], walker: Piece, treasure: Piece, verb: str = "finds") -> None:
    play.reveal(treasure)
    if treasure.sheet.locked:
        play.mark(treasure, "Locked", "plain", f"{treasure.name} is locked.")
        return
    if no_room_for(play, treasure):
        play.tell(f"Nobody has room for {treasure.name}, so it stays where it is.")
        return
    line = f"{walker.name} {verb} {treasure.name}. {treasure.flavor}"
    play.remove(treasure, "taken", line.rstrip())
    hand_over(play, treasure, walker)


def bequeath(play: Play[Sheet], dead: Piece) -> None:
    """Share a dead hero's coins and items among the others."""
    share_coins(play, dead.sheet.coins)
    for item in dead.sheet.items:
        for heir in sorted(play.heroes(), key=lambda hero: len(hero.sheet.items))[:1]:
            heir.sheet.items = (*heir.sheet.items, item)[:MAX_ITEMS]
    dead.sheet.coins, dead.sheet.items = 0, ()


def use_up(owner: Piece, item: Item) -> None:
    """Spend one use of an item."""
    sheet = owner.sheet
    if item.uses and (item.recharges or item.used + 1 < item.uses):
        place = sheet.items.index(item)
        worn = replace(item, used=item.used + 1)
        sheet.items = (*sheet.items[:place], worn, *sheet.items[place + 1 :])
    elif item.uses:
        sheet.drop(item)


class Give(ActOn[Sheet]):
    id, label = "give-an-item", "Give an item"
    text = "Hand something to a friend."
    group = "More"
    reach = IN_SIGHT

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "hero" and target is not doer

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        return why_full(target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        items = {item.name: item for item in doer.sheet.items}
        item = play.pick(doer, f"What does {target.name} get?", items)
        doer.sheet.drop(item)
        target.sheet.items += (item,)
        play.mark(target, item.name, "good", f"{doer.name} gives {target.name} {item.name}.")
