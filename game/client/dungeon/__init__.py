"""The screens that all dungeon games share. No particular game is named here."""
