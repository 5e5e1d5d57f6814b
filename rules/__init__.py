"""The rules of every game. Cards, plastic and screen all read them from here."""
