"""The dungeon editor's edits. Each takes a `Draft` and returns a new one, or raises RingsideError
with a reason that its author can act on."""
