"""The rules that the other folders build on: rolls, harm, loot and the like."""
