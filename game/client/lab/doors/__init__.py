"""The ways to begin a monster: draw it, describe it, or be surprised."""
