"""The picture of the dungeon: its map, its figures and all that they do."""

from game.client.dungeon.board.board import Board
from game.client.dungeon.board.marks import Marks

__all__ = ["Board", "Marks"]
