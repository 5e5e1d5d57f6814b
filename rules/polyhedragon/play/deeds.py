"""What anyone in the party can do."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.phrases import the
from rules.dungeon.delve.rulings import VERDICTS, rule_upshot
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import step_on
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import Ploy, has, weakness_to
from rules.polyhedragon.basics.conditions import cure, suffers
from rules.polyhedragon.basics.harm import attack_die, hurt, record_blow, roll_attack
from rules.polyhedragon.basics.items import LUNCH, TORCH, drop, spend, torch_lit, worn_bonus
from rules.polyhedragon.basics.rolls import narrated
from rules.polyhedragon.basics.traps import WAYS, foiled_by
from rules.polyhedragon.basics.tricks import burn, engage, exploit, no_luck, unmask
from rules.polyhedragon.magic.effects import Use
from rules.polyhedragon.magic.tools import EFFECTS, item_text, pointless
from rules.polyhedragon.options import FEW_ALLIES, SHARP_TOOLS
from rules.polyhedragon.play.classes import Frenzy, Heal, TendWounds, casts, toad_refusal
from rules.polyhedragon.sheet import BARBARIAN, CLERIC, WIZARD, Item, Piece, Sheet, is_a

EARSHOT = 6


def attack_bonus(view: WorldView[Sheet], piece: Piece, target: Piece) -> int:
    """Extra damage from a sharp weapon or a strong ally, and to an Exposed target."""
    if piece.role == "hero":
        sharp = worn_bonus(piece, "sharp", magic_only=not view.option(SHARP_TOOLS.id))
    else:
        sharp = int(view.option(FEW_ALLIES.id))
    sharp *= not suffers(piece, conditions.TOAD)
    return sharp + conditions.EXPOSED_BONUS * suffers(target, conditions.EXPOSED)


class Attack(ActOn[Sheet]):
    id, label = "attack", "Attack"

    def __init__(self, view: WorldView[Sheet], doer: Piece) -> None:
        die, sharp = attack_die(doer), attack_bonus(view, doer, doer)
        damage = f"d{die}" + f"+{sharp}" * bool(sharp) if die > 1 else str(1 + sharp)
        self.text = f"It always hits, for {damage} damage."

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        unbeatable = has(target, behaviours.UNBEATABLE)
        return f"Nothing can hurt {target.name}. Try a trick, or run." if unbeatable else ""

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        engage(play, target)
        play.tell(f"{doer.name} attack{'' if doer.sheet.plural else 's'} {target.name}.")
        damage = roll_attack(play, doer) + attack_bonus(play, doer, target)
        record_blow(play, target, damage)
        play.strike(doer, target.at, "blow")
        if worn_bonus(doer, "flaming"):
            burn(play, doer, target, damage, "weapon")
        else:
            hurt(play, target, damage, "weapon", doer)


class Trick(ActOn[Sheet]):
    """A ploy that takes no item, offered only where it might work, or a person can rule on it."""

    def __init__(self, ploy: Ploy, label: str, text: str, reach: int) -> None:
        self.id, self.label, self.text = ploy, label, text
        self.ploy, self.reach = ploy, reach

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        if self.ploy == "bribe" and not valuables(doer):
            return f"{doer.name} has no tool or treasure to offer."
        return toad_refusal(doer)

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return bool(weakness_to(target, self.ploy) or self._for_a_ruling(view, target))

    def _for_a_ruling(self, view: WorldView[Sheet], target: Piece) -> bool:
        foe = target.role == "monster" and target.side == "dungeon"
        untried = self.ploy != "snatch" and not weakness_to(target, self.ploy)
        return view.setup.refereed and foe and untried

    def caution(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        return "A long shot: the Dungeon decides." * self._for_a_ruling(view, target)

    def _works(self, play: Play[Sheet], doer: Piece, target: Piece) -> bool:
        if not self._for_a_ruling(play, target):
            return bool(exploit(play, doer, target, self.ploy))
        if works := play.ask_referee(f"What comes of the {self.ploy}?", VERDICTS[::-1]):
            rule_upshot(play, doer, target)
        else:
            no_luck(play, target)
        return bool(works)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        engage(play, target)
        play.strike(doer, target.at, "blow" if self.ploy == "snatch" else "words")
        if self.ploy != "bribe":
            tries = "tries talking to" if self.ploy == "talk" else "grabs at the crown of"
            play.tell(f"{doer.name} {tries} {target.name}.")
            self._works(play, doer, target)
            return
        gift = play.pick(doer, "What do you offer?", {item.name: item for item in valuables(doer)})
        play.tell(f"{doer.name} offers {target.name} {the(gift.name)}.")
        if self._works(play, doer, target):
            drop(doer, gift)


def valuables(hero: Piece) -> list[Item]:
    """What a hero could offer as a bribe, the least precious first."""
    items = {item.name: item for item in hero.sheet.kit if item not in (TORCH, LUNCH)}
    return sorted(items.values(), key=lambda item: (item.magic, bool(item.worn)))


# It has no button: the Talk of every game leads to it.
FAST_TALK = Trick("talk", "Talk it round", "A kind word, a fib or a riddle.", EARSHOT)
SNATCH = Trick(
    "snatch", "Snatch the crown", "They obey whoever wears it. A Thief is best at this.", 1
)
BRIBE = Trick("bribe", "Bribe", "Give away a tool or a treasure.", EARSHOT)
TRICKS = (FAST_TALK, SNATCH, BRIBE)


class UseItem(ActOn[Sheet]):
    group = "Items"

    def __init__(self, view: WorldView[Sheet], item: Item) -> None:
        self.id, self.label = self.id_for(item), f"Use {item.name}"
        self.item, self.effect, self.reach = item, EFFECTS[item.use], EFFECTS[item.use].reach
        left = "It is then used up." if item.uses == 1 else f"It has {item.uses} uses left."
        self.text = f"{item_text(item, view.option(SHARP_TOOLS.id))} {left}"

    @staticmethod
    def id_for(item: Item) -> str:
        return f"use:{item.name}"

    def refusal(self, view: WorldView[Sheet], doer: Piece) -> str:
        return "Light it first." if self.item == TORCH and doer.sheet.doused else toad_refusal(doer)

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return self.effect.suits(target) and not pointless(view, doer, self.item, target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        whom = "" if target is doer else f" on {target.name}"
        play.tell(f"{doer.name} uses {the(self.item.name)}{whom}.")
        if not self._told(play, target):
            self.effect.apply(Use(play, doer, target, self.item.amount))
        spend(play, doer, self.item)

    def _told(self, play: Play[Sheet], target: Piece) -> bool:
        """Whether the Dungeon tells what a tool does. Of a trick, they are asked if it works."""
        effect = self.effect
        if self.item.magic or effect.chancy or weakness_to(target, *effect.ploys):
            return False
        usual = foiled_by(target, effect.ploys) or item_text(self.item, play.option(SHARP_TOOLS.id))
        return narrated(play, f"{self.item.name} on {play.called(target)}.", usual)


class Take(ActOn[Sheet]):
    id, label = "take", "Take"
    text = "Go and pick it up."

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role in ("treasure", "key")

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        step_on(play, doer, target)


class Prod(ActOn[Sheet]):
    id, label = "prod", "Prod"
    text = "Poke it from a safe distance, in case it is not what it seems."
    reach = 2

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "treasure"

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        return f"The {target.name} is just what it seems." if target.sheet.prodded else ""

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        play.strike(doer, target.at, "blow")
        play.tell(f"{doer.name} prods {the(target.name)}.")
        play.disclose()
        if target.sheet.unmasked_as:
            unmask(play, target)
        else:
            target.sheet.prodded = True
            play.mark(target, "Harmless", "good", "It is just what it seems.")


class Touch(ActOn[Sheet]):
    id, label = "try-it", "Try it"
    text = "Drink from it, pray at it, or see what it does."

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "scenery" and target.sheet.item is not None

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        item = target.sheet.item
        if not item or not item.uses:
            return f"{target.name} has no magic left."
        return "Nobody needs it just now." if pointless(view, doer, item, doer) else ""

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        item = target.sheet.item
        assert item
        target.sheet.item = replace(item, uses=item.uses - 1)
        play.tell(f"{doer.name} tries {the(target.name)}.")
        EFFECTS[item.use].apply(Use(play, doer, doer, item.amount))


class Help(ActOn[Sheet]):
    id, label = "help", "Help"
    text = "Pull a friend free, or kiss a toad."

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        troubled = conditions.helpless(target) or suffers(target, conditions.TOAD)
        return target.side == "party" and target is not doer and bool(troubled)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        line = f"{doer.name} helps {target.name} up."
        if suffers(target, conditions.TOAD):
            line = f"{doer.name} kisses the toad. Pop! It is {target.name} again."
        cure(target, *(each for each in conditions.conditions_of(target) if not each.helpful))
        play.mark(target, "Helped!", "good", line)


class Douse(Act[Sheet]):
    group = "Items"
    free = True

    def __init__(self, hero: Piece) -> None:
        self.id = "light-torch" if hero.sheet.doused else "put-out-torch"
        self.label = "Light torch" if hero.sheet.doused else "Put out torch"
        self.text = "A torch lights dark rooms, but some monsters are drawn to it."

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        doer.sheet.doused = torch_lit(doer)
        play.tell(f"{doer.name} {'puts out' if doer.sheet.doused else 'lights'} a torch.")


class Share(ActOn[Sheet]):
    id, label = "hand-over", "Hand over"
    text = "Give a friend one of your items."
    group = "Items"
    reach = IN_SIGHT

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "hero" and target is not doer

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        items = {item.name: item for item in reversed(doer.sheet.kit)}
        item = play.pick(doer, f"What does {target.name} get?", items)
        drop(doer, item)
        target.sheet.kit += (item,)
        play.tell(f"{doer.name} hands {target.name} {the(item.name)}.")


_HANDS_ON = (Take(), Prod(), Touch(), Help())


def party_deeds(view: WorldView[Sheet], piece: Piece) -> Iterator[Deed[Sheet]]:
    """The deeds of a hero or an ally. Those for things are offered only with one in sight."""
    yield Attack(view, piece)
    if piece.role != "hero":
        return
    about = [p for p in view.active() if p.fighting or view.in_sight(p)]
    about = [p for p in about if p.role != "hero" or p.sheet.conditions]
    traps = [p for p in about if p.role == "trap"]
    nearest = min(traps, key=lambda trap: view.distance(piece, trap), default=None)
    passes = sorted(WAYS, key=lambda way: way.needs(piece, nearest)) if nearest else []
    for deed in (SNATCH, BRIBE, *_HANDS_ON, *passes):
        if any(deed.suits(view, piece, each) for each in about):
            yield deed
    if is_a(piece, BARBARIAN):
        yield Frenzy()
    if is_a(piece, CLERIC):
        yield from [Heal()] if view.world.fight else [TendWounds(), Heal()]
    if is_a(piece, WIZARD):
        yield from casts(view)
    usable = {item.name: item for item in piece.sheet.kit if item.use in EFFECTS}
    yield from (UseItem(view, item) for item in usable.values())
    if TORCH in piece.sheet.kit:
        yield Douse(piece)
    if piece.sheet.kit and not view.world.fight and len(view.heroes()) > 1:
        yield Share()
