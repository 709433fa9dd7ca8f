"""A match's screen: the followed well, its opponents, and who hits whom."""

from arcade.games.tetris.rules.garbage import GarbageAttack
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.rules.old_duel import Rules1BotDuel
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.settings import PREVIEWS
from arcade.games.tetris.views.match_layout import arrange
from arcade.games.tetris.views.modern import (
    ModernTetrisView,
    attack_per_minute,
    back_to_back_line,
    pace_ms,
)
from arcade.games.tetris.views.panel import PanelLine
from arcade.games.tetris.views.rivals import NameTag, OpponentWellView, draw_listed, draw_tag
from arcade.games.tetris.views.stack import WellView
from arcade.kit import ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, SHARES_IN_WORDS, earliest, fit, width

_HIT_MS = 2000  # for which a hit is named
_ROWS_WITH_GAPS = 14
_COLUMN = 6  # for a name or a figure; two fit the narrowest panel
_COMPARED = "Rows sent", "Attack/min", "Pieces/s"


def match_figures(well: Well, ms: int) -> list[tuple[str, str]]:
    """A seat's figures after it has played for so long."""
    sent, pieces = well.figures["sent"], well.figures["pieces"]
    values = str(sent), attack_per_minute(well, ms), f"{1000 * pieces / ms:.1f}"
    return list(zip(_COMPARED, values, strict=True))


