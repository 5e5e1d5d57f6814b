"""The pages in the middle of the Lab that every game has."""
