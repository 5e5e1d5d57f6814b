"""Character sheets: a whole page for one hero, blank or filled in."""
