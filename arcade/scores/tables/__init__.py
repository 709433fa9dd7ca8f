"""The queries behind `ScoreStore`: adding games, reading their rows, and finding who leads."""
