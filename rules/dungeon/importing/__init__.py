"""Maps from other tools, made into adventures."""
