"""The one screen on which every dungeon game is played."""
