"""An adventure for a virtual tabletop, such as Foundry or Roll20: maps, tokens and a key."""
