"""Reading and writing the files of monsters, traps, treasure, spells and heroes."""
