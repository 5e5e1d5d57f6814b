"""A contest as it is played, from the first bid to its consequences."""
