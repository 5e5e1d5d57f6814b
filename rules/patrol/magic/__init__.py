"""What spells and magic items do."""
