"""What screens are drawn with. Nothing here knows of the window or of any game."""
