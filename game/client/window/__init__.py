"""The window: its loop, its stack of scenes, and what they all share."""
