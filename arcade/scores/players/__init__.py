"""Who has played: each player's names, SSH keys and bans."""
