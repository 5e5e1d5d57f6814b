"""Between adventures: the shop, training, the inn, and sharing.

Each function lists `Offer`s for the heroes of a saved party, `who` being an index into them.
Nothing is changed: `accept` gives the heroes as they are after an offer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs

from rules.core.errors import IllegalActionError
from rules.core.phrases import counted
from rules.dungeon.model.kinds import Kinds
from rules.patrol.basics import loot
from rules.patrol.campaign.heroes import TALENT_TEXTS, goods, skill_choices
from rules.patrol.die_sizes import D4, LARGEST, SIDES, Size, dice, written
from rules.patrol.magic.wording import item_label, item_text
from rules.patrol.sheet import MAX_COINS, MAX_HEALTH, TALENTS, Item, Piece

HEALTH_PRICE, DIE_SIZE_PRICE, NEW_SKILL_PRICE, INN_PRICE = 50, 100, 200, 2
MAX_SKILLS = 12

Heroes = Sequence[Piece]


@dataclass(frozen=True)
class Offer:
    id: str  # the item, skill or talent that it is for, which stays as its label changes
    group: str  # "Gear", "Get better"
    label: str
    text: str
    price: int  # below zero, what the hero is paid
    refusal: str  # why it cannot be accepted; empty if it can
    after: tuple[Piece, ...]
    like: str = ""  # the likeness of an item


def accept(offer: Offer) -> tuple[Piece, ...]:
    """Raises IllegalActionError, with the reason, for an offer that is refused."""
    if offer.refusal:
        raise IllegalActionError(offer.refusal)
    return offer.after


def _changed(heroes: Heroes, who: int, **fields: Any) -> tuple[Piece, ...]:
    """Copies of the heroes, with these fields of one's sheet changed."""
    after = tuple(hero.copy() for hero in heroes)
    after[who].sheet = structs.replace(after[who].sheet, **fields)
    return after


def _charged(heroes: Heroes, who: int, offer: Offer) -> Offer:
    """The offer with its price taken from a hero's purse, or refused if they cannot pay."""
    hero, refusal = heroes[who], offer.refusal
    if not refusal and offer.price > (coins := hero.sheet.coins):
        refusal = f"That costs {counted(offer.price, 'coin')}, and {hero.name} has {coins}."
    if refusal:
        return replace(offer, refusal=refusal, after=_changed(heroes, who))
    left = min(MAX_COINS, hero.sheet.coins - offer.price)
    return replace(offer, after=_changed(offer.after, who, coins=left))


def _shelf(item: Item) -> str:
    if item.magic and "heal" in item.magic.effects:
        return "Healing"
    if item.magic:
        return (
            "Wands, rings and cloaks" if item.uses != 1 or item.recharges else "Scrolls and potions"
        )
    magical = item.defense or (item.improves and item.price >= DIE_SIZE_PRICE)
    return "Magic arms" if magical else "Gear"


def shop(heroes: Heroes, who: int, kinds: Kinds) -> list[Offer]:
    """What a hero can buy: by shelf, and then cheapest first."""
    hero, offers = heroes[who], []
    for item in goods(kinds):
        refusal = loot.why_full(hero)
        if item in hero.sheet.items and not item.uses:
            refusal = f"{hero.name} has one already, and a second would add nothing."
        if item.improves == ("armor",) and not hero.sheet.skills_of("armor"):
            refusal = f"{hero.name} has no skill with armor, so it would do nothing."
        after = _changed(heroes, who, items=(*hero.sheet.items, item))
        words = _shelf(item), item.name, item_text(item)
        offers.append(Offer(item.name, *words, item.price, refusal, after, item.like))
    shelves = list(dict.fromkeys(offer.group for offer in offers))
    offers.sort(key=lambda offer: shelves.index(offer.group))
    return [_charged(heroes, who, offer) for offer in offers]


def resale(item: Item) -> int:
    """What the shop pays: half its price, and less if it is partly used up."""
    if item.uses and not item.recharges:
        return item.price * (item.uses - item.used) // item.uses // 2
    return item.price // 2


def selling(heroes: Heroes, who: int) -> list[Offer]:
    def sale(item: Item) -> Offer:
        text = item_text(item) + (" It fetches nothing." if not resale(item) else "")
        after = _changed(heroes, who)
        after[who].sheet.drop(item)
        return Offer(item.name, "Sell", item_label(item), text, -resale(item), "", after, item.like)

    return [_charged(heroes, who, sale(item)) for item in dict.fromkeys(heroes[who].sheet.items)]


def die_size_price(size: Size) -> int:
    """It doubles for each d12 that this talent or skill already has."""
    return DIE_SIZE_PRICE << dice(size).count(SIDES[-1])


