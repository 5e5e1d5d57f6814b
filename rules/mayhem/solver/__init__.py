"""Exact odds for two players, worked back from the bell.

No rule depends on Health until tokens are counted. So one turn is traced once, through the rule
objects, into a graph (`turn`, `graph`), and the graph is then run for every pair of token counts
at once (`program`), turn after turn (`solution`).
"""
