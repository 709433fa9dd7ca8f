"""The only importer of curses: a canvas goes out, events come in."""
