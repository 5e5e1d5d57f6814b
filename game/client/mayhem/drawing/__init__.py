"""Cards, portraits and rule diagrams, as several screens draw them."""
