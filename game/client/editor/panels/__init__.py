"""The bars and panels round the map, and the popups that they open."""
