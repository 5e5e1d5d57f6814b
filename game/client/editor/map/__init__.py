"""The map in the middle of the editor: drawing it, scrolling it, and input on it."""
