"""The deeds that a piece is offered, and the course of turns and fights."""
