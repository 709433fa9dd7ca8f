"""The daily games: each player's one ranked attempt, and who may see a deal."""
