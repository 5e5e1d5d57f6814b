"""What a bout does, once its dice and hero points are settled."""

from msgspec.structs import replace

from rules.heroquest.characters import healing
from rules.heroquest.characters.character import Nature
from rules.heroquest.characters.health import Health, worst
from rules.heroquest.contest.actions import Augment, Bid, Engage, FinalAction, Heal, Lend
from rules.heroquest.contest.state import Ask, Bonus, Bout, Phase, Status
from rules.heroquest.contest.working_state import Ledger
from rules.heroquest.ratings import half, signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Line


def variable_bonus(wanted: int, level: Level) -> int:
    size = half(wanted) if abs(level) == 1 else wanted
    return size if level > Level.TIE else -size if level < Level.TIE else 0


def lent(ap: int, level: Level) -> tuple[int, int]:
    """The change to the lender's AP, and to the ally's."""
    if abs(level) == Level.COMPLETE_VICTORY:
        return (0, ap) if level > Level.TIE else (-ap, -ap)
    moved = variable_bonus(ap, level)
    return -abs(moved), max(0, moved)


def settle(ledger: Ledger, bout: Bout, shares: tuple[int, ...] | None = None) -> None:
    """`shares` divides a win over several opponents."""
    clash, deed, seat = bout.clash, bout.deed, bout.seat
    ledger.set(bout=None, last=bout)
    if not isinstance(deed, Bid):
        name = ledger.terms.name(seat)
        ledger.tell(f"{clash.why.capitalize()}: a {clash.level} for {name}.")
    match deed:
        case Engage():
            _engaged(ledger, bout, deed)
        case Bid():
            _exchanged(ledger, bout, deed, shares)
        case Augment():
            line = Line(
                f"Variable augment: {deed.ability}", variable_bonus(deed.bonus, clash.level)
            )
            give(ledger, seat, deed, line)
        case Lend():
            _lent(ledger, seat, deed, clash.level)
        case Heal():
            _healed(ledger, deed, clash.level)
        case FinalAction():
            _final_action(ledger, bout)


def give(ledger: Ledger, seat: int, augment: Augment, line: Line) -> None:
    bonus = Bonus(seat, augment.ability, line)
    ledger.change(augment.to, bonuses=(*ledger[augment.to].bonuses, bonus))
    amount = signed(line.amount) if line.amount else "nothing"
    ledger.tell(f"{augment.ability} gives {ledger.terms.name(augment.to)} {amount}.")


def _both_pay(ledger: Ledger, bout: Bout) -> bool:
    return bout.clash.both_fumbled and ledger.terms.group and ledger.terms.costly_fumbles


def _engaged(ledger: Ledger, bout: Bout, deed: Engage) -> None:
    level, seat, rival = bout.clash.level, bout.seat, bout.rival.seat
    assert rival is not None
    if level > Level.TIE:
        for target in deed.targets:
            ledger.fell(target, level.mirrored, seat)
    elif level < Level.TIE:
        ledger.fell(seat, level, rival)
    elif _both_pay(ledger, bout):
        ledger.fell(seat, Level.MARGINAL_DEFEAT, rival)
        ledger.fell(rival, Level.MARGINAL_DEFEAT, seat)


def _exchanged(ledger: Ledger, bout: Bout, bid: Bid, shares: tuple[int, ...] | None) -> None:
    clash, seat, rival = bout.clash, bout.seat, bout.rival.seat
    assert rival is not None
    why, cost = clash.why.capitalize(), clash.cell.cost(bid.ap)
    if clash.level is Level.TIE:
        ledger.tell(f"{why}: a tie.")
        if _both_pay(ledger, bout):
            for each in (seat, rival):
                ledger.pay(each, -half(bid.ap), f"both fumbled on a bid of {bid.ap}")
            ledger.review(seat, rival)
            ledger.review(rival, seat)
        return
    winner, losers = (seat, bid.targets) if clash.level > Level.TIE else (rival, (seat,))
    ledger.tell(f"{why}: the loser {clash.cell.extended} of {bid.ap}.")
    working = f"{clash.cell.extended} of {bid.ap}{', shared' * bool(shares)}"
    for loser, share in zip(losers, shares or (cost,), strict=True):
        ledger.pay(loser, -share, f"lost to {ledger.terms.name(winner)} ({working})")
    if clash.cell.transfers:
        ledger.pay(winner, cost, f"a critical ({working})")
    ledger.review(winner)
    fallen = [loser for loser in losers if ledger.review(loser, winner)]
    if fallen and ledger[winner].status is Status.LEAVING:
        ledger.change(winner, status=Status.WITHDRAWN, plan=None)
        ledger.tell(f"{ledger.terms.name(winner)} gets away.")
    shots = (Ask(Phase.PARTING, winner, each) for each in fallen if _worth_a_shot(ledger, each))
    ledger.set(asks=(*shots, *ledger.state.asks))


def _worth_a_shot(ledger: Ledger, seat: int) -> bool:
    defeat, terms = ledger[seat].defeat, ledger.terms
    assert defeat
    could_be_worse = defeat.level > Level.COMPLETE_DEFEAT and defeat.limit is Health.DEAD
    feels_it = terms.contestants[seat].character.nature is not Nature.OBSTACLE
    return could_be_worse and feels_it and not ledger[seat].shot


def _lent(ledger: Ledger, seat: int, lend: Lend, level: Level) -> None:
    ours, theirs = lent(lend.ap, level)
    name = ledger.terms.name
    ledger.pay(seat, ours, f"lending {lend.ap} to {name(lend.to)}, {level}")
    ledger.pay(lend.to, theirs, f"{name(seat)} lends {lend.ap}, {level}")
    ledger.review(seat)
    ledger.review(lend.to)


def _healed(ledger: Ledger, heal: Heal, level: Level) -> None:
    before = ledger[heal.to].wounds
    after = healing.treated(before, heal.care, level)
    ledger.change(heal.to, wounds=after)
    ledger.tell(healing.report(ledger.terms.name(heal.to), before, after))
    if worst(after) >= Health.DYING:
        ledger.change(heal.to, status=Status.WITHDRAWN, plan=None)


def _final_action(ledger: Ledger, bout: Bout) -> None:
    seat, level = bout.seat, bout.clash.level
    standing, name = ledger[seat], ledger.terms.name(seat)
    defeat = standing.defeat
    assert defeat
    if level > Level.TIE:
        ap = max(1, bout.rollers[0].target.value)
        ledger.pay(seat, ap - standing.ap.value, "a final action restores the target number")
        ledger.change(seat, earlier=defeat)
        ledger.stand_up(seat)
    elif level is Level.COMPLETE_DEFEAT:
        worse = Level(defeat.level - 1)
        ledger.change(seat, defeat=replace(defeat, level=worse))
        ledger.tell(f"It is now a {worse} for {name}.")
    else:
        ledger.tell(f"{name} stays down.")
