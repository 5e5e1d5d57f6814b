"""The solver's work, apart from the screens, so that its process never loads them."""

from game.client.worker import report_progress
from rules.mayhem.lab.balance import Verdict, balance
from rules.mayhem.monster import Monster


def balanced(monster: Monster) -> Verdict:
    return balance([monster], report=report_progress)[0]
