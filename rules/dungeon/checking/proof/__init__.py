"""A search of all that a party could do, on a sketch of the game that has no dice and no fights."""
