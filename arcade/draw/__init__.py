"""Drawing on a grid of cells, whatever shows it."""