class TetrisMatchView(ModernTetrisView[TetrisMatch]):
    @staticmethod
    def needs(game: TetrisMatch) -> tuple[int, int]:
        return 44, 13

    def lay_out(self) -> None:
        region, game, seat = self.region, self.game, self.context.seat
        self._allies = game.allies[seat]
        self._rivals = [other for other in range(len(game.seats)) if other != seat]
        self._rivals.sort(key=self._allies.__contains__)  # the opponents get the first boards
        previews = PREVIEWS.read(self.context.settings)
        places, self._rival_layout = arrange(region.area, previews, len(self._rivals))
        self._own, self._alarm = game.wells[seat], region.look.painted(BAD.ink)
        self._take_places(self._own, places)
        boards, self._whole, self._small = self._rival_layout.boards, None, []
        if self._rival_layout.is_whole:
            self._whole = WellView(game.wells[self._rivals[0]], region, boards[0], ghost=False)
        else:
            self._small = [OpponentWellView(region, place) for place in boards]
        # The picture holds while the match has had this many changes, and for these times.
        self._changes, self._holds_for = -1, range(0)
        self._wake: int | None = None
        self._has_drawn = False

    def follow(self, corrected: TetrisMatch) -> bool:
        self.game, self._changes = corrected, -1
        self._own = self._well = self._main.well = corrected.wells[self.context.seat]
        if self._whole:
            self._whole.well = corrected.wells[self._rivals[0]]
        return True

    def draw(self, now: int) -> int | None:
        """A well whose top-out is in doubt keeps its last picture."""
        game = self.game
        self._left_as_they_are = game.in_doubt if self._has_drawn else {}
        self._has_drawn = True
        if self.context.seat in self._left_as_they_are:
            return None
        if game.changes == self._changes and now in self._holds_for:
            return self._wake
        self._note_attacks(now)
        opponents = [other for other in self._rivals if other not in self._allies]
        rival = min(opponents, key=game.place_of) if self._target is None else self._target
        self._sides = self._side(self.context.seat, now), self._side(rival, now)
        wakes = [super().draw(now), *[hit.ms + _HIT_MS for hit in self._fresh_hits(now)]]
        if self._whole and not (self.context.covered or self._rivals[0] in self._left_as_they_are):
            wakes.append(self._whole.draw(now))
        if self.changed("own tag", tag := self._own_tag()):
            draw_tag(self.region, self.board, tag)
        self._draw_rivals()
        self._wake = earliest(wakes)
        next_second = now - now % 1000 + 1000
        self._changes = game.changes
        self._holds_for = range(now, min(self._wake or next_second, next_second))
        return self._wake

    def _fresh_hits(self, now: int) -> list[GarbageAttack]:
        hits = self._own.last_dealt, self._own.last_taken
        return [hit for hit in hits if hit and now < hit.ms + _HIT_MS]

    def _note_attacks(self, now: int) -> None:
        own, fresh = self._own, self._fresh_hits(now)
        is_playing = own.outcome == "running"
        self._target = self.game.target_of(self.context.seat) if is_playing else None
        self._is_sudden_death = is_playing and now >= self.game.sudden_death_ms
        self._dealt = own.last_dealt if own.last_dealt in fresh else None
        self._attackers: dict[int, int] = {}  # rows, by seat
        for garbage in own.waiting if is_playing else ():
            if garbage.sender is not None:
                rows = self._attackers.get(garbage.sender, 0)
                self._attackers[garbage.sender] = rows + garbage.rows
        if own.last_taken and own.last_taken in fresh:  # it may have risen before it was read
            self._attackers.setdefault(own.last_taken.seat, own.last_taken.rows)

    def _seating_order(self) -> list[int]:
        """The opponents, those with a board first.

        One who goes out hands their board to one who has none, and nobody else moves.
        """
        order, boards, gone = self._rivals.copy(), len(self._rival_layout.boards), set()
        for seat in self.game.out_ms:
            gone.add(seat)
            heirs = [other for other in order[boards:] if other not in gone]
            if heirs and seat in order[:boards]:
                board, row = order.index(seat), order.index(heirs[0])
                order[board], order[row] = heirs[0], seat
        return order

    def _draw_rivals(self) -> None:
        region, game, order = self.region, self.game, self._seating_order()
        boards, names, _ = self._rival_layout
        if not self.context.covered:
            for board, seat in zip(self._small, order, strict=False):
                if seat not in self._left_as_they_are:
                    board.show(game.wells[seat])
        for place, seat in zip(boards, order, strict=False):
            if self.changed(place, tag := self._tag(seat)):
                draw_tag(region, place.area, tag)
        listed = order[len(boards) :]
        rows = 2 if names.height >= 2 * len(listed) else 1
        top = names.bottom - rows * len(listed)
        for index, seat in enumerate(listed):
            well, tag, heights = game.wells[seat], self._tag(seat), None
            if game.is_in(seat) and not (game.is_over or self.context.covered):
                heights = len(well.board.rows), well.rows_waiting
            if self.changed(("listed", index), (tag, heights)):
                draw_listed(region, names._replace(y=top + index * rows, height=rows), tag, heights)

    def _own_tag(self) -> NameTag:
        seat = self.context.seat
        name = self._name(seat) if self.context.is_watched else "You"
        mark = " offline" if self.context.is_watched and seat in self.context.offline else ""
        return self._placed(seat, self._name(seat)) or NameTag(
            "", name, mark, BAD if mark else BOLD
        )

    def _tag(self, seat: int) -> NameTag:
        name = self._name(seat)
        if placed := self._placed(seat, name):
            return placed
        before, after, style = "", "", PLAIN
        if seat in self._allies:
            after, style = " ally", GOOD
        elif self.game.has_teams and len(self.game.sides) > 2:
            name = f"{self.game.side_name(seat)[0]}:{name}"
        if seat == self._target and len(self._rivals) > 1:
            before, style = self.region.in_its_look("►"), ACCENT
        is_whole = self._rival_layout.is_whole
        if self._dealt and seat == self._dealt.seat:
            after, style = " is hit" * is_whole, GOOD
        if seat in self.context.offline:
            after, style = " offline" if is_whole else " away", BAD
        if seat in self._attackers:
            after, style = " attacks" if is_whole else after, self._alarm
        return NameTag(before, name, after, style)

    def _placed(self, seat: int, name: str) -> NameTag | None:
        if not self.game.has_place(seat):
            return None
        style = GOOD if seat in self.game.winners else MUTED
        return NameTag(f"{self.game.place_in_words(seat)} ", name, "", style)

    def _name(self, seat: int) -> str:
        return self.game.seats[seat].name

    def _other_figures(self) -> object:
        attacks = self._target, self._dealt, self._attackers
        return attacks, self._sides, len(self.game.out_ms), self._is_sudden_death

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        game, seats = self.game, len(self.game.seats)
        figures = [PanelLine("Score", str(self._own.score)), *self._best()]
        kept = len(figures)
        others = [back_to_back_line(self._own, PLAIN), self.time_line(ms)]
        if seats > 2:
            others.append(PanelLine("Alive", f"{len(game.living)} of {seats}"))
        if len(self._rivals) > 1 and self._target is not None:
            others.insert(0, PanelLine("Target", self._name(self._target)))
        if (share := game.seats[self.context.seat].share) < 100:
            others.append(PanelLine("Handicap", SHARES_IN_WORDS[share]))
        if game.has_teams:
            others.insert(0, PanelLine("Team", game.side_name(self.context.seat)))
        if self._figures.area.height >= _ROWS_WITH_GAPS:
            figures = [PanelLine(), *self._both_sides(), PanelLine(), *figures, *others]
            kept = len(figures) - len(others)
        else:
            # There is no room for the opponent's figures.
            figures += [*others, *map(PanelLine, _COMPARED, self._sides[0][1:])]
        self._figures.show_with_notes(figures, [*self._news(), *callouts, *self._coaching()], kept)

    def _best(self) -> list[PanelLine]:
        best, area = self.context.best, self._figures.area
        if best == "-":
            return []
        # Before there was a ladder, the best was a time.
        if area.height < _ROWS_WITH_GAPS or isinstance(self.game, Rules1BotDuel):
            return [PanelLine("Best", best)]
        return [PanelLine("", "Best win", MUTED), PanelLine("", f"{best} bot")]

    def _side(self, seat: int, now: int) -> tuple[str, ...]:
        """A seat's name, attack and pace."""
        well, is_own = self.game.wells[seat], seat == self.context.seat
        name = "You" if is_own and not self.context.is_watched else self._name(seat)
        return name, *[value for _, value in match_figures(well, pace_ms(well, now))]

    def _both_sides(self) -> list[PanelLine]:
        """The followed seat's figures, beside those of the opponent whom it aims at."""
        lines = []
        for label, own, rivals in zip(("", *_COMPARED), *self._sides, strict=True):
            row = _flush_right(own, _COLUMN) + " " + _flush_right(rivals, _COLUMN)
            lines += [PanelLine("", label, MUTED)] if label else []
            lines.append(PanelLine("", row, PLAIN if label else BOLD))
        return lines

    def _news(self) -> list[PanelLine]:
        news = [
            PanelLine("", f" {self._name(seat)} sends {rows} ", self._alarm)
            for seat, rows in self._attackers.items()
        ]
        if dealt := self._dealt:
            news.append(PanelLine("", f"{dealt.rows} sent to {self._name(dealt.seat)}", GOOD))
        if self._is_sudden_death:
            news.append(PanelLine("", "Sudden death", BAD))
        return news


def _flush_right(text: str, space: int) -> str:
    text = fit(text, space).rstrip()
    return " " * (space - width(text)) + text
