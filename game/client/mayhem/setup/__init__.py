"""Choosing the players, their monsters and the terms."""
