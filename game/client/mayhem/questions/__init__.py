"""What the match screen asks of a player, or shows while a bot has the move."""
