"""What all the games share: the engine interface, dice, saves, files and errors."""
