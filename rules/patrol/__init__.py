"""Monster Patrol: a role-playing game for young players, played as a campaign."""
