"""HeroQuest on the shared dungeon. Every roll is made by a `Contest`; this package sets them up.

sheet      what a piece carries: a character, or the approaches to an obstacle
reading    the keys of files
judging    which ability suits an approach, and with what penalty and augments
stage      a contest played out with the dungeon's dice, questions and log
obstacles  simple contests against whatever bars the way; `tackling` has their deeds
fortunes   what the degree of victory or defeat changes
finale     a group extended contest, turn by turn; `moves` has its deeds
care       healing, rest, treasure and hero points
"""
