"""The narrator's table: a saved cast, and every kind of HeroQuest contest."""
