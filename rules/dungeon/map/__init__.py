"""The map's geometry: squares, rooms, paths and line of sight."""
