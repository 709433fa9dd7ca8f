"""Drawing on a grid of cells, independent of the terminal that shows the grid."""
