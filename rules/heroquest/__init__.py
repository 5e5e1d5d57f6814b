"""The HeroQuest role-playing game's rules: any ability can meet any obstacle.

ratings      `13M2` as one integer, and the rules' rounding
tally        a number together with how it was reached
results      rolls, bumps, the nine levels, and both result tables
odds         exact chances of the nine levels
characters/  heroes, opponents and obstacles
contest/     all four contests as one `Game`; its docstring shows how to embed one
table/       the narrator's table, which has no map
dungeon/     the `Ruleset` for adventures on a map
"""
