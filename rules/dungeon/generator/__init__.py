"""A themed, stocked adventure from a seed. It can always be finished."""

from rules.dungeon.generator.building import MAX_ROOMS, MIN_ROOMS, generate

__all__ = ["MAX_ROOMS", "MIN_ROOMS", "generate"]
