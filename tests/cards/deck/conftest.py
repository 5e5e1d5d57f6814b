from tests.cards.monsters import quick_art

__all__ = ["quick_art"]
