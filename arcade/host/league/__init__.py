"""The league: ratings from the matches in rooms, with its screen and its commands."""
