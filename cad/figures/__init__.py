"""Procedural figures: one `[look]` gives a monster's miniature, portrait and sprites."""
