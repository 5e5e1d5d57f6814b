"""Treasure changing hands, and what follows when a monster is overcome."""

from rules.core.phrases import the
from rules.core.user_files.fields import Flag
from rules.core.user_files.keys import Keys
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.items import GHOST_ARMOUR, worn_bonus
from rules.polyhedragon.basics.rolls import roll_among, succeeds
from rules.polyhedragon.options import FEW_ALLIES, MOST_ALLIES, OLDER_QUESTIONS
from rules.polyhedragon.sheet import DUNGEON_DIE, WIZARD, Item, Piece, Sheet, is_a, phrase, standing

RANDOM = Flag("random", default=True)
LOOT_ROLL = (
    f"add its full HP to a d{DUNGEON_DIE}. On {DUNGEON_DIE + 1} or more, it has a Magic treasure."
)
LOOT_RULE = (
    f"Overcome the Decider’s first group, or one marked Loot, and {LOOT_ROLL} With no HP, it "
    "always has."
)


def treasures(kinds: Kinds) -> list[Kind]:
    """The treasures that may turn up by chance."""
    return [kind for kind in of_role(kinds, "treasure") if RANDOM.read(Keys(kind.traits))]


def essential(view: WorldView[Sheet], piece: Piece) -> bool:
    """Whether the adventure could not be finished without it."""
    goal, fixture = view.setup.adventure.goal, piece.fixture
    if fixture and (fixture.leads_to or fixture.inside or piece.at in view.grid.chasms):
        return True
    if piece.role != "monster" and piece.id in view.setup.in_story:
        return True
    return piece.role == "key" or (goal is not None and goal.what == piece.name)


def hand_out(play: Play[Sheet], finder: Piece, item: Item) -> None:
    """Give an item to its finder. If it is worn, the finder chooses who takes it."""
    heroes = play.standing() or play.heroes()
    taker = finder if finder.role == "hero" else heroes[0]
    if item.worn:

        def already_has(hero: Piece) -> tuple[int, ...]:
            wasted = "sharp" in item.worn and is_a(hero, WIZARD)
            return wasted, sum(worn_bonus(hero, each) for each in item.worn), hero.sheet.most

        taker = play.choose(taker, f"Who takes {the(item.name)}?", sorted(heroes, key=already_has))
    taker.sheet.kit += (item,)
    play.mark(taker, item.name, "good", f"{taker.name} takes {the(item.name)}.")
    play.count(taker, "treasures")


def pick_up(play: Play[Sheet], hero: Piece, treasure: Piece) -> None:
    glued = conditions.suffers(treasure, conditions.STUCK) and not essential(play, treasure)
    if glued and not succeeds(play, "tugging it free", 11):
        play.remove(treasure, "broken", f"Crack! {treasure.name} was glued too well.")
        return
    play.remove(treasure, "taken")
    hand_out(play, hero, treasure.sheet.item or Item(treasure.name, magic=True))
    if treasure.flavor:
        play.tell(treasure.flavor)


def reward(play: Play[Sheet], hero: Piece) -> None:
    """Give a random magic treasure, preferring one that is not yet in this adventure."""
    every = treasures(play.setup.stock)
    owned = {item.name for each in play.heroes() for item in each.sheet.kit}
    owned |= {piece.name for piece in play.peek() if not piece.gone}
    if among := [kind for kind in every if kind.name not in owned] or every:
        kind = roll_among(play, among, "for which treasure")
        pick_up(play, hero, play.add(Thing(kind.name), hero.at))


def beat(play: Play[Sheet], monster: Piece, by: Piece | None, words: str = "") -> None:
    monster.sheet.hp = 0
    play.remove(monster, "slain", phrase(monster, words or "@ [is|are] beaten!"))
    if monster.side == "party":
        return

    def plunder() -> None:
        hero = spoils(play, monster, by, "monsters-beaten")
        if has(monster, behaviours.WEARABLE):
            hand_out(play, hero, GHOST_ARMOUR)

    if play.option(OLDER_QUESTIONS):
        plunder()
    else:
        play.afterwards(plunder)


def drive_off(play: Play[Sheet], monster: Piece, by: Piece, words: str) -> None:
    play.remove(monster, "fled", phrase(monster, words))
    spoils(play, monster, by, "monsters-outwitted")


def win_over(
    play: Play[Sheet], monster: Piece, by: Piece | None, words: str, joins: bool = False
) -> None:
    """A monster stops fighting. With `joins`, it joins the party if there is room."""
    allies = len(play.party()) - len(play.heroes())
    crowded = play.option(FEW_ALLIES.id) and allies >= MOST_ALLIES
    monster.side = "party" if joins and not crowded else "neutral"
    monster.fighting, monster.blocks = False, ""
    play.mark(monster, "Friends!" if joins else "Peace", "good", phrase(monster, words))
    if joins and crowded:
        play.tell(phrase(monster, "The party is big enough, so @ stay[s] to guard this place."))
    spoils(play, monster, by, "monsters-outwitted")


def spoils(play: Play[Sheet], monster: Piece, by: Piece | None, counted: str) -> Piece:
    """Return stolen items and give any treasure. Returns the hero who gets it."""
    hero = by if by and by.role == "hero" and standing(by) else play[play.world.leader]
    sheet = monster.sheet
    if by:
        play.count(by, counted)
    for item in sheet.kit:
        owner = play.world.pieces.get(sheet.robbed) if sheet.robbed is not None else None
        (owner or hero).sheet.kit += (item,)
        play.tell(f"{(owner or hero).name} gets {the(item.name)} back.")
    sheet.kit = ()
    hoard = has(monster, behaviours.HOARDING)
    behaviours.lose(monster, behaviours.HOARDING)
    # The scarier the monster, the better the party has done.
    needs = max(1, DUNGEON_DIE + 1 - (sheet.most or DUNGEON_DIE))
    if hoard or (sheet.loot and succeeds(play, "a treasure hunt", needs, aside=True)):
        reward(play, hero)
    sheet.loot = False
    return hero
