"""A themed, stocked adventure from a seed. It can always be finished."""
