"""What the screen, the cards and the guide say."""
