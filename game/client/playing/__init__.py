"""What the screens of every game in play share."""
