"""Heroes and Monsters: one number, SKILL, and a die that grows with it."""
