"""Widgets and panels that the narrator's screens share."""
