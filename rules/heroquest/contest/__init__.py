"""All four contests as one `Game`, whose seats are the contestants.

Two contestants make a simple or an extended contest, and more make a group one. To embed a
contest, keep its `Terms` and its `State`: both are frozen, hashable and survive JSON.

    terms = Terms((Contestant(hero, 0, Use("Sword")), Contestant(troll, 1, Use("Club"))))
    contest = Contest(terms)  # cheap to make again; raises RingsideError on bad terms
    state = contest.start()
    state, events = contest.apply(state, Engage((1,)))  # in an extended one, Bid((1,), 3)
    state, events = contest.apply(state, Rolled(4))  # while contest.roll(state)
    ...  # Spend() or Pass() if a hero point is offered; Bot(contest).decide(state) always answers
    if state.phase is Phase.OVER:
        verdict.level(terms, state, seat=0)  # one of the nine
        hero, troll = verdict.aftermath(terms, state)  # with wounds, less hero points

`state.phase` and `state.seat` say what is asked, and of whom; `actions` has the answers.
`Contest.actions` lists numbers in steps and targets one at a time, but any action that
`Contest.refusal` has nothing against is taken. `queries` gives target numbers and AP as
tallies. `state.bout` is the roll under way and `state.last` the one before, each with its `clash`.
"""
