"""Effects that work on minds, and Conjure and Dispel."""

from abc import abstractmethod

from rules.core.phrases import counted
from rules.dungeon.model.state import Choice
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, lasting, loot
from rules.patrol.basics.senses import foes_in_sight, stubborn
from rules.patrol.die_sizes import D6, D8, NORMAL, Size, written
from rules.patrol.magic.effects import Cast, Effect, Lasting
from rules.patrol.magic.helping import FOR_TURNS
from rules.patrol.options import SPELL_TWISTS, STUBBORN_BOSSES
from rules.patrol.sheet import Piece, Sheet, Skill

POINTS = "Spend your roll on them: each costs half its Defense, rounded up, and at least 1."
CONJURED_HEALTH = 10
TRADE = 2  # the turns that a conjured creature's die size costs


def point_cost(piece: Piece) -> int:
    """The points of a roll that it takes to Dazzle or Turn it."""
    return max(1, (piece.sheet.defense + 1) // 2)


class PaidInPoints(Effect):
    """The caster picks foes until the roll is spent, starting with the one aimed at."""

    aim = "foe"

    @abstractmethod
    def overcome(self, cast: Cast, foe: Piece) -> None: ...

    def work(self, cast: Cast) -> None:
        play, caster, left = cast.play, cast.caster, cast.points
        others = [foe for foe in foes_in_sight(play, caster) if foe is not cast.target]
        foes = [foe for foe in [cast.target, *others] if self.suits(play, caster, foe)]
        chosen: list[Piece] = []
        while foes := [foe for foe in foes if point_cost(foe) <= left]:
            foe = foes[0]
            if foe is not cast.target and sum(map(point_cost, foes)) > left:
                choices = [
                    Choice(choice.id, choice.label, f"Costs {point_cost(each)}.", each.id)
                    for choice, each in zip(play.choices(foes), foes, strict=True)
                ]
                question = f"{counted(left, 'point')} left. Who is next?"
                foe = foes[play.ask(caster, question, choices)]
            foes.remove(foe)
            chosen.append(foe)
            left -= point_cost(foe)
        if not chosen:
            cost = point_cost(cast.target)
            line = f"{cast.name} is too weak: {cast.target.name} costs {cost} points."
            play.mark(cast.target, "No effect", "plain", line)
        for foe in chosen:
            self.overcome(cast, foe)


class Dazzle(PaidInPoints):
    name, style = "dazzle", "light"
    text = f"A flash and a bang make foes lose their next turn. {POINTS}"

    def overcome(self, cast: Cast, foe: Piece) -> None:
        lasting.put(foe, cast.mark(self.name))
        cast.play.mark(foe, "Dazzled", foe.tone(helped=False), f"{foe.name} is dazzled.")


class Turn(PaidInPoints):
    name, style = "turn", "light"
    text = f"Undead monsters run away for good. {POINTS}"
    house_rule = STUBBORN_BOSSES, "A boss only loses its next turn."

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        return "undead" in target.sheet.powers

    def overcome(self, cast: Cast, foe: Piece) -> None:
        if stubborn(cast.play, foe):
            lasting.put(foe, cast.mark(Dazzle.name))
            cast.play.mark(foe, "Cowering", foe.tone(helped=False), f"{foe.name} cowers.")
        else:
            hurts.beat(cast.play, foe, cast.caster, "fled", f"{foe.name} turns and runs!")


class Bewitching(Lasting):
    quiet = resisted = True

    def objection(self, view: WorldView[Sheet], caster: Piece, target: Piece, power: Size) -> str:
        return f"{target.name} is {self.condition} already." if target.sheet.mark(self.name) else ""


class Sleep(Bewitching):
    name, aim, condition = "sleep", "foe", "asleep"
    text = f"One foe sleeps {FOR_TURNS}."
    house_rule = SPELL_TWISTS, "No attack misses it, and a Hurt wakes it."

    def work(self, cast: Cast) -> None:
        self.put_mark(cast)
        cast.target.fighting = False


class Charm(Bewitching):
    name, aim, condition = "charm", "foe", "charmed"
    text = (
        f"One monster is your best friend {FOR_TURNS}. It fights for you, and shares its treasure."
    )
    house_rule = SPELL_TWISTS, "A Hurt ends it."

    def work(self, cast: Cast) -> None:
        """A charmed hero does not change sides, but will not fight."""
        target = cast.target
        self.put_mark(cast, target.side)
        if target.role == "monster":
            lasting.end(cast.play, lambda _, mark: mark.caster == target.id and mark.turns)
            target.side, target.seat = cast.caster.side, cast.caster.seat
            target.fighting = target.side == "dungeon"
            target.sheet.asleep = target.sheet.unaware = False
            if target.side == "party":
                loot.hand_over(cast.play, target, cast.caster)


class Change(Lasting):
    name, aim, condition = "change", "self", "disguised"
    text = (
        f"Look and sound like a monster or person that you have seen, {FOR_TURNS}. Until you "
        "attack, no monster but a boss attacks you or starts a fight with your party."
    )

    def refusal(self, view: WorldView[Sheet], caster: Piece) -> str:
        return "" if _guises(view) else f"{caster.name} has not yet seen anyone to look like."

    def work(self, cast: Cast) -> None:
        guises = _guises(cast.play)
        name = cast.play.pick(cast.caster, "Whom will you look like?", {n: n for n in guises})
        self.put_mark(cast, guises[name], f"disguised as {name}")


def _guises(view: WorldView[Sheet]) -> dict[str, str]:
    """The likenesses of those who have been met, by kind; any who are still about come first."""
    met = [p for p in view.world.pieces.values() if p.known and p.role in ("monster", "bystander")]
    met.sort(key=lambda piece: (bool(piece.gone), piece.role != "monster"))
    return {piece.kind: piece.look.get("like", "") for piece in met}


def conjured(warrior: Size = D8, claws: Size = D6) -> Piece:
    sheet = Sheet(warrior, health=CONJURED_HEALTH, most_health=CONJURED_HEALTH, defense=NORMAL)
    sheet.skills = (Skill("weapon", "claws", claws),)
    name = "Conjured Spirit"
    return Piece(0, "monster", name, name, sheet, "party", look={"like": "spirit"})


class Conjure(Effect):
    name, aim, sustained = "conjure", "self", True
    text = (
        f"A magic creature fights for you {FOR_TURNS}: Warrior d8, claws d6, Defense {NORMAL}, "
        f"{CONJURED_HEALTH} Health. Trade {TRADE} turns to make either die a size bigger."
    )

    def work(self, cast: Cast) -> None:
        play, turns, warrior, claws = cast.play, cast.points, D8, D6
        while turns > TRADE:
            now = f"Warrior {written(warrior)}, claws {written(claws)}."
            left = f"{counted(turns - TRADE, 'turn')} left."
            choices = [
                Choice(f"keep:{turns}", f"Keep {turns} turns", now),
                Choice("warrior", f"Warrior {written(warrior + 1)}", left),
                Choice("claws", f"Claws {written(claws + 1)}", left),
            ]
            choice = play.ask(
                cast.caster, "Trade turns for a stronger creature?", choices, self.name
            )
            if not choice:
                break
            turns, warrior, claws = turns - TRADE, warrior + (choice == 1), claws + (choice == 2)
        made = conjured(warrior, claws)
        made.sheet.marks = (cast.mark(self.name, turns),)
        spirit = cast.make(made.role, made.name, made.look["like"], made.sheet, cast.caster.at)
        if fight := play.world.fight:
            fight.turns = (*fight.turns[:1], spirit.id, *fight.turns[1:])
        play.tell(f"A spirit comes to serve {cast.caster.name} for {counted(turns, 'turn')}.")


class Dispel(Effect):
    name, aim, rolls = "dispel", "anyone", False
    text = "End one spell that someone else has cast."

    def suits(self, view: WorldView[Sheet], caster: Piece, target: Piece) -> bool:
        return any(mark.caster != caster.id for mark in target.sheet.marks)

    def work(self, cast: Cast) -> None:
        others = {m.name: m for m in cast.target.sheet.marks if m.caster != cast.caster.id}
        chosen = cast.play.pick(cast.caster, "Which spell ends?", others)
        casting = chosen.caster, chosen.serial
        lasting.end(cast.play, lambda _, m: (m.caster, m.serial) == casting, "is dispelled")
