"""A review in words that a child can follow. A point is one chance in a hundred of winning."""

from rules.mayhem.coach import Moment, Review
from rules.mayhem.events import RingOut
from rules.mayhem.match import Mayhem
from rules.mayhem.plans import Plan, plans

# What a choice must cost to be called each of these. Less is not worth a child's worry.
MISTAKES = ((0.15, "a big mistake"), (0.06, "a mistake"), (0.02, "a small slip"))
NOTICED = MISTAKES[-1][0]
GREAT_LUCK = 0.15


def is_mistake(moment: Moment) -> bool:
    return moment.cost >= NOTICED


def points(share: float) -> str:
    whole = round(100 * share)
    return f"{whole:+}".replace("-", "−") if whole else "0"


def played(game: Mayhem, moment: Moment) -> Plan | None:
    """The choice that was made, by its shortest way."""
    jump = next((e.start for e in moment.events if isinstance(e, RingOut) and not e.forced), None)
    alike = (p for p in plans(game, moment.before) if p.after(game, moment.before) == moment.after)
    return next((plan for plan in alike if not plan.leaves or plan.pose == jump), None)


def headline(game: Mayhem, moment: Moment) -> str:
    if moment.seat is None:
        if abs(moment.swing) < NOTICED:
            return "The dice changed little"
        lucky = game.players[moment.swing < 0]
        return f"{'Very lucky' if abs(moment.swing) >= GREAT_LUCK else 'Lucky'} dice for {lucky}"
    size = next((words for least, words in MISTAKES if moment.cost >= least), "a good move")
    return f"{size.capitalize()} by {game.players[moment.seat]}"


def verdict(game: Mayhem, review: Review) -> str:
    """What did most to settle the match."""
    outcome = game.outcome(review.moments[-1].after)
    if not (outcome and outcome.winners):
        luck = review.luck(0)
        if abs(luck) < NOTICED:
            return "A draw, and the dice were fair to both."
        return f"A draw. The dice were kinder to {game.players[luck < 0]}."
    seat = outcome.winners[0]
    causes = {
        "lucky dice": review.luck(seat),
        "better moves": review.mistakes(1 - seat) - review.mistakes(seat),
        "a head start": review.opening.score_of(seat) - 0.5,
    }
    first, second, _ = sorted(causes, key=causes.__getitem__, reverse=True)
    if causes[second] > causes[first] / 2:
        return f"{game.players[seat]} won with {first} and {second}."
    return f"{game.players[seat]} won mostly with {first}."
