"""HeroQuest on the shared dungeon. Every roll is made by a `Contest`; `play/` sets them up."""
