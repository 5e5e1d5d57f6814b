"""Timed scripts, particles, and the setting that reduces motion."""
