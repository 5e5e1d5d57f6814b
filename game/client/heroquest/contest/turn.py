"""The contest in progress, and the input so far: targets, a bid, a half-typed roll."""

from functools import lru_cache

import pygame

from game.client.heroquest.campaign import Campaign
from rules.core.dice import Rolled
from rules.heroquest.contest import checks, queries
from rules.heroquest.contest.actions import DEFAULT_BID, Action, Bid, Deed, Engage, FinalAction
from rules.heroquest.contest.state import Bout, Phase, State
from rules.heroquest.results import SIDES, Level

TUMBLE_SECONDS = 0.8

_bid_limit = lru_cache(maxsize=1)(queries.bid_limit)  # it is asked for a dozen times a frame


class Turn:
    def __init__(self, campaign: Campaign) -> None:
        assert campaign.session
        self.campaign, self.app, self.session = campaign, campaign.app, campaign.session
        self.contest = self.session.game
        self.terms = self.contest.terms
        self.tumble = 0.0  # the share of the dice animation that is left
        self.typed = ""
        self.rethinking = False  # has asked to change the declared action
        self._before = self.state
        self._aims: dict[int, tuple[int, ...]] = {}
        self._bids: dict[int, str] = {}

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def shown(self) -> State:
        """The state to draw: the one before the roll, until the dice have landed."""
        return self._before if self.tumble else self.state

    @property
    def numbers_key(self) -> object:
        """A key that changes whenever the numbers on the screen may have."""
        seat = self.state.seat
        in_hand = self._aims.get(seat), self._bids.get(seat), self.rethinking
        return self.state, self.shown, self.tumble > 0, in_hand

    @property
    def news(self) -> tuple[str, ...]:
        return tuple(line for entry in self.session.log[-6:] for line in entry.lines)[-5:]

    @property
    def opponents(self) -> list[int]:
        return queries.opponents(self.terms, self.state, self.state.seat)

    @property
    def plan(self) -> Deed | None:
        """The declared deed that is now due, if it can still be done."""
        state = self.state
        stands = state.phase is Phase.TURN and checks.plan_stands(self.terms, state)
        return state.standings[state.seat].plan if stands and not self.rethinking else None

    @property
    def choosing(self) -> bool:
        return self.state.phase in (Phase.DECLARE, Phase.TURN) and self.plan is None

    @property
    def targets(self) -> tuple[int, ...]:
        if self.state.phase is Phase.PARTING:
            return (self.state.asks[0].about,)
        if not self.choosing:
            return self.plan.targets if isinstance(self.plan, Bid) else ()
        opponents = self.opponents
        aimed = tuple(seat for seat in self._aims.get(self.state.seat, ()) if seat in opponents)
        return aimed or tuple(opponents[:1])

    def aim(self, *seats: int) -> None:
        self._aims[self.state.seat] = seats

    @property
    def limit(self) -> int:
        return _bid_limit(self.terms, self.state, self.state.seat, len(self.targets))

    @property
    def bid_text(self) -> str:
        return self._bids.get(self.state.seat, str(min(DEFAULT_BID, self.limit)))

    @property
    def bid(self) -> int:
        """The bid as typed, or 0, which the rules refuse, if it is not a number."""
        text = self.bid_text.strip()
        return int(text) if text.isdecimal() else 0

    def set_bid(self, bid: int | str) -> None:
        self._bids[self.state.seat] = str(bid)

    @property
    def intended(self) -> Deed | FinalAction | None:
        """What the main button would do."""
        if self.state.phase is Phase.FINAL:
            return FinalAction()
        if self.choosing or self.state.phase is Phase.PARTING:
            return Bid(self.targets, self.bid) if self.terms.extended else Engage(self.targets)
        return self.plan

    @property
    def staked(self) -> int:
        return self.intended.ap if isinstance(self.intended, Bid) else 0

    def intended_bout(self) -> Bout | None:
        deed = self.intended
        return queries.bout_for(self.terms, self.state, self.state.seat, deed) if deed else None

    def act(self, action: Action | Rolled | None) -> None:
        """Plays an action, or with None rolls the die. Raises IllegalActionError."""
        self._before, position = self.state, self.session.dice.position
        self.session.play([self.session.throw() if action is None else action])
        self.typed, self.rethinking = "", False
        if isinstance(action, Bid):
            self._bids.pop(self._before.seat, None)
        thrown = self.session.dice.position != position and not self.session.real_dice
        if thrown and not self.app.settings.reduced_motion:
            self.tumble = 1
            self.app.sound.play("dice")
        else:
            self._sound_result()

    def update(self, seconds: float) -> None:
        if self.tumble > seconds / TUMBLE_SECONDS:
            self.tumble -= seconds / TUMBLE_SECONDS
        else:
            self.land()

    def land(self) -> None:
        if self.tumble:
            self.tumble = 0
            self._sound_result()

    def _sound_result(self) -> None:
        state = self.state
        if state.phase is Phase.OVER:
            self.app.sound.play("bell")
        elif state.last and state.last is not self._before.last:
            self.app.sound.play("block" if state.last.clash.level is Level.TIE else "hit")

    def toggle_dice(self) -> None:
        self.campaign.real_dice = self.session.real_dice = not self.session.real_dice
        self.session.save()

    def type_roll(self, key: int, letter: str) -> bool:
        """Takes a key for a real die's number, and returns whether the key was used."""
        if self.state.phase is not Phase.ROLL:
            return False
        if letter.isdecimal():
            longer = int(self.typed + letter)
            self.typed = str((longer if longer <= SIDES else int(letter)) or "")
        elif key == pygame.K_BACKSPACE and self.typed:
            self.typed = self.typed[:-1]
        else:
            return False
        return True
