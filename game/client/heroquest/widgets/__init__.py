"""Widgets and popups that the narrator's screens share."""
