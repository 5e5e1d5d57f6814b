"""Before an adventure: choosing the party, the destination and the options."""
