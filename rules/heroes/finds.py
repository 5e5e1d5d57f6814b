"""Gold, power-ups and traps."""

from collections import Counter

from rules.core.phrases import counted, the
from rules.dungeon.model.state import Choice, Piece
from rules.dungeon.play.play import Play
from rules.heroes import dungeon_guy
from rules.heroes.sheet import GODHOOD, POWERS, TRAP_TARGET, Sheet, running
from rules.heroes.skill import change_skill, skill_roll


def step_on(play: Play[Sheet], walker: Piece[Sheet], thing: Piece[Sheet]) -> None:
    if walker.role != "hero":
        return
    if thing.role == "trap":
        _spring(play, walker, thing)
    elif thing.role == "monster":
        play.jump(thing, play.free_square(thing.at))
        play.provoke(thing)
    elif thing.role == "treasure":
        play.reveal(thing)
        _pick_up(play, walker, thing)


def _pick_up(play: Play[Sheet], finder: Piece[Sheet], treasure: Piece[Sheet]) -> None:
    sheet = treasure.sheet
    if not sheet.power:
        found = counted(sheet.coins, "gold coin") if sheet.coins else treasure.name
        play.remove(treasure, "taken", f"{finder.name} finds {found}.")
        divide(play, finder, sheet.coins)
        return
    power = POWERS[sheet.power]
    heroes = sorted(play.heroes(), key=lambda hero: hero is not finder)
    hero = play.choose(finder, f"Who takes {the(treasure.name)}? {power.text}", heroes)
    play.remove(treasure, "taken", f"{hero.name} takes {the(treasure.name)}.")
    setattr(hero.sheet, power.field, sheet.seconds)
    play.mark(hero, f"{power.label}!", "good", f"{power.text} It lasts {sheet.seconds} seconds.")
    dungeon_guy.remark(play, "power-up", hero)


def divide(play: Play[Sheet], finder: Piece[Sheet], coins: int) -> None:
    """Share out coins. No hero is given more than it takes to become a god."""
    heroes = play.heroes()
    how = 0
    if coins > 1 and len(heroes) > 1:
        ways = [
            Choice("share-them-out", "Share them out", "The weakest hero gets each coin."),
            Choice("one-by-one", "Hand them out one by one"),
            *(
                Choice(f"all:{c.id}", f"All to {c.label}", piece=c.piece)
                for c in play.choices(heroes)
            ),
        ]
        how = play.ask(finder, f"Each of the {coins} coins is worth 1 SKILL. Who gets them?", ways)
    shares = Counter[int]()

    def skill(hero: Piece[Sheet]) -> int:
        return hero.sheet.skill + shares[hero.id]

    for coin in range(1, coins + 1):
        takers = sorted((hero for hero in heroes if skill(hero) < GODHOOD), key=skill)
        if not takers:
            break
        taker = heroes[how - 2] if how > 1 and heroes[how - 2] in takers else takers[0]
        if how == 1 or coins == 1:
            which = f"coin {coin} of {coins}" if coins > 1 else "the coin"
            taker = play.choose(finder, f"Who gets {which}?", takers)
        shares[taker.id] += 1
    for hero in heroes:
        if share := shares[hero.id]:
            play.count(hero, "gold-coins", share)
            change_skill(play, hero, share)


def _spring(play: Play[Sheet], hero: Piece[Sheet], trap: Piece[Sheet]) -> None:
    """Fire a trap and remove it. One that the party knows of does no harm."""
    warned = trap.known or any(each.sheet.trap_sense for each in play.heroes())
    play.reveal(trap)
    if not warned:
        play.mark(hero, "A trap!", "bad", f"{hero.name} comes upon a trap: {trap.name}!")
    if warned or skill_roll(play, hero, f"to avoid it ({TRAP_TARGET} or more)") >= TRAP_TARGET:
        play.count(hero, "traps-avoided")
        play.mark(hero, "Avoided", "good")
        play.remove(trap, "avoided", f"{hero.name} leads the party safely past {trap.name}.")
        return
    play.strike(trap, hero.at, "blow")
    play.remove(trap, "sprung", f"{trap.name} catches {hero.name}.")
    play.count(hero, "wounds")
    change_skill(play, hero, -1)


def sense_traps(play: Play[Sheet]) -> None:
    if any(hero.sheet.trap_sense for hero in play.heroes()):
        for trap in play.active(play.world.sight):
            if trap.role == "trap" and not trap.known and trap.at in play.world.sight:
                play.reveal(trap)
                play.mark(trap, "Trap!", "plain", f"Trap sense shows {trap.name}.")


def run_down(play: Play[Sheet], seconds: int) -> None:
    for hero in play.heroes():
        for power, left in running(hero.sheet).items():
            setattr(hero.sheet, power.field, max(0, left - seconds))
            if left <= seconds:
                play.mark(hero, "Time’s up", "bad", f"{hero.name}’s {power.label.lower()} fades.")
