"""Monster Patrol's own screens: the hero maker and the town."""
