"""Choosing a dungeon to edit."""
