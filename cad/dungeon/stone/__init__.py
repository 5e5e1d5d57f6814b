"""The stone tiles: flagstones, masonry and arches."""
