"""The score folder: finished games in the score file, and unfinished ones in journals."""
