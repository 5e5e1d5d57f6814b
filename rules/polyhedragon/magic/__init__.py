"""What spells, tools and magic treasure do."""
