"""What a bout does, once its dice and hero points are settled."""

from msgspec.structs import replace

from rules.heroquest.characters import healing
from rules.heroquest.characters.character import Nature
from rules.heroquest.characters.health import Health, worst
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import Augment, Bid, Engage, FinalAction, Heal, Lend
from rules.heroquest.contest.state import Ask, Bonus, Bout, Phase, Status
from rules.heroquest.contest.working_state import WorkingState
from rules.heroquest.ratings import half, signed
from rules.heroquest.results import Level
from rules.heroquest.tally import Line


def variable_bonus(wanted: int, level: Level) -> int:
    """What a roll for a bonus gives: half if it is marginal, and a penalty on a defeat."""
    size = half(wanted) if abs(level) == 1 else wanted
    return size if level > Level.TIE else -size if level < Level.TIE else 0


def lent(ap: int, level: Level) -> tuple[int, int]:
    """The change to the lender's AP, and to the ally's."""
    if abs(level) == Level.COMPLETE_VICTORY:
        return (0, ap) if level > Level.TIE else (-ap, -ap)
    moved = variable_bonus(ap, level)
    return -abs(moved), max(0, moved)


def settle(working: WorkingState, bout: Bout, shares: tuple[int, ...] | None = None) -> None:
    """Applies a finished bout. `shares` divides the loss among several beaten opponents."""
    clash, deed, seat = bout.clash, bout.deed, bout.seat
    working.set(bout=None, last=bout)
    if not isinstance(deed, Bid):
        name = working.terms.name(seat)
        working.tell(f"{clash.why.capitalize()}: a {clash.level} for {name}.")
    match deed:
        case Engage():
            _engaged(working, bout, deed)
        case Bid():
            _exchanged(working, bout, deed, shares)
        case Augment():
            line = Line(
                f"Variable augment: {deed.ability}", variable_bonus(deed.bonus, clash.level)
            )
            give(working, seat, deed, line)
        case Lend():
            _lent(working, seat, deed, clash.level)
        case Heal():
            _healed(working, deed, clash.level)
        case FinalAction():
            _final_action(working, bout)


def give(working: WorkingState, seat: int, augment: Augment, line: Line) -> None:
    """Records that `seat` has made an augment, which is worth `line`."""
    bonus = Bonus(seat, augment.ability, line)
    working.change(augment.to, bonuses=(*working[augment.to].bonuses, bonus))
    amount = signed(line.amount) if line.amount else "nothing"
    working.tell(f"{augment.ability} gives {working.terms.name(augment.to)} {amount}.")


def _both_pay(working: WorkingState, bout: Bout) -> bool:
    return bout.clash.both_fumbled and working.terms.group and working.terms.costly_fumbles


def _engaged(working: WorkingState, bout: Bout, deed: Engage) -> None:
    level, seat, rival = bout.clash.level, bout.seat, bout.rival.seat
    assert rival is not None
    if level > Level.TIE:
        for target in deed.targets:
            working.defeat(target, level.mirrored, seat)
    elif level < Level.TIE:
        working.defeat(seat, level, rival)
    elif _both_pay(working, bout):
        working.defeat(seat, Level.MARGINAL_DEFEAT, rival)
        working.defeat(rival, Level.MARGINAL_DEFEAT, seat)


def _exchanged(working: WorkingState, bout: Bout, bid: Bid, shares: tuple[int, ...] | None) -> None:
    clash, seat, rival = bout.clash, bout.seat, bout.rival.seat
    assert rival is not None
    why, cost = clash.why.capitalize(), clash.cell.cost(bid.ap)
    if clash.level is Level.TIE:
        working.tell(f"{why}: a tie.")
        if _both_pay(working, bout):
            for each in (seat, rival):
                working.add_ap(each, -half(bid.ap), f"both fumbled on a bid of {bid.ap}")
            working.update_status(seat, rival)
            working.update_status(rival, seat)
        return
    winner, losers = (seat, bid.targets) if clash.level > Level.TIE else (rival, (seat,))
    working.tell(f"{why}: the loser {clash.cell.extended} of {bid.ap}.")
    how = f"{clash.cell.extended} of {bid.ap}{', shared' * bool(shares)}"
    for loser, share in zip(losers, shares or (cost,), strict=True):
        working.add_ap(loser, -share, f"lost to {working.terms.name(winner)} ({how})")
    if clash.cell.transfers:
        working.add_ap(winner, cost, f"a critical ({how})")
    working.update_status(winner)
    fallen = [loser for loser in losers if working.update_status(loser, winner)]
    if fallen and working[winner].status is Status.LEAVING:
        working.change(winner, status=Status.WITHDRAWN, plan=None)
        working.tell(f"{working.terms.name(winner)} gets away.")
    shots = (Ask(Phase.PARTING, winner, each) for each in fallen if _worth_a_shot(working, each))
    working.set(asks=(*shots, *working.state.asks))


def _worth_a_shot(working: WorkingState, seat: int) -> bool:
    defeat, terms = working[seat].defeat, working.terms
    assert defeat
    could_be_worse = defeat.level > Level.COMPLETE_DEFEAT and defeat.limit is Health.DEAD
    feels_it = terms.contestants[seat].character.nature is not Nature.OBSTACLE
    return could_be_worse and feels_it and not working[seat].shot


def _lent(working: WorkingState, seat: int, lend: Lend, level: Level) -> None:
    ours, theirs = lent(lend.ap, level)
    name = working.terms.name
    working.add_ap(seat, ours, f"lending {lend.ap} to {name(lend.to)}, {level}")
    working.add_ap(lend.to, theirs, f"{name(seat)} lends {lend.ap}, {level}")
    working.update_status(seat)
    working.update_status(lend.to)


def _healed(working: WorkingState, heal: Heal, level: Level) -> None:
    patient = working[heal.to]
    before = queries.wounds_to_heal(working.terms, working.state, heal.to)
    after = healing.treated(before, heal.care, level)
    earlier, defeat = (d and replace(d, tended=True) for d in (patient.earlier, patient.defeat))
    working.change(heal.to, wounds=after, earlier=earlier, defeat=defeat)
    working.tell(healing.report(working.terms.name(heal.to), before, after))
    if worst(after) >= Health.DYING and patient.active:
        working.change(heal.to, status=Status.WITHDRAWN, plan=None)


def _final_action(working: WorkingState, bout: Bout) -> None:
    seat, level = bout.seat, bout.clash.level
    standing, name = working[seat], working.terms.name(seat)
    defeat = standing.defeat
    assert defeat
    if level > Level.TIE:
        ap = max(1, bout.rollers[0].target.value)
        working.add_ap(seat, ap - standing.ap.value, "a final action restores the target number")
        working.change(seat, earlier=defeat)
        working.stand_up(seat)
    elif level is Level.COMPLETE_DEFEAT:
        working.deepen(seat, 1)
    else:
        working.tell(f"{name} stays down.")
