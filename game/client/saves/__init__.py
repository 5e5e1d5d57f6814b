"""Saving, listing and reopening games. The kinds of save are registered in `client/games.py`."""
