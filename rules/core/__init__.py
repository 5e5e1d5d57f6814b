"""What all the games share: the engine interface, dice, a game in progress, files and errors."""
