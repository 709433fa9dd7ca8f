"""Everything that a game is written against.

A game imports these names, and nothing else from the arcade. docs/adding-a-game.md builds a game
from them. The drawing helpers are defined in ../draw.
"""

from arcade.core.clock import earliest
from arcade.core.errors import ArcadeError, UsageError
from arcade.core.events import FUNCTION_KEYS, MouseEvent
from arcade.core.files import digest_of
from arcade.core.key_repeats import FASTEST_TAP_MS, LONGEST_WAIT_MS, SHORTEST_WAIT_MS
from arcade.core.progress import Report, unreported
from arcade.core.safe_text import printable
from arcade.draw.digits import DIGIT_ROWS, large_digits
from arcade.draw.grid import Grid, HalfBlockGrid, HalfRowGrid, TileGrid, largest_scale
from arcade.draw.half_blocks import BLOCKS, DOTS, HalfBlockGlyphs, half_block
from arcade.draw.look import (
    ACCENT,
    BAD,
    BOLD,
    CHOSEN,
    GOOD,
    GROUNDS,
    MUTED,
    ON_COLOUR,
    PLAIN,
    STRONGEST,
    Appearance,
    Style,
    StyledText,
)
from arcade.draw.palette import define_colour
from arcade.draw.poster import Poster, PosterInk
from arcade.draw.region import GRID_DOT, Cell, Rect, Region, Tile
from arcade.draw.table import Column, column
from arcade.draw.text import counted, duration, fit, ordinal, stopwatch, tenths, width, wrap
from arcade.kit.definition import BotCommand, DailyGame, GameDefinition, ReplayTextExport, Sandbox
from arcade.kit.game import AutoPlayer, Figures, Game, GameStatus, Inputs, Outcome, Rng
from arcade.kit.keys import COMMANDS, PRESS, RELEASE, GameButton, Keymap, KeyNotes, steering
from arcade.kit.matches.match import LEAVE, Match, SeatedAutoPlayer, from_seat, seating_of
from arcade.kit.matches.mode import MatchMode
from arcade.kit.matches.options import (
    BOT_LEVEL,
    BOTS,
    BOTS_OR_NONE,
    PLAYERS,
    SERIES,
    TEAM_COUNT,
    LocalSeatsOption,
    bot_level_up_to,
)
from arcade.kit.matches.scoring import BY_LADDER, BY_SECOND_LADDER, MatchScoring
from arcade.kit.mode import Clock, Controls, Mode, ranking_of, table_labels, with_usual_values
from arcade.kit.options import Flag, Option, off_or_on
from arcade.kit.parts import RETRY, OutsideOpponent, OutsidePlayer, Puzzles, Race, Review, Technique
from arcade.kit.rankings import BY_ENDURANCE, BY_SCORE, BY_TIME, Chart, Ranking
from arcade.kit.result import Ending, OtherRound, ResultContents, Summary
from arcade.kit.scoring import PlayedGame, Scoring
from arcade.kit.setting import Setting, Values
from arcade.kit.setup import SEATS, SHARES_IN_WORDS, GameSetup, Options, Seat
from arcade.kit.splits import lead_in_words, split_figure, split_rows
from arcade.kit.stages import CLEARED, GIVEN_UP, Stage, Stages, stage_figure, stage_rows
from arcade.kit.thinking import Thinker
from arcade.kit.view import Title, View, ViewContext, joined
