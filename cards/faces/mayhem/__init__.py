"""Monstrous Mayhem's stat cards. The window shows the very page that prints."""
