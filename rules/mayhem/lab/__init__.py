"""Making monsters and making them fair: search on a quick estimate, then verify exactly."""
