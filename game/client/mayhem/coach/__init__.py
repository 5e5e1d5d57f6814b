"""Help during a match: the coach's hints and odds, and the tips of a first match."""
