"""Each game's rule booklet."""