def training(heroes: Heroes, who: int, kinds: Kinds) -> list[Offer]:
    hero = heroes[who]
    sheet, topmost = hero.sheet, "Nobody in town can teach any more of that."
    group = "Get better"

    def bigger(id: str, trait: str, size: Size, text: str, **fields: Any) -> Offer:
        label = f"{trait}: {written(size)} to {written(size + 1)}"
        refusal = topmost if size >= LARGEST else ""
        after = _changed(heroes, who, **fields)
        return Offer(id, group, label, text, die_size_price(size), refusal, after)

    most = sheet.most_health + 1
    after = _changed(heroes, who, health=sheet.health + 1, most_health=most)
    label, text = f"Health: {most - 1} to {most}", "Take one more Hurt before you fall."
    refusal = topmost if most > MAX_HEALTH else ""
    offers = [Offer("health", group, label, text, HEALTH_PRICE, refusal, after)]
    for talent in TALENTS:
        raised = {talent.lower(): sheet.talent(talent) + 1}
        offers.append(bigger(talent, talent, sheet.talent(talent), TALENT_TEXTS[talent], **raised))
    choices = {choice.at(D4).id.casefold(): choice for choice in skill_choices(kinds)}
    for skill in sheet.skills:
        taught = choices.pop(skill.id.casefold(), None)
        bumped = structs.replace(skill, size=skill.size + 1)
        better = tuple(bumped if each is skill else each for each in sheet.skills)
        text = taught.text if taught else ""
        offers.append(bigger(skill.id, skill.label, skill.size, text, skills=better))
    crowded = (
        f"{hero.name} has as many skills as anyone can." if len(sheet.skills) >= MAX_SKILLS else ""
    )
    for choice in choices.values():
        new = choice.at(D4)
        after = _changed(heroes, who, skills=(*sheet.skills, new))
        words = f"Learn: {choice.group.lower()}", f"{new.label} d4", choice.text
        offers.append(Offer(new.id, *words, NEW_SKILL_PRICE, crowded, after))
    return [_charged(heroes, who, offer) for offer in offers]


def needs_the_inn(hero: Piece) -> bool:
    return bool(hero.sheet.wounds or hero.sheet.healed)


def inn(heroes: Heroes) -> Offer:
    """One offer for the whole party, paid from the fullest purses."""
    after = tuple(hero.copy() for hero in heroes)
    guests = [hero.sheet for hero in after if needs_the_inn(hero)]
    price, coins = INN_PRICE * len(guests), sum(hero.sheet.coins for hero in heroes)
    text = f"Full Health, and healing at full strength. {INN_PRICE} coins for each who needs it."
    refusal = "" if guests else "Everyone is well rested."
    if price > coins:
        refusal = f"That costs {counted(price, 'coin')}, and the party has {coins}."
    if not refusal:
        loot.pay(after, price)
        for sheet in guests:
            sheet.health, sheet.healed = sheet.most_health, 0
    return Offer("inn", "Inn", "Stay at the inn", text, price, refusal, after, "lunch")


def give_coins(heroes: Heroes, who: int, to: int, coins: int) -> Offer:
    giver, taker = heroes[who], heroes[to]
    refusal = ""
    if who == to or coins < 1:
        refusal = "Choose a friend, and at least one coin."
    elif coins > giver.sheet.coins:
        refusal = f"{giver.name} has only {counted(giver.sheet.coins, 'coin')}."
    elif taker.sheet.coins + coins > MAX_COINS:
        refusal = f"{taker.name}’s purse is full."
    after = _changed(heroes, to, coins=taker.sheet.coins + coins)
    label = f"Give {taker.name} {counted(coins, 'coin')}"
    offer = Offer(f"coins {coins}", "Share", label, "", coins, refusal, after, "coins")
    return _charged(heroes, who, offer)


def give_items(heroes: Heroes, who: int, to: int) -> list[Offer]:
    taker = heroes[to]
    refusal = "Choose a friend to give it to." if who == to else loot.why_full(taker)

    def gift(item: Item) -> Offer:
        after = _changed(heroes, to, items=(*taker.sheet.items, item))
        after[who].sheet.drop(item)
        label = f"Give {taker.name} {item_label(item)}"
        return Offer(item.name, "Share", label, item_text(item), 0, refusal, after, item.like)

    return [_charged(heroes, who, gift(item)) for item in dict.fromkeys(heroes[who].sheet.items)]


def share_evenly(heroes: Heroes) -> Offer:
    after = tuple(hero.copy() for hero in heroes)
    each, odd = divmod(sum(hero.sheet.coins for hero in heroes), len(heroes))
    for place, hero in enumerate(sorted(after, key=lambda hero: -hero.sheet.coins)):
        hero.sheet.coins = each + (place < odd)
    refusal = "The coins are evenly shared already." if after == tuple(heroes) else ""
    text = f"Everyone gets about {counted(each, 'coin')}."
    return Offer("evenly", "Share", "Share coins evenly", text, 0, refusal, after, "coins")
