"""Saved adventures and saved parties."""
