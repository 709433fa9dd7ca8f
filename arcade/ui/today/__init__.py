"""The Today tab: the daily games, the streak and the calendar."""
