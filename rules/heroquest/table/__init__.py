"""The narrator's table, where there is no map: a saved cast, and the contests among them."""
