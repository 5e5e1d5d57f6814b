"""Parts in several filaments: choosing them, painting the mesh, and the painted 3MF."""
