"""What the figures on each mode's screen mean, for its help page."""

_SCORE = ("Score", "points for cleared lines, and for each row that you drop a piece")
_BEST_SCORE = ("Best", "the highest score with these options")
_BEST_TIME = ("Best", "the fastest win with these options")
_LINES = ("Lines", "rows cleared so far")
_FIXED_LEVEL = ("Level", "how fast pieces fall; it also multiplies the points for lines")
_PACE = (
    ("Pieces/s", "pieces placed a second, over the whole game"),
    ("Keys/piece", "presses for each piece, on average; a held key counts once"),
    ("Faults", "pieces placed with more presses than they needed; the coach shows the short way"),
)
_CLEARS = (
    ("Tetrises", "clears of four rows at once; Singles, Doubles and Triples are one to three"),
    ("T-spins", "T pieces turned into a slot with three of its corners filled"),
)

MARATHON = (
    _SCORE,
    _BEST_SCORE,
    ("Level", "rises every ten lines: lines pay more, and pieces fall faster until level 15"),
    _LINES,
    *_PACE,
    *_CLEARS,
)
CLASSIC = (("Score", "10 points a line"), _BEST_SCORE, _LINES)
SPRINT = (("To go", "lines still to clear"), _BEST_TIME, _LINES, _FIXED_LEVEL, *_PACE, *_CLEARS)
ULTRA = (
    ("Time left", "of your two minutes"),
    _SCORE,
    _BEST_SCORE,
    _FIXED_LEVEL,
    _LINES,
    *_PACE,
    *_CLEARS,
)
DIG = (
    ("To dig", "rows of garbage left, counting those that have yet to rise"),
    _BEST_TIME,
    _LINES,
    *_PACE,
    *_CLEARS,
)
PRACTICE = (
    _SCORE,
    _LINES,
    ("Pieces", "those that stand; an undo takes one off"),
    *_PACE[1:],
    ("Retries", "pieces that the drill has taken back"),
)
VERSUS = (
    ("Sent", "rows of garbage sent to the bot, after cancelling your own"),
    _BEST_TIME,
    _LINES,
    *_PACE,
)
MATCH = (
    ("Sent", "rows of garbage sent to opponents, after cancelling your own"),
    _BEST_TIME,
    ("Alive", "how many are still in"),
    ("Target", "whom your next attack will hit; an arrow marks their name"),
    ("!name", "has sent you garbage"),
    ("name +4", "has just been sent four rows by you"),
    ("name 12", "has no room for a board, and a stack 12 rows high"),
    ("Takes", "with a handicap, your share of the rows sent to you"),
)
