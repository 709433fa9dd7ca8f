"""What is kept on disk: finished games in the score file, unfinished ones in journals."""
