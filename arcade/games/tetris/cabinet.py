from arcade.cabinet import Cabinet, Handling, Mode, Option, Scene, Setup, View
from arcade.canvas import Canvas
from arcade.game import Figures, Pilot, Status
from arcade.games.tetris import keys
from arcade.games.tetris.classic import Classic
from arcade.games.tetris.finesse import SHIFTS
from arcade.games.tetris.modes import RIVAL, Dig, Sprint, Ultra, Versus
from arcade.games.tetris.view import CLEAR_LABELS, ClassicView, ModernView, VersusView, pace_figures
from arcade.games.tetris.well import GRAVITY_MS, Well

Tetris = Well | Classic | Versus

_WELLS = {"marathon": Well, "sprint": Sprint, "ultra": Ultra, "dig": Dig}
_MOST_PIECES_A_SECOND = 12
_FEWEST_PIECES_JUDGED = 10
_SCORING = (
    " One to four lines pay 100, 300, 500 and 800 times the level. T-spins, back-to-back clears,"
    " combos and perfect clears pay more."
)


def _modern(name: str, blurb: str, rules: str, race: bool = False) -> Mode:
    victory = {"ultra": "Time is up!", "versus": "You win!"}.get(name, "Finished!")
    return Mode(name, blurb, rules, keys.MODERN, {"level": 1}, race, ("coach",), victory)


class TetrisCabinet(Cabinet[Tetris]):
    name = "tetris"
    modes = (
        _modern(
            "marathon",
            "no end, and ever faster",
            "Fill rows to clear them. Every ten lines bring a faster level." + _SCORING,
        ),
        Mode(
            "classic",
            "the C original's wide well",
            "Fill rows to clear them, for 10 points each. There is no hold, ghost or hard drop,"
            " and a piece turns only where it has room. The game ends when the stack reaches the"
            " second row from the top.",
            keys.CLASSIC,
            any_key_resumes=True,
        ),
        _modern("sprint", "40 lines against the clock", "Clear 40 lines as fast as you can.", True),
        _modern("ultra", "most points in two minutes", "You have two minutes." + _SCORING),
        _modern(
            "dig",
            "dig out 18 rows of garbage",
            "Clear 18 rows of garbage as fast as you can. Ten are on the board at a time.",
            True,
        ),
        _modern(
            "versus",
            "you against the bot",
            "Make the bot top out, as fast as you can. Two, three and four lines send it 1, 2 and"
            " 4 rows of garbage; T-spins and combos send more. The meter beside a well shows the"
            " garbage waiting for it: attack to cancel it, or it rises after a piece that clears"
            " nothing.",
            True,
        )._replace(more_actions=tuple(RIVAL + action for action in keys.MODERN.buttons)),
    )
    options = (
        Option("level", "the level to start at; in versus, the bot's strength", 1, len(GRAVITY_MS)),
    )
    switches = {"coach": "show the shortest way after a piece placed with too many presses"}
    auto_repeats = True
    has_bot = True
    bot_limit = ("pieces", 10_000)

    def start(self, setup: Setup) -> Tetris:
        if setup.mode == "classic":
            return Classic(setup.seed)
        if setup.mode == "versus":
            return Versus(setup.seed)
        return _WELLS[setup.mode](setup.seed, int(self.options_of(setup)["level"]))

    def needs(self, game: Tetris) -> tuple[int, int]:
        if isinstance(game, Classic):
            return ClassicView.NEEDS
        return VersusView.NEEDS if isinstance(game, Versus) else ModernView.NEEDS

    def view(self, game: Tetris, canvas: Canvas, scene: Scene) -> View:
        if isinstance(game, Classic):
            return ClassicView(game, canvas, scene)
        if isinstance(game, Versus):
            return VersusView(game, canvas, scene)
        return ModernView(game, canvas, scene)

    def summary(self, figures: Figures, ms: int) -> list[tuple[str, str]]:
        if "keys" not in figures:
            return super().summary(figures, ms)
        counts = CLEAR_LABELS | {"Perfect clears": "perfect_clears", "Rows sent": "sent"}
        return [
            ("Lines", str(figures["lines"])),
            ("Pieces", str(figures["pieces"])),
            *pace_figures(figures, ms),
            *[(label, str(figures[name])) for label, name in counts.items() if name in figures],
        ]

    def repeat_ms(self, game: Tetris, action: str, handling: Handling, first: bool) -> int | None:
        if action in SHIFTS:
            return handling.shift_delay_ms if first else handling.shift_repeat_ms
        if action not in ("soft", "down"):
            return None
        well = game.player if isinstance(game, Versus) else game
        interval = max(well.gravity_ms // handling.soft_drop_factor, 1)
        grounded = isinstance(well, Well) and not well.room
        return max(interval, handling.shift_repeat_ms) if grounded else interval

    def bot(self, setup: Setup) -> Pilot[Tetris]:
        from arcade.games.tetris.bot import ClassicBot, Stacker

        return ClassicBot() if setup.mode == "classic" else Stacker()

    def rivals(self, setup: Setup) -> list[Pilot[Tetris]]:
        if setup.mode != "versus":
            return []
        from arcade.games.tetris.bot import rival

        return [rival(setup.seed, int(self.options_of(setup)["level"]))]

    def too_fast(self, figures: Figures, actions: list[str], ms: int) -> bool:
        pieces = max(figures["pieces"], actions.count(RIVAL + "drop"))
        return pieces >= _FEWEST_PIECES_JUDGED and 1000 * pieces > _MOST_PIECES_A_SECOND * ms

    def tally(self, games: list[Status]) -> dict[str, float]:
        return {
            "pieces": sum(game.figures["pieces"] for game in games),
            "lines": sum(game.figures["lines"] for game in games),
            "top_outs": sum(game.outcome == "lost" for game in games),
        }


CABINET = TetrisCabinet()
