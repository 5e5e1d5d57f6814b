"""Changing all that a thing or a kind has: its keys and its look. And making a kind."""
