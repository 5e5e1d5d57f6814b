"""The files that users write: their keys and fields, spreadsheets, pictures and decks."""
