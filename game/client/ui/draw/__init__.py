"""The canvas, and the shapes, text and colours drawn on it."""
