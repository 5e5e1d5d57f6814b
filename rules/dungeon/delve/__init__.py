"""A party’s trip, step by step: fights, the deeds of every game, rulings, and the `Game`."""
