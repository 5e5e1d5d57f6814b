"""The dungeon games in plastic: tiles and their plans, figures, counters and dials."""
