"""How to paint a printed figure by hand: its pictures, its paints, and what each goes on."""
