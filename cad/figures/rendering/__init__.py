"""Draws a figure's portrait and sprites."""
