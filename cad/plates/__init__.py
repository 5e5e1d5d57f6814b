"""From parts to files: building them once, packing them on plates, and timing them."""
