"""The HeroQuest role-playing game's rules: any ability can meet any obstacle.

Everything is a frozen, hashable Struct that survives JSON, with pure functions over it.

    ratings     `13M2` as one integer, and the rules' rounding
    tally       a number together with how it was reached
    results     rolls, bumps, the nine levels, and both result tables
    odds        exact chances of the nine levels
    characters  heroes, opponents and obstacles; their abilities and followers
    health      wounds, their penalties, and rest
    healing     the three kinds of healing
    community   asking a community for support
    growth      making a hero, and spending hero points
    followers   retainers and sidekicks
    contest/    all four contests as one `Game`; its docstring shows how to embed one
    errands     healing, petitions and persuasion, set up as contests
    cast        the narrator's characters, and what a finished contest does to them
    ready       the ready-made heroes and opponents
"""
