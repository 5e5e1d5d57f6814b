"""Heroes, opponents and obstacles: their abilities, wounds, followers and growth."""
