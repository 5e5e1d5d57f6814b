"""The parts of animals, dinosaurs and fairy-tale folk. None is ever chosen at random."""
